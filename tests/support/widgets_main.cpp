#include "render/assets/mesh/model_file.h"
#include "render/os/system.h"
#include "render/os/user_folders.h"
#include "tests/support/finish.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QTemporaryDir>

namespace {

/// Fails a test in which a widget is shown before it gets its parent. It flashes up as a window and takes the focus.
class StrayWindowCheck : public QObject {
    bool eventFilter(QObject* watched, QEvent* event) override {
        constexpr const char* mark = "wasShownAlone";
        if (event->type() == QEvent::Show && watched->isWidgetType() && !watched->parent())
            watched->setProperty(mark, true);
        if (event->type() == QEvent::ParentChange && watched->parent() && watched->property(mark).toBool()) {
            const QByteArray fault = QByteArray(watched->metaObject()->className()) + " was shown before its parent " +
                                     watched->parent()->metaObject()->className() + " took it";
            QTest::qFail(fault.constData(), __FILE__, __LINE__);
        }
        return false;
    }
};

int runInOwnHome(int argc, char** argv) {
    // Settings and recovery files must touch neither the user's nor those of a suite running alongside.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    if (sheen::os::isWindows) {
        qputenv("SHEEN_HOME", home.path().toLocal8Bit());
        // As the released program has them.
        qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
        QApplication::setDesktopSettingsAware(false);
    }
#ifdef Q_OS_LINUX
    qputenv("QT_QPA_PLATFORM", "xcb");
#endif
    // Without an address, D-Bus forks to start a bus of its own, which can deadlock under a sanitizer.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    // Tests cannot type into the system's.
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication application(argc, argv);
    StrayWindowCheck check;
    application.installEventFilter(&check);
    QApplication::setOrganizationName("Sheen");
    sheen::os::placeSettings();
    return sheen::test::runSuites(QApplication::arguments());
}

} // namespace

int main(int argc, char** argv) {
    sheen::assets::serveModelReading(argc, argv);
    return sheen::test::finish(runInOwnHome(argc, argv));
}
