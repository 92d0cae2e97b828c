#include "editor/widgets/deferred_panel.h"

#include <QVBoxLayout>

namespace sheen::editor {

DeferredPanel::DeferredPanel(std::function<Panel*()> build) : Panel(nullptr), m_build(std::move(build)) {}

// Nothing invalidates this panel, so this runs once.
void DeferredPanel::refresh() {
    Panel* panel = m_build();
    connect(this, &Panel::onTopChanged, panel, &Panel::setOnTop);
    column().addWidget(panel);
    panel->show();
}

} // namespace sheen::editor
