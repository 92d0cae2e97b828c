#include "render/scene/hierarchy.h"
#include "render/assets/base/formats.h"
#include "render/scene/material_slots.h"

#include <glm/geometric.hpp>
#include <map>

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

std::optional<Placement::Playing> Hierarchy::playingOf(const Object& object) {
    if (const assets::Model* model = object.animation ? object.animation->model.get() : nullptr) {
        if (const assets::Clip* clip = model->clip(object.animation->clip))
            return {{model, clip}};
    }
    std::optional<Placement::Playing> playing = object.parent ? spaceOf(object.parent).playing : std::nullopt;
    if (!playing)
        return std::nullopt;
    const auto node = playing->model->nodesByName.find({playing->node, object.name});
    return node == playing->model->nodesByName.end()
               ? std::nullopt
               : std::optional<Placement::Playing>({playing->model, playing->clip, node->second});
}

Placement Hierarchy::place(const Object& object) {
    Transform transform = object.transform;
    if (object.positionDriver)
        transform.position = object.positionDriver->at(m_time);
    const std::optional<Placement::Playing> playing = playingOf(object);
    // A whole model moves its own nodes.
    if (playing && !isWholeModel(object)) {
        const float time = playing->clip->takeTime(m_time);
        const assets::NodePose& rest = playing->model->nodes[playing->node].pose;
        const assets::NodePose own{transform.position, glm::quat_cast(transform.axes()), transform.scale};
        // The root has been put somewhere, and moves from there.
        transform = Transform::of(playing->node > 0 ? playing->track().at(time, own)
                                                    : assets::NodePose::of(own.matrix() * glm::inverse(rest.matrix()) *
                                                                           playing->track().at(time, rest).matrix()));
    }
    Placement placement = within(object.parent, transform, object.enabled);
    placement.moves |= object.positionDriver || playing;
    placement.playing = playing;
    return placement;
}

Placement Hierarchy::place(const Light& light) {
    return within(light.parent, light.transform, light.enabled);
}

Placement Hierarchy::place(const ReflectionProbe& probe) {
    return within(probe.parent, {.position = probe.position}, probe.enabled);
}

Placement Hierarchy::spaceOf(ObjectId parent) {
    if (!parent)
        return {};
    const auto known = m_parents.find(parent.number);
    return known != m_parents.end() ? known->second
                                    : m_parents.emplace(parent.number, place(m_scene.objects[parent])).first->second;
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

bool isWholeModel(const Object& object) {
    return object.part.empty() && !object.sprite && assets::assetKindOf(object.mesh) == assets::AssetKind::Model;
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

bool isWithin(const Scene& scene, ObjectId node, ObjectId object) {
    while (node && node != object)
        node = scene.objects[node].parent;
    return node == object;
}

ObjectId copyObject(Scene& scene, const Scene& source, ObjectId object, ObjectId parent) {
    std::map<ObjectId, ObjectId> copies;
    for (const ObjectId id : source.objects.ids()) {
        if (isWithin(source, id, object))
            copies[id] = scene.objects.add(source.objects[id]);
    }
    const auto follow = [&](ObjectId& id) { id = copies.contains(id) ? copies.at(id) : id; };
    std::map<MaterialId, MaterialId> materials;
    for (const auto& [original, id] : copies) {
        Object& copy = scene.objects.edit(id);
        follow(copy.parent);
        follow(copy.rootBone);
        std::ranges::for_each(copy.bones, follow);
        for (MaterialId& material : copy.materials) {
            if (!materials.contains(material))
                materials[material] = addMaterial(scene, source.materials[material]);
            material = materials[material];
        }
    }
    const auto copyInner = [&](auto& table, const auto& from) {
        for (auto node : from) {
            if (copies.contains(node.parent)) {
                follow(node.parent);
                table.add(std::move(node));
            }
        }
    };
    copyInner(scene.lights, source.lights);
    copyInner(scene.probes, source.probes);
    scene.objects.edit(copies.at(object)).parent = parent;
    return copies.at(object);
}

void removeObject(Scene& scene, ObjectId object) {
    const auto isInside = [object, before = scene](ObjectId node) { return isWithin(before, node, object); };
    scene.lights.removeIf([&](LightId id) { return isInside(scene.lights[id].parent); });
    scene.probes.removeIf([&](ReflectionProbeId id) { return isInside(scene.probes[id].parent); });
    scene.objects.removeIf(isInside);
}

} // namespace sheen::scene
