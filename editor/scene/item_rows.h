#pragma once

#include "editor/widgets/form.h"

// The fields of one of the scene's objects, lights or probes.
namespace sheen::editor {

class Preview;
class Workspace;

void addObjectRows(Form& form, Workspace& workspace, int index);
void addLightRows(Form& form, Workspace& workspace, int index);
void addProbeRows(Form& form, Workspace& workspace, Preview& preview, int index);

} // namespace sheen::editor
