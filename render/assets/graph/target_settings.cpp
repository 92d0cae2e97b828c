#include "render/assets/graph/target_settings.h"

#include <algorithm>
#include <cctype>
#include <limits>

namespace sheen::assets::graph {
namespace {

struct KnownTarget {
    std::string_view name;
    TargetClass drawnAs;
};

constexpr KnownTarget knownTargets[] = {
    {"UniversalUnlitSubTarget", {TargetKind::Unlit}},
    {"UniversalLitSubTarget", {TargetKind::Lit}},
    {"UniversalSpriteUnlitSubTarget", {TargetKind::SpriteUnlit}},
    {"UniversalSpriteLitSubTarget", {TargetKind::SpriteLit}},
    {"UniversalSpriteCustomLitSubTarget", {TargetKind::SpriteCustomLit}},
    {"UniversalCanvasSubTarget", {TargetKind::Canvas}},
    {"UniversalFullscreenSubTarget", {TargetKind::Fullscreen}},
    {"UniversalDecalSubTarget", {.kind = TargetKind::Lit, .isApproximate = true}},
    {"UniversalSixWaySubTarget", {.kind = TargetKind::Lit, .isApproximate = true}},
    {"UniversalTerrainLitSubTarget", {.kind = TargetKind::Lit, .isApproximate = true}},
    {"BuiltInUnlitSubTarget", {.kind = TargetKind::Unlit, .isBuiltIn = true}},
    {"BuiltInLitSubTarget", {.kind = TargetKind::Lit, .isBuiltIn = true}},
    {"BuiltInCanvasSubTarget", {.kind = TargetKind::Canvas, .isBuiltIn = true}},
    {"UnlitMasterNode", {TargetKind::Unlit}},
    {"PBRMasterNode", {TargetKind::Lit}},
    {"SpriteUnlitMasterNode", {TargetKind::SpriteUnlit}},
    {"SpriteLitMasterNode", {TargetKind::SpriteLit}},
    {"VfxMasterNode", {.isApproximate = true}},
    {"VFXTarget", {.isApproximate = true}},
};

template <class Enum>
Enum enumeratorOf(const Json* object, std::string_view name, Enum last, Enum otherwise = {}) {
    return static_cast<Enum>(settingOf(object, name, static_cast<int>(last), static_cast<int>(otherwise)));
}

int savedVersionOf(const Json* object) {
    return settingOf(object, "m_SGVersion", std::numeric_limits<int>::max());
}

std::string editorClassOf(const Json& target) {
    std::string name;
    target.read(flagOf(&target, "m_OverrideEnabled") ? "m_ShaderGUIOverride" : "m_CustomEditorGUI", name);
    const auto canBeInName = [](unsigned char c) { return std::isalnum(c) || c == '_' || c == '.' || c == '+'; };
    return std::ranges::all_of(name, canBeInName) ? name : std::string();
}

void readBlending(const TargetRecord& record, TargetSettings& settings) {
    settings.isTransparent = settingOf(record.settings, "m_SurfaceType", 1) == 1;
    settings.alphaMode = enumeratorOf(record.settings, "m_AlphaMode", AlphaMode::Multiply);
    settings.blendsByAlpha = savedVersionOf(record.settings) > 0;
    settings.preservesSpecular = flagOf(record.subTarget, "m_BlendModePreserveSpecular");
    const bool isMesh = settings.kind == TargetKind::Lit || settings.kind == TargetKind::Unlit;
    // Premultiply was the name of what is now Alpha with Preserve Specular.
    if (isMesh && savedVersionOf(record.subTarget) == 0 && settings.alphaMode == AlphaMode::Premultiply &&
        !settings.isBuiltIn) {
        settings.alphaMode = AlphaMode::Alpha;
        settings.preservesSpecular = settings.kind == TargetKind::Lit;
    }
}

/// Decals, smoke and particles leave their states to what draws them. All are see-through.
void approximate(const TargetRecord& record, TargetSettings& settings) {
    const std::string_view name = classNameOf(record.subTargetType);
    if (record.subTargetType.empty()) {
        settings.kind = flagOf(record.settings, "m_Lit") ? TargetKind::Lit : TargetKind::Unlit;
        settings.clips = flagOf(record.settings, "m_AlphaTest");
        settings.face = RenderFace::Both;
    } else if (name != "UniversalDecalSubTarget") {
        return;
    }
    settings.isTransparent = true;
    settings.castsShadows = false;
    settings.allowsOverride = false;
}

} // namespace

std::string_view classNameOf(std::string_view type) {
    return type.substr(type.rfind('.') + 1);
}

std::optional<TargetClass> classOf(const TargetRecord& record) {
    const std::string_view name = classNameOf(record.subTargetType.empty() ? record.type : record.subTargetType);
    const auto known = std::ranges::find(knownTargets, name, &KnownTarget::name);
    return known == std::end(knownTargets) ? std::nullopt : std::optional(known->drawnAs);
}

const Json* dataWith(const TargetRecord& record, std::string_view member) {
    const auto found = std::ranges::find_if(record.data, [&](const Json* data) { return data && data->find(member); });
    return found == record.data.end() ? nullptr : *found;
}

int settingOf(const Json* object, std::string_view name, int last, int otherwise) {
    const Json* member = object ? object->find(name) : nullptr;
    return member ? member->integer(0, last) : otherwise;
}

bool flagOf(const Json* object, std::string_view name, bool otherwise) {
    const Json* member = object ? object->find(name) : nullptr;
    return member ? member->boolean() : otherwise;
}

TargetSettings readTargetSettings(const TargetRecord& record, const TargetContext& context) {
    TargetSettings settings{classOf(record).value_or(TargetClass{})};
    const Json* target = record.settings;
    const bool isMaster = record.subTargetType.empty();
    const Json* material = isMaster ? target : record.subTarget;

    readBlending(record, settings);
    const RenderFace olderFace = flagOf(target, "m_TwoSided") ? RenderFace::Both : RenderFace::Front;
    settings.face = enumeratorOf(target, "m_RenderFace", RenderFace::Front, olderFace);
    settings.depthWrite = enumeratorOf(target, "m_ZWriteControl", DepthWrite::Off);
    settings.depthTest = settingOf(target, "m_ZTestMode", 8, settings.depthTest);
    settings.clips = isMaster ? context.clipsByThreshold : flagOf(target, "m_AlphaClip");
    settings.castsShadows = flagOf(target, "m_CastShadows", true);
    settings.receivesShadows = flagOf(target, "m_ReceiveShadows", true);
    settings.isTinted = !flagOf(target, "m_DisableTint");
    settings.allowsOverride = flagOf(target, "m_AllowMaterialOverride");
    if (target)
        settings.customEditor = editorClassOf(*target);

    // The built-in target saves a workflow, but offers only the metallic one.
    settings.isSpecular =
        !settings.isBuiltIn && settingOf(material, isMaster ? "m_Model" : "m_WorkflowMode", 1, 1) == 0;
    settings.hasCoat = flagOf(material, "m_ClearCoat");
    settings.normalSpace = enumeratorOf(material, "m_NormalDropOffSpace", NormalSpace::World);

    if (settings.isApproximate)
        approximate(record, settings);
    if (settings.kind == TargetKind::Lit || settings.kind == TargetKind::Unlit)
        return settings;

    // The flat kinds are always blended, whatever a graph kept from an earlier sub-target.
    settings.isTransparent = true;
    settings.face = RenderFace::Both;
    settings.allowsOverride = settings.kind == TargetKind::Fullscreen &&
                              flagOf(dataWith(record, "m_fullscreenMode"), "m_AllowMaterialOverride");
    if (settings.kind == TargetKind::Canvas) {
        const Json* canvas = dataWith(record, "m_AlphaClip");
        settings.clips = flagOf(canvas, "m_AlphaClip");
        settings.isTinted = !flagOf(canvas, "m_DisableTint");
    }
    return settings;
}

} // namespace sheen::assets::graph
