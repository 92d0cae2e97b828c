#include "tests/editor/form_driver.h"
#include "tests/editor/lit_scene.h"
#include "tests/support/registry.h"

namespace sheen::test {

class FramePanelTest : public QObject {
    Q_OBJECT

    struct Framed : WindowFixture {
        FormDriver form{showPanel("frame")};
        editor::EntryList& draws = form.get<editor::EntryList>("draws");

        Framed() { openTwoObjectsUnderThreeLights(*this); }
        QString detail(const QString& name) {
            settle();
            const auto& details = form.get<editor::EntryList>("details");
            for (int row = 0; row < details.count(); ++row)
                if (details.entry(row).text == name)
                    return details.entry(row).note;
            return {};
        }
        void usePath(scene::RenderPath path) {
            workspace().edit({}, [path](scene::Scene& scene) { scene.path = path; });
            settle();
        }
        QColor shownAt(double x) {
            settle();
            const QImage view = viewport().grab().toImage();
            return view.pixelColor(static_cast<int>(view.width() * x), view.height() / 2);
        }
    };

private slots:
    void twoObjectsUnderThreeLightsTakeSixDraws() {
        Framed app;
        QCOMPARE(app.draws.count(), 6);
        QVERIFY(app.form.says("6 = 2\u00a0ForwardBase + 4\u00a0ForwardAdd"));
        QVERIFY(app.draws.entry(0).note.endsWith('s'));
        FormDriver::clickEntry(app.draws, 1);
        QCOMPARE(app.detail("Object"), "Left");
        QCOMPARE(app.detail("Light"), "Green");
        QCOMPARE(app.detail("Blend"), "One One");
        QCOMPARE(app.detail("ZWrite"), "Off");
        QCOMPARE(app.detail("POINT"), "defined");
        QCOMPARE(app.detail("_WorldSpaceLightPos0"), "0, 0, -2, 1");
        QVERIFY(app.form.says("This draw adds Green"));
    }

    void steppingBuildsThePictureUp() {
        Framed app;
        const QColor whole = app.pixel(0.25);
        app.form.click("step-forward");
        QCOMPARE(app.pixel(0.25), QColor(153, 0, 0));
        QCOMPARE(app.pixel(0.75), QColor(Qt::black));
        app.form.click("step-forward");
        QCOMPARE(app.pixel(0.25), QColor(153, whole.green(), 0));
        QCOMPARE(app.draws.count(), 6);
        app.showPanel("inspector");
        QCOMPARE(app.pixel(0.25), whole);
    }

    void buffersCanBeViewed() {
        Framed app;
        app.form.choose("Show", "Depth texture");
        const QColor depth = app.pixel(0.25);
        QVERIFY(depth.red() == depth.green() && depth.green() == depth.blue());
        app.usePath(scene::RenderPath::Deferred);
        app.form.choose("Show", "G-buffer 0: diffuse");
        QCOMPARE(app.pixel(0.25), QColor(Qt::white));
        app.form.choose("Show", "G-buffer 2: normals");
        QVERIFY(isNear(app.pixel(0.25), {128, 128, 0}));
        app.usePath(scene::RenderPath::Prepass);
        app.form.choose("Show", "Light buffer");
        // Without HDR, the buffer holds 2 to the power of minus the light.
        QVERIFY(std::abs(app.pixel(0.25).red() - 255 * std::exp2(-0.6)) <= 2);
        app.form.click("reset");
        QVERIFY(std::abs(app.pixel(0.25).red() - 153) <= 2);
    }

    void shadowMapsAreNamedAfterTheirLights() {
        Framed app;
        app.workspace().edit({}, [](scene::Scene& scene) { scene.lights.edit(0).shadows = scene::Shadows::Hard; });
        app.settle();
        app.form.choose("Show", "Shadow map of Sun");
        QCOMPARE(app.form.text("Show"), "Shadow map of Sun");
        QCOMPARE(app.pixel().saturation(), 0);
    }

    void twoPathsAreComparedWithTheirDrawCounts() {
        Framed app;
        app.form.choose("Compare with", "Legacy deferred");
        app.settle();
        QVERIFY(app.form.says("Legacy deferred: 7\nForward: 6"));
        app.form.choose("View", "Difference");
        QVERIFY(app.shownAt(0.25).value() < 40);
    }

    void tuningIsComparedWithWhatWasOpened() {
        Framed app;
        const QColor before = app.shownAt(0.25);
        FormDriver(app.showPanel("inspector")).pickColor("_Color", "000000").close();
        QCOMPARE(app.shownAt(0.25), QColor(Qt::black));
        app.trigger("Compare Before and After Tuning");
        QCOMPARE(app.shownAt(0.25), before);
    }
};

SHEEN_SUITE(FramePanelTest);

} // namespace sheen::test

#include "frame_panel_test.moc"
