#pragma once

#include "render/compiler/source/diagnostic.h"
#include "render/pipeline/tracing/static_scene.h"

namespace sheen::pipeline {

/// Gives static bodies their places in one lightmap. It keeps the meshes that it last laid out.
class AtlasLayout {
public:
    /// Completes each body's place from its source mesh, and returns the lightmap's size.
    Result<glm::ivec2> layOut(std::vector<StaticBody>& bodies, const scene::Baking& settings);

private:
    /// A mesh's lightmap UVs, and the rectangle of texels that they need.
    struct Sheet {
        assets::MeshPtr mesh;
        glm::ivec2 size{0};
        glm::vec4 toTexels{1, 1, 0, 0}; ///< A scale and an offset.
    };
    struct KnownMesh {
        explicit KnownMesh(const assets::Mesh& mesh);

        float area = 0;
        glm::vec3 facing{0}; ///< How much of that faces along each axis. The shares add up to 1.
        float uvArea = 0;    ///< Zero unless it has lightmap UVs of its own.
        glm::vec2 lowestUv{1};
        glm::vec2 highestUv{0};
        std::map<std::array<int, 3>, Sheet> sheets; ///< By the steps of their scale.
    };

    float areaOf(const StaticBody& body) const;
    Sheet sheetOf(const StaticBody& body, float texelsPerUnit);
    void forgetAllBut(const std::vector<StaticBody>& bodies);

    std::map<assets::MeshPtr, KnownMesh> m_meshes;
};

} // namespace sheen::pipeline
