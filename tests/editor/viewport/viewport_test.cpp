#include "editor/viewport/mesh_choice.h"
#include "editor/viewport/viewport.h"
#include "editor/viewport/viewport_panel.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QSlider>

#include <glm/glm.hpp>

namespace sheen::test {

class ViewportTest : public QObject {
    Q_OBJECT

    static void openScene(WindowFixture& app) {
        app.folder.write("red.shader", unlitShader("return float4(1, 0, 0, 1);"));
        app.folder.write("green.shader", unlitShader("return float4(0, 1, 0, 1);"));
        app.open(app.folder.write("scene.json", R"({"version": 1, "msaa": 1, "camera": {"position": [0, 0, -5]},
            "lights": [{"type": "directional", "rotation": [50, -30, 0]}, {"type": "point", "position": [0, -1.5, 0]}],
            "objects": [{"mesh": "sphere", "material": "red.shader"},
                        {"mesh": "cube", "position": [1.2, 0, 0], "material": "green.shader"}]})"));
    }

    static QPoint pointOf(WindowFixture& app, glm::vec3 position) {
        return editor::Lens(app.workspace().scene().camera, app.viewport().size()).project(position)->toPoint();
    }

    static QColor colorAt(WindowFixture& app, QPoint point) {
        return app.pixel(1.0 * point.x() / app.viewport().width(), 1.0 * point.y() / app.viewport().height());
    }

private slots:
    void orbitPanAndZoomAreNotEdits() {
        WindowFixture app;
        openScene(app);
        QWidget& view = app.viewport();
        const glm::vec3& eye = app.workspace().scene().camera.transform.position;
        app.drag(view, {10, 10}, {110, 40});
        QVERIFY(eye.x < -1 && eye.y > 0.5f);
        QVERIFY(std::abs(glm::length(eye) - 5) < 1e-3f);
        QCOMPARE(app.pixel(), QColor(Qt::red));
        app.drag(view, {10, 10}, {60, 30}, Qt::MiddleButton);
        QVERIFY((pointOf(app, {}) - view.rect().center() - QPoint(50, 20)).manhattanLength() <= 3);
        app.trigger("resetView");
        QWheelEvent wheel({}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&view, &wheel);
        QVERIFY(eye.x == 0 && eye.z > -5 && eye.z < -4);
        QVERIFY(!app.window.isWindowModified());
        QVERIFY(!app.workspace().undoStack().canUndo());
    }

    void aClickPicksAnObjectAndItsArrowMovesIt() {
        WindowFixture app;
        openScene(app);
        const QPoint cube = pointOf(app, {1.2, 0, 0});
        QTest::mouseClick(&app.viewport(), Qt::LeftButton, {}, cube);
        app.settle();
        QVERIFY(app.workspace().selection() == editor::Selection(app.workspace().scene().objects.ids()[1]));
        QCOMPARE(app.workspace().material()->shader, app.folder.path("green.shader"));
        app.drag(app.viewport(), cube - QPoint(0, 35), cube - QPoint(-20, 135));
        const glm::vec3 moved = app.workspace().scene().objects[1].transform.position;
        QVERIFY(moved.x == 1.2f && moved.z == 0);
        QVERIFY((pointOf(app, moved) - cube + QPoint(0, 100)).manhattanLength() <= 3);
        QCOMPARE(colorAt(app, cube - QPoint(0, 100)), QColor(Qt::green));
        QCOMPARE(app.workspace().undoStack().count(), 1);
        QTest::mouseClick(&app.viewport(), Qt::LeftButton, {}, {5, 5});
        app.settle();
        QVERIFY(app.workspace().selection() == editor::Selection());
    }

    void lightsAreDraggedAndSwung() {
        WindowFixture app;
        openScene(app);
        const scene::Table<scene::Light> before = app.workspace().scene().lights;
        app.drag(app.viewport(), {10, 10}, {90, 10}, Qt::RightButton);
        QVERIFY(app.workspace().scene().lights[0].transform.forward().x < before[0].transform.forward().x - 0.1f);
        const QPoint bulb = pointOf(app, before[1].transform.position);
        app.drag(app.viewport(), bulb, bulb + QPoint(-60, 10));
        QVERIFY((pointOf(app, app.workspace().scene().lights[1].transform.position) - bulb - QPoint(-60, 10))
                    .manhattanLength() <= 3);
        app.workspace().undoStack().undo();
        app.workspace().undoStack().undo();
        QVERIFY(app.workspace().scene().lights == before);
    }

    void theMeshCanBeChanged() {
        WindowFixture app;
        openScene(app);
        editor::MeshChoice& choice = app.window.viewport().meshChoice();
        const QPoint corner = pointOf(app, {-0.45, 0.45, -0.5});
        QCOMPARE(colorAt(app, corner), QColor(Qt::black));
        QTest::keyClicks(&choice, "Cube");
        app.settle();
        QCOMPARE(app.workspace().scene().objects[0].mesh, "cube");
        QCOMPARE(colorAt(app, pointOf(app, {-0.25, 0.25, -0.25})), QColor(Qt::red));
    }

    void timeIsSteppedScrubbedAndRewound() {
        WindowFixture app;
        app.openOnQuad(unlitShader("return _Time.y;"));
        for (int step = 0; step < 12; ++step)
            app.trigger("stepTime");
        QVERIFY(isNear(app.pixel(), {51, 51, 51}));
        for (int step = 0; step < 4; ++step)
            QTest::keyClick(app.find<QSlider>("scrubber"), Qt::Key_Right);
        QVERIFY(isNear(app.pixel(), {153, 153, 153}));
        app.trigger("rewind");
        QCOMPARE(app.pixel(), QColor(Qt::black));
    }

    void aSlowSceneIsRoughWhileMovingAndSharpAtRest() {
        const QSize full(1200, 800);
        QCOMPARE(editor::movingSize(full, 0.02), full);
        QCOMPARE(editor::movingSize(full, 0.17), full / 2);
        QCOMPARE(editor::movingSize(full, 5), full / 4);
    }
};

SHEEN_SUITE(ViewportTest);

} // namespace sheen::test

#include "viewport_test.moc"
