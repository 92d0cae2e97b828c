#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/text.h"
#include "tests/render/compiler/passes/scratch_shaders.h"
#include "tests/support/glsl_validator.h"
#include "tests/support/registry.h"

#include <algorithm>
#include <sstream>

namespace sheen::test {
namespace {

/// Statements about a shader, each of which starts with the LightMode of the pass that it is about.
using PassFacts = std::set<std::string>;

std::string_view factorName(lab::BlendFactor factor) {
    switch (factor) {
    case lab::BlendFactor::Zero: return "Zero";
    case lab::BlendFactor::One: return "One";
    case lab::BlendFactor::SrcAlpha: return "SrcAlpha";
    case lab::BlendFactor::OneMinusSrcAlpha: return "OneMinusSrcAlpha";
    default: return "other";
    }
}

PassFacts factsOf(const passes::Pass& pass) {
    PassFacts facts;
    const auto add = [&](const std::string& fact) { facts.insert(pass.tag("LightMode") + ' ' + fact); };
    add("exists");
    const lab::DrawState state = pass.state([](const std::string&) { return 0.0f; });
    const lab::BlendState& blend = state.blend[0];
    add(fmt::format("Blend {} {}", factorName(blend.sourceColor), factorName(blend.destinationColor)));
    add(state.depthWrite ? "ZWrite On" : "ZWrite Off");
    add(blend.colorMask & 1 ? "ColorMask RGBA" : "ColorMask RGB");
    for (const std::vector<std::string>& set : pass.keywordSets()) {
        for (const std::string& keyword : set)
            add("keyword " + keyword);
    }
    const passes::VariantSource source = pass.source({});
    for (const cg::Define& define : source.input.defines)
        add(fmt::format("macro {}={}", define.name, define.value));
    std::istringstream generated{std::string(source.generated->text())};
    for (std::string line; std::getline(generated, line);)
        add(fmt::format("runs {}", trimmed(line)));
    return facts;
}

struct SurfaceOption {
    std::string options;
    std::vector<std::string> gained;
    std::vector<std::string> lost;
};

std::vector<SurfaceOption> surfaceOptions() {
    const std::vector<std::string> faded{"ForwardBase Blend SrcAlpha OneMinusSrcAlpha", "ForwardAdd Blend SrcAlpha One",
                                         "ForwardBase ZWrite Off", "ForwardBase ColorMask RGB",
                                         "ForwardBase macro _ALPHABLEND_ON=1"};
    const std::vector<std::string> opaque{"Deferred exists", "PrePassBase exists", "ForwardBase runs c.a = 1;",
                                          "ForwardBase keyword SHADOWS_SCREEN"};
    const std::string interpolated = "ForwardBase runs float3 worldViewDir = normalize(IN.viewDir);";
    return {
        {"vertex:move", {"ForwardBase runs move(v);", "Deferred runs move(v);"}},
        {"vertex : fill", {"ForwardAdd runs fill(v, customInput);"}},
        {"finalcolor:tint",
         {"ForwardAdd runs tint(surfIN, o, c);", "PrePassFinal runs tint(surfIN, o, c);"},
         {"ForwardBase keyword FOG_EXP"}},
        {"finalprepass:tint", {"PrePassBase runs tint(surfIN, o, normalAndSpecular);"}},
        {"finalgbuffer:pack", {"Deferred runs pack(surfIN, o, outDiffuse, outSpecular, outNormal, outEmission);"}},
        {"tessellate:even", {"ForwardBase runs float4 amounts = even();", "Deferred macro SHADER_TARGET=46"}},
        {"tessellate:even tessphong:_Phong",
         {"ForwardBase runs float _Phong;", "ForwardBase runs v.vertex.xyz += _Phong * bulge;"}},
        {"alphatest:_Cutoff",
         {"Deferred runs fixed _Cutoff;", "Deferred runs clip(o.Alpha - _Cutoff);", "ForwardBase ColorMask RGB"}},
        {"alphatest:0.5", {"ForwardBase runs clip(o.Alpha - 0.5);"}},
        {"keepalpha", {}, {"ForwardBase runs c.a = 1;", "PrePassFinal runs c.a = 1;"}},
        {"addshadow", {"ShadowCaster keyword SHADOWS_CUBE", "ShadowCaster runs SHADOW_CASTER_FRAGMENT(IN)"}},
        {"fullforwardshadows", {"ForwardAdd keyword SHADOWS_CUBE", "ForwardAdd keyword SHADOWS_SOFT"}},
        {"exclude_path:forward", {}, {"ForwardBase exists", "ForwardAdd exists"}},
        {"exclude_path:deferred", {}, {"Deferred exists"}},
        {"exclude_path:prepass", {}, {"PrePassBase exists", "PrePassFinal exists"}},
        {"noforwardadd", {}, {"ForwardAdd exists"}},
        {"noambient", {}, {"ForwardBase keyword LIGHTPROBE_SH", "Deferred keyword LIGHTPROBE_SH"}},
        {"novertexlights", {}, {"ForwardBase keyword VERTEXLIGHT_ON"}},
        {"noshadow", {}, {"ForwardBase keyword SHADOWS_SCREEN"}},
        {"nofog", {}, {"ForwardBase keyword FOG_EXP", "ForwardAdd runs UNITY_APPLY_FOG(IN.fogCoord, c);"}},
        {"alpha", faded, opaque},
        {"alpha:auto", faded, opaque},
        {"alpha:fade", faded, opaque},
        {"alpha:blend", {"ForwardBase Blend SrcAlpha OneMinusSrcAlpha"}, opaque},
        {"alpha:premul",
         {"ForwardBase Blend One OneMinusSrcAlpha", "ForwardBase macro _ALPHAPREMULTIPLY_ON=1"},
         opaque},
        {"decal:add",
         {"ForwardBase Blend One One", "ForwardBase runs UNITY_APPLY_FOG_COLOR(IN.fogCoord, c, half4(0, 0, 0, 0));"},
         {"Deferred exists"}},
        {"decal:blend", {"ForwardBase Blend SrcAlpha OneMinusSrcAlpha", "ForwardBase ZWrite Off"}, {"Deferred exists"}},
        {"halfasview",
         {"ForwardBase runs half4 c = LightingBlinnPhong(o, IN.viewDir, gi);",
          "ForwardBase runs o.viewDir = normalize(normalize(UnityWorldSpaceViewDir(worldPos)) + "
          "normalize(UnityWorldSpaceLightDir(worldPos)));"}},
        {"interpolateview", {interpolated}},
        {"approxview", {interpolated}},
        {"nometa", {}, {"Meta exists"}},
        {"nolightmap", {}, {"ForwardBase keyword LIGHTMAP_ON", "Deferred keyword DIRLIGHTMAP_COMBINED"}},
        {"nodirlightmap", {}, {"ForwardBase keyword DIRLIGHTMAP_COMBINED"}},
        // These are about things that Sheen does not have, so they change nothing.
        {"nodynlightmap nolppv noshadowmask noinstancing dithercrossfade dualforward "
         "softvegetation"},
    };
}

} // namespace

class SurfaceOptionsTest : public QObject {
    Q_OBJECT

    ScratchShaders m_shaders;
    const std::vector<SurfaceOption> m_rows = surfaceOptions();
    PassFacts m_plain;
    std::set<std::uint64_t> m_validated;

    passes::ShaderPtr load(const std::string& options) {
        return m_shaders.load(surfaceShaderWith(
            "surf BlinnPhong " + options,
            "void move(inout appdata_full v) { v.vertex.x += 1; }\n"
            "void fill(inout appdata_full v, out Input o) { o.viewDir = 0; }\n"
            "void tint(Input IN, SurfaceOutput o, inout fixed4 c) { c.r = 0; }\n"
            "void pack(Input IN, SurfaceOutput o, inout half4 d, inout half4 s, inout half4 n, inout half4 e) {}\n"
            "float4 even() { return 3; }\n"
            "float4 uneven(appdata_full a, appdata_full b, appdata_full c) { return a.vertex + b.vertex + c.vertex; "
            "}"));
    }

    /// What is wrong with the variant that has the last keyword of each set, if anything.
    QString objections(const passes::Pass& pass) {
        passes::Keywords keywords;
        for (const std::vector<std::string>& set : pass.keywordSets())
            keywords.insert(set.back() == "DIRECTIONAL_COOKIE" ? "POINT_COOKIE" : set.back());
        const std::shared_ptr<const passes::Variant> variant = pass.variant({keywords});
        if (!variant->diagnostics.empty())
            return QString::fromStdString(toString(variant->diagnostics[0]));
        return m_validated.insert(variant->program->hash).second ? validateGlsl(*variant->program) : QString();
    }

private slots:
    void initTestCase() {
        const passes::ShaderPtr shader = load("");
        for (const passes::PassPtr& pass : shader->subShaders.at(0).passes) {
            m_plain.merge(factsOf(*pass));
            QCOMPARE(objections(*pass), QString());
        }
    }

    void changesThePasses_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < m_rows.size(); ++index)
            QTest::newRow(m_rows[index].options.c_str()) << index;
    }

    void changesThePasses() {
        QFETCH(std::size_t, index);
        const SurfaceOption& row = m_rows[index];
        const passes::ShaderPtr shader = load(row.options);
        QVERIFY(shader->diagnostics.empty());
        PassFacts facts;
        for (const passes::PassPtr& pass : shader->subShaders.at(0).passes) {
            PassFacts own = factsOf(*pass);
            if (!std::ranges::includes(m_plain, own) || pass == shader->subShaders[0].passes[0])
                QCOMPARE(objections(*pass), QString());
            facts.merge(own);
        }
        for (const std::string& fact : row.gained)
            QVERIFY2(facts.contains(fact) && !m_plain.contains(fact), fact.c_str());
        for (const std::string& fact : row.lost)
            QVERIFY2(!facts.contains(fact) && m_plain.contains(fact), fact.c_str());
        QCOMPARE(facts == m_plain, row.gained.empty() && row.lost.empty());
    }

    void alphaIsPremultipliedForPhysicalModels() {
        const passes::ShaderPtr shader = m_shaders.load(surfaceShaderWith(
            "metal Standard alpha", "void metal(Input IN, inout SurfaceOutputStandard o) { o.Alpha = 0.5; }"));
        QVERIFY(factsOf(*shader->subShaders.at(0).passes.at(0)).contains("ForwardBase Blend One OneMinusSrcAlpha"));
    }

    void lightmapVariantsPutNoPassOverTheLimit() {
        std::string keywords;
        for (int keyword = 0; (4 << keyword) < limits::variantsPerPass; ++keyword)
            keywords += fmt::format("#pragma multi_compile _ K{}\n", keyword);
        const passes::ShaderPtr shader =
            m_shaders.load("Shader \"S\" { SubShader { Pass { GLSLPROGRAM\n#pragma multi_compile_prepassfinal\n" +
                           keywords + "void main() {}\nENDGLSL } } }");
        Diagnostics found;
        QCOMPARE(std::ssize(passes::compileVariants(*shader, passes::VariantChoice::All, found)),
                 limits::variantsPerPass);
    }

    void tessellationGivesEachPassFourStages() {
        const passes::ShaderPtr shader = load("tessellate:uneven tessphong:0.5 vertex:move addshadow nometa");
        QCOMPARE(shader->subShaders.at(0).passes.size(), 6u);
        for (const passes::PassPtr& pass : shader->subShaders[0].passes) {
            const std::shared_ptr<const glsl::Program> program = pass->variant({})->program;
            QVERIFY(program);
            QCOMPARE(validateGlsl(*program), QString());
            QCOMPARE(program->primitive, glsl::Primitive::Patches);
            QCOMPARE(program->patchVertices, 3);
            using enum glsl::Stage;
            QVERIFY(std::ranges::equal(program->stages, std::vector{Vertex, Hull, Domain, Fragment}, {},
                                       &glsl::StageCode::stage));
            // The factors are found once for each patch, and the vertex function moves the new vertices.
            for (const glsl::StageCode& code : program->stages) {
                QCOMPARE(code.text.find("uneven(") != std::string::npos, code.stage == Hull);
                QCOMPARE(code.text.find("move(") != std::string::npos, code.stage == Domain);
            }
        }
    }
};

SHEEN_SUITE(SurfaceOptionsTest);

} // namespace sheen::test

#include "surface_options_test.moc"
