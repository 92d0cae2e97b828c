#include "render/scene/unity/baked_lighting.h"

#include "render/assets/mesh/builtin_meshes.h"
#include "render/assets/mesh/mesh_asset.h"
#include "render/compiler/source/files.h"
#include "render/scene/baking.h"

namespace sheen::scene::unity {
namespace {

/// Unity spreads a scene over many lightmaps and may take hours. Sheen has one, and should take seconds.
constexpr int importedLightmapSide = 1024;

bool isBakedLight(const Light& light) {
    return light.enabled && light.effectiveMode() == LightMode::Baked;
}

} // namespace

BakedLighting::BakedLighting(const Assembly& assembly, Library& library, Diagnostics& warnings)
    : m_assembly(assembly), m_library(library), m_warnings(warnings) {
    m_record = assembly.first(Class::LightmapSettings);
    m_baking.lightProbes = !m_record || assembly.first(Class::LightProbeGroup);
    if (!m_record)
        return;
    readSettings();
    const UnityNode& snapshot = (*m_record)["m_LightmapSnapshot"];
    const UnityNode& reference = isSet(snapshot) ? snapshot : (*m_record)["m_LightingDataAsset"];
    m_hasDataFile = isSet(reference);
    // In automatic mode Unity keeps the light in its cache, and a file is left over from some earlier bake.
    if (m_isAutomatic)
        m_whyNoData = phrase("Unity generates this scene's light automatically, and keeps it outside the project");
    else if (m_hasDataFile)
        readData(reference);
    else
        m_whyNoData = phrase("the scene's light was never generated");
}

void BakedLighting::readSettings() {
    // Since Unity 2020 an asset has the settings that the scene used to have.
    constexpr int lightingSettingsClass[] = {850595691};
    UnityNode asset;
    if (const std::optional<std::string> path =
            m_library.pathOf((*m_record)["m_LightingSettings"], {assets::AssetKind::Other})) {
        const Result<assets::LoadedUnityFile>& loaded = m_library.file(*path);
        if (const assets::UnityFile::Object* object = loaded ? loaded->file.find(0, lightingSettingsClass) : nullptr)
            asset = loaded->file.read(*object).value_or(UnityNode());
    }
    const UnityNode& light = asset.exists() ? asset : (*m_record)["m_GISettings"];
    const UnityNode& maps = asset.exists() ? asset : (*m_record)["m_LightmapEditorSettings"];
    const UnityNode& workflow =
        asset["m_GIWorkflowMode"].exists() ? asset["m_GIWorkflowMode"] : (*m_record)["m_GIWorkflowMode"];
    m_isAutomatic = workflow.integer(1) == 0;
    m_isFromUnity4 = !workflow.exists() && !light.exists();
    m_baking.enabled = light["m_EnableBakedLightmaps"].flag(true);
    m_baking.resolution = maps["m_BakeResolution"].finite(m_baking.resolution);
    m_baking.size = importedLightmapSide;
    m_baking.bounces = maps["m_PVRBounces"].choice(100, 2);
    m_baking.indirectIntensity = light["m_IndirectOutputScale"].finite(1);
    m_baking.directional = maps["m_LightmapsBakeMode"].flag(true);
    m_baking.subtractive = maps["m_MixedBakeMode"].integer(0) == 1;
}

void BakedLighting::readData(const UnityNode& reference) {
    const std::optional<std::string> path = m_library.pathOf(reference, {assets::AssetKind::Other});
    if (!path) {
        m_whyNoData = phrase("the scene's lighting data is not in the project");
        return;
    }
    assets::AssetStore& store = m_library.store();
    Result<assets::LightingDataPtr> data = store.lightingData(*path);
    for (std::size_t index = 0; data && index < (*data)->lightmaps.size(); ++index) {
        if (const auto loaded = store.texture((*data)->lightmaps[index].light, glsl::TextureShape::Flat); !loaded)
            data = tl::unexpected(loaded.error());
    }
    if (!data) {
        m_whyNoData = fmt::format("{}: {}", fileNameOf(data.error().location.file), data.error().message);
        return;
    }
    if ((*data)->lightmaps.empty() && (*data)->probes.positions.empty()) {
        m_hasLightmaps = false;
        m_whyNoData = phrase("the scene's light was generated without lightmaps");
        return;
    }
    m_baking.unity = {*path, *data};
    for (const assets::LightingData::Renderer& renderer : (*data)->renderers)
        m_renderers[m_assembly.placeOf(renderer.object.fileId, renderer.object.instanceId)] = &renderer;
}

bool BakedLighting::hasUnitysUvs(const Object& object) {
    if (assets::isBuiltinMesh(object.mesh))
        return assets::hasUnitysLightmapUvs(object.mesh);
    if (assets::holdsStoredMeshes(object.mesh))
        return true;
    const Result<ImportedModel*> model = m_library.model(object.mesh);
    return model && !(*model)->importer["meshes"]["generateSecondaryUV"].flag();
}

void BakedLighting::applyTo(Object& object, const Record& gameObject, int renderer) {
    constexpr std::int64_t contributesToGi = 1;
    constexpr std::int64_t receivesFromProbes = 2;
    const Record& record = m_assembly.records[renderer];
    object.usesLightProbes = record["m_LightProbeUsage"].flag(record["m_UseLightProbes"].flag(true));
    object.isStatic =
        record.kind == Class::MeshRenderer && (gameObject["m_StaticEditorFlags"].integer(0) & contributesToGi) != 0;
    if (!object.isStatic)
        return;
    object.lightmapScale =
        record["m_ReceiveGI"].integer(0) == receivesFromProbes ? 0 : record["m_ScaleInLightmap"].finite(1);
    const auto found = m_renderers.find(renderer);
    if (found == m_renderers.end() || found->second->lightmap < 0 || !hasUnitysUvs(object))
        return;
    object.lightmapIndex = found->second->lightmap;
    object.lightmapScaleOffset = found->second->scaleOffset;
}

void BakedLighting::finish(Scene& scene) {
    // Until a scene is baked, Unity shows it with realtime light. One that has a baked light is meant to be seen baked.
    const bool wasBaked = m_record && m_hasLightmaps && (m_isAutomatic || m_hasDataFile);
    const bool hasStatic = std::ranges::any_of(scene.objects, &Object::isStatic);
    if (hasStatic && !wasBaked && std::ranges::none_of(scene.lights, isBakedLight))
        m_baking.enabled = false;
    m_baking.enabled |= m_baking.unity.has_value();
    scene.baking = m_baking;
    if (needsBake(scene))
        explain(scene);
}

void BakedLighting::explain(const Scene& scene) {
    const Location place = m_record ? m_record->location() : Location();
    if (!m_baking.unity) {
        m_warnings.push_back(Diagnostic::note(
            code::bakedBySheen, place,
            m_whyNoData.empty() ? phrase("Sheen bakes the light of the static objects")
                                : phrase("Sheen bakes the light of the static objects ({})", m_whyNoData)));
        return;
    }
    const auto lacksLightmap = [&](const Object& object) { return needsBake(scene.baking, object); };
    m_warnings.push_back(
        Diagnostic::note(code::bakedBySheen, place,
                         phrase("Sheen bakes the light of '{}' and of each other static object that Unity's lightmaps "
                                "leave out, or whose lightmap UVs Unity generates ({} in all)",
                                std::ranges::find_if(scene.objects, lacksLightmap)->name,
                                std::ranges::count_if(scene.objects, lacksLightmap))));
}

} // namespace sheen::scene::unity
