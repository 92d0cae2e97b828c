#include "editor/widgets/menu_field.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/painting.h"

namespace sheen::editor {

MenuField::MenuField(QWidget* parent) : ComboBox(parent) {
    addItem({});
}

void MenuField::setText(const QString& text) {
    if (text == currentText())
        return;
    setItemText(0, text);
    setToolTip(plainToolTip(text));
}

void MenuField::showPopup() {
    if (m_open)
        return m_open();
    popUpMenu(*this, m_fill);
    // Lets go of the pressed look, which otherwise lasts until the combo box's own list closes.
    ComboBox::hidePopup();
}

} // namespace sheen::editor
