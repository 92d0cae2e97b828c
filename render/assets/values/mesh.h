#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace sheen::assets {

struct Bounds {
    glm::vec3 minimum{0};
    glm::vec3 maximum{0};

    glm::vec3 center() const { return (minimum + maximum) * 0.5f; }
    glm::vec3 extents() const { return (maximum - minimum) * 0.5f; }
};

struct Submesh {
    std::string name;
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
};

/// Triangles in Unity's left-handed space, clockwise from the front. Immutable once shared; the address is its
/// identity.
struct Mesh {
    std::string name;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec4> tangents;
    std::vector<glm::vec4> colors;             ///< Empty means white.
    std::array<std::vector<glm::vec2>, 4> uvs; ///< A missing set repeats the first.
    std::vector<std::uint32_t> indices;
    std::vector<Submesh> submeshes; ///< At least one.
    Bounds bounds;
};

using MeshPtr = std::shared_ptr<const Mesh>;

} // namespace sheen::assets
