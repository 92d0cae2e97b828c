#include "editor/document/disk_watcher.h"

#include "render/compiler/source/files.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace sheen::editor {

DiskWatcher::DiskWatcher() {
    // A folder that comes back is filled a file at a time.
    m_folderTimer.setSingleShot(true);
    m_folderTimer.setInterval(std::chrono::milliseconds(80));
    m_pollTimer.setInterval(std::chrono::seconds(1));
    connect(&m_folderTimer, &QTimer::timeout, this, &DiskWatcher::checkFolders);
    connect(&m_pollTimer, &QTimer::timeout, this, &DiskWatcher::checkFolders);
    connect(&m_watcher, &Watcher::fileChanged, this, &DiskWatcher::checkFile);
    connect(&m_watcher, &Watcher::directoryChanged, this, [this](const QString& folder) {
        m_stirredFolders << folder;
        if (!m_folderTimer.isActive())
            m_folderTimer.start();
    });
}

DiskWatcher::Stamp DiskWatcher::stampOf(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        return {};
    return {info.lastModified(), info.metadataChangeTime(), info.size()};
}

void DiskWatcher::watch(std::vector<std::string> paths) {
    std::erase_if(paths, [](const std::string& path) { return path.empty() || isEmbedded(path); });
    if (paths == m_requested)
        return;
    m_requested = std::move(paths);
    std::map<QString, Entry> entries;
    for (const std::string& wanted : m_requested) {
        for (QString path = QString::fromStdString(wanted); !path.isEmpty() && !entries.contains(path);) {
            const QString folder = QFileInfo(path).path();
            Entry& entry = entries[path];
            entry.folder = folder == path ? QString() : folder;
            path = entry.folder;
        }
        entries[QString::fromStdString(wanted)].isWanted = true;
    }
    for (const auto& [path, entry] : m_entries) {
        if (!entries.contains(path) && entry.stamp.exists())
            m_watcher.removePath(path);
    }
    for (auto& [path, entry] : entries) {
        if (const auto known = m_entries.find(path); known != m_entries.end()) {
            entry.stamp = known->second.stamp;
            entry.hasGone = known->second.hasGone;
            entry.isHeld = known->second.isHeld;
        } else {
            renew(path, entry);
        }
    }
    m_entries = std::move(entries);
    pollWhileAnyHasGone();
}

// The system watches a file or folder wherever it moves to, so what now has its name needs a new watch.
void DiskWatcher::renew(const QString& path, Entry& entry) {
    const bool existed = entry.stamp.exists();
    if (existed)
        m_watcher.removePath(path);
    // Stamped after the watch begins, so that no change falls between the two.
    const bool isThere = QFileInfo::exists(path);
    if (isThere)
        m_watcher.addPath(path);
    entry.stamp = isThere ? stampOf(path) : Stamp();
    entry.hasGone = !entry.stamp.exists() && (existed || entry.hasGone);
}

bool DiskWatcher::waitsForWriter(const QString& path, Entry& entry) {
    entry.isHeld = entry.isWanted && os::isHeld(path.toStdString());
    if (entry.isHeld && !m_folderTimer.isActive())
        m_folderTimer.start();
    return entry.isHeld;
}

void DiskWatcher::checkFile(const QString& path) {
    const auto known = m_entries.find(path);
    if (known == m_entries.end() || waitsForWriter(path, known->second))
        return;
    renew(path, known->second);
    pollWhileAnyHasGone();
    emit changed(path.toStdString());
}

void DiskWatcher::checkFolders() {
    const QSet<QString> stirred = std::exchange(m_stirredFolders, {});
    QSet<QString> renewed;
    std::vector<std::string> differing;
    for (auto& [path, entry] : m_entries) {
        // A folder's own news concerns what it holds, unless its list of entries is wanted or it has been deleted.
        const bool isSuspect = entry.hasGone || stirred.contains(entry.folder) ||
                               (stirred.contains(path) && (entry.isWanted || !QFileInfo::exists(path)));
        const Stamp before = entry.stamp;
        const bool wasHeld = entry.isHeld;
        if (!wasHeld && !renewed.contains(entry.folder) && (!isSuspect || stampOf(path) == before))
            continue;
        if (waitsForWriter(path, entry))
            continue;
        renew(path, entry);
        renewed << path;
        if (entry.isWanted && (wasHeld || entry.stamp != before))
            differing.push_back(path.toStdString());
    }
    pollWhileAnyHasGone();
    for (const std::string& path : differing)
        emit changed(path);
}

// No watched folder tells of the return of a link's target, or of a drive.
void DiskWatcher::pollWhileAnyHasGone() {
    if (std::ranges::none_of(m_entries, [](const auto& entry) { return entry.second.hasGone; }))
        m_pollTimer.stop();
    else if (!m_pollTimer.isActive())
        m_pollTimer.start();
}

} // namespace sheen::editor
