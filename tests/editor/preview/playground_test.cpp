#include "editor/code/code_panel.h"
#include "editor/preview/preview.h"
#include "editor/widgets/file_dialogs.h"
#include "render/assets/output/video_writer.h"
#include "render/compiler/source/files.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>

namespace sheen::test {

class PlaygroundTest : public QObject {
    Q_OBJECT

    static void openCanvas(WindowFixture& app, const std::string& body, const std::string& properties = {},
                           const std::string& declarations = {}) {
        std::string shader = unlitShader(body, properties, declarations);
        shader.insert(shader.find("Pass {"), "Tags { \"PreviewType\" = \"Canvas\" } ZTest Always Cull Off\n");
        app.open(app.folder.write("canvas.shader", shader));
    }

    static QPoint placeIn(WindowFixture& app, double x, double y) {
        return QPointF(app.viewport().width() * x, app.viewport().height() * (1 - y)).toPoint();
    }

    /// Each frame adds 0.2 to the red of the one before.
    static void openCounter(WindowFixture& app) {
        openCanvas(app, "return float4(tex2D(previous, i.uv).r + 0.2, 0, 0, 1);", {}, "sampler2D previous;");
    }

private slots:
    void theMouseDrivesAProperty() {
        WindowFixture app;
        const FormDriver form(app.showPanel("inspector"));
        app.openOnQuad(unlitShader("return _Level;", R"(_Level ("Level", Range(0, 1)) = 0)", "float _Level;"));
        form.within("_Level").click("more");
        FormDriver::pick("Drive with the Mouse");
        FormDriver::pick("Mouse up");
        app.settle();
        app.movePointer(app.viewport(), placeIn(app, 0.1, 0.8));
        QVERIFY(isNear(app.pixel(), {204, 204, 204}));
    }

    void theMouseDrivesAGlobal() {
        WindowFixture app;
        app.folder.write("a.shader", unlitShader("return float4(_G.xyz, 1);", {}, "float4 _G;"));
        app.open(app.folder.write(
            "scene.json", R"({"globals": {"_G": [0, 0, 0, 0]}, "objects": [{"scale": 20, "material": "a.shader"}]})"));
        const FormDriver form(app.showPanel("scene"));
        form.click("Globals");
        form.within("_G").click("more");
        FormDriver::pick("Drive with the Mouse");
        FormDriver::pick("Mouse: x, y, button");
        app.trigger("save");
        app.reopen();
        const scene::Camera camera = app.workspace().scene().camera;
        QTest::mousePress(&app.viewport(), Qt::LeftButton, {}, placeIn(app, 0.5, 0.5));
        app.movePointer(app.viewport(), placeIn(app, 0.2, 0.6), Qt::LeftButton);
        QVERIFY(isNear(app.pixel(), {51, 153, 255}) && app.workspace().scene().camera == camera);
        QTest::mouseRelease(&app.viewport(), Qt::LeftButton, {}, placeIn(app, 0.2, 0.6));
        QVERIFY(isNear(app.pixel(), {51, 153, 0}));
    }

    void feedbackMovesOnWithTimeAlone() {
        WindowFixture app;
        openCounter(app);
        app.trigger("stepTime");
        QCOMPARE(app.pixel().red(), 102);

        app.window.resize(1200, 700);
        QTRY_COMPARE(app.window.width(), 1200);
        app.trigger("grid");
        QCOMPARE(app.pixel().red(), 102);
        QApplication::clipboard()->clear();
        app.trigger("Screenshot to Clipboard");
        QTRY_VERIFY(!QApplication::clipboard()->image().isNull());
        QCOMPARE(QApplication::clipboard()->image().pixelColor(5, 5).red(), 102);
        app.open("preset:grayscale");
        for (int frame = 0; frame < 20; ++frame) {
            app.trigger("stepTime");
            app.settle();
        }
        app.open(app.folder.path("canvas.shader"));
        app.trigger("stepTime");
        QCOMPARE(app.pixel().red(), 153);

        app.trigger("resetFeedback");
        QCOMPARE(app.pixel().red(), 51);
    }

    void automaticResolutionCanBeTurnedOff() {
        {
            WindowFixture app;
            QVERIFY(app.preview().adaptsResolution());
            app.trigger("automaticResolution");
        }
        WindowFixture app(WindowFixture::Run::Next);
        QVERIFY(!app.preview().adaptsResolution());
    }

    void theBlankCanvasFollowsThePointer() {
        WindowFixture app;
        app.trigger("canvas");
        app.settle();
        app.movePointer(app.viewport(), placeIn(app, 0.2, 0.2));
        QCOMPARE(app.pixel(0.2, 0.8), QColor(Qt::white));
        QVERIFY(isNear(app.pixel(0.6, 0.2), {153, 204, 128}) && app.preview().diagnostics().empty());
    }

    void codeFromShadertoyIsPastedAsANewShader() {
        WindowFixture app;
        QApplication::clipboard()->setText(
            "void mainImage(out vec4 c, vec2 p) { c = vec4(mod(-0.4, 1.), iMouse.xy / iResolution.xy, 0); }");
        app.trigger("pasteShadertoy");
        app.settle();
        app.drag(app.viewport(), placeIn(app, 0.5, 0.5), placeIn(app, 0.2, 0.8));
        QVERIFY(isNear(app.pixel(), {153, 51, 204}) && app.window.isWindowModified());

        const QSignalSpy failures(&app.workspace().notices(), &editor::Notices::failed);
        QApplication::clipboard()->setText("hello");
        app.trigger("pasteShadertoy");
        QCOMPARE(failures.size(), 1);
    }

    void anAnimationIsExportedThroughFfmpeg_data() {
        QTest::addColumn<QString>("format");
        for (const char* format : {"GIF", "MP4", "WebM"})
            QTest::newRow(format) << format;
    }

    void anAnimationIsExportedThroughFfmpeg() {
        if (os::isWindows && !assets::findFfmpeg())
            QSKIP("There is no ffmpeg.exe.");
        QFETCH(QString, format);
        WindowFixture app;
        openCanvas(app, "return float4(_Time.y, i.uv.y > 0.5, 0.2, 1);");
        app.trigger("Animation: GIF, MP4 or WebM…");
        const FormDriver dialog(FormDriver(app.window).get<QDialog>());
        dialog.choose("Format", format);
        for (const auto& [row, text] :
             {std::pair("Width", "31"), {"Height", "32"}, {"Frames", "3"}, {"Frames a second", "5"}})
            dialog.enter(row, text);
        const std::string path = app.folder.path("-动画 a:%d." + format.toLower().toStdString());
        app.choosePathNext(path);
        dialog.click("proceed");
        QVERIFY(FormDriver::waitFor([&] { return isFile(path); }));
        QCOMPARE(editor::lastFolder().toStdString(), folderOf(path));

        QProcess decoder;
        decoder.setStandardInputFile(QString::fromStdString(path));
        decoder.start("ffmpeg", {"-i", "pipe:0", "-vf", "format=rgb24,crop=1:1:4:4", "-f", "rawvideo", "pipe:1"});
        QVERIFY(decoder.waitForFinished(60'000));
        const QByteArray pixels = decoder.readAllStandardOutput();
        // Times 0.2 and 0.4, and then half of 0.6 and half of 0, which leads back into them.
        const int wanted[] = {51, 255, 51, 102, 255, 51, 77, 255, 51};
        QCOMPARE(pixels.size(), std::ssize(wanted));
        for (int index = 0; index < pixels.size(); ++index)
            QVERIFY2(std::abs(static_cast<uchar>(pixels[index]) - wanted[index]) <= 5, pixels.toHex(' '));
    }

    void withoutFfmpegTheDialogSaysSo() {
        WindowFixture app;
        openCounter(app);
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", app.folder.path().c_str());
        app.trigger("Animation: GIF, MP4 or WebM…");
        qputenv("PATH", path);
        const FormDriver dialog(FormDriver(app.window).get<QDialog>());
        QVERIFY(dialog.says("ffmpeg, which was not found") && !dialog.get<QPushButton>("proceed").isEnabled());
    }
};

SHEEN_SUITE(PlaygroundTest);

} // namespace sheen::test

#include "playground_test.moc"
