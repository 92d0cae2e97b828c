#include "render/assets/export/graph_bundling.h"

#include "render/assets/export/code_copier.h"
#include "render/assets/export/texture_bundling.h"
#include "render/assets/references/graph_import.h"
#include "render/assets/unity/meta.h"
#include "render/compiler/source/files.h"

#include <set>

namespace sheen::assets {
namespace {

class GraphCopier {
public:
    GraphCopier(const passes::Shader& shader, Bundle& bundle) : m_bundle(bundle), m_code(bundle, shader) {}

    Bundle::File& copyWhole(const passes::Shader& shader) {
        Bundle::File& file = copy(shader.path);
        bool hasNamesakes = false;
        for (const std::string& part : shader.sourceMap && !m_bundle.reaches(shader.path)
                                           ? shader.sourceMap->imported().parts
                                           : std::vector<std::string>()) {
            if (m_bundle.find(part) ||
                !copyFile(part, isGraph(part) ? graph::Sought::SubGraph : graph::Sought::Include))
                continue;
            hasNamesakes = true;
            m_bundle.warn(code::notExported, {part},
                          phrase("the graph does not name this file by its GUID, so choose it again in Unity"));
        }
        // The namesakes stand for the sub-graphs and includes that were not found.
        for (const auto& [from, reference] : m_missing) {
            if (!hasNamesakes || reference.kind == graph::Sought::Texture)
                m_bundle.warn(code::notExported, {from},
                              phrase("the file with GUID {} could not be read, so it was not copied", reference.guid));
        }
        return file;
    }

private:
    Bundle::File& copy(const std::string& path) {
        const auto makeMeta = [&](const std::string& guid) { return graphMeta(guid, formatOf(path)); };
        if (Bundle::File* known = m_bundle.find(path))
            return *known;
        if (m_bundle.reaches(path))
            return m_bundle.refer(path, makeMeta);
        std::string bytes = readBytes(path).value_or("");
        m_unfinished.insert(path);
        // A copy has its file's GUID unless the destination has that already.
        std::map<std::string, std::string> copied;
        for (const GraphReference& reference : referencesInGraph(bytes)) {
            const auto [guid, isNew] = copied.try_emplace(reference.guid);
            if (isNew)
                guid->second = copyNamedFile(reference, path).value_or(reference.guid);
            if (guid->second.size() == reference.guid.size())
                bytes.replace(reference.offset, reference.guid.size(), guid->second);
        }
        m_unfinished.erase(path);
        return m_bundle.add({path, m_bundle.placeOfCopy(path, besideMaterial(path)), std::move(bytes), makeMeta});
    }

    std::string besideMaterial(const std::string& path) const {
        return resolvePath(m_bundle.folder(), fileNameOf(path));
    }

    // Both return the copy's GUID.
    std::optional<std::string> copyFile(const std::string& path, graph::Sought kind) {
        if (kind == graph::Sought::SubGraph)
            return isFile(path) ? std::optional(copy(path).guid) : std::nullopt;
        if (kind == graph::Sought::Include) {
            const Result<SourceFilePtr> source = m_bundle.store().shaders().read(path);
            return source ? std::optional(m_code.copy(**source, besideMaterial(path), 1).guid) : std::nullopt;
        }
        const Result<AssetReference> texture = bundleTextureFile(path, m_bundle);
        return texture ? std::optional(texture->guid) : std::nullopt;
    }

    std::optional<std::string> copyNamedFile(const GraphReference& reference, const std::string& from) {
        const std::optional<std::string> path = findGraphFile(reference.guid, reference.kind, from, m_bundle.store());
        if (path && (m_unfinished.contains(*path) || std::ssize(m_unfinished) > limits::includeDepth))
            return std::nullopt;
        std::optional<std::string> guid = path ? copyFile(*path, reference.kind) : std::nullopt;
        if (!guid)
            m_missing.emplace_back(from, reference);
        return guid;
    }

    Bundle& m_bundle;
    CodeCopier m_code;
    std::set<std::string> m_unfinished;
    std::vector<std::pair<std::string, GraphReference>> m_missing; ///< Each with the graph that has it.
};

} // namespace

const Bundle::File& bundleGraph(const passes::Shader& shader, Bundle& bundle) {
    return GraphCopier(shader, bundle).copyWhole(shader);
}

} // namespace sheen::assets
