#include "editor/preview/last_good_shaders.h"

#include "editor/document/workspace.h"

#include <algorithm>

namespace sheen::editor {
namespace {

Result<pipeline::Rendering> renderWith(pipeline::Renderer& renderer, const scene::Scene& scene,
                                       pipeline::RenderOptions options, const LastGoodShaders::Shaders& shaders) {
    options.standIns = shaders;
    Result<pipeline::Rendering> rendering = renderer.render(scene, options);
    if (rendering) {
        for (const auto& [path, shader] : shaders)
            appendUnique(rendering->diagnostics, shader->diagnostics);
    }
    return rendering;
}

std::ptrdiff_t errorCount(const pipeline::Rendering& rendering) {
    return std::ranges::count(rendering.diagnostics, Severity::Error, &Diagnostic::severity);
}

} // namespace

Result<LastGoodShaders::Drawn> LastGoodShaders::draw(pipeline::Renderer& renderer, const scene::Scene& scene,
                                                     pipeline::RenderOptions options, bool sameScene) {
    Shaders newest;
    Shaders fallback;
    for (const std::string& path : shaderPathsOf(scene)) {
        newest[path] = options.retyped && m_good.contains(path) ? m_good[path] : renderer.store().shaders().load(path);
        fallback[path] = m_good.contains(path) ? m_good[path] : newest[path];
    }
    if (!sameScene || newest != m_broken || newest == fallback) {
        Result<pipeline::Rendering> rendering = renderWith(renderer, scene, options, newest);
        if (!rendering)
            return tl::unexpected(rendering.error());
        if (newest == fallback || errorCount(*rendering) <= m_goodErrors) {
            m_good = std::move(newest);
            m_goodErrors = errorCount(*rendering);
            m_broken.clear();
            return Drawn{std::move(*rendering)};
        }
        m_broken = std::move(newest);
        m_brokenDiagnostics = std::move(rendering->diagnostics);
    }
    Result<pipeline::Rendering> rendering = renderWith(renderer, scene, std::move(options), fallback);
    if (!rendering)
        return tl::unexpected(rendering.error());
    m_good = std::move(fallback);
    m_goodErrors = errorCount(*rendering);
    rendering->diagnostics = m_brokenDiagnostics;
    return Drawn{std::move(*rendering), true};
}

} // namespace sheen::editor
