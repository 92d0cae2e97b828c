#include "editor/viewport/view_geometry.h"
#include "render/assets/material/inspector_rules.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/lit_scene.h"
#include "tests/render/scene/scene_edits.h"
#include "tests/support/registry.h"

namespace sheen::test {

class ScenePanelTest : public QObject {
    Q_OBJECT

    enum Row { Left, Right, Sun, Green, Blue };

    struct Staged : WindowFixture {
        FormDriver form{showPanel("scene")};
        editor::EntryList& list = form.get<editor::EntryList>();

        Staged() { openTwoObjectsUnderThreeLights(*this); }
        const scene::Scene& scene() { return workspace().scene(); }
        QString role(int row) {
            settle();
            return list.entry(row).note;
        }
    };

private slots:
    void lightsShowHowTheyReachTheObject() {
        Staged app;
        QCOMPARE(app.role(Sun), "Per pixel, main");
        QCOMPARE(app.role(Green), "Per pixel");
        FormDriver::clickEntry(app.list, Blue);
        app.form.choose("Render mode", "Not important");
        QCOMPARE(app.role(Blue), "Per vertex");
        app.form.choose("Type", "Directional light");
        QCOMPARE(app.role(Blue), "SH");
        FormDriver::clickEntry(app.list, Green);
        app.form.enter("Range", "1");
        QCOMPARE(app.role(Green), "Out of range");
        FormDriver::tickEntry(app.list, Sun);
        QCOMPARE(app.role(Sun), "Off");
    }

    void aLightsFieldsReachThePicture() {
        Staged app;
        QCOMPARE(app.pixel(0.25).red(), 153);
        FormDriver::clickEntry(app.list, Sun);
        app.form.enter("Rotation", "60", "Y");
        QVERIFY(std::abs(app.pixel(0.25).red() - 76) <= 1);
        app.form.enter("Intensity", "2");
        QCOMPARE(app.pixel(0.25).red(), 153);
    }

    void objectsAreMovedHiddenAndRenamed() {
        Staged app;
        FormDriver::clickEntry(app.list, Right);
        QCOMPARE(app.workspace().currentSlot().object(), app.scene().objects.ids()[1]);
        app.form.enter("Name", "Wall");
        QCOMPARE(app.list.entry(Right).text, "Wall");
        app.form.enter("Position", "50", "Y");
        QCOMPARE(app.pixel(0.75), QColor(Qt::black));
        FormDriver::tickEntry(app.list, Left);
        QCOMPARE(app.pixel(0.25), QColor(Qt::black));
        app.workspace().undoStack().setIndex(0);
        QCOMPARE(app.scene(), app.workspace().savedScene());
    }

    void addingDuplicatingAndDeletingCanBeUndone() {
        Staged app;
        for (const char* entry : {"Torus", "Spot light", "Reflection probe"}) {
            app.form.click("plus");
            FormDriver::pick(entry);
            app.settle();
        }
        QCOMPARE(app.list.count(), 8);
        QCOMPARE(app.scene().objects[2].mesh, "torus");
        QVERIFY(assets::usesStandardShader(materialOfObject(app.scene(), 2)));
        const QRectF view(app.viewport().rect());
        const editor::Lens lens(app.scene().camera, view.size());
        QVERIFY(view.contains(lens.project(app.scene().objects[2].transform.position).value()));
        const scene::Light& spot = app.scene().lights[app.scene().lights.size() - 1];
        QVERIFY(view.contains(lens.project(spot.transform.position).value()));
        FormDriver::clickEntry(app.list, Left);
        app.form.click("copy");
        QCOMPARE(app.workspace().selection(), editor::Selection(app.scene().objects.ids()[3]));
        app.form.choose("Mesh", "Cube");
        app.settle();
        QCOMPARE(app.scene().objects[3].mesh, "cube");
        for (int left = app.list.count(); left > 0; --left) {
            FormDriver::clickEntry(app.list, 0);
            QTest::keyClick(&app.list, Qt::Key_Delete);
        }
        QCOMPARE(app.list.count(), 0);
        QCOMPARE(app.pixel(), QColor(Qt::black));
        app.workspace().undoStack().setIndex(0);
        QCOMPARE(app.scene(), app.workspace().savedScene());
    }

    void ambientFogAndBackground() {
        Staged app;
        for (const Row light : {Sun, Green, Blue})
            FormDriver::tickEntry(app.list, light);
        app.workspace().select({});
        app.form.click("Ambient light");
        app.form.pickColor("Colour", "336699").close();
        QVERIFY(isNear(app.pixel(0.25), {0x33, 0x66, 0x99}));
        app.form.click("Ambient light");

        app.form.click("Fog");
        app.form.click("Enabled");
        app.form.pickColor("Colour", "ff0000").close();
        app.form.enter("Start", "0");
        app.form.enter("End", "0.1");
        QCOMPARE(app.pixel(0.25), QColor(Qt::red));

        app.form.click("Camera");
        app.form.enter("Rotation", "180", "Y");
        app.form.pickColor("Background", "00ff00").close();
        QCOMPARE(app.pixel(), QColor(Qt::green));
    }

    void aPanoramaBecomesTheSky() {
        Staged app;
        FormDriver::tickEntry(app.list, Left);
        app.choosePathNext(writePicture(app.folder.path("sky.png"), Qt::blue, {16, 8}));
        app.form.choose("Sky", "Panorama or Cubemap…");
        QVERIFY(FormDriver::waitFor([&] { return app.form.text("Sky") == "sky.png"; }));
        QVERIFY(isNear(app.pixel(0.25), Qt::blue));
    }

    void aUniformThatAScriptWouldSetBecomesAGlobal() {
        Staged app;
        app.openOnQuad(unlitShader("#if WET\nreturn _Rain;\n#else\nreturn 0;\n#endif", {},
                                   "float _Rain;\n#pragma multi_compile _ WET"));
        // That has replaced the open scene on disk.
        QTRY_COMPARE_WITH_TIMEOUT(app.workspace().scene().objects.size(), 1u, 30'000);
        app.form.click("Globals");
        app.form.enter("Keywords", "COLD, WET");
        app.settle();
        app.form.choose("Add", "_Rain");
        app.form.enter("_Rain", "0.4");
        QCOMPARE(app.pixel(), QColor(102, 102, 102));
        app.form.within("_Rain").click("more");
        FormDriver::pick("Delete");
        QCOMPARE(app.pixel(), QColor(Qt::black));
    }

    void qualitySettingsChangeTheRoles() {
        Staged app;
        app.form.click("Quality");
        app.form.enter("Pixel lights", "1");
        QCOMPARE(app.role(Green), "Per pixel");
        QCOMPARE(app.role(Blue), "Per vertex");
        app.form.choose("Render path", "Deferred");
        QCOMPARE(app.role(Blue), "Per pixel, deferred");
    }
};

SHEEN_SUITE(ScenePanelTest);

} // namespace sheen::test

#include "scene_panel_test.moc"
