#pragma once

#include "render/assets/mesh/fbx/fbx_placement.h"

namespace sheen::assets::fbx {

/// What one of a model's nodes was made from.
struct NodeSource {
    const Object* object = nullptr;
    Placement placement;
    std::vector<const Object*> channels; ///< See Geometry.
};

float framesPerSecondOf(const Document& document);

/// Samples the file's animations once a frame, as Unity does, and gives the model a take and a clip for each.
void addTakes(Model& model, const Document& document, const std::vector<NodeSource>& nodes);

} // namespace sheen::assets::fbx
