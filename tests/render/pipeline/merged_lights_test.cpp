#include "tests/render/pipeline/stage.h"

#include <QTest>

#include <random>

namespace sheen::test {

class MergedLightsTest : public QObject {
    Q_OBJECT

    using Type = scene::LightType;

    static void addRing(Stage& stage, int lamps, float intensity) {
        for (int index = 0; index < lamps; ++index) {
            const float angle = static_cast<float>(index);
            stage.addLamp(Type::Point, {0.6f * std::cos(angle), 0.6f * std::sin(angle), -0.8f}, 5).intensity =
                intensity;
        }
    }

private slots:
    void lampsAddUp_data() {
        QTest::addColumn<int>("lamps");
        QTest::addColumn<bool>("hdr");
        for (const int lamps : {16, 24, 25, 300})
            for (const bool hdr : {false, true})
                QTest::addRow("%d%s", lamps, hdr ? " HDR" : "") << lamps << hdr;
    }
    void lampsAddUp() {
        QFETCH(int, lamps);
        QFETCH(bool, hdr);
        Stage stage;
        stage.scene.path = scene::RenderPath::Deferred;
        stage.scene.hdr = hdr;
        stage.scene.background = {0, 0, 1};
        stage.addQuad(stage.lambert());
        addRing(stage, lamps, 2.0f / static_cast<float>(lamps));
        COMPARE_COLOR(stage.centre(), orangePaint * (2 * 0.8f * attenuationAt(1, 5)));
        COMPARE_COLOR(stage.at(1.5f, 0), stage.scene.background);
        QCOMPARE(stage.draws("MergedLights").size(), 1u);
        QCOMPARE(stage.draws("DeferredLight").size(), 0u);
    }

    void otherLightsKeepTheirVolumes() {
        Stage stage;
        stage.scene.path = scene::RenderPath::Deferred;
        stage.addQuad(stage.lambert());
        stage.addSun();
        addRing(stage, 20, 0.1f);
        stage.addLamp(Type::Spot, {0, 0, -2}, 10);
        stage.scene.lights.edit(3).shadows = scene::Shadows::Hard;
        stage.scene.lights.edit(5).cookie = {.origin = assets::Ramp{{{0, {{0, glm::vec4(1)}}}}}};
        stage.expectsFaults = true; // A ramp is no cube.
        stage.render();
        std::vector<int> lights;
        for (const gl::Draw& draw : stage.draws("DeferredLight"))
            lights.push_back(pipeline::labelOf(draw).light);
        QCOMPARE(lights, (std::vector{0, 3, 5, 21}));
    }

    void anInspectedFrameHasADrawForEachLight() {
        Stage stage;
        stage.scene.path = scene::RenderPath::Deferred;
        stage.addQuad(stage.lambert());
        addRing(stage, 20, 0.1f);
        for (const pipeline::RenderOptions& options :
             {pipeline::RenderOptions{.traced = true}, {.timeDraws = true}, {.drawLimit = 2}}) {
            stage.options = options;
            stage.options.width = stage.options.height = 16;
            stage.render();
            QCOMPARE(stage.draws("DeferredLight").size(), 20u);
        }
    }

    void thePictureIsThatOfTheVolumes() {
        Stage stage;
        stage.scene.path = scene::RenderPath::Deferred;
        stage.scene.hdr = true; // Else each volume is rounded to ten bits.
        stage.addQuad(stage.standard(0.3f, 0.5f), 20, {0, 0, 2});
        stage.addQuad(stage.standard(0, 0.3f), 2).mesh = "sphere";
        for (unsigned seed = 0; seed < 8; ++seed) {
            std::mt19937 random(seed);
            const auto between = [&](float low, float high) {
                return std::uniform_real_distribution(low, high)(random);
            };

            stage.scene.colorSpace = seed % 2 ? scene::ColorSpace::Linear : scene::ColorSpace::Gamma;
            stage.scene.camera.transform.rotation = {between(-15, 15), between(-15, 15), between(0, 360)};
            stage.scene.lights.clear();
            // Small and large, some behind the camera and some around it.
            for (int lamp = 0; lamp < 90; ++lamp)
                stage.addLamp(Type::Point, {between(-3, 3), between(-3, 3), between(-4, 2)}, between(0.3f, 4)).color = {
                    between(0.2f, 1), between(0.2f, 1), between(0.2f, 1)};
            stage.options = {.width = 131 - 12 * static_cast<int>(seed), .height = 77, .traced = true};
            const assets::Image volumes = stage.render().image;
            stage.options.traced = false;
            const assets::Image& merged = stage.render().image;
            QCOMPARE(stage.draws("MergedLights").size(), 1u);

            for (int y = 0; y < merged.height; ++y)
                for (int x = 0; x < merged.width; ++x)
                    COMPARE_COLOR(merged.pixel(x, y), volumes.pixel(x, y));
        }
    }
};

SHEEN_SUITE(MergedLightsTest);

} // namespace sheen::test

#include "merged_lights_test.moc"
