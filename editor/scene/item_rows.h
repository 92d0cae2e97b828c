#pragma once

#include "editor/widgets/form.h"
#include "render/scene/scene.h"

// The fields of one of the scene's objects, lights or probes.
namespace sheen::editor {

class Preview;
class Workspace;

void addObjectRows(Form& form, Workspace& workspace, scene::ObjectId id);
void addLightRows(Form& form, Workspace& workspace, scene::LightId id);
void addProbeRows(Form& form, Workspace& workspace, Preview& preview, scene::ReflectionProbeId id);

} // namespace sheen::editor
