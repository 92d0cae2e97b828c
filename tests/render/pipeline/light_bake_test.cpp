#include "render/assets/base/codes.h"
#include "tests/render/pipeline/baked_stage.h"

namespace sheen::test {

/// What the bake computes. lightmap_shaders_test has how shaders receive it.
class LightBakeTest : public QObject {
    Q_OBJECT

    static constexpr glm::vec3 white{1};
    static constexpr scene::Transform twoUnitsWide{.scale = {2, 2, 1}};

    /// Holds every fourth pixel, but for those at the rim, to `wanted(point)`.
    static void verifyPicture(BakedStage& stage, const std::function<glm::vec3(glm::vec2)>& wanted) {
        stage.render();
        for (int y = 6; y < 60; y += 4) {
            for (int x = 6; x < 60; x += 4)
                COMPARE_LIGHT(stage.last.image.pixel(x, y), wanted(stage.pointAt({x, y})));
        }
    }

private slots:
    void anAreaLightGivesItsFormFactor_data() {
        QTest::addColumn<QSizeF>("size");
        QTest::addColumn<float>("distance");
        QTest::addRow("square") << QSizeF(1, 1) << 1.0f;
        QTest::addRow("a strip") << QSizeF(3, 0.2) << 1.2f;
        QTest::addRow("vast and near") << QSizeF(40, 30) << 0.1f;
        QTest::addRow("small and far") << QSizeF(0.5, 0.5) << 2.5f;
    }
    void anAreaLightGivesItsFormFactor() {
        QFETCH(QSizeF, size);
        QFETCH(float, distance);
        const glm::vec2 half = glm::vec2(size.width(), size.height()) / 2.0f;
        const glm::vec2 middle(0.3f, -0.2f);
        BakedStage stage;
        stage.scene.baking.resolution = 32;
        stage.addStatic("quad", stage.paint(white), twoUnitsWide);
        scene::Light& light = stage.addArea(2.0f * half, {middle, -distance});
        light.intensity = 2;
        light.color = {1, 0.5f, 0};
        verifyPicture(stage, [&](glm::vec2 point) {
            return glm::vec3(1, 0.214f, 0) * std::pow(2.0f, 2.2f) *
                   formFactor(middle - half - point, middle + half - point, distance);
        });
        QVERIFY(stage.draws("ForwardAdd").empty());
    }

    void anAreaLightShinesFromOneSideAndWithinItsRange() {
        BakedStage stage;
        stage.addStatic("quad", stage.paint(white), twoUnitsWide);
        stage.addArea({1, 1}, {0, 0, -1}).transform.rotation.y = 180;
        stage.addArea({1, 1}, {0, 0, -1}).range = 0.9f;
        COMPARE_LIGHT(stage.centre(), noColor);
    }

    void aBlockerLeavesTheFormFactorOfWhatStillShows() {
        BakedStage stage;
        stage.scene.baking = {.resolution = 32, .samples = 512, .bounces = 0};
        stage.addStatic("quad", stage.paint(white));
        stage.addArea({2, 2}, {0, 0, -2});
        // Its edge is at x = 0, halfway to the light. So from x, the light is hidden left of -x.
        scene::Object& blocker =
            stage.addStatic("quad", stage.paint(noColor), {.position = {-2, 0, -1}, .scale = {4, 4, 1}});
        blocker.castShadows = scene::CastShadows::ShadowsOnly;
        blocker.lightmapScale = 0;
        stage.render();
        for (const int x : {22, 32, 42}) {
            const glm::vec2 point = stage.pointAt({x, 32});
            COMPARE_LIGHT(stage.last.image.pixel(x, 32), white * formFactor({-2 * point.x, -1}, {1 - point.x, 1}, 2));
        }
    }

    void anEmitterGivesItsFormFactorInBothColorSpaces() {
        for (const bool isLinear : {true, false}) {
            BakedStage stage;
            stage.scene.colorSpace = isLinear ? scene::ColorSpace::Linear : scene::ColorSpace::Gamma;
            stage.scene.baking.samples = 1024;
            stage.addStatic("quad", stage.paint(white));
            stage
                .addStatic("quad", stage.paint(noColor, isLinear ? orangePaint : encodedAsSrgb(orangePaint)),
                           {{0, 0, -1}, {0, 180, 0}, {2, 2, 1}})
                .lightmapScale = 0;
            const glm::vec3 light = orangePaint * formFactor({-1, -1}, {1, 1}, 1);
            COMPARE_LIGHT(stage.centre(), isLinear ? light : encodedAsSrgb(light));
        }
    }

    void aClosedGlowingBoxHoldsTheSumOfItsBounces_data() {
        QTest::addColumn<int>("bounces");
        for (const int bounces : {0, 1, 3, 30})
            QTest::addRow("%d", bounces) << bounces;
    }
    void aClosedGlowingBoxHoldsTheSumOfItsBounces() {
        QFETCH(int, bounces);
        const glm::vec3 albedo(0.7f, 0.5f, 0.1f);
        const glm::vec3 glow(0.5f, 1, 2);
        BakedStage stage;
        stage.scene.baking = {.resolution = 8, .samples = 16, .bounces = bounces};
        // None of the light outside may get in.
        stage.scene.ambient.color = glm::vec3(3);
        stage.scene.camera.transform.position.z = -0.9f;
        stage.addRoom(stage.paint(albedo, glow), 2);
        const glm::vec3 light =
            glow * (1.0f - glm::pow(albedo, glm::vec3(static_cast<float>(bounces + 1)))) / (1.0f - albedo);
        stage.render();
        for (int pixel = 0; pixel < 65 * 65; ++pixel)
            COMPARE_LIGHT(stage.last.image.pixel(pixel % 65, pixel / 65), glow + albedo * light);

        stage.addQuad(stage.paint(white), 0.3f);
        COMPARE_LIGHT(stage.centre(), light);
    }

    void theSkyLightsAnOpenSurfaceAsAmbientLightDoes_data() {
        QTest::addColumn<scene::Ambient::Mode>("mode");
        QTest::addRow("flat") << scene::Ambient::Mode::Flat;
        QTest::addRow("gradient") << scene::Ambient::Mode::Gradient;
        QTest::addRow("sky") << scene::Ambient::Mode::Sky;
    }
    void theSkyLightsAnOpenSurfaceAsAmbientLightDoes() {
        QFETCH(scene::Ambient::Mode, mode);
        BakedStage stage;
        stage.setSky("0.5 + 0.3 * d");
        stage.scene.ambient = {mode, {0.5f, 0.6f, 0.8f}, {0.5f, 0.5f, 0.6f}, {0.45f, 0.4f, 0.5f}, 1.2f};
        stage.addStatic("quad", stage.paint(white), {.rotation = {50, 20, 0}});
        const glm::vec3 baked = stage.centre();
        stage.scene.baking.enabled = false;
        COMPARE_LIGHT(baked, stage.centre());
    }

    void aBakedLightLooksAsItDidInRealTime_data() {
        QTest::addColumn<scene::LightType>("type");
        QTest::addRow("directional") << scene::LightType::Directional;
        QTest::addRow("point") << scene::LightType::Point;
        QTest::addRow("spot") << scene::LightType::Spot;
    }
    void aBakedLightLooksAsItDidInRealTime() {
        QFETCH(scene::LightType, type);
        BakedStage stage;
        stage.addStatic("quad", stage.paint(orangePaint), twoUnitsWide);
        scene::Light& light = stage.addLamp(type, {0.2f, 0, -2}, 8);
        light.spotAngle = 110;
        light.intensity = 1.5f;
        light.transform.rotation.y = 8;
        const assets::Image realtime = stage.render().image;
        stage.scene.lights.edit(0).mode = scene::LightMode::Baked;
        stage.render();
        for (const glm::ivec2 pixel : {glm::ivec2(32, 32), {12, 50}, {55, 20}})
            COMPARE_LIGHT(stage.last.image.pixel(pixel.x, pixel.y), realtime.pixel(pixel.x, pixel.y));
        QVERIFY(stage.draws("ForwardAdd").empty());
    }

    void aMixedLightBakesOnlyItsBounce() {
        BakedStage stage;
        stage.scene.baking = {.resolution = 8, .samples = 2048, .bounces = 1};
        // The light runs along -Z. It misses the white quad, and falls square on an orange one that faces that.
        stage.addSun(180).mode = scene::LightMode::Mixed;
        stage.addStatic("quad", stage.paint(white), {.scale = {0.5f, 0.5f, 1}});
        stage.addStatic("quad", stage.paint(orangePaint), {{0, 0, -1}, {0, 180, 0}, {2, 2, 1}}).lightmapScale = 0;
        const glm::vec3 bounce = orangePaint * formFactor({-1, -1}, {1, 1}, 1);
        COMPARE_LIGHT(stage.centre(), bounce);
        stage.scene.lights.edit(0).bounceIntensity = 0.5f;
        COMPARE_LIGHT(stage.centre(), bounce / 2.0f);
        stage.scene.lights.edit(0).mode = scene::LightMode::Realtime;
        COMPARE_LIGHT(stage.centre(), noColor);
    }

    void aMixedLightIsCountedOnceWhetherOrNotItIsSubtractive() {
        BakedStage stage;
        stage.addSun(60).mode = scene::LightMode::Mixed;
        stage.addStatic("quad", stage.paint(white), {.position = {-0.5f, 0, 0}});
        stage.addQuad(stage.paint(white), 1, {0.5f, 0, 0});
        for (const bool isSubtractive : {false, true}) {
            stage.scene.baking.subtractive = isSubtractive;
            stage.render();
            COMPARE_LIGHT(stage.at(-0.5f, 0), white / 2.0f);
            COMPARE_LIGHT(stage.at(0.5f, 0), white / 2.0f);
            stage.options.showsBakedLight = true;
            stage.render();
            COMPARE_LIGHT(stage.at(-0.5f, 0), isSubtractive ? white / 2.0f : noColor);
            stage.options.showsBakedLight = false;
        }
    }

    void alphaAndCastShadowsLetLightThrough() {
        BakedStage stage;
        stage.scene.baking.bounces = 0;
        stage.addStatic("quad", stage.paint(white));
        scene::Light& sun = stage.addSun();
        sun.mode = scene::LightMode::Baked;
        sun.shadows = scene::Shadows::Hard;
        // Behind the camera.
        stage.addStatic("quad", {}, {.position = {0, 0, -4}, .scale = {2, 2, 1}});
        const auto behind = [&](const char* queue, float alpha) {
            stage.scene.materials.edit(stage.scene.objects[1].materials[0]) =
                stage.shader(fmt::format(R"(Tags {{ "Queue" = "{}" }} Pass {{}})", queue),
                             fmt::format(R"(_Color ("", Color) = (1, 1, 1, {}))", alpha));
            return stage.centre();
        };
        COMPARE_LIGHT(behind("Transparent", 0.25f), white * 0.75f);
        COMPARE_LIGHT(behind("AlphaTest", 0.25f), white);
        COMPARE_LIGHT(behind("AlphaTest", 0.75f), noColor);
        COMPARE_LIGHT(behind("Geometry", 0.25f), noColor);
        stage.scene.objects.edit(1).castShadows = scene::CastShadows::Off;
        COMPARE_LIGHT(stage.centre(), white);
    }

    void noLightLeaksUnderAWallAndNoShadowOutOfABox_data() {
        QTest::addColumn<float>("shift");
        for (const float shift : {0.0f, 0.03f, 0.07f, 0.1f})
            QTest::addRow("%g", shift) << shift;
    }
    void noLightLeaksUnderAWallAndNoShadowOutOfABox() {
        QFETCH(float, shift);
        BakedStage stage;
        stage.scene.baking = {.resolution = 8, .samples = 16, .bounces = 0};
        stage.scene.ambient.color = white;
        stage.addStatic("quad", stage.paint(white), {.scale = {4, 4, 1}});
        // A dark room stands on that floor, with the camera inside.
        stage.addRoom(stage.paint(white), 1.5f);
        for (int wall = 1; wall < 7; ++wall)
            stage.scene.objects.edit(wall).transform.position += glm::vec3(shift, shift, -0.5f);
        stage.scene.camera.transform.position = {shift, shift, -1};
        stage.scene.camera.orthographicSize = 0.749f;
        stage.render();
        for (int pixel = 0; pixel < 65 * 65; ++pixel)
            COMPARE_LIGHT(stage.last.image.pixel(pixel % 65, pixel / 65), noColor);

        // A box that is as bright as the sky changes nothing beside it.
        for (int wall = 1; wall < 7; ++wall)
            stage.scene.objects.edit(wall).enabled = false;
        stage.addStatic("cube", stage.paint(noColor, white),
                        {.position = {shift, shift, -0.2f}, .scale = glm::vec3(0.8f)});
        stage.render();
        for (int pixel = 0; pixel < 65 * 65; ++pixel)
            COMPARE_LIGHT(stage.last.image.pixel(pixel % 65, pixel / 65), white);
    }

    void whatLiesJustAboveAFloorLeavesNoDarkOutline() {
        BakedStage stage;
        stage.scene.baking = {.resolution = 8, .samples = 16, .bounces = 0};
        stage.scene.ambient.color = white;
        stage.addStatic("quad", stage.paint(white), {.scale = {4, 4, 1}});
        stage.addStatic("cube", stage.paint(noColor), {{0, 0, -0.002f}, {0, 0, 20}, {1, 1, 0.002f}});
        stage.render();
        for (int pixel = 0; pixel < 65 * 65; ++pixel) {
            if (const glm::vec3 color = stage.last.image.pixel(pixel % 65, pixel / 65); color != noColor)
                QVERIFY2(color.r > 0.7f, qPrintable(QString::number(color.r)));
        }
    }

    void aBallHasNoSeamsAndNoFacets() {
        BakedStage stage;
        stage.scene.camera.orthographicSize = 0.5f;
        stage.scene.baking.resolution = 32;
        stage.addStatic("unity-sphere", stage.paint(white), {.rotation = {35, 45, 0}});
        scene::Light& sun = stage.addSun(50);
        sun.shadows = scene::Shadows::Hard;
        sun.shadowStrength = 0;
        const assets::Image realtime = stage.render().image;
        stage.scene.lights.edit(0).mode = scene::LightMode::Baked;
        stage.render();
        for (int pixel = 0; pixel < 65 * 65; ++pixel) {
            if (const glm::vec3 wanted = realtime.pixel(pixel % 65, pixel / 65); wanted.r > 0.15f)
                COMPARE_COLOR(stage.last.image.pixel(pixel % 65, pixel / 65), wanted, 8);
        }
    }

    void mirroredAndFlattenedObjectsAreLitFromTheirFronts() {
        for (const glm::vec3 scale : {glm::vec3(-1, 1, 1), {1, 1, 1e-3f}, {-1, -1, -1}}) {
            BakedStage stage;
            stage.addStatic("cube", stage.paint(white), {.position = {0, 0, std::abs(scale.z) / 2}, .scale = scale});
            stage.addArea({1, 1}, {0, 0, -1});
            COMPARE_LIGHT(stage.centre(), white * formFactor({-0.5f, -0.5f}, {0.5f, 0.5f}, 1));
        }
    }

    void probesCarryBakedLightsAndStopAtWalls() {
        BakedStage stage;
        stage.addStatic("cube", stage.paint(noColor), {.scale = {0.02f, 20, 20}}).lightmapScale = 0;
        scene::Light& lamp = stage.addLamp(scene::LightType::Point, {3, 0, -40}, 400);
        lamp.mode = scene::LightMode::Baked;
        lamp.shadows = scene::Shadows::Hard;
        stage.addQuad(stage.paint(white), 0.15f, {0.1f, 0, 0});
        stage.addQuad(stage.paint(white), 0.15f, {-0.1f, 0, 0});
        stage.render();
        COMPARE_LIGHT(stage.at(0.1f, 0), white * attenuationAt(40, 400));
        COMPARE_LIGHT(stage.at(-0.1f, 0), noColor);
        stage.scene.objects.edit(1).usesLightProbes = false;
        stage.render();
        COMPARE_LIGHT(stage.at(0.1f, 0), noColor);
    }

    void anObjectInsideAStaticOneTakesTheProbesAroundThat() {
        BakedStage stage;
        stage.scene.baking = {.resolution = 2, .samples = 4, .bounces = 0};
        stage.scene.ambient.color = white;
        stage.addStatic("quad", stage.paint(noColor, white), {.position = {0, 0, 0.3f}, .scale = {9, 9, 1}});
        stage.addStatic("cube", stage.paint(noColor, white), {.scale = glm::vec3(0.8f)});
        stage.addQuad(stage.paint(orangePaint));
        stage.render();
        COMPARE_LIGHT(stage.at(0.8f, 0.8f), orangePaint);
    }

    void aSeedGivesTheSameLightmapHoweverItIsBaked() {
        const auto fill = [](BakedStage& stage) {
            stage.scene.baking.samples = 40;
            stage.addRoom(stage.paint(orangePaint), 2);
            stage.addStatic("torus", stage.paint(white));
            stage.addArea({1, 1}, {0, 0, -0.9f});
        };
        const auto bytesOf = [](const BakedStage& stage) { return stage.last.bake.light->lightmap->layers[0].bytes; };
        BakedStage whole;
        fill(whole);
        whole.render();

        BakedStage interrupted;
        fill(interrupted);
        interrupted.options.bake.wait = pipeline::BakeRequest::Wait::Background;
        const std::shared_ptr<pipeline::BakeJob> job = interrupted.render().bake.job;
        for (const float share : {0.0f, 0.05f, 0.2f, 0.5f}) {
            QTRY_VERIFY_WITH_TIMEOUT(job->status().progress >= share, 120'000);
            job->setCancelled(true);
            job->setCancelled(false);
        }
        QTRY_VERIFY_WITH_TIMEOUT(job->status().isFinished, 120'000);
        QVERIFY(interrupted.render().bake.isFinal);
        QVERIFY(bytesOf(interrupted) == bytesOf(whole));

        whole.scene.baking.seed = 1;
        whole.render();
        QVERIFY(bytesOf(interrupted) != bytesOf(whole));
    }

    void onlyWhatIsStaticStartsAnotherBake() {
        BakedStage stage;
        stage.addStatic("quad", stage.paint(white));
        stage.addQuad(stage.paint(white), 1, {2, 0, 0});
        stage.addArea({1, 1}, {0, 0, -1});
        stage.addSun();
        auto restarts = [&, job = stage.render().bake.job](const std::function<void(scene::Scene&)>& change) mutable {
            change(stage.scene);
            const std::shared_ptr<pipeline::BakeJob> before = std::exchange(job, stage.render().bake.job);
            return before != job;
        };
        const auto set = [](int object, const char* name) {
            return [=](scene::Scene& scene) {
                scene.materials.edit(scene.objects[object].materials[0]).values[name] = glm::vec4(0.5f);
            };
        };
        QVERIFY(!restarts([](scene::Scene& scene) { scene.objects.edit(1).transform.position.x = 3; }));
        QVERIFY(!restarts([](scene::Scene& scene) { scene.lights.edit(1).intensity = 2; }));
        QVERIFY(!restarts([](scene::Scene& scene) { scene.path = scene::RenderPath::VertexLit; }));
        QVERIFY(!restarts([](scene::Scene& scene) { scene.time = 5; }));
        QVERIFY(!restarts(set(1, "_Albedo")));
        QVERIFY(!restarts(set(0, "_Unread")));
        QVERIFY(restarts(set(0, "_Albedo")));
        QVERIFY(restarts([](scene::Scene& scene) { scene.objects.edit(0).transform.position.x = 0.1f; }));
        QVERIFY(restarts([](scene::Scene& scene) { scene.lights.edit(0).size.x = 2; }));
        QVERIFY(restarts([](scene::Scene& scene) { scene.ambient.color.r = 1; }));
    }

    void aWaitCanBeStopped() {
        BakedStage stage;
        stage.scene.baking.samples = 65'536;
        stage.addRoom(stage.paint(white), 8);
        stage.options.bake.progress = [](float) { return false; };
        QVERIFY(stage.renderer->render(stage.scene, stage.options).error().code == code::cancelled);
    }

    void withNothingStaticBakedLightsShineAndAreaLightsSayWhyNot() {
        BakedStage stage;
        stage.addQuad(stage.paint(white));
        stage.addSun(60).mode = scene::LightMode::Baked;
        stage.addArea({1, 1}, {0, 0, -1});
        COMPARE_LIGHT(stage.centre(), white / 2.0f);
        QVERIFY(stage.reported(Severity::Note, "no object is static"));
    }

    void objectsOfAnySizeShareALightmapOfTheSizeAsked() {
        BakedStage stage;
        stage.scene.baking = {.size = 128, .samples = 16};
        stage.scene.ambient.color = white;
        stage.addStatic("quad", stage.paint(white, white), {.position = {0, 0, 50}, .scale = {1e6f, 1e6f, 1}});
        stage.addStatic("cube", stage.paint(white), {.position = {9, 0, 0}, .scale = glm::vec3(1e-6f)});
        stage.addStatic("cube", stage.paint(white), {.scale = glm::vec3(0)});
        stage.addStatic("quad", stage.paint(orangePaint));
        COMPARE_LIGHT(stage.centre(), orangePaint);
        const assets::Image& lightmap = stage.last.bake.light->lightmap->layers[0];
        QVERIFY(std::max(lightmap.width, lightmap.height) <= 128);
    }
};

SHEEN_SUITE(LightBakeTest);

} // namespace sheen::test

#include "light_bake_test.moc"
