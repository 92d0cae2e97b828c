#include "render/assets/asset_store.h"

#include "render/assets/load_cache.h"
#include "render/assets/material/sheenmat.h"
#include "render/assets/mesh/builtin_meshes.h"
#include "render/assets/mesh/mesh_asset.h"
#include "render/assets/mesh/model_file.h"
#include "render/assets/mesh/sprite_mesh.h"
#include "render/assets/mesh_memo.h"
#include "render/assets/presets.h"
#include "render/assets/references/graph_import.h"
#include "render/assets/references/lighting_data_file.h"
#include "render/assets/references/mat_loader.h"
#include "render/assets/references/shader_import.h"
#include "render/assets/texture/texture_loader.h"
#include "render/assets/unity/meta.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/text.h"

#include <QHashFunctions>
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

Result<Mesh> loadBuiltinMesh(const std::string& name) {
    if (std::optional<Mesh> mesh = builtinMesh(name))
        return std::move(*mesh);
    return failure(code::unknownBuiltinAsset, {name},
                   phrase("this is neither a built-in mesh nor a model file") +
                       didYouMean(fileNameOf(name), builtinMeshNames()));
}

tl::unexpected<Diagnostic> noSuchMesh(const std::string& path, const std::string& part) {
    return failure(code::emptyAsset, {path},
                   part.empty() ? phrase("the file holds no mesh")
                                : phrase("the file holds no mesh called '{}'", part));
}

} // namespace

struct AssetStore::State {
    using TextureCache = LoadCache<std::pair<TextureSource, glsl::TextureShape>, Texture>;

    struct ProjectValues {
        using Table = std::map<std::pair<std::string, std::type_index>, std::shared_ptr<const void>>;

        Table byFile;
        Table byProject;
    };

    State(AssetStore& store, passes::LibraryOptions options)
        : graphs(store), shaders(graphs.addedTo(std::move(options))) {}

    GraphImporter graphs;
    passes::ShaderLibrary shaders;
    UnsavedFiles unsaved;
    TextureCache fileTextures;
    TextureCache generatedTextures;
    LoadCache<std::monostate, Mesh> builtinMeshes;
    LoadCache<std::monostate, StoredMeshes> storedMeshes;
    LoadCache<std::monostate, Model> models;
    LoadCache<std::monostate, LightingData> lightingData;
    MeshMemo<std::pair<MeshPtr, MeshPose>> posedMeshes;
    MeshMemo<std::pair<Sprite, bool>> spriteMeshes;

    mutable std::mutex mutex;
    std::map<std::string, std::shared_ptr<GuidIndex>> projects;
    std::set<std::string> otherFiles;
    std::uint64_t revision = 0;
    /// Replaced whole, so that what was read before a change goes into tables that nobody asks any more.
    std::shared_ptr<ProjectValues> projectValues = std::make_shared<ProjectValues>();

    void dependOn(const std::vector<std::string>& files) {
        const std::scoped_lock lock(mutex);
        otherFiles.insert(files.begin(), files.end());
    }
};

AssetStore::AssetStore(passes::LibraryOptions options) : m_state(std::make_unique<State>(*this, std::move(options))) {}

AssetStore::~AssetStore() = default;

passes::ShaderLibrary& AssetStore::shaders() {
    return m_state->shaders;
}

UnsavedFiles& AssetStore::unsaved() {
    return m_state->unsaved;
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
            if (!file || assetKindOf(file->path) != AssetKind::Model)
                return loadTexture(source, shape, stop);
            return model(file->path, stop).and_then([&](const ModelPtr& holder) -> Result<Texture> {
                if (file->fileId < 1 || file->fileId > std::ssize(holder->images))
                    return failure(code::emptyAsset, {file->path},
                                   phrase("the file holds no texture with fileID {}", file->fileId));
                return loadTexture(source, shape, stop, holder->images[file->fileId - 1]);
            });
        });
}

Result<ModelPtr> AssetStore::model(const std::string& path, const std::stop_token& stop) {
    const auto files = [&] { return std::vector{absolutePath(path), metaPathOf(absolutePath(path))}; };
    return m_state->models.get(path, {}, files, [&] { return readModel(path, stop); });
}

Result<MeshPtr> AssetStore::mesh(const std::string& nameOrPath, const std::string& part) {
    if (extensionOf(nameOrPath).empty())
        return m_state->builtinMeshes.get(
            nameOrPath, {}, [] { return std::vector<std::string>(); }, [&] { return loadBuiltinMesh(nameOrPath); });
    if (!holdsStoredMeshes(nameOrPath)) {
        return model(nameOrPath).and_then([&](const ModelPtr& holder) -> Result<MeshPtr> {
            const auto found =
                part.empty() ? holder->meshes.begin() : std::ranges::find(holder->meshes, part, &Mesh::name);
            return found == holder->meshes.end() ? noSuchMesh(nameOrPath, part)
                                                 : Result<MeshPtr>(MeshPtr(holder, &*found));
        });
    }
    const auto stored = m_state->storedMeshes.get(
        nameOrPath, {}, [&] { return std::vector{nameOrPath}; }, [&] { return readStoredMeshes(nameOrPath); });
    return stored.and_then([&](const std::shared_ptr<const StoredMeshes>& all) -> Result<MeshPtr> {
        const auto found = part.empty() ? all->begin() : all->find(part);
        if (found == all->end())
            return noSuchMesh(nameOrPath, part);
        return found->second.map([&](const Mesh& mesh) { return MeshPtr(all, &mesh); });
    });
}

Result<LightingDataPtr> AssetStore::lightingData(const std::string& path) {
    return m_state->lightingData.get(
        path, {}, [&] { return std::vector{path}; }, [&] { return readLightingData(path, *guids(projectOf(path))); });
}

MeshPtr AssetStore::posed(const MeshPtr& mesh, const MeshPose& pose) {
    if (!pose.changes(*mesh))
        return mesh;
    const std::size_t hash =
        qHashBits(pose.bones.data(), std::span(pose.bones).size_bytes(),
                  qHashRange(pose.shapeWeights.begin(), pose.shapeWeights.end(), qHash(mesh.get())));
    return m_state->posedMeshes.get(hash, {mesh, pose}, [&] { return posedMesh(*mesh, pose); });
}

MeshPtr AssetStore::meshOf(const Sprite& sprite, bool isLinear) {
    const glm::vec4 numbers[] = {sprite.rect, sprite.color, {sprite.size, sprite.drawnSize}};
    return m_state->spriteMeshes.get(qHashBits(numbers, sizeof numbers), {sprite, isLinear},
                                     [&] { return spriteMesh(sprite, isLinear); });
}

void AssetStore::dependOn(const std::string& path) {
    m_state->dependOn({path});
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
    if (loadsAsShader(path)) {
        // The shader may exist only as text in the editor.
        if (!isFile(path) && shaders().load(path)->subShaders.empty())
            return tl::unexpected(readBytes(path).error());
        return Material{.origin = path, .shader = path};
    }
    if (input.kind != AssetKind::Material)
        return failure(code::wrongFileType, {path},
                       phrase("a material must be a .shader, .shadergraph, .mat or .sheenmat file, or preset:NAME"));
    m_state->dependOn({path});
    if (input.format == Format::Sheenmat)
        return readSheenmat(path, shaders(), warnings, unsaved());
    std::vector<std::string> parents;
    Result<Material> material = readMatFile(path, unsaved()).and_then([&](const MatFile& file) {
        return resolveMat(file, shaders(), *guids(projectOf(path)), warnings, parents, unsaved());
    });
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

std::shared_ptr<const void> AssetStore::projectValue(const std::string& file, std::type_index type,
                                                     const std::function<std::shared_ptr<const void>()>& read) {
    std::unique_lock lock(m_state->mutex);
    const std::shared_ptr<State::ProjectValues> values = m_state->projectValues;
    if (const auto known = values->byFile.find({file, type}); known != values->byFile.end())
        return known->second;
    lock.unlock();
    const std::pair key(projectOf(file), type);
    lock.lock();
    if (!values->byProject.contains(key)) {
        lock.unlock();
        std::shared_ptr<const void> value = read();
        lock.lock();
        values->byProject.emplace(key, std::move(value));
    }
    return values->byFile[{file, type}] = values->byProject.at(key);
}

void AssetStore::invalidate(const std::string& path) {
    shaders().invalidate(path);
    for (const std::string& graph : m_state->graphs.takeGraphsLacking(path))
        shaders().invalidate(graph);
    m_state->fileTextures.forget(path);
    m_state->generatedTextures.forget(path);
    m_state->storedMeshes.forget(path);
    m_state->models.forget(path);
    m_state->lightingData.forget(path);
    const std::scoped_lock lock(m_state->mutex);
    m_state->projectValues = std::make_shared<State::ProjectValues>();
    ++m_state->revision;
}

std::uint64_t AssetStore::revision() const {
    const std::scoped_lock lock(m_state->mutex);
    return m_state->revision;
}

std::vector<std::string> AssetStore::dependencies() const {
    std::vector<std::string> files = m_state->shaders.dependencies();
    m_state->graphs.appendFoldersToWatch(files);
    m_state->fileTextures.appendFiles(files);
    m_state->generatedTextures.appendFiles(files);
    m_state->storedMeshes.appendFiles(files);
    m_state->models.appendFiles(files);
    m_state->lightingData.appendFiles(files);
    {
        const std::scoped_lock lock(m_state->mutex);
        files.insert(files.end(), m_state->otherFiles.begin(), m_state->otherFiles.end());
    }
    std::erase_if(files, isEmbedded);
    std::ranges::sort(files);
    files.erase(std::unique(files.begin(), files.end()), files.end());
    return files;
}

} // namespace sheen::assets
