#pragma once

#include "render/assets/material/material.h"

// In a Sheen scene, a material is its file with the scene's overrides on top. A save gives each its own share.
namespace sheen::assets {

MaterialParts differingParts(const Material& one, const Material& other);
void takeParts(Material& material, const Material& from, const MaterialParts& parts);

/// Marks as overridden whatever the material does not have in common with its file.
void markOverrides(Material& material, const Material& file);
/// What the material's file is to hold.
Material withoutOverrides(const Material& material);
/// The overrides of `material`, on top of another version of its file.
Material withOverridesOf(const Material& material, const Material& file);

} // namespace sheen::assets
