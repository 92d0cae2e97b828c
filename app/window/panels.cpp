#include "app/window/panels.h"

#include "app/window/panel_host.h"

namespace sheen::app {

void addPanels(PanelHost&) {}

} // namespace sheen::app
