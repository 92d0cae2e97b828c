#pragma once

#include "editor/document/path_poller.h"
#include "render/os/system.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

#include <map>
#include <string>
#include <vector>

namespace sheen::editor {

/// Reports files that change, appear, vanish, or are replaced by a rename as most editors do when they save. The same
/// may happen to any folder above them, as on a switch of branches.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    DiskWatcher();

    /// Replaces the set of watched paths. They need not exist. A folder changes when its list of entries does.
    void watch(std::vector<std::string> paths);
    const std::vector<std::string>& watched() const { return m_requested; }

signals:
    void changed(const std::string& path);

private:
    using Watcher = std::conditional_t<os::isWindows, PathPoller, QFileSystemWatcher>;

    struct Stamp {
        QDateTime modified;
        QDateTime moved;  ///< Tells a file from one of the same age that is renamed over it.
        qint64 size = -1; ///< -1 for what is missing.

        bool exists() const { return size >= 0; }
        bool operator==(const Stamp&) const = default;
    };
    struct Entry {
        Stamp stamp;
        QString folder;        ///< Empty for the root.
        bool isWanted = false; ///< Else it only lies above one that is.
        bool hasGone = false;
        bool isHeld = false; ///< It has changed, and its writer lets nobody read it yet.
    };

    static Stamp stampOf(const QString& path);
    void renew(const QString& path, Entry& entry);
    bool waitsForWriter(const QString& path, Entry& entry);
    void checkFile(const QString& path);
    void checkFolders();
    void pollWhileAnyHasGone();

    std::vector<std::string> m_requested;
    std::map<QString, Entry> m_entries; ///< A folder comes before what it holds.
    QSet<QString> m_stirredFolders;
    Watcher m_watcher;
    QTimer m_folderTimer;
    QTimer m_pollTimer;
};

} // namespace sheen::editor
