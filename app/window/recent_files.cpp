#include "app/window/recent_files.h"

#include "render/compiler/source/files.h"

#include <QSettings>

namespace sheen::app {
namespace {

constexpr int mostRecentFiles = 12;

} // namespace

QStringList recentFiles() {
    return QSettings().value("recent").toStringList();
}

void addRecentFile(const std::string& input) {
    if (isEmbedded(input) || !isFile(input))
        return;
    QStringList files = recentFiles();
    files.prepend(QString::fromStdString(input));
    files.removeDuplicates();
    QSettings().setValue("recent", files.mid(0, mostRecentFiles));
}

void clearRecentFiles() {
    QSettings().remove("recent");
}

} // namespace sheen::app
