#pragma once

#include "render/compiler/glsl/program.h"

#include <cstdint>
#include <span>
#include <vector>

namespace sheen::gl {

/// A triangle list as the primitives that a geometry or hull stage takes: each vertex once as a point, each edge once
/// as a line, triangles with their neighbours, or pairs of triangles as four-point patches.
std::vector<std::uint32_t> primitiveIndices(std::span<const std::uint32_t> triangles, glsl::Primitive primitive,
                                            int patchVertices);

} // namespace sheen::gl
