#pragma once

#include <glm/glm.hpp>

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
    Bounds joined(const Bounds& other) const {
        return {glm::min(minimum, other.minimum), glm::max(maximum, other.maximum)};
    }
    bool touches(const Bounds& other) const {
        return glm::all(glm::lessThanEqual(glm::max(minimum, other.minimum), glm::min(maximum, other.maximum)));
    }
    /// The box round this one once the matrix has moved it.
    Bounds transformed(const glm::mat4& matrix) const {
        const glm::vec3 middle = matrix * glm::vec4(center(), 1);
        const glm::vec3 half = extents();
        const glm::vec3 reach =
            glm::abs(matrix[0]) * half.x + glm::abs(matrix[1]) * half.y + glm::abs(matrix[2]) * half.z;
        return {middle - reach, middle + reach};
    }
};

struct Submesh {
    std::string name;
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
};

/// Offsets that are added to some of a mesh's points.
struct BlendShape {
    struct Offset {
        std::uint32_t point = 0;
        glm::vec3 position{0};
        glm::vec3 normal{0};
    };
    struct Frame {
        float weight = 100; ///< At which the offsets apply in full.
        std::vector<Offset> offsets;
    };

    std::string name;
    std::vector<Frame> frames; ///< By rising weight.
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

    // Empty unless the mesh is skinned.
    std::vector<glm::uvec4> boneIndices;
    std::vector<glm::vec4> boneWeights;
    std::vector<glm::mat4> bindPoses; ///< From the mesh's space to each bone's.

    // Empty unless it has blend shapes.
    std::vector<std::uint32_t> points; ///< For each vertex. Those that were split at a seam share one.
    std::vector<BlendShape> shapes;
};

using MeshPtr = std::shared_ptr<const Mesh>;

} // namespace sheen::assets
