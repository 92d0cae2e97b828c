#pragma once

#include "render/assets/material/values.h"
#include "render/compiler/passes/shader.h"

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace sheen::assets {

/// Places run from 0 to 1 across the picture, from its bottom left.
struct Mouse {
    glm::vec2 position{0.5f};
    bool isDown = false;
    glm::vec2 dragged{0}; ///< Where it last was with the button down.
    glm::vec2 pressed{0}; ///< Where the button last went down.

    bool operator==(const Mouse&) const = default;
};

/// Moves a number, vector or colour between `from` and `to` as a function of time and the mouse, so renders repeat.
struct Driver {
    enum class Curve { Ramp, Steps, Sine, Random, MouseX, MouseY, MouseButton, Mouse, MouseDrag };

    Curve curve = Curve::Sine;
    glm::vec4 from{0};
    glm::vec4 to{1};
    float period = 1; ///< Seconds a cycle takes, or that a random value is held.
    int steps = 4;
    int seed = 0;

    glm::vec4 at(float time, const Mouse& mouse = {}) const;
    bool followsMouse() const { return curve >= Curve::MouseX; }
    bool followsButton() const { return curve >= Curve::MouseButton; }
    bool operator==(const Driver&) const = default;
};

using Drivers = std::map<std::string, Driver, std::less<>>;

/// One Graphics.Blit of an image effect.
///
/// "source" is the effect's input, "destination" its output and "previous" its output of the frame before. Any other
/// name is a temporary texture, which shaders can also sample under that name.
struct Blit {
    int pass = -1; ///< -1 draws every pass.
    std::string source = "source";
    std::string target = "destination";
    int downsample = 1;                          ///< Divides the target's width and height.
    int repeat = 1;                              ///< Each repeat reads the result of the one before.
    std::map<std::string, std::string> textures; ///< Further inputs: sampler name to texture name.

    bool operator==(const Blit&) const = default;
};

/// Some of what a material holds, by name.
struct MaterialParts {
    std::set<std::string, std::less<>> properties; ///< Each stands for its value and its driver.
    std::set<std::string> keywords;
    std::set<std::string> tags;
    bool queue = false;
    bool disabledPasses = false;
    bool blits = false;

    bool empty() const { return *this == MaterialParts(); }
    bool operator==(const MaterialParts&) const = default;
};

struct Material;

/// The parts that a scene sets on top of a material's file. See overrides.h.
struct Overrides {
    MaterialParts parts;
    std::shared_ptr<const Material> beneath; ///< What the file has for those parts. Null while there are none.

    bool operator==(const Overrides& other) const;
};

struct Material {
    /// What it was loaded from: a .shader, .mat or .sheenmat path, or "preset:NAME".
    std::string origin;
    /// The shader file's absolute path; a built-in shader's is embedded.
    std::string shader;
    /// Set for one that has a name but no file of its own, such as a model's. Its origin is its shader.
    std::string name;
    /// What differs from the shader's defaults. Values of properties that the shader lacks are kept.
    Values values;
    /// What the shader's .meta file gives to texture properties. These are not the material's own, and are not saved.
    std::map<std::string, TextureSource, std::less<>> importerTextures;
    passes::Keywords keywords;
    /// Set for a .mat, whose keywords Unity takes as saved even where a Toggle's saved value disagrees.
    bool keywordsAreSaved = false;
    int queue = -1; ///< -1 follows the shader.
    std::map<std::string, std::string> tags;
    std::vector<std::string> disabledPasses; ///< LightMode names.
    Drivers drivers;
    std::vector<Blit> blits; ///< As an image effect. None means one blit of every pass.
    Overrides overrides;     ///< Only the editor marks these. All else in here already has them applied.

    bool operator==(const Material&) const = default;
};

/// Whether the path is that of one of the shaders that stand in for Unity's own.
bool isBuiltinShader(std::string_view path);

/// The shape of the textures that a property takes.
glsl::TextureShape textureShapeOf(const lab::Property& property);

/// Whether the property is [NonModifiableTextureData], so that a material has no say in it.
bool isNonModifiable(const lab::Property& property);

/// The material's value if it suits the property's type, else the default: a float, a vec4 or a TextureSlot.
Value valueOf(const Material& material, const lab::Property& property);

/// The driver that a [Mouse] attribute gives a Vector property, unless the material has its own.
std::optional<Driver> declaredDriver(const lab::Property& property);

/// The keywords to draw with: the material's own, and those that its values imply, as a Toggle's does.
passes::Keywords keywordsOf(const Material& material, const passes::Shader& shader);

/// Sets a value as Unity's inspector does, keeping the property's keywords in step.
void assign(Material& material, const lab::Property& property, Value value);

} // namespace sheen::assets
