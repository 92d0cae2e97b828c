#pragma once

#include "render/compiler/source/render_pipeline.h"
#include "tests/support/scratch_folder.h"

namespace sheen::bench {

constexpr float unityFieldSide = 120;

/// Cubes and cylinders have half a million triangles in all. With spheres and capsules, there are four million.
enum class FieldMeshes { Simple = 2, All = 4 };

/// Writes a Unity project, and returns the path of its scene: 10,000 objects on a floor, half of them instances of
/// prefabs, with twelve materials, under a sky, eight lamps and a sun with four soft cascades.
std::string writeUnityField(const test::ScratchFolder& folder, RenderPipeline pipeline, FieldMeshes meshes);

} // namespace sheen::bench
