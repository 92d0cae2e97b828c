#include "editor/widgets/entry_list.h"
#include "editor/widgets/quick_pick.h"
#include "render/compiler/source/files.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/render/assets/mesh/sample_models.h"
#include "tests/render/scene/unity_text.h"
#include "tests/support/registry.h"

#include <QLineEdit>
#include <QPushButton>

namespace sheen::test {

class UnityScenesTest : public QObject {
    Q_OBJECT

    static std::string add(const ScratchFolder& folder, const std::string& name, std::string_view bytes, int guid) {
        folder.write("Assets/" + name + ".meta", "fileFormatVersion: 2\nguid: " + unity::guid(guid) + '\n');
        return folder.write("Assets/" + name, bytes);
    }

    /// A red bank fills the view's left half, and blue water its right.
    static std::string riverText(const char* water = "Water") {
        return unity::header + unity::entity({.id = 10, .name = "Valley"}) +
               unity::drawn({.id = 20, .name = "Bank", .father = 11, .x = -5, .scale = 10},
                            unity::reference(2, 2100000), unity::quadMesh) +
               unity::drawn({.id = 30, .name = water, .father = 11, .x = 5, .scale = 10}, unity::reference(3, 2100000),
                            unity::quadMesh) +
               unity::camera(40) + unity::entity({.id = 50, .name = "Sun"}) + unity::component(108, 50, 2, "m_Type: 1");
    }

    static std::string writeRiver(const ScratchFolder& folder) {
        add(folder, "Paint.shader", unity::colorShader, 1);
        add(folder, "Red.mat", unity::material(1, "{r: 1, g: 0, b: 0, a: 1}"), 2);
        add(folder, "Blue.mat", unity::material(1, "{r: 0, g: 0, b: 1, a: 1}"), 3);
        return add(folder, "River.unity", riverText(), 4);
    }

    static void clickWater(WindowFixture& app) {
        QWidget& view = app.viewport();
        QTest::mouseClick(&view, Qt::LeftButton, {}, QPoint(view.width() * 9 / 10, view.height() * 9 / 10));
        QTRY_COMPARE(app.workspace().material()->origin, app.folder.path("Assets/Blue.mat"));
    }

    static void paintGreen(WindowFixture& app) {
        app.workspace().editMaterial(app.workspace().currentSlot(), "Tune", [](assets::Material& material) {
            material.values["_Color"] = glm::vec4(0, 1, 0, 1);
        });
    }

    static std::string currentName(WindowFixture& app) {
        return app.workspace().scene().objects[app.workspace().currentObject()].name;
    }

private slots:
    void aClickedPartIsTunedAndOnlyItsMaterialIsWritten() {
        WindowFixture app;
        const std::string river = writeRiver(app.folder);
        const std::string red = *readBytes(app.folder.path("Assets/Red.mat"));
        app.open(river);
        clickWater(app);
        paintGreen(app);
        QVERIFY(app.window.isWindowModified());
        app.trigger("save");
        QTRY_VERIFY(!app.window.isWindowModified());
        QCOMPARE(*readBytes(app.folder.path("Assets/Blue.mat")), unity::material(1, "{r: 0, g: 1, b: 0, a: 1}"));
        QCOMPARE(*readBytes(app.folder.path("Assets/Red.mat")), red);
        QCOMPARE(*readBytes(river), riverText());
    }

    void movedLightsAndCamerasAreKeptAsTheView() {
        const ScratchFolder files;
        const std::string river = writeRiver(files);
        {
            WindowFixture first;
            first.open(river);
            scene::Camera camera = first.workspace().scene().camera;
            camera.transform.position.x = 4;
            first.workspace().setCamera(camera);
            first.workspace().edit("Turn", [](scene::Scene& scene) { scene.lights.edit(0).transform.rotation.y = 40; });
            QVERIFY(!first.window.isWindowModified());
        }
        WindowFixture app(WindowFixture::Run::Next);
        app.open(river);
        QCOMPARE(app.workspace().scene().camera.transform.position.x, 4.0f);
        QCOMPARE(app.workspace().scene().lights[0].transform.rotation.y, 40.0f);
        QCOMPARE(*readBytes(river), riverText());
    }

    void otherEditsAreSavedAsASheenScene() {
        WindowFixture app;
        const std::string river = writeRiver(app.folder);
        app.open(river);
        app.workspace().edit("Move", [](scene::Scene& scene) { scene.objects.edit(0).transform.position.x = 4; });
        app.choosePathNext(app.folder.path("mine.json"));
        app.trigger("save");
        QTRY_VERIFY(!app.window.isWindowModified());
        QCOMPARE(*readBytes(river), riverText());
        app.open(river);
        QCOMPARE(app.pixel(0.6), QColor(Qt::blue));
        app.open(app.folder.path("mine.json"));
        QCOMPARE(app.pixel(0.6), QColor(Qt::red));
    }

    void aSceneThatUnitySavesIsReadAgainAndTuningStays() {
        WindowFixture app;
        app.open(writeRiver(app.folder));
        clickWater(app);
        paintGreen(app);
        app.folder.write("Assets/River.unity", riverText("Lake"));
        QTRY_COMPARE_WITH_TIMEOUT(app.workspace().scene().objects[2].name, "Lake", 30'000);
        QCOMPARE(app.pixel(0.9), QColor(Qt::green));
        QVERIFY(app.window.isWindowModified());
    }

    void theTreeOpensAndIsSearched() {
        WindowFixture app;
        app.open(writeRiver(app.folder));
        const FormDriver panel(app.showPanel("scene"));
        const QAbstractItemModel& rows = *panel.get<editor::EntryList>().model();
        QTRY_COMPARE(rows.rowCount(), 3);
        clickWater(app);
        QTRY_COMPARE(rows.rowCount(), 5);
        panel.search("red");
        QTRY_COMPARE(rows.rowCount(), 2);
        QTest::keyClick(&panel.get<QLineEdit>(), Qt::Key_Return);
        QCOMPARE(currentName(app), "Bank");
        QVERIFY(std::abs(app.workspace().scene().camera.transform.position.x + 5) < 0.01f);
    }

    void aShaderOffersItsMaterialsAndAMaterialItsScenes() {
        WindowFixture app;
        writeRiver(app.folder);
        const FormDriver window(app.window);
        const auto pick = [&](const char* name) {
            auto* query = window.get<editor::QuickPick>().findChild<QLineEdit*>();
            QTest::keyClicks(query, name);
            QTest::keyClick(query, Qt::Key_Return);
            QTRY_COMPARE(app.workspace().input(), app.folder.path("Assets/" + std::string(name)));
        };
        app.open(app.folder.path("Assets/Paint.shader"));
        window.get("materialOffer").findChild<QPushButton*>()->click();
        pick("Blue.mat");
        app.trigger("Used By…");
        pick("River.unity");
        QCOMPARE(currentName(app), "Water");
        QCOMPARE(app.pixel(), QColor(Qt::blue));
    }

    void aBlendShapeHasASlider() {
        WindowFixture app;
        app.open(app.folder.write("Character.fbx", fbxArm));
        const scene::ObjectId arm = app.workspace().currentObject();
        app.workspace().select(arm);
        FormDriver(app.showPanel("scene")).enter("Long", "40");
        QCOMPARE(app.workspace().scene().objects[arm].shapeWeights, std::vector{40.0f});
    }
};

SHEEN_SUITE(UnityScenesTest);

} // namespace sheen::test

#include "unity_scenes_test.moc"
