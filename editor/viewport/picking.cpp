#include "editor/viewport/picking.h"

#include "render/scene/geometry.h"

namespace sheen::editor {

namespace {

bool crosses(const Ray& ray, const assets::Bounds& bounds) {
    const glm::vec3 toCenter = bounds.center() - ray.origin;
    return glm::length(glm::cross(toCenter, ray.direction)) <= glm::length(bounds.extents());
}

/// From either side.
std::optional<float> distanceToTriangle(const Ray& ray, glm::vec3 a, glm::vec3 b, glm::vec3 c) {
    const glm::mat3 system(b - a, c - a, -ray.direction);
    if (glm::determinant(system) == 0)
        return std::nullopt;
    const glm::vec3 solution = glm::inverse(system) * (ray.origin - a);
    // The slack closes the cracks that rounding would open along shared edges.
    constexpr float slack = 1e-4f;
    const bool inside = solution.x >= -slack && solution.y >= -slack && solution.x + solution.y <= 1 + slack;
    return inside && solution.z > 0 ? std::optional(solution.z) : std::nullopt;
}

bool drawsBackFaces(const assets::Material& material, assets::AssetStore& store) {
    const passes::ShaderPtr shader = store.shaders().load(material.shader);
    const passes::SubShader* active = shader->activeSubShader(INT_MAX);
    const auto numberOf = [&](const std::string& name) {
        const lab::Property* property = shader->property(name);
        return property && property->isNumber() ? std::get<float>(assets::valueOf(material, *property)) : 0;
    };
    return active && std::ranges::any_of(active->passes, [&](const passes::PassPtr& pass) {
               return pass->state(numberOf).cull != lab::Cull::Back;
           });
}

/// Infinite for a miss.
float distanceToSubmesh(const Ray& ray, const scene::Piece& piece, const assets::Submesh& submesh,
                        bool takesBackFaces) {
    // The direction is left unnormalised, so that distances stay those of the world.
    const glm::mat4 toLocal = glm::inverse(piece.matrix);
    const Ray local{toLocal * glm::vec4(ray.origin, 1), toLocal * glm::vec4(ray.direction, 0)};
    const assets::Mesh& mesh = *piece.mesh;
    float nearest = INFINITY;
    for (std::uint32_t first = submesh.firstIndex; first < submesh.firstIndex + submesh.indexCount; first += 3) {
        const auto corner = [&](std::uint32_t step) { return mesh.positions[mesh.indices[first + step]]; };
        if (takesBackFaces || glm::dot(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), local.direction) < 0)
            nearest = std::min(nearest, distanceToTriangle(local, corner(0), corner(1), corner(2)).value_or(INFINITY));
    }
    return nearest;
}

} // namespace

scene::MaterialSlot slotAlong(const Ray& ray, const scene::Scene& scene, assets::AssetStore& store) {
    scene::Geometry geometry(scene, scene.time, store);
    scene::MaterialSlot found;
    // Among sprites in one plane, the one that is drawn last wins.
    std::pair<float, int> nearest(INFINITY, INT_MIN);
    for (const scene::ObjectId id : scene.objects.ids()) {
        const scene::Object& object = scene.objects[id];
        if (object.materials.empty() || object.castShadows == scene::CastShadows::ShadowsOnly ||
            !scene::holdsLayer(scene.camera.cullingMask, object.layer))
            continue;
        for (const scene::Piece& piece : geometry.piecesOf(object)) {
            for (int submesh = 0; submesh < std::ssize(piece.mesh->submeshes) && crosses(ray, piece.bounds());
                 ++submesh) {
                const int slot = piece.slotOf(submesh, static_cast<int>(object.materials.size()));
                const std::pair hit(distanceToSubmesh(ray, piece, piece.mesh->submeshes[submesh],
                                                      drawsBackFaces(scene.materials[object.materials[slot]], store)),
                                    ~object.sortingOrder);
                if (hit < nearest)
                    std::tie(nearest, found) = std::pair(hit, scene::MaterialSlot{id, slot});
            }
        }
    }
    return found;
}

} // namespace sheen::editor
