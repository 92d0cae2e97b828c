#pragma once

#include <QTreeWidget>

namespace sheen::editor {

/// The folders that hold a project's assets.
class FolderTree : public QTreeWidget {
    Q_OBJECT

public:
    FolderTree();

    /// `paths` are those of the assets, from the project's folder. What was open and chosen stays so.
    void setAssets(const QString& title, const QStringList& paths);
    /// With a slash at its end; empty for the whole project.
    QString folder() const;
};

} // namespace sheen::editor
