#pragma once

#include "editor/document/disk_watcher.h"
#include "editor/document/notices.h"
#include "editor/document/source_documents.h"
#include "editor/document/worker.h"
#include "render/assets/asset_store.h"

namespace sheen::editor {

/// What all open workspaces share, and which outlives them: the files, as they are on disk and as they are being typed,
/// and the threads that read and write them. Interface thread only.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const passes::LibraryOptions& options = {});

    const passes::LibraryOptions& libraryOptions() const { return m_libraryOptions; }
    /// Thread-safe, and may be slow: load through it on a worker.
    assets::AssetStore& store() { return m_store; }
    SourceDocuments& sources() { return m_sources; }
    Notices& notices() { return m_notices; }

    // Each kind of work has a queue, so that a slow job holds up only its like.

    /// For the models, materials and scenes that an edit is waiting for.
    Worker& loader() { return m_loader; }
    /// For what panels only show: thumbnails, histograms and listings.
    Worker& illustrator() { return m_illustrator; }
    /// For exports and unpacking.
    Worker& writer() { return m_writer; }
    bool isIdle() const {
        return m_loader.isIdle() && m_illustrator.isIdle() && m_writer.isIdle() && m_importer.isIdle();
    }

    /// Starts watching whatever the store has read since the last call.
    void watchFiles();
    /// Watches `input` too, in place of the one that `owner` gave before.
    void watchInput(const QObject* owner, const std::string& input);

signals:
    void filesChanged(); ///< Code was typed, or a shader, include, texture or model changed on disk.
    void changedOnDisk(const std::string& path);

private:
    void followDisk(const std::string& path);
    void followGraphs();

    passes::LibraryOptions m_libraryOptions;
    assets::AssetStore m_store;
    SourceDocuments m_sources;
    Notices m_notices;
    DiskWatcher m_watcher;
    std::map<const QObject*, std::string> m_inputs;
    // Last, so that they stop before the store goes.
    Worker m_loader;
    Worker m_illustrator;
    Worker m_writer;
    Worker m_importer;
};

} // namespace sheen::editor
