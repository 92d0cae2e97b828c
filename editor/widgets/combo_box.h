#pragma once

#include <QComboBox>
#include <QWheelEvent>

namespace sheen::editor {

/// A combo box that shrinks to fit a narrow panel, and that scrolling past does not change.
class ComboBox : public QComboBox {
    Q_OBJECT

public:
    explicit ComboBox(QWidget* parent = nullptr) : QComboBox(parent) {
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(3);
        setMaxVisibleItems(24);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
    void paintEvent(QPaintEvent* event) override;
};

} // namespace sheen::editor
