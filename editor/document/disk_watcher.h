#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>

#include <map>
#include <string>
#include <vector>

namespace sheen::editor {

/// Reports files that change, appear, vanish, or are replaced by a rename as most editors do when they save.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    DiskWatcher();

    /// Replaces the set of watched files. They need not exist.
    void watch(std::vector<std::string> paths);

signals:
    void changed(const std::string& path);

private:
    struct Stamp {
        QDateTime modified;
        qint64 size = -1; ///< -1 for a missing file.

        bool operator==(const Stamp&) const = default;
    };

    static Stamp stampOf(const QString& path);
    void report(const QString& path);
    void checkFolder(const QString& folder);

    std::vector<std::string> m_requested;
    std::map<QString, Stamp> m_stamps;
    QFileSystemWatcher m_watcher;
};

} // namespace sheen::editor
