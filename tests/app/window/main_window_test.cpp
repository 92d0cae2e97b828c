#include "app/window/manual.h"
#include "editor/scene/scene_panel.h"
#include "editor/text/code_editor.h"
#include "editor/theme/theme.h"
#include "editor/widgets/quick_pick.h"
#include "render/compiler/source/files.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QDirIterator>
#include <QDockWidget>
#include <QMimeData>
#include <QTextBrowser>

namespace sheen::test {

class MainWindowTest : public QObject {
    Q_OBJECT

    static void drop(WindowFixture& app, const std::string& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.window, &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent release({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.window, &release);
        app.settle();
    }

private slots:
    void theFirstStartShowsAPresetAndTheNextTheLastFile() {
        WindowFixture app;
        app.window.start({});
        app.settle();
        QVERIFY(app.workspace().input().starts_with("preset:"));
        QVERIFY(app.preview().shot() && app.preview().diagnostics().empty());
        app.openOnQuad(unlitShader("return 1;"));
        app.window.close();
        app::MainWindow next;
        next.start({});
        QTRY_COMPARE(next.workspace().input(), app.workspace().input());
    }

    void aPanelBehindATabIsBuiltOnceAndOnlyWhenShown() {
        WindowFixture app;
        app.openOnQuad(unlitShader("return 1;"));
        const auto built = [&] { return app.window.findChildren<editor::ScenePanel*>().size(); };
        QCOMPARE(built(), 0);
        for (int visit = 0; visit < 2; ++visit) {
            QVERIFY(app.showPanel("scene").isVisible());
            QCOMPARE(built(), 1);
            app.showPanel("inspector");
        }
    }

    void droppedFilesAreOpenedOrUsed() {
        WindowFixture app;
        drop(app, app.folder.write("a b.SHADER", R"(Shader "Dropped" { Properties { _MainTex ("", 2D) = "white" {} }
                 SubShader { Pass { SetTexture [_MainTex] { combine texture } } } })"));
        QCOMPARE(app.pixel(), QColor(Qt::white));
        QImage texture(2, 2, QImage::Format_RGB32);
        texture.fill(Qt::blue);
        QVERIFY(texture.save(QString::fromStdString(app.folder.path("蓝.png"))));
        drop(app, app.folder.path("蓝.png"));
        QCOMPARE(app.pixel(), QColor(Qt::blue));
        drop(app, app.folder.write("m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
        QCOMPARE(app.workspace().scene().objects[0].mesh, app.folder.path("m.obj"));
    }

    void thePaletteRunsCommandsAndTheThemeReachesTheCode() {
        WindowFixture app;
        app.openOnQuad(unlitShader("return 1;"));
        const auto paper = [&] {
            return app.code().viewport()->grab().toImage().pixelColor(200, app.code().viewport()->height() - 2);
        };
        for (const auto mode : {editor::theme::Mode::Light, editor::theme::Mode::Dark}) {
            QTest::keyClick(&app.code(), Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
            QTRY_VERIFY(app.find<editor::QuickPick>());
            app.type("dark and l\n");
            QTRY_VERIFY(editor::theme::mode() == mode && !app.find<editor::QuickPick>());
            QTRY_COMPARE(paper(), editor::theme::colors().code);
        }
    }

    void thePaletteSaysWhenNothingMatches() {
        WindowFixture app;
        QTest::keyClick(&app.window, Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        const FormDriver palette(FormDriver(app.window).get<editor::QuickPick>());
        app.type("~");
        QVERIFY(palette.says("Nothing matches"));
        app.type("\b");
        QVERIFY(!palette.says("Nothing matches"));
    }

    void helpOpensTheManual() {
        WindowFixture app;
        QTest::keyClick(&app.window, Qt::Key_F1);
        auto* page = app.find<app::Manual>()->findChild<QTextBrowser*>();
        QVERIFY(page->isVisible() && page->toPlainText().startsWith("The editor"));
        emit page->anchorClicked(QUrl("panels.md#inspector"));
        QVERIFY(page->toPlainText().startsWith("Panels"));
    }

    void noPresetsCommentWrapsInTheDefaultPane() {
        WindowFixture app;
        app.trigger("resetLayout");
        app.window.start({});
        app.settle();
        const int room = app.code().viewport()->width() - app.code().gutterWidth();
        const int columns = room * 10 / (app.code().rectAt(10).x() - app.code().rectAt(0).x()) - 1;
        for (QDirIterator files(":/", {"*.shader"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            if (!path.startsWith(":/presets") && !path.startsWith(":/templates"))
                continue;
            for (const QString& line : QString::fromStdString(readBytes(path.toStdString()).value()).split('\n'))
                QVERIFY2(!line.contains("//") || line.size() <= columns, qPrintable(path + line));
        }
    }

    void noTwoCommandsShareAKey() {
        WindowFixture app;
        QMap<QKeySequence, QString> taken;
        for (const QAction* action : app.window.findChildren<QAction*>()) {
            if (action->shortcutContext() != Qt::WindowShortcut)
                continue;
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!taken.contains(key), qPrintable(taken[key] + " and " + action->text()));
                taken[key] = action->text();
            }
        }
    }

    void everyPanelIsReachedFromTheKeys() {
        WindowFixture app;
        app.open("preset:blinn-phong");
        app.find<QDockWidget>("inspector")->hide();
        for (const auto& [key, id] : {std::pair(Qt::Key_4, "inspector"), std::pair(Qt::Key_1, "code")}) {
            QTest::keyClick(&app.window, key, Qt::AltModifier);
            QVERIFY(app.find<QDockWidget>(id)->isAncestorOf(QApplication::focusWidget()));
        }
        QTest::keyClick(&app.code(), Qt::Key_0, Qt::AltModifier);
        QVERIFY(app.viewport().hasFocus());
    }

    void theLayoutFitsALaptopAndIsRemembered() {
        WindowFixture app;
        app.trigger("resetLayout");
        app.find<QDockWidget>("gallery")->hide();
        app.open("preset:blinn-phong");
        QCOMPARE(app.window.size(), QSize(1366, 768));
        QVERIFY(app.viewport().width() >= 450 && app.viewport().height() >= 350);
        QVERIFY(app.code().width() >= 450);
        app.find<QDockWidget>("problems")->hide();
        app.window.close();
        app::MainWindow next;
        next.show();
        QVERIFY(next.findChild<QDockWidget*>("problems")->isHidden());
        QVERIFY(!next.findChild<QDockWidget*>("code")->isHidden());
    }
};

SHEEN_SUITE(MainWindowTest);

} // namespace sheen::test

#include "main_window_test.moc"
