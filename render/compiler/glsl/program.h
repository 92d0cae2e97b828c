#pragma once

#include "render/compiler/source/diagnostic.h"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sheen::fold {
struct Source;
}

namespace sheen::glsl {

/// A Kernel is a program's only stage: a compute shader that stores each pixel of the first colour target, with no
/// mesh, tests or blending. Only the engine's own shaders have them.
enum class Stage { Vertex, Hull, Domain, Geometry, Fragment, Kernel };

/// A kernel runs in squares of this many pixels a side, and finds its target at this image unit.
constexpr int kernelGroupSide = 8;
constexpr int kernelTargetUnit = 7;

/// The value is the attribute location. Every attribute is read as a vec4.
enum class Attribute { Position, Normal, Tangent, Color, TexCoord0 };
constexpr int texCoordSets = 8;

enum class Component { Float, Int, Uint, Bool };

/// A numeric uniform that the program reads.
///
/// GLSL holds each Cg matrix row as a column, so row-major data is uploaded untransposed: a float3x4 has 3 `rows` of
/// 4 `columns`, and is a mat3x4. Scalars and vectors have one row.
struct Uniform {
    std::string name;
    std::string glslName;
    Component component = Component::Float;
    int rows = 1;
    int columns = 1;
    int arraySize = 0; ///< 0 unless it is an array.
};

enum class TextureShape { Flat, Volume, Cube, FlatArray, CubeArray, Multisampled };

/// A texture, combined with the sampler that the code reads it through.
struct Sampler {
    std::string textureName;
    /// Empty for the texture's own settings, else the SamplerState's name: "sampler_OtherTex", "my_point_clamp".
    std::string samplerName;
    std::string glslName;
    TextureShape shape = TextureShape::Flat;
    Component component = Component::Float;
    bool comparesDepth = false;
};

/// A structured buffer (a shader storage block) or writable texture (an image), with its binding written in the GLSL.
struct Storage {
    enum class Kind { Buffer, Image };
    std::string name;
    Kind kind = Kind::Buffer;
    TextureShape shape = TextureShape::Flat;
    Component component = Component::Float; ///< Images are rgba32f, r32i or r32ui.
    int binding = 0;
    std::string glslName;
};

enum class Primitive { Points, Lines, Triangles, LinesAdjacency, TrianglesAdjacency, Patches };

/// Where a line of GLSL came from: an index into Program::files and a line there, or 0 for generated glue.
struct LineOrigin {
    int file = 0;
    int line = 0;
    bool isLoopGuard = false;
};

/// Where a number begins in the author's code: an index into Program::files, and a byte offset there.
struct NumberPlace {
    int file = -1;
    std::uint32_t offset = 0;

    bool operator==(const NumberPlace&) const = default;
};

/// A float that the author wrote, as it stands in the GLSL.
struct LiteralSite {
    std::uint32_t offset = 0;
    std::uint32_t length = 0;
    float value = 0;
    NumberPlace place; ///< In no file unless it is safe to put another number there. See RetypedNumber.
};

struct StageCode {
    Stage stage = Stage::Vertex;
    std::string text;
    std::vector<LineOrigin> origins; ///< One for each line of `text`.
    std::vector<LiteralSite> literals;

    /// Keeps `literals` in step. The part replaced must hold none, or be one.
    void replace(std::size_t begin, std::size_t length, std::string_view with);
};

/// The stage as it is shown and exported.
StageCode withoutLoopGuards(const StageCode& code);

/// What a program with guarded loops expects in a storage buffer at `binding`, on drivers that have such buffers.
struct LoopGuardState {
    static constexpr int binding = 7;

    /// Once a loop overruns, 1 + its index in Program::guardedLoops. While it is set, every guarded loop ends at once.
    std::int32_t stoppedLoop = 0;
};

/// Complete GLSL for one variant of one pass, and what it needs from the engine.
struct Program {
    std::vector<StageCode> stages;
    std::vector<std::string> files;
    Location location; ///< The program block, for driver messages that name no line.
    std::vector<Uniform> uniforms;
    std::vector<Sampler> samplers;
    std::vector<Storage> storage;
    std::uint32_t attributes = 0;   ///< Bit n is set when location n is read.
    std::uint32_t colorOutputs = 0; ///< Bit n is set when target n is written.
    Primitive primitive = Primitive::Triangles;
    int patchVertices = 0;
    int version = 410;
    std::vector<Location> guardedLoops;
    std::vector<float> liveValues; ///< See LiveLiterals.
    std::uint64_t hash = 0;        ///< Of the GLSL alone: equal programs share one driver object.
    std::uint64_t shapeHash = 0;   ///< Of the GLSL without its literals.

    std::shared_ptr<const fold::Source> source; ///< Null unless it is worth folding.
    std::shared_ptr<const Program> general;     ///< What it was folded from, or null.

    bool isKernel() const { return stages.front().stage == Stage::Kernel; }
};

/// Fills in the hashes, once the stages are complete.
void computeHashes(Program& program);

} // namespace sheen::glsl
