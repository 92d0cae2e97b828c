#pragma once

#include "editor/commands/material_access.h"
#include "editor/document/saver.h"

namespace sheen::editor {

/// Lists the project's shaders and the built-in ones, and gives the material the chosen one.
void chooseShader(const MaterialAccess& access, QWidget& window);
/// Loads the shader in the background. The material keeps the values that it has properties for.
void changeShader(const MaterialAccess& access, const std::string& path);

/// The same for one of a sidecar's modes, whose shader is found by its name.
void changeMode(const MaterialAccess& access, const std::string& shaderName);

/// Asks for a file, and writes a material with the current one's shader to it. It takes the current one's place, or
/// opens as a document if that is all that the shown one is about.
void makeMaterial(Workspace& workspace, Saver& saver, Saver::Values values);

} // namespace sheen::editor
