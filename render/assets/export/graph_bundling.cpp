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

private:
    std::string besideMaterial(const std::string& path) const {
        return resolvePath(m_bundle.folder(), fileNameOf(path));
    }

    /// Returns the copy's GUID.
    std::optional<std::string> copyNamedFile(const GraphReference& reference, const std::string& from) {
        const std::optional<std::string> path = findGraphFile(reference.guid, reference.kind, from, m_bundle.store());
        if (path && (m_unfinished.contains(*path) || std::ssize(m_unfinished) > limits::includeDepth))
            return std::nullopt;
        if (path && isFile(*path) && reference.kind == graph::Sought::SubGraph)
            return copy(*path).guid;
        if (path && reference.kind == graph::Sought::Include) {
            if (const Result<SourceFilePtr> source = m_bundle.store().shaders().read(*path))
                return m_code.copy(**source, besideMaterial(*path), 1).guid;
        }
        if (path && reference.kind == graph::Sought::Texture) {
            if (const Result<AssetReference> texture = bundleTextureFile(*path, m_bundle))
                return texture->guid;
        }
        m_bundle.warn(code::notExported, {from},
                      phrase("the file with GUID {} could not be read, so it was not copied", reference.guid));
        return std::nullopt;
    }

    Bundle& m_bundle;
    CodeCopier m_code;
    std::set<std::string> m_unfinished;
};

} // namespace

const Bundle::File& bundleGraph(const passes::Shader& shader, Bundle& bundle) {
    return GraphCopier(shader, bundle).copy(shader.path);
}

} // namespace sheen::assets
