#pragma once

#include "render/scene/scene.h"

#include <unordered_map>

namespace sheen::scene {

/// A node in world space, with all that it takes from its parents.
struct Placement {
    glm::mat4 matrix{1};
    glm::mat3 rotation{1}; ///< As in Unity, no scale bends it.
    bool enabled = true;
    bool mirrored = false;
    bool moves = false; ///< It has a position driver or plays a clip, or a parent does.

    /// The model whose clip it plays, with the node that it stands for.
    struct Playing {
        const assets::Model* model = nullptr;
        const assets::Clip* clip = nullptr;
        int node = 0;

        const assets::Track& track() const { return model->takes[clip->take][node]; }
    };
    std::optional<Playing> playing;

    glm::vec3 position() const { return matrix[3]; }
    glm::vec3 toWorld(glm::vec3 point) const { return matrix * glm::vec4(point, 1); }
    /// The matrix without scale.
    glm::mat4 pose() const;
};

/// Flattens a scene's tree at one moment. Objects, lights and probes are its nodes, and any object can be a parent.
class Hierarchy {
public:
    Hierarchy(const Scene& scene, float time) : m_scene(scene), m_time(time) {}
    explicit Hierarchy(const Scene& scene) : Hierarchy(scene, scene.time) {}

    Placement place(const Object& object);
    Placement place(const Light& light);
    Placement place(const ReflectionProbe& probe);

    /// The space that the children of `parent` stand in: for none, the world.
    Placement spaceOf(ObjectId parent);

    float time() const { return m_time; }

private:
    std::optional<Placement::Playing> playingOf(const Object& object);
    Placement within(ObjectId parent, const Transform& transform, bool enabled);

    const Scene& m_scene;
    float m_time;
    std::unordered_map<std::uint32_t, Placement> m_parents;
};

/// Whether it draws all the nodes of a model file.
bool isWholeModel(const Object& object);

/// Where the object stands at the scene's time when no driver of its own moves it. For no object, the origin.
glm::vec3 restingPosition(const Scene& scene, ObjectId object);

/// The probe nearest to that place, with its position in world space. Empty when the scene lacks either.
std::optional<ReflectionProbe> probeOf(const Scene& scene, ObjectId object);

/// Whether `node` is `object`, or inside it.
bool isWithin(const Scene& scene, ObjectId node, ObjectId object);

/// Adds a copy of one of the objects of `source`, with all that is inside it, under `parent`.
ObjectId copyObject(Scene& scene, const Scene& source, ObjectId object, ObjectId parent);

/// Removes the object with all that is inside it.
void removeObject(Scene& scene, ObjectId object);

} // namespace sheen::scene
