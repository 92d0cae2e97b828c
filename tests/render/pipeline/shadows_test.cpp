#include "tests/render/pipeline/stage.h"

#include <glm/glm.hpp>

namespace sheen::test {

class ShadowsTest : public QObject {
    Q_OBJECT

    using Path = scene::RenderPath;
    using Type = scene::LightType;

    /// A wall, a blocker whose shadow falls on the wall's middle, and a light from 45 degrees to the left.
    static void build(Stage& stage, Type type, scene::Shadows shadows = scene::Shadows::Hard) {
        stage.addQuad(stage.lambert(), 4);
        stage.addQuad(stage.unlit(glm::vec3(1)), 0.4f, {-1, 0, -1});
        scene::Light& light = stage.addLamp(type, {-2, 0, -2}, 20);
        light.transform.rotation.y = 45;
        light.spotAngle = 100;
        light.shadows = shadows;
    }

    static glm::vec3 litWall() { return orangePaint * cosineOf(45); }

private slots:
    // A guard's verdict is read back, which makes the frame wait for the GPU.
    void softShadowsNeedNoLoopGuard() {
        for (const Type type : {Type::Directional, Type::Spot, Type::Point}) {
            Stage stage;
            build(stage, type, scene::Shadows::Soft);
            for (const pipeline::BoundDraw& bound : pipeline::drawsOf(*stage.render().frame))
                QVERIFY(bound.draw->program->guardedLoops.empty());
        }
    }

    void aSunsMapHasSixteenBitsUnlessItsBiasIsFiner() {
        Stage stage;
        build(stage, Type::Directional);
        for (const auto& [bias, format] :
             {std::pair(0.05f, gl::TargetFormat::Depth16), std::pair(1e-5f, gl::TargetFormat::Depth32F)}) {
            stage.scene.lights.edit(0).shadowBias = bias;
            COMPARE_COLOR(stage.centre(), noColor);
            COMPARE_COLOR(stage.at(0.8f, 0), litWall());
            QCOMPARE(std::ranges::count(stage.last.frame->targets, format, &gl::Target::format), 1);
        }
    }

    void aShadowDarkensOnlyWhatIsBehindItsCaster_data() {
        QTest::addColumn<int>("path");
        QTest::addColumn<int>("type");
        QTest::addColumn<bool>("soft");
        for (int path = 0; path < 3; ++path) {
            for (int type = 0; type < 3; ++type) {
                for (const bool soft : {false, true})
                    QTest::addRow("path %d, light %d, soft %d", path, type, soft) << path << type << soft;
            }
        }
    }

    void aShadowDarkensOnlyWhatIsBehindItsCaster() {
        QFETCH(int, path);
        QFETCH(int, type);
        QFETCH(bool, soft);
        Stage stage;
        stage.scene.path = static_cast<Path>(path);
        build(stage, static_cast<Type>(type), scene::Shadows::None);
        const glm::vec3 lit = stage.centre();
        const assets::Image unshadowed = stage.last.image;
        QVERIFY(lit.r > 0.3f);

        stage.scene.lights.edit(0).shadows = soft ? scene::Shadows::Soft : scene::Shadows::Hard;
        stage.scene.lights.edit(0).shadowStrength = 0.75f;
        COMPARE_COLOR(stage.centre(), lit * 0.25f);
        // The wall casts too, and must not speckle itself.
        for (int y = 46; y < 65; ++y) {
            for (int x = 0; x < 65; ++x)
                COMPARE_COLOR(stage.last.image.pixel(x, y), unshadowed.pixel(x, y));
        }
    }

    void objectsChooseToCastAndToReceive() {
        Stage stage;
        build(stage, Type::Directional);
        scene::Object& blocker = stage.scene.objects.edit(1);
        blocker.castShadows = scene::CastShadows::Off;
        COMPARE_COLOR(stage.centre(), litWall());

        blocker.castShadows = scene::CastShadows::ShadowsOnly;
        COMPARE_COLOR(stage.centre(), noColor);
        COMPARE_COLOR(stage.at(-1.5f, 0), litWall());

        blocker.transform.rotation.y = 180;
        COMPARE_COLOR(stage.centre(), litWall());
        blocker.castShadows = scene::CastShadows::TwoSided;
        COMPARE_COLOR(stage.centre(), noColor);

        stage.scene.objects.edit(0).receiveShadows = false;
        COMPARE_COLOR(stage.centre(), litWall());
    }

    void shadowsEndAtTheShadowDistance() {
        Stage stage;
        build(stage, Type::Directional);
        stage.scene.shadowDistance = 2.5f;
        COMPARE_COLOR(stage.centre(), litWall());
        stage.scene.shadowDistance = 3 / 0.9f;
        COMPARE_COLOR(stage.centre(), litWall() * 0.5f);
    }

    void eachCascadeOfALargeSceneHasItsShadows() {
        Stage stage;
        build(stage, Type::Directional);
        stage.scene.objects.edit(0).transform.scale = {1000, 1000, 1};
        stage.scene.objects.edit(1).transform = {.position = {-10, 0, -10}, .scale = glm::vec3(6)};
        stage.scene.camera.farPlane = 200;
        for (const float distance : {5.0f, 20.0f, 50.0f, 100.0f}) {
            stage.scene.camera.transform.position.z = -distance;
            COMPARE_COLOR(stage.centre(), noColor);
            COMPARE_COLOR(stage.last.image.pixel(64, 64), distance > 5 ? litWall() : noColor);
        }
    }

    void anOrthographicCameraSeesShadows() {
        Stage stage;
        build(stage, Type::Directional);
        stage.scene.camera.orthographic = true;
        stage.scene.camera.orthographicSize = 2;
        COMPARE_COLOR(stage.centre(), noColor);
        COMPARE_COLOR(stage.at(0, 0.8f), litWall());
    }

    void aMapIsRedrawnOnlyWhenItsInputsChange() {
        for (const Type type : {Type::Directional, Type::Point, Type::Spot}) {
            Stage stage;
            build(stage, type);
            QCOMPARE(stage.render().shadowMapsDrawn, 1);
            stage.scene.time = 1;
            stage.scene.lights.edit(0).color = {1, 0, 0};
            stage.scene.camera.transform.position.z = -3.5f;
            COMPARE_COLOR(stage.centre(), noColor);
            QCOMPARE(stage.last.shadowMapsDrawn, 0);

            stage.scene.objects.edit(1).transform.position.y = 1;
            QVERIFY(stage.centre().r > 0.3f);
            QCOMPARE(stage.last.shadowMapsDrawn, 1);
        }
    }

    void aCasterThatMovesWithTimeTakesItsShadowAlong() {
        Stage stage;
        build(stage, Type::Directional);
        materialOfObject(stage.scene, 1) =
            stage.lambert("addshadow vertex:rise\nvoid rise(inout appdata_full v) { v.vertex.y += _Time.y; }");
        COMPARE_COLOR(stage.centre(), noColor);
        stage.scene.time = 1.5f;
        COMPARE_COLOR(stage.centre(), litWall());
        COMPARE_COLOR(stage.at(0, 0.6f), noColor);
    }
};

SHEEN_SUITE(ShadowsTest);

} // namespace sheen::test

#include "shadows_test.moc"
