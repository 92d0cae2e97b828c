#include "editor/preview/preview.h"
#include "editor/viewport/viewport.h"
#include "editor/viewport/viewport_panel.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/render/scene/unity_text.h"
#include "tests/support/registry.h"

namespace sheen::test {

class BakingTest : public QObject {
    Q_OBJECT

    using State = editor::BakeWatcher::State;

    /// An orange wall fills the view, right behind a vast white light.
    static void openWall(WindowFixture& app) {
        app.open(app.folder.write("wall.json", R"({
            "msaa": 1, "baking": {"resolution": 2, "samples": 16},
            "lights": [{"type": "area", "position": [0, 0, -0.01], "size": [99, 99], "range": 999}],
            "objects": [{"scale": 20, "static": true, "material": "Diffuse", "set": {"_Color": [0.8, 0.4, 0.2, 1]}}]})"));
    }

private slots:
    void thePictureFollowsTheBakeThroughEditsAndUndo() {
        WindowFixture app;
        openWall(app);
        QVERIFY(isNear(app.pixel(), QColor(204, 102, 51)));
        QVERIFY(!app.find<QWidget>("bakeBadge")->isVisible());
        app.workspace().edit("Dim", [](scene::Scene& scene) { scene.lights.edit(0).color = {1, 0.5f, 0}; });
        app.settle();
        QVERIFY(isNear(app.pixel(), QColor(204, 51, 0)));
        app.trigger("bakedLightAlone");
        app.settle();
        QVERIFY(isNear(app.pixel(), QColor(255, 128, 0)));
        app.trigger("undo");
        app.settle();
        QVERIFY(isNear(app.pixel(), Qt::white));
    }

    void aBakeCanBeStoppedAndResumedAndAStaticChangeStartsAnother() {
        WindowFixture app;
        openWall(app);
        editor::BakeWatcher& bake = app.preview().bake();
        app.workspace().edit("Refine", [](scene::Scene& scene) { scene.baking = {.samples = 65'536}; });
        QTRY_VERIFY_WITH_TIMEOUT(bake.state() == State::Baking && bake.progress() > 0, 60'000);
        QVERIFY(app.find<QWidget>("bakeBadge")->isVisible());
        app.trigger("stopBake");
        app.settle();
        QVERIFY(bake.state() == State::Stopped);
        QVERIFY(FormDriver(app.viewport()).says("Bake stopped"));
        QVERIFY(isNear(app.pixel(), QColor(204, 102, 51)));

        const float stoppedAt = bake.progress();
        app.trigger("stopBake");
        QTRY_VERIFY_WITH_TIMEOUT(bake.state() == State::Baking && bake.progress() > stoppedAt, 60'000);
        app.trigger("stopBake");
        app.workspace().edit("Roughen", [](scene::Scene& scene) { scene.baking = {.resolution = 1, .samples = 4}; });
        app.settle();
        QVERIFY(bake.state() == State::Done);
    }

    void anObjectThatOnlyTheBakeLightsIsNotCalledAbsent() {
        WindowFixture app;
        openWall(app);
        const auto notes = [&] { return app.window.viewport().viewport().notes().join(' '); };
        app.workspace().edit("Unbake", [](scene::Scene& scene) { scene.baking.enabled = false; });
        QTRY_VERIFY_WITH_TIMEOUT(notes().contains("does not show"), 60'000);
        app.workspace().edit("Bake", [](scene::Scene& scene) { scene.baking = {.samples = 8}; });
        QTRY_VERIFY_WITH_TIMEOUT(notes().isEmpty(), 60'000);
    }

    void unitysLightmapsAreUsedWhileTheBakedLightsAreInPlace() {
        WindowFixture app;
        app.folder.write("Lighting.asset", unity::header + unity::record(1120, 1, "m_Name: Lighting"));
        app.open(
            app.folder.write("wall.json", R"({"baking": {"unity": "Lighting.asset"}, "lights": [{"mode": "baked"}]})"));
        const auto moveLightTo = [&](float x) {
            app.workspace().edit("Move", [x](scene::Scene& scene) { scene.lights.edit(0).transform.position.x = x; });
            return app.workspace().scene().baking.unityData() != nullptr;
        };
        QVERIFY(!moveLightTo(1));
        QVERIFY(moveLightTo(0));
    }

    void theFirstAreaLightMakesObjectsStaticAndAllIsSaved() {
        WindowFixture app;
        const std::string path =
            app.folder.write("wall.json", R"({"baking": {"samples": 4}, "objects": [{"material": "Diffuse"}]})");
        app.open(path);
        QVERIFY(isNear(app.pixel(), Qt::black));
        const FormDriver form(app.showPanel("scene"));
        form.click("plus");
        FormDriver::pick("Area light");
        form.enter("Width", "2.5");
        app.settle();
        QVERIFY(app.pixel().red() > 30);
        app.trigger("save");
        app.reopen();
        const scene::Scene& scene = app.workspace().scene();
        QVERIFY(scene.objects[0].isStatic && scene.lights[0].size.x == 2.5f && scene.baking.samples == 4);
    }
};

SHEEN_SUITE(BakingTest);

} // namespace sheen::test

#include "baking_test.moc"
