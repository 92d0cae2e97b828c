#pragma once

#include "editor/widgets/combo_box.h"

#include <functional>

class QMenu;

namespace sheen::editor {

/// Looks like a combo box, but opens a menu that is written afresh each time.
class MenuField : public ComboBox {
    Q_OBJECT

public:
    explicit MenuField(QWidget* parent = nullptr);

    void setText(const QString& text);
    void setMenuFiller(std::function<void(QMenu&)> fill) { m_fill = std::move(fill); }

    /// For a list that is too long for a menu.
    void setOpener(std::function<void()> open) { m_open = std::move(open); }

    void showPopup() override;

private:
    std::function<void(QMenu&)> m_fill;
    std::function<void()> m_open;
};

} // namespace sheen::editor
