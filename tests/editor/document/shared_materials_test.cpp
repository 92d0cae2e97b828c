#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

namespace sheen::test {

class SharedMaterialsTest : public QObject {
    Q_OBJECT

    /// Two quads that fill the view's halves.
    static void openPair(WindowFixture& app, const std::string& material) {
        const std::string guid(32, 'a');
        app.folder.write("level.shader",
                         unlitShader("return _Level;", "_Level (\"Level\", Range(0, 1)) = 0", "float _Level;"));
        app.folder.write("level.shader.meta", "fileFormatVersion: 2\nguid: " + guid + "\n");
        app.folder.write("level.mat",
                         "%YAML 1.1\n--- !u!21 &2100000\nMaterial:\n  m_Shader: {fileID: 4800000, guid: " + guid +
                             ", type: 3}\n  m_SavedProperties:\n    m_Floats:\n    - _Level: 0.2\n");
        const auto quad = [&](int x) {
            return fmt::format(R"({{"position": [{}, 0, 0], "scale": 20, "material": "{}"}})", x, material);
        };
        app.open(app.folder.write("scene.json", fmt::format(R"({{"objects": [{}, {}]}})", quad(-10), quad(10))));
    }

    static void tune(WindowFixture& app, float level, editor::EditStep step = editor::EditStep::Single) {
        app.workspace().editMaterial(
            app.workspace().currentSlot(), "Tune",
            [level](assets::Material& material) { material.values["_Level"] = level; }, step);
    }

    static QList<int> levels(WindowFixture& app) { return {app.pixel(0.25).red(), app.pixel(0.75).red()}; }

private slots:
    void tuningAMatChangesEveryObjectOnIt() {
        WindowFixture app;
        openPair(app, "level.mat");
        QCOMPARE(app.workspace().scene().materials.size(), 1u);
        QCOMPARE(levels(app), (QList{51, 51}));
        tune(app, 0.6f);
        QCOMPARE(levels(app), (QList{153, 153}));

        app.trigger("save");
        app.reopen();
        QCOMPARE(levels(app), (QList{153, 153}));
        tune(app, 1);
        QCOMPARE(levels(app), (QList{255, 255}));
        app.workspace().undoStack().undo();
        QCOMPARE(levels(app), (QList{153, 153}));
    }

    void objectsOnABareShaderAreTunedApart() {
        WindowFixture app;
        openPair(app, "level.shader");
        tune(app, 0.6f);
        QCOMPARE(levels(app), (QList{153, 0}));
    }

    void anUndoStepHoldsOnlyWhatChanged() {
        WindowFixture app;
        openPair(app, "level.mat");
        for (const float level : {0.3f, 0.4f, 0.5f})
            tune(app, level, editor::EditStep::Continuing);
        const scene::ObjectId right = app.workspace().scene().objects.ids()[1];
        app.workspace().edit("Rename", [&](scene::Scene& scene) { scene.objects.edit(right).name = "Wall"; });

        QCOMPARE(app.workspace().document().history().size(), 2u);
        const scene::Changes& drag = app.workspace().document().history().front();
        QVERIFY(drag.isTuning() && drag.materials.rows.size() == 1);
        QCOMPARE(std::get<float>(drag.materials.rows[0].before->values.at("_Level")), 0.2f);
        const scene::Changes& renaming = app.workspace().document().history().back();
        QVERIFY(renaming.objects.rows.size() == 1 && renaming.objects.touches(right));
        QVERIFY(!renaming.objects.changesOrder() && renaming.materials.empty() && !renaming.settings);
    }

    void theSelectionFollowsItsObjectThroughOtherEdits() {
        WindowFixture app;
        openPair(app, "level.shader");
        const std::vector<scene::ObjectId> ids = app.workspace().scene().objects.ids();
        app.workspace().select(ids[1]);
        app.workspace().edit("Delete", [&](scene::Scene& scene) { scene.objects.remove(ids[0]); });
        QCOMPARE(app.workspace().selection(), editor::Selection(ids[1]));
        app.workspace().undoStack().undo();
        tune(app, 1);
        QCOMPARE(levels(app), (QList{0, 255}));
    }
};

SHEEN_SUITE(SharedMaterialsTest);

} // namespace sheen::test

#include "shared_materials_test.moc"
