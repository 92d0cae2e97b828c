#pragma once

#include "render/assets/values/mesh.h"
#include "render/compiler/passes/shader.h"
#include "render/gl/uniforms.h"

#include <glm/vec4.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

// A frame as plain values. Render paths build one without touching OpenGL, and Device runs it.
namespace sheen::gl {

/// Writes to Srgb8 are encoded, and reads decoded.
enum class TargetFormat { Rgba8, Srgb8, Rgb10A2, Rgba16F, Rgba32F, DepthStencil, Depth32F };

struct Target {
    std::string name;
    int width = 0;
    int height = 0;
    TargetFormat format = TargetFormat::Rgba8;
    int samples = 1;
    bool cube = false;
    assets::Sampling sampling{.wrapU = assets::Wrap::Clamp, .wrapV = assets::Wrap::Clamp, .mipmaps = false};
    /// When set, the contents outlive the frame, and a later frame's target with this key starts with them.
    std::string keepAs;
};

struct TargetView {
    TargetId target{};
    int face = 0;
    int level = 0;

    bool operator==(const TargetView&) const = default;
};

/// Chooses where the commands after it draw.
struct Bind {
    std::vector<TargetView> colors;
    std::optional<TargetView> depth;
    std::optional<glm::ivec4> viewport; ///< x, y, width, height; else the whole target.
};

struct Clear {
    std::optional<glm::vec4> color; ///< As a shader would output it.
    bool depthAndStencil = false;
};

/// Copies colour or depth between targets, resolving multisampling. It leaves the binding as it was.
struct Copy {
    TargetView from;
    TargetView to;
};

struct GenerateMipmaps {
    TargetId target{};
};

/// What the trace and the frame inspector say about a draw.
struct DrawLabel {
    std::string stage; ///< "Shadow map", "Opaque", "Image effect" and so on.
    /// The pass's LightMode when the camera draws an object or a shadow caster; engine draws have names of their own.
    std::string lightMode;
    int object = -1;
    int light = -1;
    passes::ShaderPtr shader;
    passes::PassPtr pass;
};

struct Draw {
    std::shared_ptr<const passes::Variant> variant;
    assets::MeshPtr mesh;
    int submesh = 0;
    lab::DrawState state;
    bool mirrored = false; ///< Front faces are anticlockwise instead of clockwise.
    /// Searched in order. A number that none holds is 0, and a texture is the grey default.
    std::vector<UniformsPtr> uniforms;
    DrawLabel label;
};

using Command = std::variant<Bind, Clear, Copy, GenerateMipmaps, Draw>;

struct Frame {
    bool linearColorSpace = false; ///< Decides whether sRGB textures are decoded.
    std::vector<Target> targets;
    std::vector<Command> commands;
    TargetId output{};

    TargetId add(Target target);
    const Target& operator[](TargetId id) const { return targets[static_cast<std::size_t>(id)]; }
};

/// How a target is read. Shaders write anything to alpha, and a window ignores it.
enum class Alpha { AsStored, Opaque };

} // namespace sheen::gl
