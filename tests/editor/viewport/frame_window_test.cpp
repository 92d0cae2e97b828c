#include "editor/preview/presenter.h"
#include "editor/theme/theme.h"
#include "editor/viewport/footprint.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QPainter>
#include <QScreen>
#include <QTest>

namespace sheen::test {
namespace {

/// What the X server shows of the viewport, other windows included.
QImage viewportOnScreen(WindowFixture& app) {
    const QWidget& viewport = app.viewport();
    const QPoint corner = viewport.mapToGlobal(QPoint());
    return viewport.screen()->grabWindow(0, corner.x(), corner.y(), viewport.width(), viewport.height()).toImage();
}

QColor colorOnScreen(WindowFixture& app, double x = 0.5, double y = 0.5) {
    const QImage shown = viewportOnScreen(app);
    return shown.pixelColor(qRound(x * shown.width()), qRound(y * shown.height()));
}

/// Once nothing more is on its way there.
QImage settledScreen(WindowFixture& app) {
    app.settle();
    do {
        QTest::qWait(30);
    } while (app.preview().presenter().isBusy());
    return viewportOnScreen(app);
}

/// The first frame is read back, so this draws a second.
void openAndRedraw(WindowFixture& app, const std::string& shader) {
    app.openOnQuad(shader);
    settledScreen(app);
    app.preview().resetFeedback();
    app.settle();
}

double shareOfUnlikePixels(const QImage& image, const QImage& other, int margin) {
    int unlike = 0;
    for (int y = margin; y < image.height() - margin; ++y) {
        for (int x = 0; x < image.width(); ++x)
            unlike += image.pixel(x, y) != other.pixel(x, y) && !isNear(image.pixel(x, y), other.pixel(x, y));
    }
    return static_cast<double>(unlike) / image.width() / image.height();
}

/// The screen with gizmos and the floating tools, with each kind of comparison, and after a resize.
std::vector<QImage> screensOfATour(bool isDirect) {
    qputenv("SHEEN_DIRECT_FRAMES", isDirect ? "1" : "0");
    WindowFixture app;
    openAndRedraw(app, unlitShader("return float4(i.uv, _Blue, 0.25);", "_Blue (\"Blue\", Float) = 0", "float _Blue;"));
    editor::Workspace& workspace = app.workspace();
    workspace.editMaterial(workspace.currentSlot(), "Blue", [](assets::Material& m) { m.values["_Blue"] = 0.2f; });
    workspace.select(workspace.currentObject());
    std::vector<QImage> screens = {settledScreen(app)};
    for (const auto mode : {editor::Comparison::Mode::Wipe, editor::Comparison::Mode::Difference}) {
        app.preview().setComparison(editor::Comparison{editor::Variation::BeforeTuning, mode});
        screens.push_back(settledScreen(app));
    }
    app.preview().setComparison({});
    app.window.resize(app.window.size() - QSize(101, 53));
    screens.push_back(settledScreen(app));
    if (app.preview().shot()->image.isNull() != isDirect)
        screens.clear();
    return screens;
}

} // namespace

class FrameWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (QGuiApplication::platformName() != "xcb")
            QSKIP("Frames stay with the driver only on X11.");
    }

    void init() { qputenv("SHEEN_DIRECT_FRAMES", "1"); }
    void cleanup() { qunsetenv("SHEEN_DIRECT_FRAMES"); }

    void showsFramesThatAreNeverReadBack() {
        WindowFixture app;
        openAndRedraw(app, unlitShader("return float4(step(0.5, i.uv), 1, 0);"));
        QVERIFY(app.preview().shot()->rendering.picture);
        QVERIFY(app.preview().shot()->image.isNull() && app.preview().shot()->rendering.image.bytes.empty());
        QTRY_COMPARE(colorOnScreen(app, 0.4, 0.6), QColor(0, 0, 255));
        QCOMPARE(colorOnScreen(app, 0.6, 0.6), QColor(255, 0, 255));
        QCOMPARE(colorOnScreen(app, 0.4, 0.4), QColor(0, 255, 255));

        app.select("1, 0);");
        WindowFixture::type("0, 0);");
        QTRY_COMPARE(colorOnScreen(app, 0.6, 0.6), QColor(255, 0, 0));

        app.preview().setPaused(true);
        QTRY_COMPARE(colorOnScreen(app, 0.6, 0.6), editor::theme::colors().field);
        app.preview().setPaused(false);
        QTRY_COMPARE(colorOnScreen(app, 0.6, 0.6), QColor(255, 0, 0));
    }

    void endsOnTheLastOfFramesThatFollowEachOther() {
        WindowFixture app;
        openAndRedraw(app, unlitShader("return float4(0, _WorldSpaceCameraPos.x * 100, 0, 1);"));
        int step = 0;
        const auto moveOn = [&] {
            scene::Camera camera = app.workspace().scene().camera;
            camera.transform.position.x = static_cast<float>(++step) / 2000;
            app.workspace().setCamera(camera);
        };
        // Each is wanted while the one before is being drawn.
        const QObject listener;
        connect(&app.preview(), &editor::Preview::drawingChanged, &listener, [&](bool isDrawing) {
            if (isDrawing && step < 20)
                moveOn();
        });
        moveOn();
        QTRY_COMPARE_WITH_TIMEOUT(colorOnScreen(app), QColor(0, 255, 0), 60'000);
        QVERIFY(app.preview().shot()->rendering.picture);
    }

    void survivesBeingHiddenWhileItDraws() {
        WindowFixture app;
        openAndRedraw(app, unlitShader("return float4(1, 0, 0, 1);"));
        for (const bool isBusy : {false, true, true}) {
            app.window.show();
            QTRY_COMPARE(colorOnScreen(app), QColor(255, 0, 0));
            settledScreen(app);
            if (isBusy) {
                app.preview().presenter().expectFrame();
                app.preview().presenter().repaint();
            }
            app.window.hide();
        }
    }

    void readsBackASoftwareRenderersFrames() {
        qunsetenv("SHEEN_DIRECT_FRAMES");
        WindowFixture app;
        openAndRedraw(app, unlitShader("return float4(1, 0, 0, 1);"));
        QCOMPARE(app.pixel(), QColor(255, 0, 0));
        QTRY_COMPARE(colorOnScreen(app), QColor(255, 0, 0));
    }

    void looksAsReadBackFramesDo() {
        const std::vector<QImage> direct = screensOfATour(true);
        const std::vector<QImage> readBack = screensOfATour(false);
        QCOMPARE(direct.size(), 4u);
        QCOMPARE(readBack.size(), 4u);
        for (std::size_t index = 0; index < direct.size(); ++index) {
            QCOMPARE(direct[index].size(), readBack[index].size());
            // Qt shades the edges of letters differently on a transparent ground, and captions are in the margins.
            QCOMPARE_LT(shareOfUnlikePixels(direct[index], readBack[index], 40), 0.0002);
            QCOMPARE_LT(shareOfUnlikePixels(direct[index], readBack[index], 0), 0.015);
        }
    }

    void followsWidgetsThatFloatOverThePicture() {
        WindowFixture app;
        openAndRedraw(app, unlitShader("return float4(1, 0, 0, 1);"));
        QWidget card(&app.viewport());
        card.setStyleSheet("background: rgba(0, 0, 255, 20%)");
        card.setGeometry(app.viewport().rect().marginsRemoved({40, 40, 40, 40}));
        card.show();
        QTRY_VERIFY(isNear(colorOnScreen(app), QColor(204, 0, 51)));
        card.hide();
        QTRY_COMPARE(colorOnScreen(app), QColor(255, 0, 0));
    }

    void keepsThePictureOfAContextThatIsGone() {
        WindowFixture app;
        openAndRedraw(app, unlitShader("return float4(1, 0, 0, 1);"));
        app.preview().enqueue(
            &app.window, [](pipeline::Renderer&) -> Result<void> { throw std::bad_alloc(); },
            [](const Result<void>&) {});
        app.settle();
        app.preview().presenter().repaint();
        settledScreen(app);
        QCOMPARE(colorOnScreen(app), QColor(255, 0, 0));
        app.select("1, 0, 0");
        WindowFixture::type("0, 1, 0");
        QTRY_COMPARE(colorOnScreen(app), QColor(0, 255, 0));
        QVERIFY(app.preview().shot()->rendering.picture);
    }

    void keepsAHeldPictureAndReusesTheOthers() {
        WindowFixture app;
        openAndRedraw(app, unlitShader("return 1;"));
        const gl::PicturePtr held = app.preview().shot()->rendering.picture;
        std::set<unsigned> textures;
        for (int frame = 0; frame < 8; ++frame) {
            app.preview().resetFeedback();
            app.settle();
            textures.insert(app.preview().shot()->rendering.picture->texture);
        }
        QVERIFY(!textures.contains(held->texture));
        QVERIFY(textures.size() <= 4);
    }

    void findsWhereAnOverlayPaints() {
        QWidget widget;
        widget.resize(1000, 600);
        const auto paint = [](QPainter& painter) {
            painter.setPen(QPen(Qt::white, 5));
            painter.drawEllipse(QPointF(64, 64), 31, 31);
            painter.drawLine(960, 30, 960, 190);
            painter.drawText(QRect(300, 500, 200, 60), Qt::TextWordWrap, "Difference × 4 差异");
            painter.fillRect(700, 300, 20, 20, Qt::red);
        };
        const QRegion footprint = editor::footprintOf(widget, paint);
        QVERIFY(!footprint.intersects(QRect(200, 0, 700, 250)));
        QImage blank(widget.size(), QImage::Format_RGB32);
        blank.fill(Qt::black);
        QImage outside = blank;
        QPainter painter(&outside);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRegion(QRegion(widget.rect()) - footprint);
        paint(painter);
        painter.end();
        QCOMPARE(outside, blank);
    }
};

SHEEN_SUITE(FrameWindowTest);

} // namespace sheen::test

#include "frame_window_test.moc"
