#pragma once

#include <QWidget>

class QDockWidget;
class QVBoxLayout;

namespace sheen::editor {

/// A docked panel. It keeps up with the workspace only while it can be seen, and catches up when it next can.
class Panel : public QWidget {
    Q_OBJECT

public:
    /// Qt counts a dock behind another's tab as visible, so the dock has to say when that is so.
    void followDock(const QDockWidget& dock);
    void setOnTop(bool onTop);

    bool isInView() const { return m_onTop && isVisible(); }

    QSize sizeHint() const override { return {320, 300}; }

signals:
    void onTopChanged(bool onTop);
    void leftView();

protected:
    explicit Panel(QWidget* parent);

    QVBoxLayout& column() { return *m_column; }

    /// Calls refresh() now, or when the panel comes into view.
    void invalidate();
    virtual void refresh() = 0;

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void catchUp();

    QVBoxLayout* m_column;
    bool m_onTop = true;
    bool m_stale = true;
    bool m_refreshing = false;
};

} // namespace sheen::editor
