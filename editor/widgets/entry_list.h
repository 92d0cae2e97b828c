#pragma once

#include <QIcon>
#include <QListView>

#include <functional>
#include <optional>

namespace sheen::editor {

struct ListEntry {
    QString text;
    QString note;     ///< At the right.
    QColor noteColor; ///< When valid, the note is a badge of this colour.
    QIcon icon;
    QString toolTip;
    std::optional<bool> checked;
    bool heading = false;
    std::optional<int> depth;   ///< Set in a tree.
    std::optional<bool> isOpen; ///< Set for a branch of it.
};

/// A list that asks for only the rows in view, so that it stays quick however long it is.
class EntryList : public QListView {
    Q_OBJECT

public:
    /// `entryAt` may be asked about a row that has just ceased to exist.
    explicit EntryList(std::function<ListEntry(int row)> entryAt, QWidget* parent = nullptr);

    /// Shows the entries afresh, with that row as the current one; -1 for none.
    void showEntries(int count, int current);

    int count() const;
    ListEntry entry(int row) const { return m_entryAt(row); }

    /// Makes the list as tall as its rows, within these bounds.
    void fitHeight(int fewestRows, int mostRows);

    /// Dragging a row then emits moved().
    void setReorderable() { m_reorderable = true; }

signals:
    void picked(int row);
    void toggled(int row, bool checked);
    void openRequested(int row, bool open);
    void moved(int from, int to);
    void dropped();
    void removalRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    class Model;
    class Delegate;

    std::function<ListEntry(int)> m_entryAt;
    Model* m_model;
    bool m_reorderable = false;
    bool m_showing = false;
};

} // namespace sheen::editor
