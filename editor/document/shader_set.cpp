#include "editor/document/shader_set.h"

#include "editor/document/free_elsewhere.h"
#include "editor/document/session.h"
#include "render/assets/material/sidecar.h"

namespace sheen::editor {
namespace {

bool lostProperties(const passes::Shader& before, const passes::Shader& after) {
    return hasErrors(after.diagnostics) && after.properties.size() < before.properties.size();
}

} // namespace

ShaderSet::ShaderSet(Session& session) : m_session(session) {
    connect(&session, &Session::filesChanged, this, &ShaderSet::reload);
}

void ShaderSet::reset(Diagnostics warnings) {
    m_paths.clear();
    freeElsewhere(std::exchange(m_shaders, {}));
    m_loadWarnings = std::move(warnings);
    m_diagnostics = m_loadWarnings;
    emit diagnosticsChanged();
}

void ShaderSet::setLoadWarnings(Diagnostics warnings) {
    m_loadWarnings = std::move(warnings);
    reload();
}

void ShaderSet::setPaths(std::vector<std::string> paths) {
    if (paths == m_paths)
        return;
    m_paths = std::move(paths);
    reload();
}

passes::ShaderPtr ShaderSet::find(const std::string& path) const {
    const auto found = m_shaders.find(path);
    return found == m_shaders.end() ? nullptr : found->second;
}

void ShaderSet::reload() {
    const auto load = [&library = m_session.store().shaders(), paths = m_paths] {
        std::vector<passes::ShaderPtr> loaded;
        for (const std::string& path : paths)
            loaded.push_back(library.load(path));
        return loaded;
    };
    m_worker.run({"load"}, this, load, [this, paths = m_paths](std::vector<passes::ShaderPtr> loaded) {
        if (paths == m_paths)
            take(std::move(loaded));
    });
}

void ShaderSet::take(std::vector<passes::ShaderPtr> loaded) {
    std::map<std::string, passes::ShaderPtr> shaders;
    for (std::size_t i = 0; i < m_paths.size(); ++i) {
        const passes::ShaderPtr known = find(m_paths[i]);
        shaders[m_paths[i]] = known && lostProperties(*known, *loaded[i]) ? known : loaded[i];
    }
    compile(std::move(loaded));
    m_session.watchFiles();
    if (shaders == m_shaders)
        return;
    freeElsewhere(std::exchange(m_shaders, std::move(shaders)));
    emit changed();
}

void ShaderSet::compile(std::vector<passes::ShaderPtr> shaders) {
    const auto work = [shaders = std::move(shaders)] {
        Diagnostics found;
        for (const passes::ShaderPtr& shader : shaders) {
            appendUnique(found, shader->diagnostics);
            if (const assets::SidecarPtr sidecar = assets::sidecarOf(*shader))
                appendUnique(found, sidecar->diagnostics);
            passes::compileVariants(*shader, passes::VariantChoice::Default, found);
        }
        return found;
    };
    m_worker.run({"compile", Worker::Priority::Background}, this, work,
                 [this, paths = m_paths](const Diagnostics& found) {
                     if (paths != m_paths)
                         return;
                     m_diagnostics = m_loadWarnings;
                     appendUnique(m_diagnostics, found);
                     m_session.watchFiles();
                     emit diagnosticsChanged();
                 });
}

} // namespace sheen::editor
