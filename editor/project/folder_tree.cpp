#include "editor/project/folder_tree.h"

#include "editor/theme/theme.h"

#include <QHeaderView>

namespace sheen::editor {

FolderTree::FolderTree() {
    setAccessibleName(tr("Folders"));
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setIndentation(16);
    setIconSize({14, 14});
    setTextElideMode(Qt::ElideMiddle);
}

QString FolderTree::folder() const {
    return currentItem() ? currentItem()->data(0, Qt::UserRole).toString() : QString();
}

void FolderTree::setAssets(const QString& title, const QStringList& paths) {
    const QString chosen = folder();
    QSet<QString> open{"", "Assets/"};
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        if ((*item)->isExpanded())
            open << (*item)->data(0, Qt::UserRole).toString();
    }

    const QSignalBlocker quiet(this);
    clear();
    const QIcon icon = theme::icon("folder", &theme::Colors::mutedText);
    QHash<QString, QTreeWidgetItem*> items{{"", new QTreeWidgetItem(this, {title})}};
    items[""]->setIcon(0, icon);
    for (const QString& path : paths) {
        for (qsizetype begin = 0, end = 0; (end = path.indexOf('/', begin)) >= 0; begin = end + 1) {
            if (items.contains(path.left(end + 1)))
                continue;
            auto* item = new QTreeWidgetItem(items[path.left(begin)], {path.mid(begin, end - begin)});
            item->setData(0, Qt::UserRole, path.left(end + 1));
            items.insert(path.left(end + 1), item);
        }
    }
    sortItems(0, Qt::AscendingOrder);
    for (const QString& path : open) {
        if (items.contains(path))
            items[path]->setExpanded(true);
    }
    setCurrentItem(items.value(chosen, items[""]));
}

} // namespace sheen::editor
