#pragma once

#include "render/scene/geometry.h"

// Showing things at their own size, by moving what looks at them.
namespace sheen::scene {

/// Moves the camera along its line of sight until the ball fills the view.
void frameBall(Camera& camera, const Ball& ball);

/// Moves and scales the camera, the lights and all objects but `subject`, so that what stood round one ball stands
/// round the other.
void fitStage(Scene& scene, ObjectId subject, const Ball& from, const Ball& to);

enum class Surroundings { Stay, Follow };

/// Gives the object another mesh. One built-in mesh is fitted into the place of another. A model or the dense plane
/// keeps its size, and the rest of the scene follows it if `surroundings` says so.
Result<void> swapMesh(Scene& scene, ObjectId object, const std::string& mesh, Surroundings surroundings,
                      assets::AssetStore& store);

} // namespace sheen::scene
