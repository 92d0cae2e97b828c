#include "editor/rows/histogram.h"
#include "editor/rows/ramp_canvas.h"
#include "editor/rows/texture_thumbnail.h"
#include "render/assets/generate/generators.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

namespace sheen::test {

class TextureSlotTest : public QObject {
    Q_OBJECT

    /// A quad that shows its texture, with the texture's place taken from the middle of the quad.
    struct Textured : WindowFixture {
        FormDriver form{showPanel("inspector")};

        explicit Textured(std::string_view properties = R"(_MainTex ("Albedo", 2D) = "black" {})") {
            openOnQuad(unlitShader("return tex2D(_MainTex, TRANSFORM_TEX(float2(0.5, 0.5), _MainTex));", properties,
                                   "sampler2D _MainTex; float4 _MainTex_ST;"));
        }
        const assets::TextureSlot& slot() {
            return std::get<assets::TextureSlot>(workspace().material()->values.at("_MainTex"));
        }
        const assets::Ramp& ramp() { return std::get<assets::Ramp>(slot().source.origin); }
    };

private slots:
    void aChosenOrDroppedFileFillsTheSlot() {
        Textured app;
        app.choosePathNext(writePicture(app.folder.path("红 & 1.png"), Qt::red));
        app.form.choose("_MainTex", "Image File…");
        QVERIFY(FormDriver::waitFor([&] { return app.form.text("_MainTex") == "红 & 1.png"; }));
        QCOMPARE(app.pixel(), QColor(Qt::red));
        auto& thumbnail = app.form.get<editor::TextureThumbnail>();
        FormDriver::drop(thumbnail, writePicture(app.folder.path("blue.png"), Qt::blue));
        QCOMPARE(app.pixel(), QColor(Qt::blue));
        QVERIFY(FormDriver::waitFor([&] { return thumbnail.image().pixelColor(1, 1) == Qt::blue; }));
        app.form.choose("_MainTex", "None");
        QCOMPARE(app.pixel(), QColor(Qt::black));
    }

    void aBrokenFileIsFlaggedOnItsThumbnail() {
        Textured app;
        auto& thumbnail = app.form.get<editor::TextureThumbnail>();
        FormDriver::drop(thumbnail, app.folder.write("broken.png", "not a picture"));
        QVERIFY(FormDriver::waitFor([&] { return thumbnail.error().contains("broken.png"); }));
    }

    void aLooseFileInANormalSlotIsANormalMap() {
        Textured app(R"([Normal] [NoScaleOffset] _MainTex ("Normals", 2D) = "bump" {})");
        FormDriver::drop(app.form.get<editor::TextureThumbnail>(), writePicture(app.folder.path("n.png"), Qt::blue));
        QCOMPARE(app.slot().source.normalMap, std::optional(true));
        QVERIFY(!app.form.shown("tiling"));
    }

    void tilingAndOffsetMoveTheLookup() {
        Textured app;
        app.form.choose("_MainTex", "Ramp");
        app.form.enter("tiling", "0.4", "X");
        QVERIFY(isNear(app.pixel(), {51, 51, 51}));
        app.form.enter("offset", "0.6", "X");
        QVERIFY(isNear(app.pixel(), {204, 204, 204}));
    }

    void everyGeneratorIsOfferedWithItsParameters() {
        Textured app;
        app.preview().setPaused(true);
        for (const assets::Generator& generator : assets::generators()) {
            app.form.choose("_MainTex", QString::fromStdString(generator.title));
            QCOMPARE(std::get<assets::Generated>(app.slot().source.origin).generator, generator.name);
            for (const assets::GeneratorParameter& parameter : generator.parameters)
                QVERIFY(app.form.row(QString::fromStdString(parameter.name)).field()->isEnabled());
        }
    }

    void aGeneratorsParametersReachThePicture() {
        Textured app;
        app.form.choose("_MainTex", "Checker");
        app.form.pickColor("low", "336699").close();
        app.form.pickColor("high", "336699").close();
        QVERIFY(isNear(app.pixel(), {0x33, 0x66, 0x99}));
        app.form.click("Sampling");
        app.form.choose("Wrap", "Mirror");
        QCOMPARE(app.slot().source.wrap, std::optional(assets::Wrap::Mirror));
    }

    void rampStopsAreAddedDraggedAndRemoved() {
        Textured app;
        app.form.choose("_MainTex", "Ramp");
        auto& canvas = app.form.get<editor::RampCanvas>();
        const int steps = app.workspace().undoStack().count();
        WindowFixture::drag(canvas, canvas.stopHandle(0.2f), canvas.stopHandle(0.5f));
        QCOMPARE(app.workspace().undoStack().count(), steps + 1);
        QVERIFY(isNear(app.pixel(), {51, 51, 51}));
        app.form.enter("Position", "0.25");
        app.form.pickColor("Colour", "ff0000").close();
        QVERIFY(isNear(app.pixel(), {255, 85, 85}));
        app.form.choose("Blend", "Steps");
        QCOMPARE(app.pixel(), QColor(Qt::red));
        QTest::mouseClick(&canvas, Qt::RightButton, {}, canvas.stopHandle(0.25f));
        QCOMPARE(app.ramp().rows.at(0).stops.size(), 2u);
    }

    void aSecondRowMakesTheRampTwoDimensional() {
        Textured app;
        app.form.choose("_MainTex", "Ramp");
        app.form.within("Rows").click("plus");
        QCOMPARE(app.form.text("_MainTex"), "2D ramp");
        app.form.pickColor("Colour", "ffffff").close();
        QVERIFY(isNear(app.pixel(), {191, 191, 191}));
        app.form.within("Rows").click("minus");
        QVERIFY(isNear(app.pixel(), {128, 128, 128}));
    }

    void theHistogramCountsTheTexture() {
        Textured app(R"(_MainTex ("Albedo", 2D) = "black" {} [Histogram] _Black ("Black", Range(0, 255)) = 0)");
        FormDriver::drop(app.form.get<editor::TextureThumbnail>(),
                         writePicture(app.folder.path("flat.png"), {10, 20, 30}, {8, 4}));
        const editor::LevelCounts& counts = app.form.get<editor::Histogram>().counts();
        QVERIFY(FormDriver::waitFor([&] { return counts[0][10] == 32; }));
        QVERIFY(counts[1][20] == 32 && counts[2][30] == 32 && counts[0][0] == 0);
    }
};

SHEEN_SUITE(TextureSlotTest);

} // namespace sheen::test

#include "texture_slot_test.moc"
