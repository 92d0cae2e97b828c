#include "editor/widgets/job_dialog.h"
#include "render/assets/texture/image_file.h"
#include "render/compiler/source/files.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>

namespace sheen::test {

class ExportDialogsTest : public QObject {
    Q_OBJECT

    struct Exporting : WindowFixture {
        FormDriver screen{window};

        FormDriver openDialog(const QString& command) {
            trigger(command);
            return FormDriver(screen.get<QDialog>());
        }
        FormDriver openPictureDialog(const QString& command, QSize size) {
            const FormDriver dialog = openDialog(command);
            dialog.enter("Width", QString::number(size.width()));
            dialog.enter("Height", QString::number(size.height()));
            return dialog;
        }
        /// Has `start` ask for a file, answers with `name`, and returns what the window then announces.
        QString saveAs(const std::string& name, const std::function<void()>& start) {
            const QSignalSpy announced(&workspace().notices(), &editor::Notices::announced);
            choosePathNext(folder.path(name));
            start();
            const bool answered = FormDriver::waitFor([&] { return !announced.isEmpty(); });
            return answered ? announced.first().first().toString() : QString();
        }
        QString proceed(const FormDriver& dialog, const std::string& name) {
            return saveAs(name, [&] { dialog.click("proceed"); });
        }
        QImage picture(const std::string& name) { return QImage(QString::fromStdString(folder.path(name))); }
    };

    static std::string tintedShader() {
        return unlitShader("return _Color * tex2D(_MainTex, 0.5);",
                           R"(_Color ("Tint", Color) = (1, 1, 1, 1) _MainTex ("Albedo", 2D) = "white" {})",
                           "float4 _Color; sampler2D _MainTex;");
    }

private slots:
    void aScreenshotMatchesTheViewport() {
        Exporting app;
        app.openOnQuad(unlitShader("return float4(i.uv, 0, 1);"));
        QVERIFY(app.proceed(app.openDialog("Screenshot…"), "shot").contains("shot.png"));
        QCOMPARE(app.picture("shot.png").convertToFormat(QImage::Format_RGB32), app.preview().shot()->image);
        app.trigger("Screenshot to Clipboard");
        QVERIFY(FormDriver::waitFor([] { return !QApplication::clipboard()->image().isNull(); }));
        QCOMPARE(QApplication::clipboard()->image().convertToFormat(QImage::Format_RGB32), app.preview().shot()->image);
    }

    void sizeTransparencyAndFloats() {
        Exporting app;
        app.openOnQuad(unlitShader("clip(i.uv.x - 0.5); return float4(3, 0.5, 0, 1);"));
        const FormDriver dialog = app.openPictureDialog("Screenshot…", {34, 21});
        dialog.click("Transparent");
        dialog.choose("Supersampling", "2 × 2");
        app.proceed(dialog, "shot.exr");
        const assets::Image image = assets::readImage(app.folder.path("shot.exr")).value();
        QCOMPARE(QSize(image.width, image.height), QSize(34, 21));
        QCOMPARE(image.pixel(2, 10).a, 0.0f);
        QCOMPARE(image.pixel(30, 10), glm::vec4(3, 0.5f, 0, 1));
        QCOMPARE(app.openDialog("Screenshot…").text("Width"), "34");
    }

    void aSequenceFollowsTime() {
        Exporting app;
        app.openOnQuad(unlitShader("return _Time.y;"));
        const FormDriver dialog = app.openPictureDialog("Frame Sequence…", {8, 8});
        dialog.enter("Frames", "3");
        dialog.enter("Frames a second", "5");
        QVERIFY(app.proceed(dialog, "take.png").contains("3 of 3"));
        for (int frame = 0; frame < 3; ++frame)
            QCOMPARE(qRed(app.picture(fmt::format("take_{:04}.png", frame)).pixel(4, 4)), 51 * frame);
    }

    void aTurntableCirclesTheObjects() {
        Exporting app;
        app.openOnQuad(unlitShader("return 1;"));
        const FormDriver dialog = app.openPictureDialog("Turntable…", {8, 8});
        dialog.enter("Frames", "2");
        app.proceed(dialog, "turn.png");
        QCOMPARE(app.picture("turn_0000.png").pixelColor(4, 4), QColor(Qt::white));
        QCOMPARE(app.picture("turn_0001.png").pixelColor(4, 4), QColor(Qt::black));
    }

    void aLongSequenceCanBeCancelled() {
        Exporting app;
        app.openOnQuad(unlitShader("return 1;"));
        const FormDriver dialog = app.openPictureDialog("Frame Sequence…", {64, 64});
        dialog.enter("Frames", "100000");
        app.saveAs("long.png", [&] {
            dialog.click("proceed");
            QVERIFY(FormDriver::waitFor([&] { return isFile(app.folder.path("long_0000.png")); }));
            QTest::mouseClick(&FormDriver(app.screen.get<editor::JobDialog>()).get<QPushButton>(), Qt::LeftButton);
        });
        QVERIFY(!isFile(app.folder.path("long_99999.png")));
        QCOMPARE(app.pixel(), QColor(Qt::white));
    }

    void aTunedMaterialComesBackTheSame_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("file");
        QTest::newRow("mat") << "Unity Material with Shader and Textures…"
                             << "out/Gold 2.mat";
        QTest::newRow("sheenmat") << "Sheen Material…"
                                  << "out/Gold.sheenmat";
    }
    void aTunedMaterialComesBackTheSame() {
        QFETCH(QString, command);
        QFETCH(QString, file);
        Exporting app;
        app.openOnQuad(tintedShader());
        app.screen.pickColor("_Color", "ff8000").close();
        app.screen.choose("_MainTex", "Ramp");
        QDir().mkpath(QString::fromStdString(app.folder.path("out")));
        QVERIFY(app.saveAs(file.toStdString(), [&] { app.trigger(command); }).contains(file));
        app.window.opener().open(app.folder.path(file.toStdString()));
        QVERIFY(isNear(app.pixel(), {128, 64, 0}));
    }

    void aPackageSaysWhatCannotTravel() {
        Exporting app;
        app.openOnQuad(tintedShader());
        app.screen.within("_Color").click("more");
        FormDriver::pick("Drive over Time");
        FormDriver::pick("Sine");
        app.saveAs("tint.unitypackage", [&] { app.trigger("Unity Package…"); });
        QVERIFY(isFile(app.folder.path("tint.unitypackage")));
        QVERIFY(app.screen.get<QMessageBox>().text().contains("_Color"));
    }

    void glslIsThatOfTheVariantOnScreen() {
        Exporting app;
        app.openOnQuad(
            unlitShader("#if FOG_EXP\nreturn 0.375;\n#else\nreturn 0.625;\n#endif", {}, "#pragma multi_compile_fog"));
        app.workspace().edit({}, [](scene::Scene& scene) { scene.fog = {scene::Fog::Mode::Exponential}; });
        app.settle();
        const QDir out(QString::fromStdString(app.folder.path("glsl")));
        out.mkpath(".");
        app.saveAs("glsl", [&] { app.trigger("GLSL…"); });
        std::string all;
        for (const QFileInfo& file : out.entryInfoList(QDir::Files))
            all += readBytes(file.filePath().toStdString()).value();
        QVERIFY(all.find("0.375") != std::string::npos && all.find("0.625") == std::string::npos);
    }

    void aBakedCubemapFillsItsSlot() {
        Exporting app;
        app.openOnQuad(unlitShader("return texCUBE(_Cube, float3(0, 1, 0));", R"(_Cube ("Around", Cube) = "" {})",
                                   "samplerCUBE _Cube;"));
        app.workspace().edit({}, [](scene::Scene& scene) { scene.background = {0.2f, 0.4f, 0.6f}; });
        app.screen.choose("_Cube", "Bake from the Scene…");
        const FormDriver dialog(app.screen.get<QDialog>());
        dialog.choose("Face size", "32");
        app.proceed(dialog, "around.exr");
        QCOMPARE(app.screen.text("_Cube"), "around.exr");
        QVERIFY(isNear(app.pixel(), {51, 102, 153}));

        app.workspace().edit({}, [](scene::Scene& scene) { scene.background = {1, 0, 0}; });
        app.screen.choose("_Cube", "Use the Nearest Probe");
        QVERIFY(isNear(app.pixel(), Qt::red));
    }
};

SHEEN_SUITE(ExportDialogsTest);

} // namespace sheen::test

#include "export_dialogs_test.moc"
