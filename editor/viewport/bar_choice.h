#pragma once

#include "editor/widgets/combo_box.h"

namespace sheen::editor {

/// As wide as the choice that it shows, or narrower, so that several fit in the viewport's bar beside its buttons.
class BarChoice : public ComboBox {
    Q_OBJECT

public:
    explicit BarChoice(QWidget* parent = nullptr);

    QSize sizeHint() const override;
    void showPopup() override;
};

} // namespace sheen::editor
