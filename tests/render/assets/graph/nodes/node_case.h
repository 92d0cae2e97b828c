#pragma once

#include "tests/support/graph_builder.h"

#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

#include <functional>
#include <optional>

// What each node of a graph must give, as the manual's formula has it.
namespace sheen::test::nodes {

using glm::mat2, glm::mat3, glm::mat4, glm::vec2, glm::vec3, glm::vec4;
using Settings = QJsonObject;

constexpr float pi = glm::pi<float>();

/// In the order of a node's menu.
enum Space { Object, View, World, Tangent, AbsoluteWorld, Screen };

/// The surroundings of every case: a tilted and stretched quad fills the picture, and a wall stands behind it.
namespace room {
constexpr glm::ivec2 pixels{48, 32};
constexpr float time = 1.75f, deltaTime = 0.04f;
constexpr float nearPlane = 0.5f, farPlane = 20, wallDepth = 9, fogEnd = 20;
constexpr vec3 camera{0.3f, 0.2f, -3}, origin{0.4f, -0.1f, 0.5f}, scale{12, 9, 2};
constexpr vec3 wall{0.2f, 0.6f, 0.9f}, fog{0.9f, 0.3f, 0.5f}, lightDirection{0.6f, 0, 0.8f};
constexpr vec3 sky{0.3f, 0.5f, 0.8f}, equator{0.4f, 0.4f, 0.3f}, ground{0.2f, 0.1f, 0.05f};
/// Of the texture property _Tiled.
constexpr vec2 tiling{1.5f, 0.5f}, offset{0.25f, 0.125f};
constexpr int texels = 16;

mat4 model();
mat4 view();
mat4 projection();
/// A texel of the textures, which repeat. The array and the volume have two slices.
vec4 texel(int x, int y, int slice = 0);
/// The colour of the cubemap's face that a direction points at.
vec4 face(vec3 direction);
} // namespace room

/// A pixel of the quad.
struct Fragment {
    explicit Fragment(glm::ivec2 pixel, glm::ivec2 side = {});

    /// A driver may take a derivative along either side of a block of two by two pixels.
    template <class F>
    auto ddx(F value) const {
        return value(inBlock({1, side.y})) - value(inBlock({0, side.y}));
    }
    template <class F>
    auto ddy(F value) const {
        return value(inBlock({side.x, 1})) - value(inBlock({side.x, 0}));
    }
    template <class F>
    auto fwidth(F value) const {
        return glm::abs(ddx(value)) + glm::abs(ddy(value));
    }
    Fragment inBlock(glm::ivec2 corner) const { return Fragment(pixel / 2 * 2 + corner); }

    /// Takes vectors from the world to that space.
    mat3 toSpace(Space space) const;
    vec3 toCamera(Space space) const { return toSpace(space) * (room::camera - position); }
    float depth() const { return -(room::view() * vec4(position, 1)).z; }

    glm::ivec2 pixel;
    glm::ivec2 side;
    vec2 screenUV;
    vec2 uv;
    vec3 position; ///< In the world, like the frame.
    mat3 frame;    ///< Its columns are the tangent, the bitangent and the normal.
};

/// A number, a vector or a matrix, as it looks at the end of an edge to a Vector 4.
struct Value {
    Value(bool flag) : kind("Boolean"), numbers(flag ? 1 : 0) {}
    Value(float number) : kind("Vector1"), numbers(number) {}
    Value(vec2 vector) : kind("Vector2"), numbers(vector, 0, 1) {}
    Value(vec3 vector) : kind("Vector3"), numbers(vector, 1) {}
    Value(vec4 vector) : kind("Vector4"), numbers(vector) {}
    /// A matrix is seen through its product with `probe`.
    template <int n>
    Value(glm::mat<n, n, float> matrix) : Value(matrix * glm::vec<n, float>(probe)) {
        kind = "Matrix" + QString::number(n);
    }

    static constexpr vec4 probe{0.3f, -0.7f, 1.1f, 0.45f};

    QString kind; ///< The class of a slot for it.
    vec4 numbers;
};

/// What a node's input is given: a constant, another node's output, a property or the slot's own binding.
struct Input {
    using Source = std::function<GraphBuilder::Port(GraphBuilder&)>;

    Input(bool flag);
    Input(float number) : Input(Value(number), 1) {}
    template <int n>
    Input(glm::vec<n, float> vector) : Input(Value(vector), n) {}
    template <int n>
    Input(glm::mat<n, n, float> matrix) : Input(mat4(matrix), n) {}
    Input(QString kind, Source source) : kind(std::move(kind)), source(std::move(source)) {}

    static Input bound(const QString& kind, Space space = World);
    /// The output Out of a node without inputs.
    static Input from(const QString& type, const QString& kind, const Settings& settings = {});
    /// One of the room's: _Map, _Tiled, _Array, _Volume, _Cube, _Infinite or _Undefined.
    static Input property(const QString& reference);

    QString kind;
    Source source;
    Settings fields;
    QString reference;

private:
    Input(const Value& value, int width);
    Input(mat4 matrix, int rows);
};

/// A value, or a function from a Fragment to one.
struct Expected {
    template <class T>
    Expected(T value) {
        if constexpr (std::is_invocable_v<T, const Fragment&>)
            at = value;
        else
            at = [value](const Fragment&) { return value; };
    }

    std::function<Value(const Fragment&)> at;
};

struct Case {
    QString type; ///< Its key in the table.
    /// The names of the inputs, then that of the output. '~' marks a dynamic vector, '#' a dynamic matrix, '*' either.
    /// '@' marks an output that is a texture, which is read at Value::probe.
    QString ports;
    std::vector<Input> inputs;
    Expected expected;
    Settings settings = {};
    float tolerance = 0.002f; ///< Times the value, where that is above 1.
    bool needsUniversal = false;
};

using Cases = std::vector<Case>;

Settings settingOf(vec4 vector, std::string_view names = "xyzw");
vec3 linearOf(vec3 srgb);
vec3 srgbOf(vec3 linear);

template <class T>
T saturate(T value) {
    return glm::clamp(value, 0.0f, 1.0f);
}

Cases artisticCases();
Cases channelCases();
Cases inputCases();
Cases sceneCases();
Cases textureCases();
Cases mathCases();
Cases transformCases();
Cases noiseCases();
Cases shapeCases();
Cases utilityCases();
Cases uvCases();

} // namespace sheen::test::nodes
