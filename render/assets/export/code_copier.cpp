#include "render/assets/export/code_copier.h"

#include "render/assets/export/texture_bundling.h"
#include "render/assets/graph/generate.h"
#include "render/assets/output/material_files.h"
#include "render/assets/unity/meta.h"
#include "render/compiler/passes/library_advice.h"
#include "render/compiler/passes/universal_dialect.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/unity_project.h"

#include <algorithm>

namespace sheen::assets {
namespace {

using NamedGuids = std::map<std::string, std::string>;

constexpr std::string_view copiedGraphLibrary = "GraphIncludes";

/// The file's own bytes, whatever their encoding, unless the editor holds newer text or they are UTF-16.
std::string bytesToCopy(const SourceFile& source) {
    const Result<std::string> bytes = readBytes(source.path(), limits::sourceBytes);
    const Result<SourceFilePtr> saved = readSourceFile(source.path());
    const bool isCurrent = bytes && saved && (*saved)->text() == source.text();
    return isCurrent && bytes->find('\0') == std::string::npos ? *bytes : std::string(source.text());
}

/// A package that travels cannot count on being installed.
bool areInOnePackage(const std::string& a, const std::string& b) {
    const auto project = projectAt(projectOf(a));
    return !isEmbedded(a) && project->packageOf(a) && project->packageOf(a) == project->packageOf(b);
}

/// These need nothing but Unity, which does not have them.
bool isInGraphLibrary(const std::string& path) {
    return isEmbedded(path) && (folderOf(path) + '/').ends_with(graph::libraryFolder);
}

} // namespace

CodeCopier::CodeCopier(Bundle& bundle, const passes::Shader& shader)
    : m_bundle(bundle), m_resolve(includeResolverOf(shader)) {}

Bundle::File& CodeCopier::copy(const SourceFile& source, const std::string& wanted, int depth) {
    // Given one GUID, Unity would take the copies in two packages for one file, and keep only the first.
    const std::string identity =
        m_bundle.isPackage() && isInGraphLibrary(source.path()) ? source.path() + '\n' + wanted : source.path();
    if (Bundle::File* known = m_bundle.find(identity))
        return *known;
    if (m_bundle.reaches(source.path()))
        return m_bundle.refer(source.path(), shaderMeta);
    // The includes go first: only the finished text shows whether an earlier export wrote the same file.
    const std::string place = m_bundle.keptInside(m_bundle.placeOfCopy(source.path(), wanted));
    m_unfinished[source.path()] = place;
    std::string bytes = withIncludesCopied(bytesToCopy(source), source, folderOf(place), depth);
    m_unfinished.erase(source.path());
    const NamedGuids textures = depth == 0 ? copyImporterTextures(source.path()) : NamedGuids();
    Bundle::File& file = m_bundle.add({identity, place, std::move(bytes), shaderMeta, textures});
    checkKeptMeta(file, textures);
    return file;
}

std::string CodeCopier::withIncludesCopied(std::string bytes, const SourceFile& source, const std::string& folder,
                                           int depth) {
    if (m_resolve && depth <= limits::includeDepth) {
        for (const IncludeMention& mention : includeMentions(bytes))
            bytes.replace(mention.offset, mention.name.size(), copyInclude(mention.name, source, folder, depth));
    }
    return bytes;
}

/// The default and non-modifiable textures that the shader's .meta names.
NamedGuids CodeCopier::copyImporterTextures(const std::string& shader) {
    NamedGuids guids;
    for (const ImporterTexture& texture : readImporterTextures(shader, m_bundle.store())) {
        if (const std::optional<AssetReference> copied = copyTexture(texture); copied && !copied->isBuiltin())
            guids[texture.reference.guid] = copied->guid;
    }
    return guids;
}

std::optional<AssetReference> CodeCopier::copyTexture(const ImporterTexture& texture) {
    if (texture.reference.isBuiltin())
        return texture.reference;
    if (const auto* file = texture.source ? std::get_if<ImageFile>(&texture.source->origin) : nullptr) {
        if (const Result<AssetReference> copied = bundleTextureFile(file->path, m_bundle))
            return AssetReference{texture.reference.fileId, copied->guid, copied->type};
    }
    m_bundle.warn(code::notExported, texture.location,
                  phrase("the texture of '{}' could not be read, so it was not copied", texture.property));
    return std::nullopt;
}

void CodeCopier::checkKeptMeta(const Bundle::File& file, const NamedGuids& textures) {
    if (file.meta || textures.empty())
        return;
    const std::string path = metaPathOf(file.path);
    const std::string meta = readBytes(path).value_or("");
    if (std::ranges::any_of(textures, [&](const auto& guids) { return meta.find(guids.second) == std::string::npos; }))
        m_bundle.warn(
            code::fileKept, {path},
            phrase("the file was kept, although its import settings differ; delete it to have it written anew"));
}

/// Returns the name by which a file in `folder` finds the copy.
std::string CodeCopier::copyInclude(const std::string& name, const SourceFile& from, const std::string& folder,
                                    int depth) {
    const Result<cg::Source> found = m_resolve(name, from);
    // A project that can use the shader has URP. Only what Sheen adds to its own library is missing there.
    if (passes::universal::libraryPathOf(name) && !passes::isPrivatePart(name))
        return name;
    if (packageNameIn(name) && !(found && areInOnePackage(from.path(), found->file->path()))) {
        if (!found || !m_bundle.reaches(found->file->path()))
            m_bundle.warn(code::notExported, {from.path()},
                          phrase("'{}' is part of a Unity package, which must be installed as well", name));
        return name;
    }
    if (!found) {
        m_bundle.warn(code::notExported, {from.path()},
                      phrase("the include file '{}' was not found, so it was not copied", name));
        return name;
    }
    const std::string& path = found->file->path();
    if (found->isLibrary && !isInGraphLibrary(path)) {
        if (passes::isPrivatePart(path))
            m_bundle.warn(code::notExported, {from.path()},
                          phrase("'{}' is part of Sheen, and Unity does not have it", name));
        return name;
    }
    const bool isBelow = isInside(path, folderOf(from.path()));
    const std::string wanted =
        isInGraphLibrary(path)
            ? fmt::format("{}/{}/{}", m_bundle.folder(), copiedGraphLibrary, fileNameOf(path))
            : resolvePath(folder, isBelow ? relativePath(folderOf(from.path()), path) : fileNameOf(path));
    // An include is found by its path, so what its .meta holds is of no concern.
    const bool staysAsItIs = m_bundle.reaches(path) && isFile(metaPathOf(path));
    const std::string placed = m_unfinished.contains(path) ? m_unfinished[path]
                               : staysAsItIs               ? path
                                                           : copy(*found->file, wanted, depth + 1).path;
    // A package's root is that of the project.
    if (placed == resolvePath(folder, name) || placed == '/' + name)
        return name;
    return placed == path ? includeNameOf(path, folder) : relativePath(folder, placed);
}

} // namespace sheen::assets
