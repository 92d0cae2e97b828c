#pragma once

#include "render/assets/values/mesh.h"
#include "render/compiler/glsl/program.h"
#include "render/compiler/shaderlab/draw_state.h"
#include "render/gl/uniforms.h"

#include <glm/vec4.hpp>

#include <any>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// A frame as plain values. Render paths build one without touching OpenGL, and Device runs it.
// Labels are for whoever builds the frame: the device carries them, and never looks inside.
namespace sheen::gl {

/// Writes to Srgb8 are encoded, and reads decoded. Those for depth come last.
enum class TargetFormat { Rgba8, Srgb8, Rgb10A2, Rgba16F, Rgba32F, DepthStencil, Depth16, Depth32F };

struct Target {
    int width = 0;
    int height = 0;
    TargetFormat format = TargetFormat::Rgba8;
    int samples = 1;
    bool cube = false;
    assets::Sampling sampling{.wrapU = assets::Wrap::Clamp, .wrapV = assets::Wrap::Clamp, .mipmaps = false};
    /// When set, the contents outlive the frame, and a later frame's target with this key starts with them.
    std::string keepAs;
    /// If no kept target has its key and shape, it starts as a scaled copy of the one with this key.
    std::string startsAs;
    bool lasts = false; ///< It is kept however many frames ignore it, until newer ones crowd it out.
    std::any label;

    glm::ivec2 size() const { return {width, height}; }
    bool isDepth() const { return format >= TargetFormat::DepthStencil; }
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
    std::optional<glm::ivec4> scissor;  ///< Likewise. Nothing is drawn or cleared outside it.
};

struct Clear {
    std::optional<glm::vec4> color; ///< As a shader would output it.
    bool depthAndStencil = false;
};

/// Copies colour or depth between targets, resolving multisampling. It leaves the binding as it was.
struct Copy {
    TargetView from;
    TargetView to;
    std::optional<glm::ivec4> area; ///< The same in both; else the whole of each.
};

struct GenerateMipmaps {
    TargetId target{};
};

struct InstanceTable;

/// Makes one draw stand for several in a row, which differ only in what their rows of a table hold.
struct Instances {
    std::shared_ptr<const InstanceTable> table;
    std::vector<std::uint32_t> rows; ///< The first is the draw's own. Empty for a single draw.
};

struct Draw {
    std::shared_ptr<const glsl::Program> program;
    assets::MeshPtr mesh;
    int submesh = 0;
    lab::DrawState state;
    bool mirrored = false; ///< Front faces are anticlockwise instead of clockwise.
    bool isAuthors = true; ///< The engine's own programs are known to end soon, so need no watching.
    bool isWireframe = false;
    bool isWatched = false; ///< Its samples are counted: see RunReport::watched.
    bool isCounted = false; ///< See RunReport::passed.
    std::vector<UniformsPtr> uniforms;
    std::any label;
    Instances instances;

    /// How many draws it stands for.
    int count() const { return instances.rows.empty() ? 1 : static_cast<int>(instances.rows.size()); }

    // The first of `uniforms` that has the name wins. If none has, a number is 0 and a texture the grey default.
    std::span<const float> numbers(UniformName name) const;
    const TextureRef* texture(UniformName name) const;
};

using Command = std::variant<Bind, Clear, Copy, GenerateMipmaps, Draw>;
using CommandList = std::vector<const Command*>;

struct Frame {
    bool linearColorSpace = false; ///< Decides whether sRGB textures are decoded.
    glm::ivec2 anisotropy{1, 16};  ///< The least and the most for a texture, unless it has 0, which switches it off.
    std::vector<Target> targets;
    std::vector<Command> commands;
    TargetId output{};

    TargetId add(Target target);
    Target& operator[](TargetId id) { return targets[static_cast<std::size_t>(id)]; }
    const Target& operator[](TargetId id) const { return targets[static_cast<std::size_t>(id)]; }
};

/// How a target is read. Shaders write anything to alpha, and a window ignores it.
enum class Alpha { AsStored, Opaque };

/// With `ForFrameBefore`, the GPU draws one frame while the next is being planned.
enum class Wait { UntilDrawn, ForFrameBefore };

} // namespace sheen::gl
