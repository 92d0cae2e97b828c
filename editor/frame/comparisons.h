#pragma once

#include "editor/preview/preview.h"

namespace sheen::editor {

/// What the picture can be held against. The render paths come in the order of scene::RenderPath.
enum class Counterpart { Nothing, Forward, Deferred, Prepass, VertexLit, BeforeTuning, WithoutEffects };

/// In the order of Counterpart.
QStringList counterpartNames();

Counterpart counterpartOf(const Preview& preview);

/// Keeps the present comparison's mode.
void compareWith(Workspace& workspace, Preview& preview, Counterpart counterpart);

} // namespace sheen::editor
