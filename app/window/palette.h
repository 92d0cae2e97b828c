#pragma once

class QMenuBar;
class QWidget;

namespace sheen::app {

/// Lists the menus' commands, to be found by their names as shown or in English.
void showPalette(QWidget& window, const QMenuBar& menus);

} // namespace sheen::app
