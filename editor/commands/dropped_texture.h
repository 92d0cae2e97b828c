#pragma once

#include <string>

namespace sheen::editor {

class Workspace;

/// Puts a picture under the current image effect, or else in the current material's main texture.
void useDroppedTexture(Workspace& workspace, const std::string& path);

} // namespace sheen::editor
