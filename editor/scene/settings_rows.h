#pragma once

#include "editor/widgets/form.h"

namespace sheen::editor {

class Workspace;

/// The sections that every scene has: camera, sky, ambient light, fog and quality.
void addSceneSettings(Form& form, Workspace& workspace);

} // namespace sheen::editor
