#include "render/assets/references/model_materials.h"

#include "render/assets/base/codes.h"
#include "render/assets/base/file_tree.h"
#include "render/assets/material/universal_rules.h"
#include "render/assets/references/universal_materials.h"
#include "render/assets/unity/mat_record.h"
#include "render/assets/unity/meta.h"
#include "render/assets/unity/project.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/text.h"
#include "render/compiler/source/unity_project.h"

#include <QUrl>
#include <glm/gtc/color_space.hpp>

namespace sheen::assets {

namespace {

// Unity's numbers for its choices.
enum class MaterialNaming { ByTexture, ByMaterial, ByModelAndMaterial };
enum class MaterialSearch { Local, RecursiveUp, ProjectWide };

std::string withForwardSlashes(std::string path) {
    std::ranges::replace(path, '\\', '/');
    return path;
}

/// Unity puts "_" for what a file's name cannot hold.
std::string asFileName(std::string name) {
    std::ranges::replace_if(
        name, [](char letter) { return std::string_view(R"(/\:*?"<>|)").find(letter) != std::string_view::npos; }, '_');
    return name;
}

void setGltfValues(Material& material, const ModelMaterial::Numbers& numbers) {
    using Alpha = ModelMaterial::Alpha;
    const bool blends = numbers.alpha == Alpha::Blend;
    material.values = {
        {"_Color", glm::convertLinearToSRGB(numbers.color)},
        {"_Cutoff", numbers.alpha == Alpha::Mask ? numbers.cutoff : 0},
        {"_Cull", static_cast<float>(numbers.twoSided ? lab::Cull::Off : lab::Cull::Back)},
        {"_SrcBlend", static_cast<float>(blends ? lab::BlendFactor::SrcAlpha : lab::BlendFactor::One)},
        {"_DstBlend", static_cast<float>(blends ? lab::BlendFactor::OneMinusSrcAlpha : lab::BlendFactor::Zero)},
        {"_ZWrite", blends ? 0.0f : 1.0f}};
    material.queue = blends ? 3000 : numbers.alpha == Alpha::Mask ? 2450 : -1;
    if (numbers.shading == ModelMaterial::Shading::Gltf)
        material.values.insert({{"_Metallic", numbers.metallic},
                                {"_Roughness", numbers.roughness},
                                {"_EmissionColor", glm::vec4(glm::convertLinearToSRGB(numbers.emission), 1)}});
}

void setStandardValues(Material& material, const ModelMaterial::Numbers& numbers, const passes::Shader& shader) {
    constexpr float transparentMode = 3;
    material.values = {{"_Color", numbers.color}, {"_EmissionColor", glm::vec4(numbers.emission, 1)}};
    if (const lab::Property* mode = shader.property("_Mode"); mode && numbers.alpha == ModelMaterial::Alpha::Blend)
        assign(material, *mode, transparentMode);
}

/// Sheen's glTF shaders serve both pipelines, so only Standard needs this.
Material standardAsLit(const Material& material, const ModelMaterial::Numbers& numbers,
                       passes::ShaderLibrary& shaders) {
    constexpr std::pair<const char*, const char*> newNames[] = {{"_Color", "_BaseColor"},
                                                                {"_MainTex", "_BaseMap"},
                                                                {"_BumpMap", "_BumpMap"},
                                                                {"_EmissionMap", "_EmissionMap"},
                                                                {"_EmissionColor", "_EmissionColor"},
                                                                {"_OcclusionMap", "_OcclusionMap"}};
    Values values;
    for (const auto& [name, newName] : newNames) {
        if (const auto found = material.values.find(name); found != material.values.end())
            values[newName] = found->second;
    }
    if (numbers.alpha == ModelMaterial::Alpha::Blend)
        values["_Surface"] = 1.0f;
    const std::string path = shaders.find(universalLitName, "")->path;
    Material converted{.origin = path, .shader = path, .name = material.name};
    changeValues(converted, std::move(values), {});
    return converted;
}

} // namespace

std::optional<std::string> ModelMaterials::findAbove(const std::string& subfolder, const std::string& name) const {
    const std::string project = projectOf(m_path);
    for (std::string folder = folderOf(m_path);; folder = folderOf(folder)) {
        if (std::optional<std::string> found = findFile(folder, subfolder + '/' + name))
            return found;
        if (!isInside(folder, project))
            return std::nullopt;
    }
}

std::optional<std::string> ModelMaterials::findInProject(const std::string& name) {
    if (!m_projectFiles) {
        m_projectFiles.emplace();
        // A loose file's folder may be anything, such as the home folder.
        const std::string project = projectOf(m_path);
        if (projectAt(project)->kind != UnityProject::Kind::Loose) {
            for (ProjectAsset& asset : listAssets(project))
                m_projectFiles->emplace(lowerCase(fileNameOf(asset.path)), std::move(asset.path));
        }
    }
    const auto found = m_projectFiles->find(lowerCase(name));
    return found == m_projectFiles->end() ? std::nullopt : std::optional(found->second);
}

bool ModelMaterials::areSwitchedOff() const {
    const UnityNode& settings = m_importer["materials"];
    return !settings["materialImportMode"].flag(true) || !settings["importMaterials"].flag(true);
}

std::optional<std::string> ModelMaterials::fileFor(const ModelMaterial& material) {
    if (areSwitchedOff())
        return std::nullopt;
    for (const UnityNode& entry : m_importer["externalObjects"].children) {
        if (entry["first"]["name"].text != material.name || !entry["first"]["type"].text.ends_with("Material"))
            continue;
        const AssetReference named = referenceIn(entry["second"]);
        const AssetKind kind = named.fileId == graphMaterialFileId ? AssetKind::Shader : AssetKind::Material;
        if (auto found = m_store.guids(projectOf(m_path))->find(named.guid, kind, folderOf(m_path)))
            return found;
    }

    const UnityNode& settings = m_importer["materials"];
    if (settings["materialLocation"].flag())
        return std::nullopt;
    const std::string texture = stemOf(withForwardSlashes(material.maps[ModelMaterial::Albedo].path));
    const MaterialNaming naming =
        settings["materialName"].choice(MaterialNaming::ByModelAndMaterial, MaterialNaming::ByTexture);
    const MaterialSearch search =
        settings["materialSearch"].choice(MaterialSearch::ProjectWide, MaterialSearch::RecursiveUp);
    const std::string preferred = naming == MaterialNaming::ByModelAndMaterial ? stemOf(m_path) + '-' + material.name
                                  : naming == MaterialNaming::ByTexture && !texture.empty() ? texture
                                                                                            : material.name;
    for (const std::string& stem : {preferred, material.name}) {
        const std::string name = asFileName(stem) + ".mat";
        std::optional<std::string> found = search == MaterialSearch::Local
                                               ? findFile(folderOf(m_path), "Materials/" + name)
                                               : findAbove("Materials", name);
        if (!found && search == MaterialSearch::ProjectWide)
            found = findInProject(name);
        if (found)
            return found;
    }
    return std::nullopt;
}

TextureSource ModelMaterials::sourceOf(const ModelMaterial::Picture& picture, Diagnostics& warnings) {
    if (picture.image >= 0)
        return {ImageFile{m_path, picture.image + 1}};
    if (picture.path.empty())
        return {};
    const std::string written = formatOf(m_path) == Format::Gltf
                                    ? QUrl::fromPercentEncoding(QByteArray::fromStdString(picture.path)).toStdString()
                                    : withForwardSlashes(picture.path);
    const std::string name = fileNameOf(written);
    // The path is often that of the machine on which the model was made.
    std::optional<std::string> found = findFile(folderOf(m_path), written);
    for (const char* subfolder : {".", "Textures"})
        found = found ? found : findAbove(subfolder, name);
    found = found ? found : findInProject(name);
    if (!found)
        warnings.push_back(
            Diagnostic::warning(code::missingAsset, {m_path}, phrase("the model's texture '{}' was not found", name)));
    return found ? TextureSource{ImageFile{*found}} : TextureSource();
}

Material ModelMaterials::convert(const ModelMaterial& from, Diagnostics& warnings, RenderPipeline pipeline) {
    constexpr const char* shaderNames[] = {"Standard", "Sheen/glTF", "Sheen/glTF Unlit"};
    constexpr const char* mapProperties[] = {"_MainTex", "_BumpMap", "_EmissionMap", "_OcclusionMap",
                                             "_MetallicRoughnessMap"};
    const passes::ShaderPtr shader = m_store.shaders().find(shaderNames[static_cast<int>(from.numbers.shading)], "");
    Material material{.origin = shader->path, .shader = shader->path, .name = from.name};
    if (from.numbers.shading == ModelMaterial::Shading::Standard)
        setStandardValues(material, from.numbers, *shader);
    else
        setGltfValues(material, from.numbers);

    for (int map = 0; map < ModelMaterial::MapCount; ++map) {
        const ModelMaterial::Picture& picture = from.maps[map];
        TextureSource source = shader->property(mapProperties[map]) ? sourceOf(picture, warnings) : TextureSource();
        if (source.empty())
            continue;
        if (picture.image >= 0 || !isFile(metaPathOf(std::get<ImageFile>(source.origin).path))) {
            if (map == ModelMaterial::Normal)
                source.normalMap = true;
            if (map == ModelMaterial::Occlusion || map == ModelMaterial::MetallicRoughness)
                source.srgb = false;
            if (picture.wrap != Wrap::Repeat)
                source.wrap = picture.wrap;
        }
        material.values[mapProperties[map]] = TextureSlot{std::move(source), picture.tiling, picture.offset};
    }
    if (pipeline == RenderPipeline::Universal && from.numbers.shading == ModelMaterial::Shading::Standard)
        return standardAsLit(material, from.numbers, m_store.shaders());
    return material;
}

} // namespace sheen::assets
