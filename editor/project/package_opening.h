#pragma once

#include <string>

namespace sheen::editor {

class ProjectPanel;
class Workspace;

/// Asks for a folder, unpacks the .unitypackage into a folder of its name there, and shows what it holds.
void openPackage(Workspace& workspace, ProjectPanel& panel, const std::string& path);

} // namespace sheen::editor
