#pragma once

#include "render/os/file_facts.h"
#include "render/os/latch.h"

#include <QObject>

#include <map>
#include <mutex>
#include <thread>

namespace sheen::editor {

/// Does a QFileSystemWatcher's job by looking at the paths again and again, on a thread of its own.
///
/// On Windows a watch is an open folder, and while there is one no folder above it can be renamed, in Unity or
/// anywhere.
class PathPoller : public QObject {
    Q_OBJECT

public:
    PathPoller();
    ~PathPoller() override;

    void addPath(const QString& path);
    void removePath(const QString& path);

signals:
    void fileChanged(const QString& path);
    void directoryChanged(const QString& path);

private:
    void poll(const std::stop_token& stop);
    void lookAtAll(const std::stop_token& stop);

    std::mutex m_mutex;
    std::map<std::string, os::FileStamp> m_stamps;
    os::Latch m_ended;
    std::jthread m_thread;
};

} // namespace sheen::editor
