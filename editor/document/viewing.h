#pragma once

#include "editor/document/document.h"

namespace sheen::editor {

/// For an input that is not a Sheen scene: what differs from the saved scene, but for the set-up that anyone changes
/// just to look at it.
scene::Changes changesBeyondViewing(const Document& document);

} // namespace sheen::editor
