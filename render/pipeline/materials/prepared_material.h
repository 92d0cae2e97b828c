#pragma once

#include "render/assets/asset_store.h"
#include "render/pipeline/frame/engine_keywords.h"
#include "render/pipeline/interface/pipeline.h"

#include <deque>

namespace sheen::pipeline {

/// The parts of a scene that change what a material turns into.
struct MaterialSettings {
    const Pipeline* pipeline = nullptr;
    scene::RenderPath path = scene::RenderPath::Forward;
    scene::ColorSpace colorSpace = scene::ColorSpace::Gamma;
    Precision precision = Precision::Desktop;
    int maximumLod = 0;
    assets::Values globals;
    passes::Keywords globalKeywords;
    std::vector<gl::UniformName> drivenGlobals;

    bool operator==(const MaterialSettings&) const = default;
};

/// The costly inputs that a program reads. The frame makes each only when some draw asks.
struct Needs {
    bool depth = false;
    bool depthNormals = false;
    bool normals = false;
    bool opaque = false;
    bool shadows = false;
    bool additionalShadows = false;
    bool cookies = false;
    bool additionalLights = false;
    bool reflection = false;
    bool harmonics = false;
    bool ambientColor = false;
    bool time = false;
};

/// One pass of a material, compiled for one set of engine keywords.
struct PreparedPass {
    passes::PassPtr pass;
    KeywordMask keywords = 0;
    std::shared_ptr<const passes::Variant> variant;
    lab::DrawState state;
    gl::UniformsPtr looseTextures; ///< Those it samples that are not properties; may be null.
    Needs needs;
    mutable std::optional<std::size_t> inputsHash; ///< See PreparedMaterial::hashOfInputs.

    bool drawable() const { return variant->program != nullptr; }
    bool samples(std::string_view texture) const;
};

using MaterialRow = std::shared_ptr<const assets::Material>;

/// A material with its shader loaded, its passes chosen and its values converted.
class PreparedMaterial {
public:
    /// Its drivers are not heeded, but their values do not count as steady.
    PreparedMaterial(MaterialRow material, passes::ShaderPtr shader, std::shared_ptr<const MaterialSettings> settings,
                     assets::AssetStore& store);

    /// The same for a material that differs in the `changed` values alone, without going through the rest. Null unless
    /// those are mere numbers to the shader's programs and states.
    std::shared_ptr<PreparedMaterial> retuned(MaterialRow material, std::span<const std::string> changed) const;

    const assets::Material& source() const { return *m_material; }
    const passes::ShaderPtr& shader() const { return m_shader; }
    const MaterialSettings* settings() const { return m_settings.get(); }
    const PassChoice& passes() const { return m_passes; }
    const gl::UniformsPtr& uniforms() const { return m_uniforms; }
    const Diagnostics& diagnostics() const { return m_diagnostics; }
    bool broken() const { return m_broken; }

    /// Compiles the variant on first use. The reference lasts as long as the material.
    const PreparedPass& prepare(const passes::PassPtr& pass, KeywordMask keywords);
    /// Null before that first use.
    const PreparedPass* findPrepared(const passes::PassPtr& pass, KeywordMask keywords) const;
    passes::VariantKey keyFor(KeywordMask keywords) const;

    /// Of all that one of its drawable passes reads from it.
    std::size_t hashOfInputs(const PreparedPass& prepared) const;

    /// False once one of its textures has changed on disk.
    bool texturesAreCurrent() const;

private:
    struct LoadedTexture {
        assets::TextureSource source;
        glsl::TextureShape shape;
        assets::TexturePtr texture; ///< Null when loading failed.
    };

    bool isMereNumber(const std::string& name, const assets::Material& changed) const;
    lab::DrawState stateOf(const passes::Pass& pass) const;
    void setProperty(gl::Uniforms& uniforms, const lab::Property& property);
    void setLooseValues(gl::Uniforms& uniforms, const assets::Values& values) const;
    gl::UniformsPtr looseTextures(const glsl::Program& program);
    assets::TexturePtr load(const std::string& name, const assets::TextureSource& source, glsl::TextureShape shape);

    MaterialRow m_material;
    passes::ShaderPtr m_shader;
    std::shared_ptr<const MaterialSettings> m_settings;
    assets::AssetStore& m_store;
    PassChoice m_passes;
    passes::Keywords m_keywords;
    gl::UniformsPtr m_uniforms;
    Diagnostics m_diagnostics;
    bool m_broken = false;
    bool m_takesLooseValues = false;
    std::vector<LoadedTexture> m_textures;
    std::deque<PreparedPass> m_prepared;
};

using MaterialPtr = std::shared_ptr<PreparedMaterial>;

} // namespace sheen::pipeline
