#pragma once

#include "render/assets/asset_store.h"
#include "render/scene/hierarchy.h"

namespace sheen::scene {

/// A mesh as an object draws it: posed, and placed in the world.
struct Piece {
    assets::MeshPtr mesh;
    glm::mat4 matrix{1};
    bool moves = false;
    /// For each submesh, a place among the object's materials. Only the pieces of a whole model have these.
    std::vector<int> submeshSlots;
    int modelSlots = 0; ///< How many such places that model has.

    assets::Bounds bounds() const { return mesh->bounds.transformed(matrix); }
    /// The place of the material that draws a submesh, for an object that has that many.
    int slotOf(int submesh, int materials) const {
        return std::min(submeshSlots.empty() ? submesh : submeshSlots[submesh], materials - 1);
    }
};

/// What a scene's objects draw at one moment.
class Geometry {
public:
    Geometry(const Scene& scene, float time, assets::AssetStore& store)
        : hierarchy(scene, time), m_scene(scene), m_store(store) {}

    /// One piece, or one for each mesh of a whole model. None for an object that shows nothing.
    Result<std::vector<Piece>> piecesOf(const Object& object, const Placement& placement);
    /// The same for an object that is enabled, and none where that fails.
    std::vector<Piece> piecesOf(const Object& object);

    Hierarchy hierarchy;

private:
    Piece posed(const assets::MeshPtr& mesh, const Object& object, const Placement& placement);
    std::vector<Piece> piecesOfModel(const assets::ModelPtr& model, const Placement& placement);

    const Scene& m_scene;
    assets::AssetStore& m_store;
    std::map<std::pair<std::string_view, std::string_view>, Result<assets::MeshPtr>> m_meshes;
};

struct Ball {
    glm::vec3 center{0};
    float radius = 0;
};

/// Round all that the object and those inside it draw or, for no object, all that the scene does. Empty if that is
/// nothing.
std::optional<Ball> ballAround(const Scene& scene, ObjectId object, assets::AssetStore& store);

} // namespace sheen::scene
