#include "render/scene/unity/library.h"

#include "render/assets/base/codes.h"
#include "render/assets/mesh/mesh_asset.h"
#include "render/assets/references/mat_loader.h"
#include "render/assets/references/shader_import.h"
#include "render/assets/references/sprite_sheet.h"
#include "render/assets/references/texture_reference.h"
#include "render/assets/references/universal_materials.h"
#include "render/assets/unity/meta.h"
#include "render/assets/unity/universal_ids.h"
#include "render/compiler/source/files.h"
#include "render/scene/default_scenes.h"

namespace sheen::scene::unity {

namespace {

using assets::AssetKind;

const std::map<std::int64_t, std::string> builtinMeshIds = {{10202, "cube"},         {10206, "unity-cylinder"},
                                                            {10207, "unity-sphere"}, {10208, "unity-capsule"},
                                                            {10209, "plane"},        {10210, "quad"}};

struct BuiltinMaterial {
    const char* name;
    const char* shader;
};

constexpr std::int64_t defaultMaterialId = 10303;
constexpr std::int64_t spritesDefaultId = 10754;
const std::map<std::int64_t, BuiltinMaterial> builtinMaterialIds = {
    {10301, {"Default-Particle", "Legacy Shaders/Particles/Alpha Blended Premultiply"}},
    {10302, {"Default-Diffuse", "Legacy Shaders/Diffuse"}},
    {defaultMaterialId, {"Default-Material", "Standard"}},
    {10304, {"Default-Skybox", "Skybox/Procedural"}},
    {10306, {"Default-Line", "Legacy Shaders/Particles/Alpha Blended Premultiply"}},
    {10308, {"Default-ParticleSystem", "Particles/Standard Unlit"}},
    {spritesDefaultId, {"Sprites-Default", "Sprites/Default"}}};

Result<assets::Material> unitysOwnMaterial(std::int64_t fileId, assets::AssetStore& store) {
    const auto found = builtinMaterialIds.find(fileId);
    if (found == builtinMaterialIds.end())
        return failure(code::unavailableAsset, {}, phrase("a material of Unity's own, which Sheen does not have"));
    assets::Material material = builtinMaterial(found->second.shader, store);
    material.name = found->second.name;
    return material;
}

assets::Material urpsDefaultMaterial(assets::AssetStore& store) {
    return assets::universalMaterial(assets::universalDefaultMaterialGuid, store.shaders()).value_or(missingMaterial());
}

/// The failure of loading a file, as one item of a list.
Diagnostic withFileName(const Diagnostic& error) {
    return Diagnostic::error(error.code, {}, fmt::format("{} ({})", fileNameOf(error.location.file), error.message));
}

/// The name that a reference gives to one of a model's meshes or materials, which are `things`.
template <class Thing>
std::optional<std::string> nameWithin(const ImportedModel& imported, const UnityNode& reference,
                                      std::string_view className, const std::vector<Thing>& things) {
    if (reference["part"].exists())
        return reference["part"].text;
    const std::int64_t id = reference["fileID"].integer(0);
    if (const auto listed = imported.listedIds.find(id); listed != imported.listedIds.end())
        return listed->second.name;
    const auto found =
        std::ranges::find(things, id, [&](const Thing& thing) { return assets::hashedFileId(className, thing.name); });
    return found == things.end() ? std::nullopt : std::optional(found->name);
}

} // namespace

bool isSet(const UnityNode& reference) {
    return reference["fileID"].integer(0) != 0 || reference["part"].exists() || reference["link"].exists();
}

const std::string& scriptGuidOf(const Record& record) {
    return record["m_Script"]["guid"].text;
}

LayerMask layersIn(const UnityNode& mask, LayerMask fallback) {
    return static_cast<LayerMask>(mask["m_Bits"].integer(fallback));
}

std::string uncutName(const std::string& name) {
    const std::size_t suffix = name.rfind("_MeshPart");
    return suffix == std::string::npos ? name : name.ends_with("_MeshPart0") ? name.substr(0, suffix) : "";
}

ImportedModel::ImportedModel(const std::string& file, assets::ModelPtr loaded, assets::AssetStore& store)
    : path(file), model(std::move(loaded)), importer(assets::readImporter(file, "ModelImporter")),
      listedIds(assets::listedFileIds(importer)), materials(file, importer, store) {}

Library::Library(const std::string& input, assets::AssetStore& store, std::stop_token stop, Diagnostics& warnings)
    : m_input(input), m_project(projectOf(input)), m_store(store), m_stop(std::move(stop)), m_warnings(warnings) {}

void Library::setPipeline(std::optional<RenderPipeline> pipeline) {
    m_pipeline = pipeline;
    m_materials.clear();
}

std::optional<std::string> Library::pathOf(const UnityNode& reference, std::initializer_list<AssetKind> kinds) {
    if (reference["file"].exists())
        return reference["file"].text;
    const assets::AssetReference named = assets::referenceIn(reference);
    if (named.guid.empty() || named.isBuiltin())
        return std::nullopt;
    for (const AssetKind kind : kinds) {
        const auto [found, isNew] = m_paths.try_emplace({named.guid, kind});
        if (isNew)
            found->second = m_store.guids(m_project)->find(named.guid, kind, folderOf(m_input));
        if (isNew && found->second && !isFile(*found->second))
            found->second.reset();
        if (found->second)
            return found->second;
    }
    return std::nullopt;
}

const Result<assets::LoadedUnityFile>& Library::file(const std::string& path) {
    if (!m_files.contains(path)) {
        m_store.dependOn(path);
        m_files.emplace(path, assets::LoadedUnityFile::read(path));
    }
    return m_files.at(path);
}

Result<Record> Library::readScriptObject(const std::string& path, std::int64_t fileId) {
    return file(path).and_then([&](const assets::LoadedUnityFile& loaded) -> Result<Record> {
        const assets::UnityFile::Object* object = loaded.file.find(fileId, std::array{static_cast<int>(Class::Script)});
        if (!object)
            return failure(code::emptyAsset, {path}, phrase("the file holds no object {}", fileId));
        return loaded.file.read(*object).map([&](UnityNode fields) {
            return Record{Class::Script, object->line, std::make_shared<const UnityNode>(std::move(fields)),
                          &m_files.find(path)->first};
        });
    });
}

Result<Record> Library::scriptObject(const UnityNode& reference, const std::string& from, const std::string& what) {
    const assets::AssetReference named = assets::referenceIn(reference);
    const std::optional<std::string> path = named.guid.empty() ? from : pathOf(reference, {AssetKind::Other});
    if (!path)
        return failure(code::missingAsset, {}, phrase("{} that is not in the project (GUID {})", what, named.guid));
    const auto [known, isNew] = m_scriptObjects.try_emplace({*path, named.fileId});
    if (isNew)
        known->second = readScriptObject(*path, named.fileId);
    return known->second.map_error([&](const Diagnostic& error) {
        return Diagnostic::error(error.code, {}, phrase("{} in {}", what, withFileName(error).message));
    });
}

std::string Library::scriptPathOf(const Record& script) {
    return pathOf(script["m_Script"], {AssetKind::Other}).value_or("");
}

Result<ImportedModel*> Library::model(const std::string& path) {
    if (const auto known = m_models.find(path); known != m_models.end())
        return &known->second;
    return m_store.model(path, m_stop).map([&](const assets::ModelPtr& loaded) {
        return &m_models.try_emplace(path, path, loaded, m_store).first->second;
    });
}

Result<MeshName> Library::meshOfModel(const std::string& path, const UnityNode& reference) {
    return model(path).map_error(withFileName).and_then([&](const ImportedModel* imported) -> Result<MeshName> {
        const std::vector<assets::Mesh>& meshes = imported->model->meshes;
        const std::optional<std::string> name = nameWithin(*imported, reference, "Mesh", meshes);
        const auto has = [&](const std::string& part) {
            return std::ranges::count(meshes, part, &assets::Mesh::name) > 0;
        };
        if (name && has(*name))
            return MeshName{path, *name};
        if (name && uncutName(*name).empty())
            return MeshName();
        if (name && has(uncutName(*name)))
            return MeshName{path, uncutName(*name)};
        // An add-on's importer has ids of its own.
        if (meshes.size() == 1)
            return MeshName{path, meshes.front().name};
        return failure(code::missingAsset, {}, phrase("a mesh that {} no longer has", fileNameOf(path)));
    });
}

Result<MeshName> Library::mesh(const UnityNode& reference) {
    const assets::AssetReference named = assets::referenceIn(reference);
    if (!isSet(reference))
        return {};
    if (named.isBuiltin() && builtinMeshIds.contains(named.fileId))
        return MeshName{builtinMeshIds.at(named.fileId)};
    const std::optional<std::string> path = pathOf(reference, {AssetKind::Model, AssetKind::Other, AssetKind::Prefab});
    if (!path)
        return failure(code::missingAsset, {}, phrase("a mesh that is not in the project (GUID {})", named.guid));
    if (!assets::holdsStoredMeshes(*path))
        return meshOfModel(*path, reference);
    const MeshName name{*path, reference["fileID"].text};
    return m_store.mesh(name.mesh, name.part).map_error(withFileName).map([&](const assets::MeshPtr&) { return name; });
}

Result<assets::Material> Library::materialOfModel(const std::string& path, const UnityNode& reference) {
    return model(path).and_then([&](ImportedModel* imported) -> Result<assets::Material> {
        const std::vector<assets::ModelMaterial>& materials = imported->model->materials;
        const auto found =
            std::ranges::find(materials, nameWithin(*imported, reference, "Material", materials).value_or(""),
                              &assets::ModelMaterial::name);
        if (found == materials.end() || imported->materials.areSwitchedOff())
            return m_pipeline == RenderPipeline::Universal ? urpsDefaultMaterial(m_store)
                                                           : unitysOwnMaterial(defaultMaterialId, m_store);
        if (const std::optional<std::string> own = imported->materials.fileFor(*found))
            return m_store.material(*own, m_warnings);
        return imported->materials.convert(*found, m_warnings, m_pipeline.value_or(RenderPipeline::BuiltIn));
    });
}

Result<assets::Material> Library::materialWithin(const std::string& path, std::int64_t fileId) {
    return file(path).and_then([&](const assets::LoadedUnityFile& loaded) -> Result<assets::Material> {
        const assets::UnityFile::Object* object = loaded.file.find(fileId, std::array{assets::materialClassId});
        if (!object)
            return failure(code::emptyAsset, {path}, phrase("the file holds no Unity material"));
        return loaded.file.read(*object).and_then([&](UnityNode fields) {
            const assets::MatFile within = assets::matWithin(path, std::move(fields));
            std::vector<std::string> parents;
            return assets::resolveMat(within, m_store.shaders(), *m_store.guids(m_project), m_warnings, parents)
                .map([&](assets::Material material) {
                    // That file is never written, so it is not the material's own.
                    material.origin = material.shader;
                    material.name = within.record.name;
                    assets::applyImporterTextures(material, m_store, m_warnings);
                    return material;
                });
        });
    });
}

std::optional<std::string> Library::pathOfMaterial(const UnityNode& reference) {
    if (assets::referenceIn(reference).fileId == assets::graphMaterialFileId)
        return pathOf(reference, {AssetKind::Shader});
    return pathOf(reference, {AssetKind::Material, AssetKind::Model, AssetKind::Other, AssetKind::Prefab});
}

Result<assets::Material> Library::loadMaterial(const UnityNode& reference) {
    const assets::AssetReference named = assets::referenceIn(reference);
    if (!isSet(reference))
        return failure(code::missingAsset, {}, phrase("an empty material slot"));
    if (named.isBuiltin())
        return unitysOwnMaterial(named.fileId, m_store);
    if (std::optional<assets::Material> stock = m_pipeline == RenderPipeline::BuiltIn
                                                    ? std::nullopt
                                                    : assets::universalMaterial(named.guid, m_store.shaders()))
        return std::move(*stock);
    const std::optional<std::string> path = pathOfMaterial(reference);
    if (!path)
        return failure(code::missingAsset, {}, phrase("a material that is not in the project (GUID {})", named.guid));
    const AssetKind kind = assets::assetKindOf(*path);
    return (kind == AssetKind::Material || kind == AssetKind::Shader ? m_store.material(*path, m_warnings)
            : kind == AssetKind::Model                               ? materialOfModel(*path, reference)
                                                                     : materialWithin(*path, named.fileId))
        .map_error(withFileName);
}

const Result<assets::Material>& Library::material(const UnityNode& reference) {
    const std::string key = fmt::format("{} {} {} {}", reference["guid"].text, reference["fileID"].text,
                                        reference["file"].text, reference["part"].text);
    auto known = m_materials.find(key);
    if (known == m_materials.end())
        known = m_materials.emplace(key, loadMaterial(reference)).first;
    return known->second;
}

assets::Material Library::standInFor(const UnityNode& reference, bool isSprites) {
    // Under URP, what the project lacks is most often a plain material in one of Unity's packages.
    if (m_pipeline != RenderPipeline::Universal || !isSet(reference) || assets::referenceIn(reference).isBuiltin() ||
        pathOfMaterial(reference))
        return missingMaterial();
    assets::Material plain =
        isSprites ? unitysOwnMaterial(spritesDefaultId, m_store).value() : urpsDefaultMaterial(m_store);
    plain.name = missingMaterial().name;
    return plain;
}

Result<assets::Material> Library::materialOfShader(const UnityNode& reference) {
    const std::string stockName(assets::universalShaderName(reference["guid"].text));
    if (m_pipeline == RenderPipeline::Universal && !stockName.empty() && m_store.shaders().find(stockName, ""))
        return builtinMaterial(stockName, m_store);
    const std::optional<std::string> path = pathOf(reference, {AssetKind::Shader});
    if (!path)
        return failure(code::missingAsset, {},
                       phrase("a shader that is not in the project (GUID {})", reference["guid"].text));
    Diagnostics unheard;
    return m_store.material(*path, unheard).map_error(withFileName);
}

Result<assets::Sprite> Library::sprite(const UnityNode& reference) {
    const assets::AssetReference named = assets::referenceIn(reference);
    if (std::optional<assets::Sprite> builtin = assets::builtinSprite(named))
        return std::move(*builtin);
    const auto missing =
        failure(code::missingAsset, {}, phrase("a sprite that is not in the project (GUID {})", named.guid));
    const std::optional<std::string> path = pathOf(reference, {AssetKind::Texture});
    if (!path)
        return missing;
    if (!m_sprites.contains(*path))
        m_sprites.emplace(*path, assets::readSprites(*path).map_error(withFileName));
    return m_sprites.at(*path).and_then([&](const auto& sprites) -> Result<assets::Sprite> {
        return sprites.contains(named.fileId) ? Result<assets::Sprite>(sprites.at(named.fileId)) : missing;
    });
}

Result<assets::TextureSource> Library::texture(const UnityNode& reference, const std::string& what) {
    const assets::AssetReference named = assets::referenceIn(reference);
    return assets::resolveTexture(named, reference.key, reference["file"].exists() ? reference["file"].text : m_input,
                                  *m_store.guids(m_project))
        .map_error([&](const Diagnostic& error) {
            return Diagnostic::error(error.code, {}, fmt::format("{} ({})", what, error.message));
        });
}

} // namespace sheen::scene::unity
