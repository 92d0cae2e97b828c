#include "render/assets/export/glsl_export.h"

#include "render/assets/export/state_json.h"
#include "render/assets/export/texture_bundling.h"
#include "render/assets/json/json.h"
#include "render/assets/material/material_json.h"
#include "render/assets/material/texture_json.h"
#include "render/assets/texture/image_file.h"
#include "render/compiler/source/files.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>

namespace sheen::assets {
namespace {

struct StageNames {
    const char* key;
    const char* extension; ///< As glslang and most editors know it.
};

constexpr StageNames stageNames[] = {{"vertex", "vert"},   {"tessControl", "tesc"}, {"tessEvaluation", "tese"},
                                     {"geometry", "geom"}, {"fragment", "frag"},    {"compute", "comp"}};

std::string glslTypeOf(const glsl::Uniform& uniform) {
    constexpr const char* scalars[] = {"float", "int", "uint", "bool"};
    constexpr const char* prefixes[] = {"", "i", "u", "b"};
    const int component = static_cast<int>(uniform.component);
    if (uniform.rows > 1)
        return uniform.rows == uniform.columns ? fmt::format("mat{}", uniform.rows)
                                               : fmt::format("mat{}x{}", uniform.rows, uniform.columns);
    return uniform.columns > 1 ? fmt::format("{}vec{}", prefixes[component], uniform.columns) : scalars[component];
}

JsonOutput attributesJson(std::uint32_t read) {
    constexpr const char* names[] = {"POSITION", "NORMAL", "TANGENT", "COLOR"};
    constexpr int firstTexCoord = static_cast<int>(glsl::Attribute::TexCoord0);
    JsonOutput json = JsonOutput::array();
    for (int location = 0; location < firstTexCoord + glsl::texCoordSets; ++location) {
        if (read >> location & 1)
            json.push_back(
                {{"location", location},
                 {"semantic",
                  location < firstTexCoord ? names[location] : fmt::format("TEXCOORD{}", location - firstTexCoord)}});
    }
    return json;
}

class GlslExporter {
public:
    GlslExporter(const Material& material, std::string name, Bundle& bundle)
        : m_material(material), m_shader(bundle.store().shaders().load(material.shader)), m_name(std::move(name)),
          m_bundle(bundle), m_values(material.values) {
        for (const lab::Property& property : m_shader->properties) {
            const Value& value = m_values[property.name] = valueOf(material, property);
            if (const auto* slot = std::get_if<TextureSlot>(&value))
                m_values[property.name + "_ST"] = glm::vec4(slot->tiling, slot->offset);
        }
    }

    Result<void> addAll(const passes::Keywords& engineKeywords) {
        if (const std::optional<Diagnostic> error = firstError(m_shader->diagnostics))
            return tl::unexpected(*error);
        const passes::SubShader* subShader = m_shader->activeSubShader(std::numeric_limits<int>::max());
        if (!subShader)
            return failure(code::notExported, {m_shader->path},
                           phrase("the shader has no SubShader that OpenGL can run"));
        passes::Keywords keywords = keywordsOf(m_material, *m_shader);
        keywords.insert(engineKeywords.begin(), engineKeywords.end());

        JsonOutput json = {{"version", fileVersion},
                           {"shader", m_shader->name},
                           {"queue", m_material.queue >= 0 ? m_material.queue : subShader->queue},
                           {"passes", JsonOutput::array()}};
        for (const passes::PassPtr& pass : subShader->passes) {
            if (m_bundle.isStopped())
                return cancelledJob();
            const Result<JsonOutput> described = addPass(*pass, json["passes"].size(), keywords);
            if (!described)
                return tl::unexpected(described.error());
            json["passes"].push_back(*described);
        }
        writeMaterialSettings(json, {.drivers = m_material.drivers, .blits = m_material.blits}, Material(), "");
        m_bundle.addMain(itemOf(m_name + ".json", formatJson(json)));
        return {};
    }

private:
    static std::optional<Diagnostic> firstError(const Diagnostics& diagnostics) {
        const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
        return error == diagnostics.end() ? std::nullopt : std::optional(*error);
    }

    std::string identityOf(const std::string& name) const { return m_material.origin + '\n' + name; }

    Bundle::Item itemOf(const std::string& name, std::string bytes) const {
        return {identityOf(name), resolvePath(m_bundle.folder(), name), std::move(bytes)};
    }

    /// Returns the name that the file gets.
    std::string addFile(const std::string& name, std::string bytes) {
        return fileNameOf(m_bundle.add(itemOf(name, std::move(bytes))).path);
    }

    Result<JsonOutput> addPass(const passes::Pass& pass, std::size_t index, const passes::Keywords& keywords) {
        if (const std::optional<std::string>& grab = pass.grabTexture())
            return JsonOutput{{"grab", grab->empty() ? "_GrabTexture" : *grab}};
        const std::shared_ptr<const passes::Variant> variant = pass.variant({keywords});
        if (!variant->program)
            return tl::unexpected(
                firstError(variant->diagnostics).value_or(Diagnostic::error(code::internalError, pass.location(), "")));
        const glsl::Program& program = *variant->program;
        const std::string lightMode =
            pass.tag("LightMode").empty() ? std::string(pass.lightMode().name) : pass.tag("LightMode");
        JsonOutput json = {{"name", pass.name()}, {"lightMode", lightMode}, {"keywords", variant->key.keywords}};
        for (const glsl::StageCode& code : program.stages) {
            const StageNames& names = stageNames[static_cast<int>(code.stage)];
            const std::string file =
                portableFileName(fmt::format("{}.{}.{}.{}", m_name, index, lightMode, names.extension));
            json["stages"][names.key] = addFile(file, glsl::withoutLoopGuards(code).text);
        }
        if (program.patchVertices > 0)
            json["patchVertices"] = program.patchVertices;
        json["state"] =
            toJson(pass.state([&](const std::string& name) { return numberOf(name); }), program.colorOutputs);
        json["attributes"] = attributesJson(program.attributes);
        json["uniforms"] = json["textures"] = JsonOutput::array();
        for (const glsl::Uniform& uniform : program.uniforms)
            json["uniforms"].push_back(describe(uniform));
        for (const glsl::Sampler& sampler : program.samplers) {
            const Result<JsonOutput> described = describe(sampler);
            if (!described)
                return described;
            json["textures"].push_back(*described);
        }
        for (const glsl::Storage& storage : program.storage)
            json["storage"].push_back({{"name", storage.name}, {"binding", storage.binding}});
        return json;
    }

    float numberOf(const std::string& name) const {
        const auto found = m_values.find(name);
        const float* number = found == m_values.end() ? nullptr : std::get_if<float>(&found->second);
        return number ? *number : 0;
    }

    JsonOutput describe(const glsl::Uniform& uniform) const {
        JsonOutput json = {{"name", uniform.name}, {"glslName", uniform.glslName}, {"type", glslTypeOf(uniform)}};
        if (uniform.arraySize > 0)
            json["count"] = uniform.arraySize;
        if (const auto value = m_values.find(uniform.name); value != m_values.end())
            json["value"] = toJson(value->second, "");
        return json;
    }

    Result<JsonOutput> describe(const glsl::Sampler& sampler) {
        constexpr const char* shapeNames[] = {"2D", "3D", "Cube", "2DArray", "CubeArray", "2DMS"};
        JsonOutput json = {{"name", sampler.textureName},
                           {"glslName", sampler.glslName},
                           {"shape", shapeNames[static_cast<int>(sampler.shape)]}};
        if (!sampler.samplerName.empty())
            json["sampler"] = sampler.samplerName;
        const auto value = m_values.find(sampler.textureName);
        const auto* slot = value == m_values.end() ? nullptr : std::get_if<TextureSlot>(&value->second);
        if (!slot || slot->source.empty()) {
            if (const lab::Property* property = m_shader->property(sampler.textureName))
                json["default"] = property->defaultTexture.empty() ? "gray" : property->defaultTexture;
            return json;
        }
        return m_bundle.texture(slot->source, sampler.shape).and_then([&](const TexturePtr& texture) {
            return addPixels(*texture, sampler.textureName).map([&](const std::string& name) {
                const Sampling& sampling = texture->sampling;
                json.update(
                    toJson(TextureSource{{}, sampling.filter, sampling.wrapU, sampling.mipmaps, texture->srgb}, ""));
                json["path"] = name;
                return json;
            });
        });
    }

    /// As the program samples them, with every import setting applied.
    Result<std::string> addPixels(const Texture& texture, const std::string& property) {
        const std::string name = portableFileName(m_name + '.' + property).append(losslessExtensionOf(texture));
        if (const Bundle::File* known = m_bundle.find(identityOf(name)))
            return fileNameOf(known->path);
        return encodeImage(flattenedImage(texture), name).map([&](std::string bytes) {
            return addFile(name, std::move(bytes));
        });
    }

    const Material& m_material;
    passes::ShaderPtr m_shader;
    std::string m_name;
    Bundle& m_bundle;
    Values m_values;
};

} // namespace

Result<void> bundleGlsl(const Material& material, const std::string& name, Bundle& bundle,
                        const passes::Keywords& engineKeywords) {
    return GlslExporter(material, name, bundle).addAll(engineKeywords);
}

} // namespace sheen::assets
