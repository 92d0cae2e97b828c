#include "render/assets/asset_store.h"

#include "render/assets/load_cache.h"
#include "render/assets/material/sheenmat.h"
#include "render/assets/mesh/builtin_meshes.h"
#include "render/assets/mesh/model_file.h"
#include "render/assets/presets.h"
#include "render/assets/references/mat_loader.h"
#include "render/assets/references/shader_import.h"
#include "render/assets/texture/texture_loader.h"
#include "render/assets/unity/meta.h"
#include "render/compiler/passes/other_pipelines.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/text.h"

#include <set>

namespace sheen::assets {
namespace {

// What is kept of textures that nothing holds. Dragging a generator's parameter makes hundreds, and browsing a
// project loads every file.
constexpr std::size_t idleGeneratedBytes = 24 << 20;
constexpr std::size_t idleFileBytes = 512 << 20;

std::size_t budgetedSize(const Texture& texture) {
    // The floor bounds the number of tiny ones, which are searched one by one.
    return std::max<std::size_t>(texture.layers.size() * texture.layers.front().bytes.size(), 64 << 10);
}

Result<Mesh> loadMesh(const std::string& nameOrPath, const std::stop_token& stop) {
    if (std::optional<Mesh> mesh = builtinMesh(nameOrPath))
        return std::move(*mesh);
    if (extensionOf(nameOrPath).empty() && !isFile(nameOrPath))
        return failure(code::unknownBuiltinAsset, {nameOrPath},
                       phrase("this is neither a built-in mesh nor a model file") +
                           didYouMean(fileNameOf(nameOrPath), builtinMeshNames()));
    return readModel(nameOrPath, stop);
}

passes::LibraryOptions withImporters(passes::LibraryOptions options) {
    const auto refuseGraph = [](const std::string& path,
                                const passes::Importer::Reader&) -> Result<passes::ImportedShader> {
        return tl::unexpected(passes::otherPipelineError({path}, "Shader Graph"));
    };
    options.importers.push_back({"shadergraph", refuseGraph});
    options.importers.push_back({"shadersubgraph", refuseGraph});
    return options;
}

} // namespace

struct AssetStore::State {
    using TextureCache = LoadCache<std::pair<TextureSource, glsl::TextureShape>, Texture>;

    explicit State(passes::LibraryOptions options) : shaders(withImporters(std::move(options))) {}

    passes::ShaderLibrary shaders;
    TextureCache fileTextures;
    TextureCache generatedTextures;
    LoadCache<std::monostate, Mesh> meshes;

    mutable std::mutex mutex;
    std::map<std::string, std::shared_ptr<GuidIndex>> projects;
    std::set<std::string> materialFiles;

    void dependOn(const std::vector<std::string>& files) {
        const std::scoped_lock lock(mutex);
        materialFiles.insert(files.begin(), files.end());
    }
};

AssetStore::AssetStore(passes::LibraryOptions options) : m_state(std::make_unique<State>(std::move(options))) {}

AssetStore::~AssetStore() = default;

passes::ShaderLibrary& AssetStore::shaders() {
    return m_state->shaders;
}

Result<TexturePtr> AssetStore::texture(const TextureSource& source, glsl::TextureShape shape,
                                       const std::stop_token& stop) {
    if (source.empty())
        return defaultTexture("", shape);
    const auto* file = std::get_if<ImageFile>(&source.origin);
    const bool fromFiles = file || std::holds_alternative<FaceFiles>(source.origin);
    State::TextureCache& cache = fromFiles ? m_state->fileTextures : m_state->generatedTextures;
    return cache.get(
        file ? file->path : "", {source, shape}, [&] { return filesOf(source); },
        [&] {
            cache.trim(fromFiles ? idleFileBytes : idleGeneratedBytes, budgetedSize);
            return loadTexture(source, shape, stop);
        });
}

Result<MeshPtr> AssetStore::mesh(const std::string& nameOrPath, const std::stop_token& stop) {
    const auto files = [&] {
        const std::string path = absolutePath(nameOrPath);
        return isBuiltinMesh(nameOrPath) ? std::vector<std::string>() : std::vector{path, metaPathOf(path)};
    };
    return m_state->meshes.get(nameOrPath, {}, files, [&] { return loadMesh(nameOrPath, stop); });
}

Result<Material> AssetStore::material(const std::string& input, Diagnostics& warnings) {
    Result<Material> material = readMaterial(Input(input), warnings);
    if (material && !isEmbedded(material->shader))
        applyImporterTextures(*material, *this, warnings);
    return material;
}

Result<Material> AssetStore::readMaterial(const Input& input, Diagnostics& warnings) {
    if (input.format == Format::Preset) {
        Result<Material> material = findPreset(input.name).and_then([&](const Preset& preset) {
            return readSheenmat(preset.materialPath(), shaders(), warnings);
        });
        if (material)
            material->origin = input.name;
        return material;
    }
    const std::string& path = input.name;
    if (input.kind == AssetKind::Shader) {
        // The shader may exist only as text in the editor.
        if (!isFile(path) && shaders().load(path)->subShaders.empty())
            return tl::unexpected(readBytes(path).error());
        return Material{.origin = path, .shader = path};
    }
    if (input.kind != AssetKind::Material)
        return failure(code::wrongFileType, {path},
                       phrase("a material must be a .shader, .mat or .sheenmat file, or preset:NAME"));
    m_state->dependOn({path});
    if (input.format == Format::Sheenmat)
        return readSheenmat(path, shaders(), warnings);
    std::vector<std::string> parents;
    Result<Material> material = readMatFile(path).and_then(
        [&](const MatFile& file) { return resolveMat(file, shaders(), *guids(projectOf(path)), warnings, parents); });
    m_state->dependOn(parents);
    return material;
}

std::shared_ptr<GuidIndex> AssetStore::guids(const std::string& project) {
    const std::string folder = absolutePath(project);
    const std::scoped_lock lock(m_state->mutex);
    std::shared_ptr<GuidIndex>& index = m_state->projects[folder];
    if (!index)
        index = std::make_shared<GuidIndex>(folder);
    return index;
}

void AssetStore::invalidate(const std::string& path) {
    shaders().invalidate(path);
    m_state->fileTextures.forget(path);
    m_state->generatedTextures.forget(path);
    m_state->meshes.forget(path);
}

std::vector<std::string> AssetStore::dependencies() const {
    std::vector<std::string> files = m_state->shaders.dependencies();
    m_state->fileTextures.appendFiles(files);
    m_state->generatedTextures.appendFiles(files);
    m_state->meshes.appendFiles(files);
    {
        const std::scoped_lock lock(m_state->mutex);
        files.insert(files.end(), m_state->materialFiles.begin(), m_state->materialFiles.end());
    }
    std::erase_if(files, isEmbedded);
    std::ranges::sort(files);
    files.erase(std::unique(files.begin(), files.end()), files.end());
    return files;
}

} // namespace sheen::assets
