#include "editor/rows/histogram.h"
#include "editor/rows/texture_thumbnail.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

namespace sheen::test {

class EffectsPanelTest : public QObject {
    Q_OBJECT

    /// A grey picture of level 51, with no effects yet.
    struct Stacked : WindowFixture {
        QWidget& panel = showPanel("effects");
        FormDriver form{panel};

        Stacked() { openOnQuad(unlitShader("return 0.2;")); }
        editor::EntryList& list() { return form.get<editor::EntryList>(); }
        /// `formula` is of the incoming colour `c`.
        void dropEffect(const std::string& name, std::string_view formula, std::string_view attribute = {}) {
            const std::string properties =
                fmt::format(R"(_MainTex ("", 2D) = "" {{}} {} _Amount ("Amount", Range(0, 1)) = 0.2)", attribute);
            const std::string body = fmt::format("float4 c = tex2D(_MainTex, i.uv); return {};", formula);
            FormDriver::drop(panel,
                             folder.write(name + ".shader",
                                          unlitShader(body, properties, "sampler2D _MainTex, _Extra; float _Amount;")));
            settle();
        }
    };

private slots:
    void effectsRunInTheOrderListed() {
        Stacked app;
        QVERIFY(app.form.shown("emptyState"));
        app.dropEffect("add", "c + _Amount");
        app.dropEffect("double", "c * 2");
        QCOMPARE(app.pixel().red(), 204);
        app.form.click("arrow-up");
        QCOMPARE(app.pixel().red(), 153);
        const int steps = app.workspace().undoStack().count();
        const int height = app.list().sizeHintForRow(0);
        WindowFixture::drag(*app.list().viewport(), {100, height / 2}, {100, height * 3 / 2});
        QCOMPARE(app.pixel().red(), 204);
        QCOMPARE(app.workspace().undoStack().count(), steps + 1);
    }

    void eachEffectHasItsSwitchAndItsFields() {
        Stacked app;
        app.dropEffect("add", "c + _Amount");
        app.dropEffect("subtract", "c - _Amount");
        FormDriver::clickEntry(app.list(), 0);
        app.form.enter("_Amount", "0.6");
        QVERIFY(!app.form.shown("_MainTex"));
        QCOMPARE(app.pixel().red(), 153);
        FormDriver::tickEntry(app.list(), 1);
        QCOMPARE(app.pixel().red(), 204);
        FormDriver::clickEntry(app.list(), 0);
        app.form.click("trash");
        QCOMPARE(app.pixel().red(), 51);
    }

    void blitsRepeatAndNameTheirTextures() {
        Stacked app;
        app.dropEffect("add", "c + _Amount");
        app.form.click("Blits");
        app.form.click("Add Blit");
        app.form.within("blit 1").enter("Repeat", "2");
        QCOMPARE(app.pixel().red(), 153);
        app.form.click("Add Blit");
        QCOMPARE(app.pixel().red(), 204);
        app.form.within("blit 2").enter("Textures", "_Extra = previous, _Other");
        const scene::Scene& scene = app.workspace().scene();
        const assets::Blit second = scene.materials[scene.effects[0].material].blits.at(1);
        QCOMPARE(second, assets::Blit({.source = "step1", .textures = {{"_Extra", "previous"}, {"_Other", "source"}}}));
        app.form.within("blit 2").click("trash");
        QCOMPARE(app.pixel().red(), 153);
    }

    void theWipeShowsBeforeAndAfter() {
        Stacked app;
        app.dropEffect("invert", "1 - c");
        app.form.click("compare");
        app.settle();
        const QImage view = app.viewport().grab().toImage();
        QCOMPARE(qRed(view.pixel(view.width() / 4, view.height() / 2)), 51);
        QCOMPARE(qRed(view.pixel(view.width() * 3 / 4, view.height() / 2)), 204);
        app.form.click("compare");
        QVERIFY(!app.preview().comparison());
    }

    void effectsRunOverAnyPicture() {
        Stacked app;
        app.dropEffect("invert", "1 - c");
        FormDriver::drop(app.form.within("Picture").get<editor::TextureThumbnail>(),
                         writePicture(app.folder.path("photo.png"), Qt::red));
        QCOMPARE(app.pixel(), QColor(Qt::cyan));
    }

    void theHistogramCountsWhatEntersTheEffect() {
        Stacked app;
        app.dropEffect("double", "c * 2");
        app.dropEffect("levels", "1 - c", "[Histogram]");
        const editor::LevelCounts& counts = app.form.get<editor::Histogram>().counts();
        QVERIFY(FormDriver::waitFor([&] { return counts[0][102] > 0; }));
        QCOMPARE(counts[0][51] + counts[0][153], 0);
    }
};

SHEEN_SUITE(EffectsPanelTest);

} // namespace sheen::test

#include "effects_panel_test.moc"
