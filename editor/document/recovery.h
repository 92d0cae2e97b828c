#pragma once

#include "editor/document/worker.h"

#include <QDateTime>
#include <QFile>
#include <QLockFile>
#include <QTimer>

#include <string>
#include <vector>

namespace sheen::editor {

class Workspace;

/// What a window that never closed left behind. Holding it keeps other instances from offering it too.
struct AbandonedWork {
    struct Source {
        std::string path;
        std::string diskBytes;
        std::string editedBytes;
    };

    /// A document with unsaved work.
    struct Edited {
        std::string input;
        std::string scene;     ///< A scene file's text; empty if the scene had no edits.
        std::string materials; ///< In its place, for an imported scene: one that holds only the edited materials.
        std::vector<Source> sources;
    };

    QString folder;
    std::shared_ptr<QLockFile> lock;
    QDateTime written;
    std::string input; ///< What was shown.
    std::vector<Edited> documents;
    bool diedWhileDrawing = false;

    bool hasEdits() const { return !documents.empty(); }
    void discard();
};

/// Keeps a copy of every document's unsaved edits in a folder of its own, which a clean exit removes.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Workspace& workspace, const QString& root);
    ~Recovery() override;

    /// The folders under `root` whose process has died, newest first.
    static std::vector<AbandonedWork> findAbandoned(const QString& root);

    /// Opens the work as unsaved edits, and discards it once this instance's own copy is on disk.
    void restore(AbandonedWork work);

    /// Names what is about to be opened, in case drawing it brings Sheen down first.
    void expect(const std::string& input);
    /// Costs one store to memory, which the system keeps if the process dies.
    void setDrawing(bool drawing);

private:
    Result<void> restore(AbandonedWork::Edited& edited, const QString& folder);
    void close();
    void schedule();
    void write(std::function<void()> written = {});

    Workspace& m_workspace;
    std::string m_expectedInput;
    QString m_folder;
    QLockFile m_lock;
    QFile m_drawingFile;
    uchar* m_drawingFlag = nullptr;
    bool m_warned = false;
    QTimer m_timer;
    Worker m_worker;
};

} // namespace sheen::editor
