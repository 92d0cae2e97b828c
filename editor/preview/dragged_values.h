#pragma once

#include "render/scene/changes.h"

#include <set>

namespace sheen::editor {

/// The uniforms of materials and globals to which a step of a drag gives new numbers.
std::set<std::string> uniformsChangedBy(const scene::Changes& changes);

} // namespace sheen::editor
