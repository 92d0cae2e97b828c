#include "render/pipeline/capture.h"
#include "tests/render/pipeline/stage.h"

#include <glm/glm.hpp>

namespace sheen::test {

class CaptureTest : public QObject {
    Q_OBJECT

    static inline const pipeline::CaptureOptions small{.width = 65, .height = 65};

    /// A quad whose right edge halves the middle pixel.
    static void addHalfCover(Stage& stage) { stage.addQuad(stage.unlit(orangePaint), 2, {-1, 0, 0}); }

    static glm::vec4 middleOf(Stage& stage, const pipeline::CaptureOptions& options) {
        return pipeline::capture(*stage.renderer, stage.scene, options).value().image.pixel(32, 32);
    }

private slots:
    void msaaAndSupersamplingAverageAnEdge() {
        Stage stage;
        addHalfCover(stage);
        pipeline::CaptureOptions options = small;
        options.supersampling = 4;
        COMPARE_COLOR(middleOf(stage, options), orangePaint * 0.5f);
        stage.scene.colorSpace = scene::ColorSpace::Linear;
        COMPARE_COLOR(middleOf(stage, options), encodedAsSrgb(orangePaint * 0.5f));
        stage.scene.msaa = 4;
        COMPARE_COLOR(middleOf(stage, small), encodedAsSrgb(orangePaint * 0.5f));
    }

    void aTransparentEdgeKeepsItsColor() {
        Stage stage;
        stage.scene.msaa = 4;
        stage.scene.background = {0, 0, 1};
        addHalfCover(stage);
        pipeline::CaptureOptions options = small;
        options.transparent = true;
        const glm::vec4 edge = middleOf(stage, options);
        COMPARE_COLOR(edge, orangePaint);
        QCOMPARE(qRound(edge.a * 100), 50);
    }

    void alphaIsCoverageOnEveryPath() {
        Stage stage;
        stage.options.transparent = true;
        stage.setSky("0, 0, 1");
        stage.addSun();
        stage.addQuad(stage.lambert(), 0.8f, {-1, 0, 0});
        stage.addQuad(stage.shader(Stage::pass("float4(0.8, 0.4, 0.2, 0.25)", "", "Blend SrcAlpha OneMinusSrcAlpha")),
                      0.8f);
        stage.addQuad(stage.shader(Stage::pass("float4(0.8, 0.4, 0.2, 0)")), 0.8f, {1, 0, 0});
        for (int setting = 0; setting < 8; ++setting) {
            stage.scene.path = static_cast<scene::RenderPath>(setting / 2);
            stage.scene.hdr = setting % 2;
            COMPARE_COLOR(stage.centre(), orangePaint, 4);
            COMPARE_COLOR({stage.at(-1, 0).a, stage.at(0, 0).a, stage.at(1, 0).a}, {1, 0.25f, 1});
            QCOMPARE(stage.at(0, 1).a, 0.0f);
        }
    }

    void floatOutputIsNotClamped() {
        Stage stage;
        stage.scene.colorSpace = scene::ColorSpace::Linear;
        stage.addQuad(stage.unlit({40, 2, 0.5f}));
        pipeline::CaptureOptions options = small;
        options.floatOutput = true;
        QVERIFY(middleOf(stage, options) == glm::vec4(40, 2, 0.5f, 1));
    }

    void aSequenceStepsTimeAndCanBeCancelled() {
        Stage stage;
        stage.scene.time = 0.2f;
        stage.addQuad(stage.shader(Stage::pass("_Time.y")));
        std::vector<int> tenths;
        const auto sink = [&](int, const pipeline::Rendering& frame) {
            tenths.push_back(qRound(frame.image.pixel(32, 32).r * 10));
            return Result<void>();
        };
        const auto done = pipeline::captureSequence(*stage.renderer, stage.scene, small, {6, 5}, sink,
                                                    [](float part) { return part < 0.45f; });
        QCOMPARE(done.value(), 3);
        QCOMPARE(tenths, (std::vector{2, 4, 6}));
    }

    void aTurntableCirclesTheObjects() {
        Stage stage;
        stage.addQuad(stage.shader(Stage::pass("float4(0.5 + _WorldSpaceCameraPos / 6, 1)")), 1).mesh = "cube";
        std::vector<glm::vec3> places;
        const auto sink = [&](int, const pipeline::Rendering& frame) {
            places.emplace_back(frame.image.pixel(32, 32));
            return Result<void>();
        };
        QVERIFY(pipeline::captureSequence(*stage.renderer, stage.scene, small, {.frames = 4, .turntable = true}, sink));
        COMPARE_COLOR(places[1], {0, 0.5f, 0.5f});
        COMPARE_COLOR(places[2], {0.5f, 0.5f, 1});
    }

    void sizesPastTheLimitsAreRefused() {
        Stage stage;
        QVERIFY(!pipeline::capture(*stage.renderer, stage.scene, {.width = 16385}));
        QVERIFY(!pipeline::capture(*stage.renderer, stage.scene, {.width = 0}));
        QVERIFY(!pipeline::capture(*stage.renderer, stage.scene, {.supersampling = 9}));
    }

    void framesAreNumberedBeforeTheExtension() {
        QCOMPARE(pipeline::numberedPath("a.b/out.PNG", 7), "a.b/out_0007.PNG");
        QCOMPARE(pipeline::numberedPath("a.b/out", 12345), "a.b/out_12345");
    }
};

SHEEN_SUITE(CaptureTest);

} // namespace sheen::test

#include "capture_test.moc"
