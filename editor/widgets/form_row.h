#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QMenu;
class QToolButton;

namespace sheen::editor {

/// A label and a field, in the columns that all rows of a form share.
class FormRow : public QWidget {
    Q_OBJECT

public:
    FormRow(const QString& label, QWidget* field);
    FormRow(QWidget* left, QWidget* field);

    /// Null when the left column holds some other widget.
    QLabel* label() const;
    QWidget* field() const { return m_field; }

    /// For a long label beside a field as small as a check box.
    void giveLabelTheRoom();

    /// Gives the label nearly half of the row.
    void widenLabel();
    /// For a field that needs the whole width.
    void putLabelAbove();

    /// Leaves room at the right for a menu button, so that rows with and without one line up.
    void reserveMenuSpace();
    /// Offers a menu from a button at the row's end and on a right click.
    void setMenu(std::function<void(QMenu&)> fill);

    /// The bar beside a value that is not the default, or that only the scene has.
    enum class Mark { None, Tuned, Override };
    void setMark(Mark mark);
    Mark mark() const { return m_mark; }
    bool isMarked() const { return m_mark != Mark::None; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QWidget* m_left;
    QWidget* m_field;
    QToolButton* m_menuButton = nullptr;
    Mark m_mark = Mark::None;
};

} // namespace sheen::editor
