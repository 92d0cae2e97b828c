#pragma once

#include "editor/document/disk_watcher.h"
#include "editor/widgets/panel.h"

#include <atomic>
#include <memory>

class QComboBox;
class QLabel;
class QLineEdit;

namespace sheen::editor {

class FolderTree;
class ThumbnailGrid;
class Worker;
class Workspace;

/// The shaders, materials, scenes and other assets of a folder: the one that the user opened, else the open file's
/// project.
class ProjectPanel : public Panel {
    Q_OBJECT

public:
    explicit ProjectPanel(Workspace& workspace, QWidget* parent = nullptr);
    ~ProjectPanel() override;

    void openFolder(const std::string& folder);
    void askToOpenFolder();
    void viewTexture(const std::string& path);
    const std::string& folder() const { return m_folder; }

    QSize sizeHint() const override { return {480, 160}; }

signals:
    void folderOpened();

protected:
    void refresh() override;

private:
    void followInput();
    void setFolder(const std::string& folder);
    void scan();
    void watchFolders();
    void showMenu(const std::string& path, QPoint position);

    Workspace& m_workspace;
    QComboBox* m_kind;
    QLineEdit* m_search;
    QLabel* m_caption;
    FolderTree* m_tree;
    ThumbnailGrid* m_grid;
    std::string m_folder;
    bool m_listed = false;
    bool m_scanning = false;
    std::shared_ptr<std::atomic<bool>> m_scanWanted; ///< Cleared to stop the scan that holds it.
    std::unique_ptr<Worker> m_scanner;
    DiskWatcher m_watcher;
    QTimer m_quietTimer; ///< Runs out once the folder has stopped changing.
};

} // namespace sheen::editor
