#pragma once

#include <QAction>
#include <QFrame>
#include <QPushButton>

class QLabel;
class QToolBar;

namespace sheen::editor {

/// `id` is the object's name. The tool tip mentions the shortcut.
QAction* makeCommand(QObject* parent, const QString& id, const QString& icon, const QString& text,
                     const QKeySequence& shortcut = {});

/// A row of small buttons at the edge of a panel.
QToolBar* makePanelBar();

/// Pushes what is added next to the far end.
void addStretch(QToolBar& bar);

/// A sentence and the buttons that answer it, across a panel. Unlike a dialog, it takes no keys from someone typing.
class NoticeBar : public QFrame {
public:
    explicit NoticeBar(QWidget* parent = nullptr);

    void setText(const QString& text);
    QPushButton* addButton(const QString& text);
    /// For text that changes often: it is cut off rather than wrapped, so the bar never changes height.
    void keepLines(int lines);

private:
    QLabel* m_label;
};

} // namespace sheen::editor
