#pragma once

namespace sheen::app {

class PanelHost;

/// Adds every panel but the code editor and the viewport, with their commands.
void addPanels(PanelHost& host);

} // namespace sheen::app
