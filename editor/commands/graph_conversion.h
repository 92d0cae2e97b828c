#pragma once

#include <string>

class QWidget;

namespace sheen::editor {

class Workspace;

/// The graph whose code is in front, else the current material's. Empty if there is none.
std::string graphToConvert(const Workspace& workspace);

/// Asks for a file, and writes that graph to it as a shader. The current material then uses the shader, or if the graph
/// was shown by itself, the shader opens with its values.
void convertGraph(Workspace& workspace, QWidget& window);

} // namespace sheen::editor
