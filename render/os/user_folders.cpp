#include "render/os/user_folders.h"

#include "render/os/system.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace sheen::os {
namespace {

QString chosenHome() {
    const QString home = qEnvironmentVariable("SHEEN_HOME");
    return home.isEmpty() ? home : QDir(home).absolutePath();
}

} // namespace

std::string dataFolder() {
    if (const QString home = chosenHome(); !home.isEmpty())
        return home.toStdString();
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString() +
           (isWindows ? "/Sheen" : "/Sheen/sheen");
}

std::string cacheFolder() {
    if (isWindows || !chosenHome().isEmpty())
        return dataFolder() + "/cache";
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toStdString() + "/sheen";
}

void placeSettings() {
    const QString home = chosenHome();
    // Unlike the registry, a file can be copied between systems.
    if (isWindows || !home.isEmpty())
        QSettings::setDefaultFormat(QSettings::IniFormat);
    if (!home.isEmpty())
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home);
}

} // namespace sheen::os
