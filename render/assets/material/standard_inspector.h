#pragma once

#include "render/assets/material/material.h"

// The Standard shaders have no drawers: in Unity, their inspector keeps keywords and render state in step with values.
namespace sheen::assets {

bool usesStandardShader(const Material& material);

/// The keywords that the material's maps and colours call for.
passes::Keywords standardKeywordsOf(const Material& material);

/// Updates what depends on the property that was just set.
void followStandardProperty(Material& material, std::string_view property);

} // namespace sheen::assets
