#pragma once

#include <QFrame>
#include <QIcon>

#include <functional>
#include <vector>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace sheen::editor {

/// How well `query` fits `text`, lower being better: its letters must all come in order. Negative if they do not.
int matchCost(QStringView text, QStringView query);

/// A list over the top of a window that narrows as one types: the command palette, and its like.
class QuickPick : public QFrame {
    Q_OBJECT

public:
    struct Entry {
        QIcon icon;
        QString text;
        QString detail;
        std::function<void()> choose;
        QString otherName; ///< Searched too, but not shown.
    };

    /// It deletes itself when it closes.
    static QuickPick* popUp(QWidget& window, const QString& placeholder, std::vector<Entry> entries);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QuickPick(QWidget& window, std::vector<Entry> entries);

    void filter();
    void chooseCurrent();

    std::vector<Entry> m_entries;
    QLineEdit* m_query;
    QTreeWidget* m_list;
    QLabel* m_none;
};

/// A list of an icon, a name and a muted detail, which never takes the keys from whatever is being typed in.
QTreeWidget* makeChoiceList();

/// Moves the current row for an arrow or page key. False for any other.
bool moveInList(QTreeWidget& list, int key);

} // namespace sheen::editor
