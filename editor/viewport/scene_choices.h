#pragma once

class QToolBar;

// Choices in the viewport's bars that only some scenes have. Each hides itself in the others.
namespace sheen::editor {

class Workspace;

/// Which of a Unity scene's cameras to look through.
void addCameraChoice(QToolBar& bar, Workspace& workspace);

/// Which clip plays on the model that the current object belongs to, or else on the first that has any.
void addClipChoice(QToolBar& bar, Workspace& workspace);

} // namespace sheen::editor
