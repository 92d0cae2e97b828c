#include "editor/document/disk_watcher.h"

#include "render/compiler/source/files.h"

#include <QFileInfo>
#include <QSet>

namespace sheen::editor {

DiskWatcher::DiskWatcher() {
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &DiskWatcher::report);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &DiskWatcher::checkFolder);
}

DiskWatcher::Stamp DiskWatcher::stampOf(const QString& path) {
    const QFileInfo info(path);
    return info.isFile() ? Stamp{info.lastModified(), info.size()} : Stamp{};
}

void DiskWatcher::watch(std::vector<std::string> paths) {
    std::erase_if(paths, isEmbedded);
    if (paths == m_requested)
        return;
    m_requested = std::move(paths);
    std::map<QString, Stamp> stamps;
    QSet<QString> wanted;
    for (const std::string& file : m_requested) {
        const QString path = QString::fromStdString(file);
        const auto known = m_stamps.find(path);
        stamps[path] = known != m_stamps.end() ? known->second : stampOf(path);
        wanted << path << QFileInfo(path).path();
    }
    m_stamps = std::move(stamps);
    for (const QString& watched : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(watched))
            m_watcher.removePath(watched);
    }
    for (const QString& path : std::as_const(wanted)) {
        if (QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
}

void DiskWatcher::report(const QString& path) {
    const auto known = m_stamps.find(path);
    if (known == m_stamps.end())
        return;
    // A file that was replaced is a new one to the system, and needs a new watch.
    m_watcher.removePath(path);
    if (QFileInfo::exists(path))
        m_watcher.addPath(path);
    known->second = stampOf(path);
    emit changed(path.toStdString());
}

void DiskWatcher::checkFolder(const QString& folder) {
    QStringList differing;
    for (const auto& [path, stamp] : m_stamps) {
        if (QFileInfo(path).path() == folder && stampOf(path) != stamp)
            differing << path;
    }
    for (const QString& path : differing)
        report(path);
}

} // namespace sheen::editor
