#pragma once

#include "render/compiler/passes/builtin_dialect.h"
#include "render/compiler/passes/pass.h"
#include "render/compiler/shaderlab/property.h"
#include "render/compiler/source/render_pipeline.h"

#include <memory>
#include <string>
#include <vector>

namespace sheen::passes {

struct SubShader {
    Location location;
    lab::Tags tags;
    int lod = 0;
    int queue = 2000;
    RenderPipeline pipeline = RenderPipeline::BuiltIn; ///< The one that it is written for.
    bool isExclusive = false;                          ///< A tag or a required package keeps it from the other one.
    bool isUniversalByLightMode = false;               ///< Nothing else in it is URP's, and it has CGPROGRAM blocks.
    bool readsBlitTexture = false;                     ///< It is written for a Full Screen Pass.
    bool supported = true;                             ///< False when its programs exclude desktop OpenGL.
    std::vector<PassPtr> passes;                       ///< In file order, with UsePass and surface shaders expanded.

    std::string tag(std::string_view key) const;
};

constexpr std::string_view sidecarSuffix = ".inspector.json";

/// Immutable, so threads share it freely.
struct Shader {
    std::string name;
    std::string path;
    Origin origin = Origin::User;
    SourceFilePtr source;                       ///< Null if the file could not be read.
    std::shared_ptr<const SourceMap> sourceMap; ///< Set if an importer wrote `source`. Diagnostics are traced already.
    std::vector<lab::Property> properties;
    std::shared_ptr<const lab::PropertyIndex> propertyIndex; ///< Null if the file could not be read.
    std::string customEditor;                                ///< The C# class that draws its inspector in Unity.
    SourceFilePtr sidecar; ///< The file that describes that inspector, if there is one beside the shader.
    std::vector<SubShader> subShaders;
    std::shared_ptr<const Shader> fallback;
    Diagnostics diagnostics; ///< Those found without compiling a variant.

    const lab::Property* property(std::string_view propertyName) const;

    /// Whether a multi_compile or shader_feature line of any pass names it.
    bool hasKeyword(std::string_view keyword) const;

    /// The one that it is written for: the built-in one, unless every SubShader is for URP.
    RenderPipeline pipeline() const;

    /// Its own supported SubShaders within `maximumLod` that a pipeline can use, with those written for that one first.
    std::vector<const SubShader*> subShadersFor(RenderPipeline user, int maximumLod) const;

    /// The first of those, here or down the Fallback chain. By default, for its own pipeline.
    const SubShader* activeSubShader(int maximumLod, std::optional<RenderPipeline> user = {}) const;

    /// The ShadowCaster pass, here or down the Fallback chain.
    PassPtr shadowCaster(int maximumLod, std::optional<RenderPipeline> user = {}) const;
};

using ShaderPtr = std::shared_ptr<const Shader>;

enum class VariantChoice { Default, All };
enum class Cores { One, All };

/// Compiles the chosen variants of each of the shader's own passes.
std::vector<std::shared_ptr<const Variant>> compileVariants(const Shader& shader, VariantChoice choice,
                                                            Diagnostics& diagnostics, Cores cores = Cores::One);

/// Whether the shader is written to be blitted over a picture rather than put on a mesh.
bool isImageEffect(const Shader& shader);

} // namespace sheen::passes
