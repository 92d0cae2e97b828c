#pragma once

#include "render/compiler/cg/input.h"
#include "render/compiler/glsl/program.h"
#include "render/compiler/shaderlab/draw_state.h"
#include "render/compiler/shaderlab/property.h"

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace sheen::passes {

using Keywords = std::set<std::string, std::less<>>;

/// Enable this among a variant's keywords to compile it for linear colour space.
constexpr std::string_view linearColorSpaceKeyword = "SHEEN_LINEAR_COLOR_SPACE";

/// Whether the renderer, rather than the material, decides on the keyword: POINT, SHADOWS_SCREEN, FOG_EXP and so on.
bool isEngineKeyword(std::string_view keyword);

enum class LightMode {
    Always,
    ForwardBase,
    ForwardAdd,
    Deferred,
    PrePassBase,
    PrePassFinal,
    Vertex,
    ShadowCaster,
    Other ///< Meta, ShadowCollector, lightmapped and unknown modes: never drawn.
};

/// Where the shaders lie that the render paths draw with.
constexpr std::string_view engineShaderFolder = ":/shaders/internal/";

/// One pass compiled for one set of keywords.
struct Variant {
    Keywords keywords;
    std::shared_ptr<const glsl::Program> program; ///< Null after an error.
    Diagnostics diagnostics;
};

/// What a variant is compiled from.
struct VariantSource {
    struct Entry {
        glsl::Stage stage = glsl::Stage::Vertex;
        std::string name;
        Span namedAt;
    };

    cg::Input input;            ///< Ready for cg::analyse, unless `isGlsl`. Empty for a GrabPass.
    std::vector<Entry> entries; ///< Of several for one stage, the last whose #pragma is active counts.
    /// What was written for a surface shader or fixed-function pass, else null. It is the last of the input's
    /// sources, and Program::files has its path. A surface shader with errors has none, but still has an input.
    SourceFilePtr generated;
    bool isGlsl = false;
    Diagnostics diagnostics;
};

/// A hand-written or generated pass. Variants compile on first use; any thread may ask.
class Pass {
public:
    virtual ~Pass() = default;

    virtual const std::string& name() const = 0;
    virtual LightMode lightMode() const = 0;
    virtual std::string tag(std::string_view key) const = 0;
    virtual Location location() const = 0;

    /// Set for a GrabPass, which has no program: the texture's name, or empty for the unnamed form.
    virtual std::optional<std::string> grabTexture() const = 0;

    /// True for a fixed-function pass with `Lighting On`, which takes vertex lights whatever its light mode.
    virtual bool usesVertexLighting() const = 0;

    virtual lab::DrawState state(const std::function<float(const std::string&)>& propertyValue) const = 0;

    /// Each multi_compile or shader_feature line's options; an empty string defines nothing.
    virtual const std::vector<std::vector<std::string>>& keywordSets() const = 0;

    /// The variant that Unity would pick when `enabled` holds the material's and the engine's keywords.
    virtual std::shared_ptr<const Variant> variant(const Keywords& enabled) const = 0;

    /// The code of that same variant, without compiling it.
    virtual VariantSource source(const Keywords& enabled) const = 0;
};

using PassPtr = std::shared_ptr<const Pass>;

struct SubShader {
    std::vector<std::pair<std::string, std::string>> tags;
    int lod = 0;
    int queue = 2000;
    bool supported = true;       ///< False when its programs exclude desktop OpenGL.
    std::vector<PassPtr> passes; ///< In file order, with UsePass and surface shaders expanded.

    std::string tag(std::string_view key) const;
};

/// Immutable, so threads share it freely.
struct Shader {
    std::string name;
    std::string path;
    SourceFilePtr source;
    std::vector<lab::Property> properties;
    std::vector<SubShader> subShaders;
    std::shared_ptr<const Shader> fallback;
    Diagnostics diagnostics; ///< Those found without compiling a variant.

    const lab::Property* property(std::string_view propertyName) const;

    /// The first supported SubShader within `maximumLod`, here or down the Fallback chain.
    const SubShader* activeSubShader(int maximumLod) const;

    /// The ShadowCaster pass, here or down the Fallback chain.
    PassPtr shadowCaster(int maximumLod) const;
};

using ShaderPtr = std::shared_ptr<const Shader>;

enum class VariantChoice { Default, All };

/// Compiles the chosen variants of each of the shader's own passes.
std::vector<std::shared_ptr<const Variant>> compileVariants(const Shader& shader, VariantChoice choice,
                                                            Diagnostics& diagnostics);

/// Whether the shader is written to be blitted over a picture rather than put on a mesh.
bool isImageEffect(const Shader& shader);

} // namespace sheen::passes
