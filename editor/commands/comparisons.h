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

/// A comparison's label names the scene's own path, and has to follow it.
void keepComparisonCurrent(Workspace& workspace, Preview& preview);

} // namespace sheen::editor
