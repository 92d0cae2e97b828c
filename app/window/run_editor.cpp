#include "app/window/run_editor.h"

#include "app/window/languages.h"
#include "app/window/main_window.h"
#include "app/window/quit_deadline.h"
#include "editor/theme/theme.h"
#include "render/gl/qt_context.h"
#include "render/os/system.h"
#include "render/os/user_folders.h"

#include <QApplication>
#include <QProcess>
#include <QSettings>

#include <clocale>

namespace sheen::app {

int runEditor(int& argc, char** argv, const std::vector<std::string>& inputs, const passes::LibraryOptions& options) {
    // Windows would give menus, lists and the status line its own font in place of the theme's.
    QApplication::setDesktopSettingsAware(!os::isWindows);
    QApplication application(argc, argv);
    // Qt adopts the user's locale for the C library too, where a decimal comma would mislead parsers and drivers.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("Sheen");
    QApplication::setApplicationName("sheen");
    QApplication::setApplicationVersion(SHEEN_VERSION);
    QApplication::setDesktopFileName("sheen");
    os::placeSettings();
    // The first frame is drawn while the window is being built.
    gl::reserveSurfaces(1);
    installTranslations(application);
    editor::theme::apply(QSettings().value("lightTheme").toBool() ? editor::theme::Mode::Light
                                                                  : editor::theme::Mode::Dark);
    // Under a style sheet, widgets are restyled whenever they get a parent. The window puts it back once it is built.
    application.setStyleSheet({});
    MainWindow window(options, inputs);
    window.show();
    window.start(inputs);
    const int status = QApplication::exec();
    if (window.wantsRestart()) {
        QSettings().sync();
        // The tabs come back by themselves.
        // QApplication::arguments() would take them for the code page of Windows.
        QStringList arguments(argv + 1, argv + argc);
        for (const std::string& input : inputs)
            arguments.removeOne(QString::fromStdString(input));
        QProcess::startDetached(QApplication::applicationFilePath(), arguments);
    }
    setQuitDeadline(status);
    return status;
}

} // namespace sheen::app
