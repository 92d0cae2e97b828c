#pragma once

#include "editor/document/workspace.h"

namespace sheen::editor {

/// The changes to the Properties block that make the material's numbers, vectors and colours the defaults.
std::vector<Edit> editsForDefaults(const assets::Material& material, const passes::Shader& shader);

} // namespace sheen::editor
