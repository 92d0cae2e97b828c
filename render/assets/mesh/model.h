#pragma once

#include "render/assets/mesh/model_settings.h"
#include "render/assets/values/mesh.h"

#include <glm/mat4x4.hpp>

namespace sheen::assets {

/// A model as its file has it: a tree of nodes that place parts.
struct Model {
    /// Triangles of one material. A list that the file does not give is empty.
    struct Part {
        std::size_t material = 0;
        std::vector<glm::vec3> positions;
        std::vector<glm::vec3> normals;
        std::vector<glm::vec3> tangents;
        std::vector<glm::vec3> bitangents;
        std::vector<glm::vec4> colors;
        std::array<std::vector<glm::vec2>, 4> uvs;
        std::vector<std::uint32_t> indices;
    };

    struct Node {
        std::size_t parent = 0;
        glm::mat4 transform{1}; ///< To the parent's space, and from the root's to Unity's.
        std::vector<std::size_t> parts;
    };

    std::vector<Node> nodes; ///< The root comes first, and a parent before its children.
    std::vector<Part> parts;
    std::vector<std::string> materialNames;
    bool hasSmoothingGroups = false; ///< The hard edges in the normals are those of such groups.
};

/// The parts as their nodes place them, in one mesh with a submesh for each material.
Mesh flatten(const Model& model, const ModelImportSettings& settings);

} // namespace sheen::assets
