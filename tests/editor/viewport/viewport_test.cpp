#include "editor/viewport/mesh_choice.h"
#include "editor/viewport/shot_painter.h"
#include "editor/viewport/viewport.h"
#include "editor/viewport/viewport_panel.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QSlider>

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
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
    void ringsTurnAndBoxesScale() {
        WindowFixture app;
        openScene(app);
        app.workspace().select(app.workspace().scene().objects.ids()[0]);
        const QPoint centre = pointOf(app, {});
        const auto transform = [&] { return app.workspace().scene().objects[0].transform; };
        app.viewport().setFocus();

        // The handles are 70 points long, so 35 along the ring are half a radian.
        app.type("e");
        app.drag(app.viewport(), centre + QPoint(49, -49), centre + QPoint(49 - 25, -49 - 25));
        QVERIFY(glm::distance(transform().rotation, {0, 0, glm::degrees(0.5f)}) < 1);
        app.workspace().undoStack().undo();

        app.type("r");
        app.drag(app.viewport(), centre + QPoint(60, 0), centre + QPoint(130, 0));
        QVERIFY(glm::distance(transform().scale, {2, 1, 1}) < 0.01f);
        app.drag(app.viewport(), centre, centre - QPoint(70, 0));
        QVERIFY(glm::distance(transform().scale, {1, 0.5f, 0.5f}) < 0.01f);
        QCOMPARE(transform().position, glm::vec3(0));
    }

    void aDroppedMaterialGoesOnTheObjectUnderIt() {
        WindowFixture app;
        openScene(app);
        const std::string path = app.folder.write("red.sheenmat", R"({"shader": "red.shader"})");
        const QPoint cube = pointOf(app, {1.2f, 0, 0});
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
        QDragEnterEvent enter(cube, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.viewport(), &enter);
        QDropEvent release(cube, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.viewport(), &release);
        QCOMPARE(colorAt(app, cube), QColor(Qt::red));
        QCOMPARE(app.workspace().material()->origin, path);
    }

    void guidesAreDrawnButNotExported() {
        WindowFixture app;
        app.folder.write("a.shader", unlitShader("return float4(0, 0, 1, 1);"));
        app.open(app.folder.write("scene.json", R"({"msaa": 1, "camera": {"position": [0, 0.5, -2]},
            "objects": [{"mesh": "quad", "position": [0, 0.5, 0], "material": "a.shader"}]})"));
        const QImage plain = app.preview().shot()->image;
        const int draws = editor::drawCountOf(*app.preview().shot());
        const auto changesNear = [&](const char* guide, glm::vec3 point) {
            app.trigger(guide);
            app.settle();
            const QRect area(pointOf(app, point) - QPoint(2, 2), QSize(5, 5));
            const bool differs = app.preview().shot()->image.copy(area) != plain.copy(area);
            app.trigger(guide);
            return differs;
        };
        QVERIFY(changesNear("wireframe", {0, 0.5f, 0}) && !changesNear("wireframe", {0.3f, 0.5f, 0}));
        QVERIFY(changesNear("grid", {1, 0, 0.5f}) && !changesNear("grid", {0.2f, 0.2f, 0}));
        QVERIFY(changesNear("normals", {0.5f, 1, -0.06f}) && !changesNear("normals", {0, 0.5f, 0}));

        app.trigger("wireframe");
        app.settle();
        QCOMPARE(editor::drawCountOf(*app.preview().shot()), draws);
        QGuiApplication::clipboard()->clear();
        app.trigger("Screenshot to Clipboard");
        QTRY_COMPARE(QGuiApplication::clipboard()->image().convertToFormat(QImage::Format_RGB32), plain);
    }

    void theExportFrameGivesThePictureItsProportions() {
        WindowFixture app;
        openScene(app);
        app.trigger("16:9");
        app.settle();
        const QSize size = app.preview().shot()->image.size();
        QVERIFY(std::abs(size.width() * 9 / 16 - size.height()) <= 1);
    }

    void itSaysWhyTheSubjectDoesNotShow() {
        WindowFixture app;
        app.openOnQuad(unlitShader("clip(-1); return 1;"));
        const auto notes = [&] { return app.window.viewport().viewport().notes().join(' '); };
        QTRY_VERIFY_WITH_TIMEOUT(notes().contains("every pixel is clipped"), 60'000);
        app.select("-1");
        app.type("1");
        QTRY_VERIFY_WITH_TIMEOUT(notes().isEmpty(), 60'000);
    }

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
        const QPoint cube = pointOf(app, {1.2f, 0, 0});
        QWheelEvent wheel(cube, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&view, &wheel);
        QVERIFY(eye.z > -5 && eye.z < -4);
        QVERIFY((pointOf(app, {1.2f, 0, 0}) - cube).manhattanLength() <= 2);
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

    void theDensePlaneCarriesWavesAndFillsTheView() {
        WindowFixture app;
        // The vertices of Unity's plane lie on whole numbers, where this wave is black.
        app.open(app.folder.write("wave.shader", R"(Shader "Wave" { SubShader { Pass { CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            float4 vert(float4 p : POSITION, out float wave : TEXCOORD0) : SV_Position {
                wave = abs(sin(p.x * 3.14159));
                return UnityObjectToClipPos(p);
            }
            float4 frag(float wave : TEXCOORD0) : SV_Target { return float4(wave, 0, 0, 1); }
            ENDCG } } })"));
        const auto distance = [&] { return glm::length(app.workspace().scene().camera.transform.position); };
        const float distanceToBall = distance();
        editor::MeshChoice& choice = app.window.viewport().meshChoice();
        QTest::keyClicks(&choice, "Dense");
        app.settle();
        QVERIFY(colorAt(app, pointOf(app, {0.5f, 0, 0})).red() > 230);
        QVERIFY(colorAt(app, pointOf(app, {1, 0, 0})).red() < 60);
        const int width = std::abs(pointOf(app, {5, 0, 0}).x() - pointOf(app, {-5, 0, 0}).x());
        QVERIFY(width > app.viewport().width() / 2 && width < app.viewport().width());

        QTest::keyClick(&choice, Qt::Key_Home);
        QVERIFY(std::abs(distance() - distanceToBall) < 1e-3f);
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
