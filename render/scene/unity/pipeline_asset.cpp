#include "render/scene/unity/pipeline_asset.h"

#include "render/assets/unity/project_settings.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/unity_project.h"
#include "render/scene/scene_fields.h"
#include "render/scene/unity/script_effect.h"
#include "render/scene/unity/universal_scripts.h"

#include <QRegularExpression>

namespace sheen::scene::unity {

namespace {

bool dependsOnUniversal(const Library& library) {
    const std::string package = "com.unity.render-pipelines.universal";
    const std::string manifest = resolvePath(library.project(), "Packages/manifest.json");
    library.store().dependOn(manifest);
    return readText(manifest, limits::sourceBytes).value_or("").find('"' + package + '"') != std::string::npos ||
           projectAt(library.project())->packages.byName.contains(package);
}

/// Projects keep copies of URP under other GUIDs, so the fields count too.
bool isUniversalAsset(const Record& asset) {
    return scriptGuidOf(asset) == script::pipelineAsset || asset["m_MainLightRenderingMode"].exists();
}

void readLights(Universal& urp, const Record& asset) {
    constexpr AdditionalLights modes[] = {AdditionalLights::Off, AdditionalLights::PerPixel,
                                          AdditionalLights::PerVertex};
    // Forward+ has no use for these three.
    if (urp.path != UniversalPath::ForwardPlus) {
        urp.mainLight = asset["m_MainLightRenderingMode"].flag(urp.mainLight);
        urp.additionalLights = modes[asset["m_AdditionalLightsRenderingMode"].choice(2, 1)];
        urp.lightsPerObject = asset["m_AdditionalLightsPerObjectLimit"].choice(8, urp.lightsPerObject);
    }
    // URP 12 brought cookies and box projection, and URP 14 the switch for cookies.
    const bool isDefault = asset.fields->children.empty();
    urp.cookies = asset["m_SupportsLightCookies"].flag(isDefault || asset["m_AdditionalLightsCookieFormat"].exists());
    urp.boxProjection = asset["m_ReflectionProbeBoxProjection"].flag(isDefault);
}

void readShadows(Universal& urp, const Record& asset) {
    const auto sizeIn = [&](const char* field, int fallback) {
        return std::clamp(asset[field].choice(INT_MAX, fallback), 256, 8192);
    };
    const auto within = [&](const char* field, float fallback, float most) {
        return std::clamp(asset[field].finite(fallback), 0.0f, most);
    };
    urp.mainLightShadows = asset["m_MainLightShadowsSupported"].flag(urp.mainLightShadows);
    urp.additionalShadows = asset["m_AdditionalLightShadowsSupported"].flag(urp.additionalShadows);
    urp.softShadows = asset["m_SoftShadowsSupported"].flag(urp.softShadows);
    urp.softShadowQuality = std::max(asset["m_SoftShadowQuality"].choice(3, urp.softShadowQuality), 1);
    urp.mainShadowSize = sizeIn("m_MainLightShadowmapResolution", urp.mainShadowSize);
    urp.additionalShadowSize = sizeIn("m_AdditionalLightsShadowmapResolution", urp.additionalShadowSize);
    urp.depthBias = within("m_ShadowDepthBias", urp.depthBias, 10);
    urp.normalBias = within("m_ShadowNormalBias", urp.normalBias, 10);
    urp.cascadeBorder = within("m_CascadeBorder", asset.fields->children.empty() ? urp.cascadeBorder : 0.1f, 1);
}

/// A feature written in C# may ask for the depth texture as it runs, so all but Render Objects are taken to.
void addTexturesFor(Universal& urp, const Record& feature) {
    constexpr std::int64_t color = 4;
    if (isFullScreenPass(feature)) {
        const std::int64_t requirements = feature["requirements"].integer(color);
        urp.depthTexture |= (requirements & ~color) != 0;
        urp.opaqueTexture |= (requirements & color) != 0;
    } else {
        urp.depthTexture |= !isRenderObjects(feature) && feature["m_Active"].flag(true);
    }
}

/// An assembly has most of a script's fields only if it is on a camera, or an instance overrides them.
UnityNode savedField(const Record& script, const std::string& name, Library& library) {
    const Result<assets::LoadedUnityFile>& loaded = library.file(*script.file);
    if (script[name].exists() || script.line == 0 || !loaded)
        return script[name];
    const std::vector<assets::UnityFile::Object>& objects = loaded->file.objects();
    const auto object = std::ranges::lower_bound(objects, script.line, {}, &assets::UnityFile::Object::line);
    return object == objects.end() ? UnityNode() : loaded->file.read(*object).value_or(UnityNode())[name];
}

} // namespace

PipelineAsset::PipelineAsset(Library& library, Diagnostics& warnings)
    : m_library(library), m_warnings(warnings), m_graphics(assets::readGraphicsSettings(library.project())) {
    const std::string& project = library.project();
    const UnityNode level = assets::readQualityLevel(project);
    const UnityNode& levels = level["customRenderPipeline"];
    const UnityNode& usual = m_graphics["m_CustomRenderPipeline"];
    // To Unity, an asset that has been deleted is none.
    m_isLevels = isSet(levels) && (!isSet(usual) || library.pathOf(levels, {assets::AssetKind::Other}));
    const UnityNode& reference = m_isLevels ? levels : usual;
    const std::string graphicsPath = assets::settingsPathOf(project, "GraphicsSettings");
    const std::string qualityPath = assets::settingsPathOf(project, "QualitySettings");
    m_settingsPath = std::make_shared<const std::string>(m_isLevels ? qualityPath : graphicsPath);
    m_record = blank();
    if (isFolder(folderOf(graphicsPath))) {
        library.store().dependOn(graphicsPath);
        library.store().dependOn(qualityPath);
    }
    if (!isSet(reference)) {
        if (m_graphics.exists())
            m_pipeline = RenderPipeline::BuiltIn;
        return;
    }

    const Result<Record> asset = library.scriptObject(reference, *m_settingsPath, phrase("a render pipeline asset"));
    if (!asset)
        warn(m_record, asset.error());
    if (asset ? isUniversalAsset(*asset) : dependsOnUniversal(library)) {
        m_pipeline = RenderPipeline::Universal;
        m_record = asset.value_or(m_record);
    } else if (asset) {
        warnings.push_back(Diagnostic::note(
            code::notShown, asset->location(),
            phrase(
                "the project uses HDRP or a render pipeline of its own, and Sheen has only the built-in one and URP")));
    }
}

void PipelineAsset::followScripts(const Assembly& assembly) {
    static const QRegularExpression setsLevels(R"(QualitySettings\.renderPipeline\s*=\s*(\w+)\s*;)");
    static const QRegularExpression setsAny(
        R"(Settings\.(?:renderPipeline|renderPipelineAsset|defaultRenderPipeline)\s*=\s*(\w+)\s*;)");
    static const QRegularExpression starts(R"(\b(Awake|OnEnable|Start)\s*\()");
    std::map<std::string, std::string> fieldsByScript;
    for (int place = 0; place < std::ssize(assembly.records) && isUniversal(); ++place) {
        const Record& script = assembly.records[place];
        if (script.kind != Class::Script || !script.fields || !script.isEnabled())
            continue;
        const auto [field, isNew] = fieldsByScript.try_emplace(scriptGuidOf(script));
        if (const QString code = isNew ? codeOf(m_library.scriptPathOf(script)) : QString(); code.contains(starts))
            field->second = (m_isLevels ? setsLevels : setsAny).match(code).captured(1).toStdString();
        const int owner = assembly.follow(place, script["m_GameObject"]);
        if (field->second.empty() || owner < 0 || !assembly.records[owner]["m_IsActive"].flag(true))
            continue;
        const Result<Record> asset =
            m_library.scriptObject(savedField(script, field->second, m_library), *script.file, "");
        if (asset && isUniversalAsset(*asset))
            m_record = *asset;
    }
}

Record PipelineAsset::blank() const {
    return {Class::Script, 0, std::make_shared<const UnityNode>(), m_settingsPath.get()};
}

void PipelineAsset::warn(const Record& record, const Diagnostic& omission) const {
    appendUnique(m_warnings, {Diagnostic::warning(omission.code, record.location(),
                                                  phrase("default settings stand in for {}", omission.message))});
}

int PipelineAsset::placeOfRenderer(int index) const {
    const std::vector<UnityNode>& list = m_record["m_RendererDataList"].children;
    const auto has = [&](int place) { return place >= 0 && place < std::ssize(list) && isSet(list[place]); };
    const int usual = m_record["m_DefaultRendererIndex"].choice(INT_MAX, 0);
    return has(index) ? index : has(usual) ? usual : 0;
}

Record PipelineAsset::renderer(int place) const {
    // The first versions had one renderer, and no list.
    const std::vector<UnityNode>& list = m_record["m_RendererDataList"].children;
    const UnityNode& reference = place < std::ssize(list) ? list[place] : m_record["m_RendererData"];
    if (!isSet(reference))
        return blank();
    const Result<Record> found = m_library.scriptObject(reference, *m_record.file, phrase("a renderer"));
    if (!found)
        warn(m_record, found.error());
    return found.value_or(blank());
}

std::vector<Result<Record>> PipelineAsset::featuresOf(const Record& renderer) const {
    std::vector<Result<Record>> features;
    for (const UnityNode& reference : renderer["m_RendererFeatures"].children) {
        if (std::ssize(features) == mostEffects) {
            features.emplace_back(
                failure(code::overLimit, {}, phrase("a renderer feature past the limit of {}", mostEffects)));
            break;
        }
        if (isSet(reference))
            features.push_back(m_library.scriptObject(reference, *renderer.file, phrase("a renderer feature")));
    }
    return features;
}

Universal PipelineAsset::settingsWith(const Record& renderer) const {
    constexpr UniversalPath paths[] = {UniversalPath::Forward, UniversalPath::Deferred, UniversalPath::ForwardPlus,
                                       UniversalPath::Deferred};
    constexpr int divisors[] = {1, 2, 4, 4};
    Universal urp{.path = paths[renderer["m_RenderingMode"].choice(3, 0)]};
    readLights(urp, m_record);
    readShadows(urp, m_record);
    urp.transparentShadows = renderer["m_ShadowTransparentReceive"].flag(true);
    urp.depthTexture = urp.path == UniversalPath::Deferred;
    urp.opaqueTexture = false;
    urp.opaqueDownsampling = divisors[m_record["m_OpaqueDownsampling"].choice(3, 0)];
    urp.opaqueLayers = layersIn(renderer["m_OpaqueLayerMask"]);
    urp.transparentLayers = layersIn(renderer["m_TransparentLayerMask"]);
    for (const Result<Record>& feature : featuresOf(renderer)) {
        if (feature)
            addTexturesFor(urp, *feature);
    }
    return urp;
}

void PipelineAsset::addTexturesTo(Universal& urp, const UnityNode& cameraData) const {
    // A camera has off, on, or 2 for the asset's choice.
    const auto isWanted = [&](const char* option, const char* usual) {
        return cameraData[option].choice(true, m_record[usual].flag(true));
    };
    urp.depthTexture |= isWanted("m_RequiresDepthTextureOption", "m_RequireDepthTexture");
    urp.opaqueTexture |= isWanted("m_RequiresOpaqueTextureOption", "m_RequireOpaqueTexture");
}

void PipelineAsset::applyTo(Settings& settings) const {
    // Up to URP 9 the choice was of none, two or four.
    const int olderCount = 1 << m_record["m_ShadowCascades"].choice(2, 0);
    settings.shadowCascades = std::max(m_record["m_ShadowCascadeCount"].choice(4, olderCount), 1);
    const glm::vec3 splits[] = {glm::vec3(0),
                                {m_record["m_Cascade2Split"].finite(0.25f), 0, 0},
                                {m_record["m_Cascade3Split"].vector(glm::vec2(0.1f, 0.3f)), 0},
                                m_record["m_Cascade4Split"].vector(glm::vec3(0.067f, 0.2f, 0.467f))};
    settings.cascadeSplits = splits[settings.shadowCascades - 1];
    // The asset has the sizes. Any choice here but the default keeps the cascades as Unity fits them.
    settings.shadowResolution = ShadowResolution::High;
    settings.shadowDistance = m_record["m_ShadowDistance"].finite(50);
    settings.hdr = m_record["m_SupportsHDR"].flag(true);
    settings.msaa = std::max(m_record["m_MSAA"].choice(8, 1), 1);
    settings.linearLightIntensity = settings.colorSpace == ColorSpace::Linear;
}

std::pair<UnityNode, UnityNode> PipelineAsset::volumeProfiles() const {
    UnityNode usual;
    for (const char* list : {"m_SRPDefaultSettings", "m_RenderPipelineGlobalSettingsMap"}) {
        const UnityNode& reference = m_graphics[list]["UnityEngine.Rendering.Universal.UniversalRenderPipeline"];
        if (!isSet(reference))
            continue;
        // Unity makes these again when they are missing.
        const Record global = m_library.scriptObject(reference, *m_settingsPath, "").value_or(blank());
        usual = global["m_DefaultVolumeProfile"];
        for (const UnityNode& part : global["references"]["RefIds"].children) {
            if (part["type"]["class"].text == "URPDefaultVolumeProfileSettings")
                usual = part["data"]["m_VolumeProfile"];
        }
    }
    return {usual, m_record["m_VolumeProfile"]};
}

} // namespace sheen::scene::unity
