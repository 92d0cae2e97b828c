#include "render/assets/texture/image_file.h"
#include "render/scene/default_scenes.h"
#include "tests/render/assets/sample_project.h"
#include "tests/render/pipeline/stage.h"

#include <QVector3D>
#include <glm/glm.hpp>

namespace sheen::test {

/// What Unity's scenes need of the pipeline, beyond Sheen's own.
class UnityLookTest : public QObject {
    Q_OBJECT

    /// The default sky under a sun at (50, -30), in linear colour, lighting a quad that shows `color`.
    static void showDefaultSky(Stage& stage, const std::string& color) {
        stage.scene.colorSpace = scene::ColorSpace::Linear;
        stage.scene.hdr = true;
        stage.scene.sky = stage.scene.materials.add(scene::builtinMaterial("Skybox/Procedural", stage.store));
        stage.scene.ambient.mode = scene::Ambient::Mode::Sky;
        stage.scene.reflections.emplace();
        scene::Light& sun = stage.addSun(-30);
        sun.transform.rotation.x = 50;
        sun.color = {1, 0.9569, 0.8392};
        stage.addQuad(stage.shader(Stage::pass(color, "", R"(Tags { "LightMode" = "ForwardBase" })")));
    }

private slots:
    /// The values were measured from what Unity made, in linear light.
    void theDefaultSkyGivesUnitysAmbientLight_data() {
        QTest::addColumn<QString>("normal");
        QTest::addColumn<QVector3D>("measured");
        QTest::addRow("up") << "0, 1, 0" << QVector3D(0.139f, 0.218f, 0.376f);
        QTest::addRow("down") << "0, -1, 0" << QVector3D(0.151f, 0.136f, 0.121f);
        QTest::addRow("right") << "1, 0, 0" << QVector3D(0.202f, 0.257f, 0.349f);
        QTest::addRow("forward") << "0, 0, 1" << QVector3D(0.188f, 0.235f, 0.308f);
    }

    void theDefaultSkyGivesUnitysAmbientLight() {
        QFETCH(QString, normal);
        QFETCH(QVector3D, measured);
        Stage stage;
        showDefaultSky(stage, fmt::format("float4(ShadeSH9(float4({}, 1)), 1)", normal.toStdString()));
        COMPARE_COLOR(stage.centre(), encodedAsSrgb({measured.x(), measured.y(), measured.z()}), 4);
    }

    void theSkysReflectionHasNoSun() {
        Stage stage;
        showDefaultSky(stage,
                       "float4(DecodeHDR(UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, float3(0.3214, 0.766, -0.5567), "
                       "0), unity_SpecCube0_HDR), 1)");
        const glm::vec3 towardsSun = stage.centre();
        QVERIFY(towardsSun.r > 0.2f && towardsSun.r < 0.7f && towardsSun.b > towardsSun.r);
    }

    void stripesAtASlantStayApartWithAnisotropicFiltering() {
        std::vector<glm::vec4> stripes;
        for (int texel = 0; texel < 64 * 64; ++texel)
            stripes.emplace_back(glm::vec3(texel % 64 < 32 ? 0 : 1), 1);
        Stage stage;
        // A pixel covers 4 texels across the stripes, and 64 along them.
        assets::Material material = stage.shader(
            Stage::pass("tex2D(_MainTex, (i.screen.xy / i.screen.w - 0.5) * 65 * float2(0.0625, 1) + 0.75)",
                        "sampler2D _MainTex;"),
            R"(_MainTex ("", 2D) = "" {})");
        material.values["_MainTex"] = assets::TextureSlot{{assets::ImageFile{
            stage.folder.write("a.png", assets::encodeImage(imageOf(64, stripes), "a.png").value())}}};
        stage.addQuad(material);
        COMPARE_COLOR(stage.centre(), glm::vec3(0.5));
        stage.scene.anisotropy = scene::Anisotropy::Forced;
        COMPARE_COLOR(stage.centre(), glm::vec3(1));
    }

    void camerasAndLightsHeedTheirMasks() {
        Stage stage;
        stage.scene.background = {0, 0, 1};
        stage.addQuad(stage.lambert()).layer = 3;
        stage.addSun().cullingMask = 1 << 3;
        COMPARE_COLOR(stage.centre(), orangePaint);
        stage.scene.lights.edit(0).cullingMask = 1;
        COMPARE_COLOR(stage.centre(), noColor);
        stage.scene.camera.cullingMask = 1;
        COMPARE_COLOR(stage.centre(), glm::vec3(0, 0, 1));
    }

    void aLightsTemperatureIsABlackBodysColour() {
        Stage stage;
        stage.scene.colorSpace = scene::ColorSpace::Linear;
        stage.scene.linearLightIntensity = true;
        stage.addQuad(stage.shader(
            Stage::pass("_LightColor0", "float4 _LightColor0;", R"(Tags { "LightMode" = "ForwardBase" })")));
        stage.addSun().temperature = 5000;
        COMPARE_COLOR(stage.centre(), glm::vec3(255, 230, 208) / 255.0f);
        stage.scene.lights.edit(0).temperature = 3000;
        COMPARE_COLOR(stage.centre(), glm::vec3(255, 184, 109) / 255.0f);
    }

    void sortingOrderCountsBeforeDistance() {
        Stage stage;
        const auto layer = [&](const char* color) {
            return stage.shader(R"(Tags { "Queue" = "Transparent" })" + Stage::pass(color, "", "ZWrite Off"));
        };
        stage.addQuad(layer("float4(1, 0, 0, 1)"));
        stage.addQuad(layer("float4(0, 1, 0, 1)"), 2, {0, 0, 1});
        COMPARE_COLOR(stage.centre(), glm::vec3(1, 0, 0));
        stage.scene.objects.edit(1).sortingOrder = 1;
        COMPARE_COLOR(stage.centre(), glm::vec3(0, 1, 0));
    }

    void shadowsFadeWithDistanceFromTheCamera() {
        Stage stage;
        stage.addQuad(stage.lambert(), 4);
        stage.addQuad(stage.unlit(glm::vec3(1)), 6, {0, 0, -1}).castShadows = scene::CastShadows::ShadowsOnly;
        stage.addSun().shadows = scene::Shadows::Hard;
        stage.scene.shadowDistance = 3.75f;
        COMPARE_COLOR(stage.centre(), noColor);
        const float fade = (std::hypot(3.0f, 1.5f) - 3) / 0.75f;
        COMPARE_COLOR(stage.at(1.5f, 0), orangePaint * fade, 5);
    }

    void bothSpellingsOfTheClipPositionGiveOneDepth() {
        Stage stage;
        scene::Object& ball = stage.addQuad(stage.shader(R"(Pass { ColorMask 0 } Pass { ZTest Equal CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            float4 vert(float4 position : POSITION) : SV_POSITION { return mul(UNITY_MATRIX_MVP, position); }
            float4 frag() : SV_Target { return 1; }
            ENDCG })"),
                                            3.1f, {0.13f, 0.07f, 0.31f});
        ball.mesh = "sphere";
        ball.transform.rotation = {17, 33, 71};
        stage.render();
        for (int pixel = 0; pixel < 20 * 20; ++pixel)
            COMPARE_COLOR(stage.last.image.pixel(22 + pixel % 20, 22 + pixel / 20), glm::vec3(1));
    }
};

SHEEN_SUITE(UnityLookTest);

} // namespace sheen::test

#include "unity_look_test.moc"
