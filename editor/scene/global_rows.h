#pragma once

#include "editor/widgets/form.h"

namespace sheen::editor {

class Preview;
class Workspace;

/// The values and keywords that a script would set for all shaders. It offers the uniforms that nothing has set.
void addGlobalRows(Form& form, Workspace& workspace, Preview& preview);

} // namespace sheen::editor
