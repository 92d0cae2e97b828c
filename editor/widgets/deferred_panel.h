#pragma once

#include "editor/widgets/panel.h"

#include <functional>

namespace sheen::editor {

/// Stands in for a panel until that first comes into view, so that a launch builds only what it shows.
class DeferredPanel : public Panel {
    Q_OBJECT

public:
    explicit DeferredPanel(std::function<Panel*()> build);

protected:
    void refresh() override;

private:
    std::function<Panel*()> m_build;
};

} // namespace sheen::editor
