#include "editor/viewport/bar_choice.h"

#include <QAbstractItemView>
#include <QStyleOptionComboBox>

namespace sheen::editor {

BarChoice::BarChoice(QWidget* parent) : ComboBox(parent) {
    setMinimumWidth(4 * fontMetrics().height());
    connect(this, &QComboBox::currentTextChanged, this, &QWidget::updateGeometry);
}

QSize BarChoice::sizeHint() const {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const int icon = option.currentIcon.isNull() ? 0 : option.iconSize.width() + 4;
    const int text = fontMetrics().size(0, currentIndex() < 0 ? placeholderText() : currentText()).width();
    option.rect = QRect(0, 0, 1000, height());
    const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    return {option.rect.width() - field.width() + icon + text + 2, ComboBox::sizeHint().height()};
}

void BarChoice::showPopup() {
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * fontMetrics().height());
    ComboBox::showPopup();
}

} // namespace sheen::editor
