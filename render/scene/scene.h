#pragma once

#include "render/assets/material/material.h"
#include "render/scene/table.h"

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include <climits>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

// Unity's axes, units and Euler angles in degrees. Colours are sRGB.
namespace sheen::scene {

struct Object;
struct Light;
struct ReflectionProbe;
struct Effect;
using ObjectId = Id<Object>;
using LightId = Id<Light>;
using ReflectionProbeId = Id<ReflectionProbe>;
using EffectId = Id<Effect>;
using MaterialId = Id<assets::Material>;

enum class RenderPath { Forward, Deferred, Prepass, VertexLit };
constexpr bool usesGBuffer(RenderPath path) {
    return path == RenderPath::Deferred || path == RenderPath::Prepass;
}

enum class ColorSpace { Gamma, Linear };

/// Within the parent, if there is one. See Hierarchy.
struct Transform {
    glm::vec3 position{0};
    glm::vec3 rotation{0};
    glm::vec3 scale{1};

    glm::mat3 axes() const;
    glm::vec3 forward() const { return axes()[2]; }
    glm::mat4 matrix() const;
    bool operator==(const Transform&) const = default;
};

struct Camera {
    Transform transform{.position = {0, 0, -3}};
    float fieldOfView = 60;
    float nearPlane = 0.3f;
    float farPlane = 100;
    bool orthographic = false;
    float orthographicSize = 5; ///< Half the view's height.

    glm::mat4 view() const;
    glm::mat4 projection(float aspect) const;
    bool operator==(const Camera&) const = default;
};

enum class LightType { Directional, Point, Spot };
enum class LightImportance { Auto, Important, NotImportant };
enum class Shadows { None, Hard, Soft };

struct Light {
    std::string name;
    bool enabled = true;
    LightType type = LightType::Spot;
    ObjectId parent;
    Transform transform;
    glm::vec3 color{1};
    float intensity = 1;
    float range = 10;
    float spotAngle = 30;
    LightImportance importance = LightImportance::Auto;
    Shadows shadows = Shadows::None;
    float shadowStrength = 1;
    float shadowBias = 0.05f;
    float shadowNormalBias = 0.4f;
    assets::TextureSource cookie;
    float cookieSize = 10;

    bool operator==(const Light&) const = default;
};

enum class CastShadows { On, Off, TwoSided, ShadowsOnly };

struct Object {
    std::string name;
    bool enabled = true;
    std::string mesh = "quad"; ///< A built-in mesh's name or a model file's absolute path.
    ObjectId parent;
    Transform transform;
    std::optional<assets::Driver> positionDriver;
    std::vector<MaterialId> materials; ///< One for each submesh; the last serves the rest.
    CastShadows castShadows = CastShadows::On;
    bool receiveShadows = true;

    bool operator==(const Object&) const = default;
};

struct Effect {
    MaterialId material;
    bool enabled = true;

    bool operator==(const Effect&) const = default;
};

struct Fog {
    enum class Mode { Linear, Exponential, ExponentialSquared };

    Mode mode = Mode::Linear;
    glm::vec3 color{0, 0, 1};
    float start = 0;
    float end = 6;
    float density = 0.01f;

    bool operator==(const Fog&) const = default;
};

struct Ambient {
    enum class Mode { Flat, Gradient, Sky };

    Mode mode = Mode::Flat;
    glm::vec3 color{0}; ///< The flat colour, or the top of the gradient.
    glm::vec3 equator{0};
    glm::vec3 ground{0};
    float intensity = 1; ///< Of the sky.

    bool operator==(const Ambient&) const = default;
};

/// What unity_SpecCube0 holds for an object with no probe.
struct Reflections {
    assets::TextureSource cubemap; ///< Empty means the sky.
    float intensity = 1;

    bool operator==(const Reflections&) const = default;
};

/// A point that the scene is baked into a cubemap from. An object takes the nearest.
struct ReflectionProbe {
    std::string name;
    ObjectId parent;
    glm::vec3 position{0};
    int resolution = 128;
    std::string property; ///< A Cube property that receives it as well as unity_SpecCube0.

    bool operator==(const ReflectionProbe&) const = default;
};

/// What holds for a whole scene.
struct Settings {
    RenderPath path = RenderPath::Forward;
    ColorSpace colorSpace = ColorSpace::Gamma;
    bool hdr = false;
    int msaa = 4;
    int pixelLightCount = 4;
    int shadowCascades = 4;
    float shadowDistance = 150;
    int maximumLod = INT_MAX;
    glm::vec3 background{0};
    MaterialId sky;
    Ambient ambient;
    std::optional<Reflections> reflections;
    std::optional<Fog> fog;
    assets::TextureSource picture; ///< When set, the effects run over it instead of over the objects.
    assets::Values globals;
    passes::Keywords globalKeywords;

    bool operator==(const Settings&) const = default;
};

/// A value that is cheap to copy, whatever its size. Every id in it names one of its rows.
struct Scene : Settings {
    Camera camera;
    float time = 0;
    Table<Light> lights;
    Table<Object> objects;
    Table<ReflectionProbe> probes;
    Table<Effect> effects;
    Table<assets::Material> materials; ///< Those that objects, effects and the sky name.

    template <class T>
    const Table<T>& tableOf(Id<T>) const {
        return std::get<const Table<T>&>(std::tie(lights, objects, probes, effects, materials));
    }
    template <class T>
    Table<T>& tableOf(Id<T>) {
        return std::get<Table<T>&>(std::tie(lights, objects, probes, effects, materials));
    }

    bool operator==(const Scene&) const = default;
};

} // namespace sheen::scene
