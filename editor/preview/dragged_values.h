#pragma once

#include "render/compiler/passes/shader.h"
#include "render/scene/changes.h"

#include <set>

namespace sheen::editor {

/// The uniforms of materials and globals to which a step of a drag gives new numbers. A field reports a click as
/// such a step too, so the switches and choices of `shader`, which may be null, are left out.
std::set<std::string> uniformsChangedBy(const scene::Changes& changes, const passes::Shader* shader);

} // namespace sheen::editor
