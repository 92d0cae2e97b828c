#include "tests/render/pipeline/stage.h"

#include <glm/glm.hpp>

namespace sheen::test {

class RenderPathsTest : public QObject {
    Q_OBJECT

    using Path = scene::RenderPath;
    using Type = scene::LightType;

    static void addPerPixelRows() {
        QTest::addColumn<int>("path");
        QTest::addColumn<bool>("hdr");
        for (const Path path : {Path::Forward, Path::Deferred, Path::Prepass}) {
            for (const bool hdr : {false, true})
                QTest::addRow("path %d, hdr %d", static_cast<int>(path), hdr) << static_cast<int>(path) << hdr;
        }
    }

    static void applyRow(Stage& stage) {
        QFETCH(int, path);
        QFETCH(bool, hdr);
        stage.scene.path = static_cast<Path>(path);
        stage.scene.hdr = hdr;
    }

    /// Opaque where u is above a half.
    static assets::TextureSource halfCookie() {
        const assets::Ramp::Row row{0, {{0.49f, glm::vec4(0)}, {0.51f, glm::vec4(1)}}};
        return {.origin = assets::Ramp{{row}}};
    }

private slots:
    void everyKindOfLightAddsUp_data() { addPerPixelRows(); }
    void everyKindOfLightAddsUp() {
        Stage stage;
        applyRow(stage);
        stage.addQuad(stage.lambert());
        stage.scene.background = {0, 0, 1};
        stage.scene.ambient.color = glm::vec3(0.2f);
        stage.addSun(30).intensity = 0.3f;
        stage.addLamp(Type::Point, {0, 0, -1}, 5).color = {0.6f, 0, 0};
        stage.addLamp(Type::Spot, {0, 0, -2}, 10).color = {0, 0.8f, 0};
        const glm::vec3 lamps(0.6f * attenuationAt(1, 5), 0.8f * attenuationAt(2, 10), 0);
        COMPARE_COLOR(stage.centre(), orangePaint * (0.2f + 0.3f * cosineOf(30) + lamps), 3);
        COMPARE_COLOR(stage.at(1.5f, 0), stage.scene.background);
    }

    void linearSpaceLightsDecodedColors_data() { addPerPixelRows(); }
    void linearSpaceLightsDecodedColors() {
        Stage stage;
        applyRow(stage);
        stage.scene.colorSpace = scene::ColorSpace::Linear;
        stage.scene.background = {0.1f, 0.5f, 0.9f};
        stage.addQuad(stage.lambert());
        stage.addSun().color = encodedAsSrgb(glm::vec3(0.5f));
        COMPARE_COLOR(stage.centre(), encodedAsSrgb(orangePaint * 0.5f));
        COMPARE_COLOR(stage.at(1.5f, 0), stage.scene.background);
    }

    void fogIsTheSameOnEveryPath_data() { addPerPixelRows(); }
    void fogIsTheSameOnEveryPath() {
        Stage stage;
        applyRow(stage);
        stage.addQuad(stage.lambert());
        stage.addSun();
        stage.scene.fog = scene::Fog{.mode = scene::Fog::Mode::Exponential, .density = 0.2f};
        COMPARE_COLOR(stage.centre(), glm::mix(stage.scene.fog->color, orangePaint, std::exp(-0.2f * 2.98f)), 3);
    }

    void cookiesMaskTheirLights_data() { addPerPixelRows(); }
    void cookiesMaskTheirLights() {
        Stage stage;
        applyRow(stage);
        stage.addQuad(stage.lambert());
        stage.addSun().cookie = halfCookie();
        stage.render();
        COMPARE_COLOR(stage.at(-0.5f, 0), noColor);
        COMPARE_COLOR(stage.at(0.5f, 0), orangePaint);

        stage.scene.lights.clear();
        scene::Light& spot = stage.addLamp(Type::Spot, {0, 0, -2}, 10);
        spot.spotAngle = 60;
        spot.cookie = halfCookie();
        stage.render();
        const float distance = std::hypot(0.48f, 2.0f);
        COMPARE_COLOR(stage.at(-0.48f, 0), noColor);
        COMPARE_COLOR(stage.at(0.48f, 0), orangePaint * attenuationAt(distance, 10) * 2.0f / distance, 3);
    }

    void aLightThatHoldsTheCameraAndPassesTheFarPlaneStillShines() {
        Stage stage;
        stage.scene.path = Path::Deferred;
        stage.addQuad(stage.lambert());
        stage.addLamp(Type::Point, {0, 0, -2}, 500);
        COMPARE_COLOR(stage.centre(), orangePaint * attenuationAt(2, 500));
    }

    void deferredMatchesForwardForTheStandardModel() {
        Stage stage;
        stage.scene.hdr = true;
        stage.setSky("0.4 + 0.3 * d");
        stage.scene.reflections.emplace();
        stage.scene.ambient.mode = scene::Ambient::Mode::Sky;
        stage.addQuad(stage.standard(0.5f, 0.6f)).transform.rotation.y = 25;
        stage.addSun(40).intensity = 0.4f;
        stage.addLamp(Type::Point, {0.5f, 0.5f, -1}, 4);
        const glm::vec3 forward = stage.centre();
        stage.scene.path = Path::Deferred;
        COMPARE_COLOR(stage.centre(), forward);
        QCOMPARE(stage.draws("DeferredLight").size(), 2u);
        QVERIFY(stage.draws("ForwardBase").empty());
    }

    void aShaderThatCannotUseThePathGetsANote() {
        Stage stage;
        stage.addQuad(stage.lambert("exclude_path:deferred"));
        stage.addSun();
        stage.scene.path = Path::Deferred;
        COMPARE_COLOR(stage.centre(), orangePaint);
        QVERIFY(stage.reported(Severity::Note, "has no Deferred pass"));

        stage.scene.path = Path::VertexLit;
        stage.render();
        QVERIFY(stage.reported(Severity::Note, "drawn with its Fallback"));
        QCOMPARE(stage.draws("Vertex").size(), 1u);

        stage.scene.path = Path::Prepass;
        QVERIFY(stage.render().diagnostics.empty());
        stage.scene.camera.orthographic = true;
        COMPARE_COLOR(stage.centre(), orangePaint);
        QVERIFY(stage.reported(Severity::Note, "orthographic"));
    }

    void aVertexPassTakesTheEightBrightestLights() {
        Stage stage;
        stage.scene.path = Path::VertexLit;
        stage.addQuad(
            stage.shader("Pass { Tags { \"LightMode\" = \"Vertex\" } Lighting On Material { Diffuse (1, 1, 1, 1) } }"));
        for (int light = 1; light <= 10; ++light)
            stage.addSun().intensity = 0.03f * light;
        COMPARE_COLOR(stage.centre(), glm::vec3(0.5f * 0.03f * (55 - 1 - 2)));
    }

    void equalLightsAreAllCountedOnce() {
        Stage stage;
        stage.addQuad(stage.lambert(), 0.2f);
        for (int light = 0; light < 6; ++light)
            stage.addLamp(Type::Point, {0, 0, -2}, 10).intensity = 0.3f;
        COMPARE_COLOR(stage.centre(), orangePaint * 6.0f * 0.3f * attenuationAt(2, 10), 4);
    }

    void aLightAmongTheHarmonicsKeepsItsStrength() {
        Stage stage;
        stage.addQuad(stage.lambert());
        scene::Light& sun = stage.addSun();
        sun.importance = scene::LightImportance::NotImportant;
        sun.intensity = 0.7f;
        COMPARE_COLOR(stage.centre(), orangePaint * 0.7f);
        QVERIFY(stage.draws("ForwardAdd").empty());
    }

    void aMirroredObjectKeepsItsFrontFaces() {
        Stage stage;
        stage.addQuad(stage.unlit(orangePaint)).transform.scale.x = -2;
        COMPARE_COLOR(stage.centre(), orangePaint);
    }

    void aNamedGrabIsTakenOnceAndAnUnnamedOneEachTime() {
        for (const bool named : {true, false}) {
            Stage stage;
            stage.scene.msaa = 4;
            stage.scene.background = glm::vec3(0.2f);
            const std::string texture = named ? "_Behind" : "_GrabTexture";
            const assets::Material brighten = stage.shader(
                fmt::format("Tags {{ \"Queue\" = \"Transparent\" }} GrabPass {{ {} }}", named ? "\"_Behind\"" : "") +
                Stage::pass("tex2Dproj(" + texture + ", i.screen) + 0.2", "sampler2D " + texture + ";"));
            stage.addQuad(brighten);
            stage.addQuad(brighten, 2, {0, 0, 1});
            COMPARE_COLOR(stage.centre(), glm::vec3(named ? 0.4f : 0.6f));
        }
    }

    void theDepthTexturesAgreeOnEveryPath_data() { addPerPixelRows(); }
    void theDepthTexturesAgreeOnEveryPath() {
        Stage stage;
        applyRow(stage);
        stage.addQuad(stage.lambert()).transform.rotation.y = -30;
        setEffects(stage.scene,
                   {stage.effect({"float4(LinearEyeDepth(tex2D(_CameraDepthTexture, i.uv).r) / 10, 10 * "
                                  "DecodeFloatRG(both.zw), DecodeViewNormalStereo(both).x, 1)"},
                                 "sampler2D _CameraDepthTexture, _CameraDepthNormalsTexture;\n#define both "
                                 "tex2D(_CameraDepthNormalsTexture, i.uv)")});
        COMPARE_COLOR(stage.centre(), {0.3f, 0.3f, 0.5f}, 4);
    }
};

SHEEN_SUITE(RenderPathsTest);

} // namespace sheen::test

#include "render_paths_test.moc"
