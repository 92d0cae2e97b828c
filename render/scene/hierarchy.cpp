#include "render/scene/hierarchy.h"

#include <glm/geometric.hpp>

namespace sheen::scene {
namespace {

/// A flattened object keeps its normals if it keeps an inverse.
glm::vec3 invertibleScale(glm::vec3 scale) {
    for (int axis = 0; axis < 3; ++axis)
        scale[axis] = scale[axis] == 0 ? 1e-6f : scale[axis];
    return scale;
}

} // namespace

glm::mat4 Placement::pose() const {
    glm::mat4 pose(rotation);
    pose[3] = matrix[3];
    return pose;
}

Placement Hierarchy::place(const Object& object) {
    Transform transform = object.transform;
    if (object.positionDriver)
        transform.position = object.positionDriver->at(m_time);
    Placement placement = within(object.parent, transform, object.enabled);
    placement.moves |= object.positionDriver.has_value();
    return placement;
}

Placement Hierarchy::place(const Light& light) {
    return within(light.parent, light.transform, light.enabled);
}

Placement Hierarchy::place(const ReflectionProbe& probe) {
    return within(probe.parent, {.position = probe.position}, true);
}

Placement Hierarchy::spaceOf(ObjectId parent) {
    if (!parent)
        return {};
    if (!m_parents.contains(parent))
        m_parents.emplace(parent, place(m_scene.objects[parent]));
    return m_parents.at(parent);
}

Placement Hierarchy::within(ObjectId parent, const Transform& transform, bool enabled) {
    const glm::vec3 scale = invertibleScale(transform.scale);
    const Placement own{.matrix = Transform{transform.position, transform.rotation, scale}.matrix(),
                        .rotation = transform.axes(),
                        .enabled = enabled,
                        .mirrored = scale.x * scale.y * scale.z < 0};
    if (!parent)
        return own;
    const Placement space = spaceOf(parent);
    return {.matrix = space.matrix * own.matrix,
            .rotation = space.rotation * own.rotation,
            .enabled = space.enabled && own.enabled,
            .mirrored = space.mirrored != own.mirrored,
            .moves = space.moves};
}

glm::vec3 restingPosition(const Scene& scene, ObjectId object) {
    const Object* found = scene.objects.find(object);
    return found ? Hierarchy(scene).spaceOf(found->parent).toWorld(found->transform.position) : glm::vec3(0);
}

std::optional<ReflectionProbe> probeOf(const Scene& scene, ObjectId object) {
    if (scene.probes.empty() || !scene.objects.find(object))
        return std::nullopt;
    Hierarchy hierarchy(scene);
    const glm::vec3 position = restingPosition(scene, object);
    ReflectionProbe nearest = std::ranges::min(scene.probes, {}, [&](const ReflectionProbe& probe) {
        return glm::distance(hierarchy.place(probe).position(), position);
    });
    nearest.position = hierarchy.place(nearest).position();
    nearest.parent = {};
    return nearest;
}

void removeObject(Scene& scene, ObjectId object) {
    const Table<Object> objects = scene.objects;
    const auto isInside = [&](ObjectId node) {
        while (node && node != object)
            node = objects[node].parent;
        return node == object;
    };
    scene.lights.removeIf([&](LightId id) { return isInside(scene.lights[id].parent); });
    scene.probes.removeIf([&](ReflectionProbeId id) { return isInside(scene.probes[id].parent); });
    scene.objects.removeIf(isInside);
}

} // namespace sheen::scene
