#include "render/assets/graph/target_writer.h"

// Lit and Unlit, for both pipelines.
namespace sheen::assets::graph {
namespace {

using Lines = TargetWriter::Lines;

bool isLit(const TargetSettings& settings) {
    return settings.kind == TargetKind::Lit;
}

bool premultipliesDiffuse(const TargetSettings& settings) {
    if (!settings.isTransparent)
        return false;
    if (settings.isBuiltIn)
        return settings.alphaMode == AlphaMode::Premultiply;
    return settings.preservesSpecular &&
           (settings.alphaMode == AlphaMode::Alpha || settings.alphaMode == AlphaMode::Additive);
}

void addMeshOutputs(const TargetSettings& settings, std::vector<TargetOutput>& list) {
    if (isLit(settings)) {
        constexpr TargetOutput normals[] = {outputs::normalTS,
                                            {"SurfaceDescription.NormalOS", "normalOS", Type::Float3, "i.normalOS"},
                                            {"SurfaceDescription.NormalWS", "normalWS", Type::Float3, "i.normalWS"}};
        const bool offersBoth = settings.allowsOverride && !settings.isBuiltIn;
        list.push_back(normals[static_cast<int>(settings.normalSpace)]);
        if (!settings.isSpecular || offersBoth)
            list.push_back({"SurfaceDescription.Metallic", "metallic", Type::Float, "0.0"});
        if (settings.isSpecular || offersBoth)
            list.push_back({"SurfaceDescription.Specular", "specular", Type::Float3, outputs::grey});
        list.push_back({"SurfaceDescription.Smoothness", "smoothness", Type::Float, "0.5"});
        list.push_back({"SurfaceDescription.Occlusion", "occlusion", Type::Float, "1.0"});
        list.push_back(outputs::emission);
        if (settings.hasCoat) {
            list.push_back({"SurfaceDescription.CoatMask", "coatMask", Type::Float, "0.0"});
            list.push_back({"SurfaceDescription.CoatSmoothness", "coatSmoothness", Type::Float, "1.0"});
        }
    }
    if (settings.isTransparent || settings.clips || settings.allowsOverride)
        list.push_back(outputs::alpha);
    if (settings.clips || settings.allowsOverride)
        list.push_back(outputs::threshold);
}

/// The states of the pass that draws colour, when the graph has the last word.
Lines writeFixedSurface(TargetWriter& writer) {
    const TargetSettings& settings = writer.settings();
    writer.define("_SURFACE_TYPE_TRANSPARENT", settings.isTransparent);
    writer.define("_ALPHAPREMULTIPLY_ON", premultipliesDiffuse(settings));
    writer.define("_ALPHAMODULATE_ON", settings.isTransparent && settings.alphaMode == AlphaMode::Multiply &&
                                           settings.blendsByAlpha && !settings.isBuiltIn);
    writer.define("_ALPHATEST_ON", settings.clips);
    writer.define("_SPECULAR_SETUP", isLit(settings) && settings.isSpecular);
    writer.define("_RECEIVE_SHADOWS_OFF", isLit(settings) && !settings.receivesShadows);
    if (settings.face != RenderFace::Front)
        writer.text().commands.emplace_back(settings.face == RenderFace::Both ? "Cull Off" : "Cull Front");

    Lines states;
    if (settings.isTransparent)
        states.push_back(blendCommandOf(settings));
    if (!settings.writesDepth())
        states.emplace_back("ZWrite Off");
    if (settings.depthTest != TargetSettings().depthTest)
        states.push_back(fmt::format("ZTest {}", comparisonNamed(settings.depthTest)));
    return states;
}

/// Source and destination, as in Unity's BlendMode.
std::pair<int, int> blendFactorsOf(const TargetSettings& settings) {
    enum : std::uint8_t { Zero = 0, One = 1, DstColor = 2, SrcAlpha = 5, OneMinusSrcAlpha = 10 };
    if (!settings.isTransparent)
        return {One, Zero};
    if (settings.alphaMode == AlphaMode::Multiply)
        return {DstColor, Zero};
    return {settings.preservesSpecular || settings.alphaMode == AlphaMode::Premultiply ? One : SrcAlpha,
            settings.alphaMode == AlphaMode::Additive ? One : OneMinusSrcAlpha};
}

/// The same under Allow Material Override, where the graph's settings are only a new material's.
Lines writeOverridableSurface(TargetWriter& writer) {
    const TargetSettings& settings = writer.settings();
    const std::string prefix = settings.isBuiltIn ? "_BUILTIN_" : "_";
    const std::string cull = settings.isBuiltIn ? "CullMode" : "Cull";
    const auto property = [&](const std::string& name, auto value) {
        writer.hiddenProperty(prefix + name, static_cast<int>(value));
    };
    const auto keyword = [&](std::string_view name) {
        writer.text().prologue.push_back(fmt::format("#pragma shader_feature_local {}{}", prefix, name));
    };
    property("Surface", settings.isTransparent);
    property("Blend", settings.alphaMode);
    property("SrcBlend", blendFactorsOf(settings).first);
    property("DstBlend", blendFactorsOf(settings).second);
    property("AlphaClip", settings.clips);
    property(cull, settings.face);
    property("ZWriteControl", settings.depthWrite);
    property("ZWrite", settings.writesDepth());
    property("ZTest", settings.depthTest);
    property("QueueControl", 0);
    property("QueueOffset", 0);
    keyword("SURFACE_TYPE_TRANSPARENT");
    keyword("ALPHATEST_ON");
    keyword("ALPHAPREMULTIPLY_ON");
    if (!settings.isBuiltIn) {
        property("CastShadows", settings.castsShadows);
        keyword("ALPHAMODULATE_ON");
    }
    if (!settings.isBuiltIn && isLit(settings)) {
        property("ReceiveShadows", settings.receivesShadows);
        property("WorkflowMode", !settings.isSpecular);
        property("BlendModePreserveSpecular", settings.preservesSpecular);
        keyword("RECEIVE_SHADOWS_OFF");
        keyword("SPECULAR_SETUP");
    }
    writer.text().commands.push_back(fmt::format("Cull [{}{}]", prefix, cull));
    writer.text().epilogue = {fmt::format("CustomEditor \"UnityEditor.{}{}GUI\"",
                                          settings.isBuiltIn ? "Rendering.BuiltIn.ShaderGraph.BuiltIn" : "ShaderGraph",
                                          isLit(settings) ? "Lit" : "Unlit")};
    return {fmt::format("Blend [{0}SrcBlend] [{0}DstBlend]", prefix), fmt::format("ZWrite [{}ZWrite]", prefix),
            fmt::format("ZTest [{}ZTest]", prefix)};
}

void writeUniversalPasses(TargetWriter& writer, const Lines& states) {
    const TargetSettings& settings = writer.settings();
    const bool mayWriteDepth = settings.writesDepth() || settings.allowsOverride;
    if (isLit(settings))
        writer.pass("UniversalForward", "UniversalLit", states);
    else
        writer.pass("", "UniversalUnlit", states);
    if (settings.castsShadows || settings.allowsOverride)
        writer.pass("ShadowCaster", "UniversalShadow");
    if (mayWriteDepth)
        writer.pass("DepthOnly", "UniversalDepth");
    if (mayWriteDepth || !settings.isTransparent)
        writer.pass(isLit(settings) ? "DepthNormals" : "DepthNormalsOnly", "UniversalNormals");
    if (isLit(settings))
        writer.pass("Meta", "UniversalMeta", {"Cull Off"});
}

void writeBuiltInPasses(TargetWriter& writer, const Lines& states) {
    const TargetSettings& settings = writer.settings();
    if (isLit(settings)) {
        const std::string fog = "#pragma multi_compile_fog";
        Lines added = {"Blend One One, Zero One", "ZWrite Off"};
        if (!states.empty() && states.back().starts_with("ZTest"))
            added.push_back(states.back());
        writer.pass("ForwardBase", "BuiltInLit", states, {"#pragma multi_compile_fwdbase", fog});
        writer.pass("ForwardAdd", "BuiltInLit", added, {"#pragma multi_compile_fwdadd_fullshadows", fog});
        if (!settings.isTransparent || settings.allowsOverride)
            writer.pass("Deferred", "BuiltInLit", {}, {"#pragma multi_compile_prepassfinal"});
        writer.pass("Meta", "BuiltInMeta", {"Cull Off"});
    } else {
        writer.pass("ForwardBase", "BuiltInUnlit", states);
    }
    writer.pass("ShadowCaster", "BuiltInShadow");
}

} // namespace

void writeMeshTarget(TargetWriter& writer) {
    const TargetSettings& settings = writer.settings();
    addMeshOutputs(settings, writer.text().outputs);
    if (settings.isTransparent)
        writer.tags(R"("RenderType" = "Transparent" "Queue" = "Transparent")");
    else
        writer.tags(settings.clips ? R"("RenderType" = "Opaque" "Queue" = "AlphaTest")" : R"("RenderType" = "Opaque")");

    const Lines states = settings.allowsOverride ? writeOverridableSurface(writer) : writeFixedSurface(writer);
    if (isLit(settings)) {
        writer.define("_CLEARCOAT", settings.hasCoat);
        writer.define("GRAPH_LIT");
        writer.define("GRAPH_NORMAL_OS", settings.normalSpace == NormalSpace::Object);
        writer.define("GRAPH_NORMAL_WS", settings.normalSpace == NormalSpace::World);
    }
    if (settings.isBuiltIn)
        writeBuiltInPasses(writer, states);
    else
        writeUniversalPasses(writer, states);
}

} // namespace sheen::assets::graph
