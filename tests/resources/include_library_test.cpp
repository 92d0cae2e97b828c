#include "tests/presets/studio.h"
#include "tests/support/glsl_validator.h"
#include "tests/support/registry.h"
#include "tests/support/scratch_folder.h"

#include <QDir>

namespace sheen::test {

class IncludeLibraryTest : public QObject {
    Q_OBJECT

    Studio m_studio;
    ScratchFolder m_folder;
    int m_files = 0;

    std::string writePass(const std::string& program) {
        return m_folder.write(fmt::format("{}.shader", ++m_files),
                              "Shader \"Test\" { SubShader { Pass {\nCGPROGRAM\n" + program + "\nENDCG\n} } }");
    }

    void verifyEveryVariant(const std::string& program) {
        const passes::ShaderPtr shader = m_studio.store().shaders().load(writePass(program));
        Diagnostics diagnostics = shader->diagnostics;
        const auto variants = passes::compileVariants(*shader, passes::VariantChoice::All, diagnostics);
        verifyClean(diagnostics);
        QVERIFY(!variants.empty());
        for (const auto& variant : variants) {
            QVERIFY(variant->program);
            QCOMPARE(validateGlsl(*variant->program), "");
        }
    }

private slots:
    void eachFileStandsAloneAndMayBeIncludedTwice_data() {
        QTest::addColumn<QString>("file");
        for (const QString& file : QDir(":/include").entryList({"*.cginc"})) {
            if (!file.startsWith("Sheen"))
                QTest::newRow(qPrintable(file)) << file;
        }
    }
    void eachFileStandsAloneAndMayBeIncludedTwice() {
        QFETCH(QString, file);
        verifyEveryVariant(fmt::format(R"(
            #pragma vertex place
            #pragma fragment paint
            #include "{0}"
            #include "{0}"
            float4 place(float4 position : POSITION) : SV_POSITION {{ return position; }}
            float4 paint() : SV_Target {{ return 1; }})",
                                       file.toStdString()));
    }

    void eachSpellingOfAttenuationSuitsEveryLight_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("transfer");
        QTest::addColumn<QString>("read");
        QTest::newRow("Unity 4") << "LIGHTING_COORDS(1, 2)"
                                 << "TRANSFER_VERTEX_TO_FRAGMENT(o)"
                                 << "fixed atten = LIGHT_ATTENUATION(i);";
        QTest::newRow("Unity 5") << "SHADOW_COORDS(1)"
                                 << "TRANSFER_SHADOW(o)"
                                 << "UNITY_LIGHT_ATTENUATION(atten, i, i.world)";
        QTest::newRow("Unity 2018") << "UNITY_LIGHTING_COORDS(1, 2)"
                                    << "UNITY_TRANSFER_LIGHTING(o, v.texcoord.xy);"
                                    << "UNITY_LIGHT_ATTENUATION(atten, i, i.world);";
        QTest::newRow("by function")
            << "UNITY_SHADOW_COORDS(1)"
            << "UNITY_TRANSFER_SHADOW(o, 0);"
            << "half atten = UnityComputeForwardShadows(0, i.world, UNITY_READ_SHADOW_COORDS(i));";
    }
    void eachSpellingOfAttenuationSuitsEveryLight() {
        QFETCH(QString, members);
        QFETCH(QString, transfer);
        QFETCH(QString, read);
        verifyEveryVariant(fmt::format(R"(
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdadd_fullshadows
            #pragma skip_variants SHADOWS_SHADOWMASK LIGHTMAP_SHADOW_MIXING
            #include "UnityCG.cginc"
            #include "AutoLight.cginc"
            struct v2f {{ float4 pos : SV_POSITION; float3 world : TEXCOORD0; {} }};
            v2f vert(appdata_base v) {{ v2f o; o.pos = v.vertex; o.world = v.vertex; {} return o; }}
            float4 frag(v2f i) : SV_Target {{ {} return atten; }})",
                                       members.toStdString(), transfer.toStdString(), read.toStdString()));
    }

    void functionsGiveKnownValues_data() {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("value");
        // The camera stands at (0, 0, -3), with its planes at 0.3 and 100. The object is scaled by 12.
        const std::pair<const char*, const char*> rows[] = {
            {"UnityWorldToViewPos(float3(1, 2, 0))", "1, 2, -3"},
            {"UnityWorldSpaceViewDir(float3(1, 2, 0))", "-1, -2, -3"},
            {"UnityObjectToViewPos(float3(0.25, 0, 0))", "3, 0, -3"},
            {"ObjSpaceViewDir(float4(1, 0, 0, 1))", "-1, 0, -0.25"},
            {"UnityObjectToWorldNormal(float3(3, 0, 4))", "0.6, 0, 0.8"},
            {"ComputeScreenPos(float4(2, -1, 0, 2)).xyw", "2, 0.5, 2"},
            {"float3(LinearEyeDepth(0), LinearEyeDepth(1) / 100, Linear01Depth(0))", "0.3, 1, 0.003"},
            {"UnpackNormal(float4(1, 0.5, 0, 0.8))", "0.6, 0, 0.8"},
            {"UnpackNormal(float4(0.5, 0.9, 0, 1))", "0, 0.8, 0.6"},
            {"UnpackScaleNormal(float4(0.65, 0.5, 0, 1), -2)", "-0.6, 0, 0.8"},
            {"BlendNormals(float3(0.6, 0, 0.8), float3(-0.6, 0, 0.8))", "0, 0, 1"},
            {"float3(DecodeFloatRG(EncodeFloatRG(0.377)), DecodeFloatRGBA(EncodeFloatRGBA(0.81)), 0)",
             "0.377, 0.81, 0"},
            {"DecodeViewNormalStereo(EncodeViewNormalStereo(float3(0.48, -0.64, 0.6)).xyxy)", "0.48, -0.64, 0.6"},
            {"float3(GammaToLinearSpaceExact(0.5), LinearToGammaSpaceExact(0.21404), Luminance(float3(1, 1, 0)))",
             "0.21404, 0.5, 0.927"},
            {"GammaToLinearSpace(float3(0, 0.5, 1))", "0, 0.215, 1"},
            {"DecodeHDR(UnityEncodeRGBM(float3(4, 2, 1), 5), float4(5, 1, 0, 1))", "4, 2, 1"},
            {"FresnelTerm(float3(0, 0.5, 1), 0.5)", "0.03125, 0.515625, 1"},
            {"float3(GGXTerm(1, 0.5) * UNITY_PI, SmithJointGGXVisibilityTerm(1, 1, 0.3), DisneyDiffuse(0, 1, 1, 1))",
             "4, 0.25, 2.5"},
            {"BoxProjectedCubemapDirection(float3(1, 1, 4), float3(1, 0, 0), float4(0, 0, 0, 1), -2, 2)",
             "1.5, 0.5, 2"},
            {"Shade4PointLights(0, 2, 0, float3(1, 0, 0), float3(0, 1, 0), float3(0, 0, 1), 0, float4(0, 0.25, 1, 0), "
             "0, float3(0, 1, 0))",
             "1, 0.5, 0.2"},
            {"UnityCalcTriEdgeTessFactors(float3(2, 4, 8)).xyz", "6, 5, 3"},
            {"SmoothTriangleWave(float4(0.125, 1.5, 2, 0)).xyz", "0.15625, 1, 0"},
            {"float3(UnityGet2DClipping(0.5, float4(0, 0, 1, 1)), UnityGet2DClipping(2, float4(0, 0, 1, 1)), 0)",
             "1, 0, 0"}};
        for (const auto& [expression, value] : rows)
            QTest::newRow(expression) << expression << value;
    }
    void functionsGiveKnownValues() {
        QFETCH(QString, expression);
        QFETCH(QString, value);
        // Mid grey when they agree, and a level away for each ten-thousandth of difference.
        const std::string path = writePass(fmt::format(R"(
            #pragma vertex vert_img
            #pragma fragment frag
            #pragma target 3.0
            #include "UnityPBSLighting.cginc"
            #include "Tessellation.cginc"
            #include "TerrainEngine.cginc"
            #include "UnityUI.cginc"
            float4 frag() : SV_Target {{ return float4(0.5 + (({}) - float3({})) * 10000 / 255, 1); }})",
                                                       expression.toStdString(), value.toStdString()));
        scene::Scene scene = wallScene(m_studio.material(path), scene::ColorSpace::Gamma);
        scene.objects.front().transform.rotation = {};
        const Picture grey({1, 1}, [](glm::vec2) { return glm::vec4(0.5f); });
        QCOMPARE(grey.differenceFrom(m_studio.render(scene, {1, 1}), scene.colorSpace), "");
    }
};

SHEEN_SUITE(IncludeLibraryTest);

} // namespace sheen::test

#include "include_library_test.moc"
