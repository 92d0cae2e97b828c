#include "editor/widgets/combo_box.h"

#include <QStylePainter>

namespace sheen::editor {

/// QComboBox would cut a long choice in the middle of a letter.
void ComboBox::paintEvent(QPaintEvent* event) {
    if (isEditable() || currentIndex() < 0)
        return QComboBox::paintEvent(event);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    const int iconWidth = option.currentIcon.isNull() ? 0 : option.iconSize.width() + 4;
    option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, field.width() - iconWidth);
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

} // namespace sheen::editor
