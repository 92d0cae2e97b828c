#include "app/cli/overrides.h"

#include "app/cli/codes.h"
#include "render/assets/base/formats.h"
#include "render/assets/material/inspector_rules.h"
#include "render/assets/material/material.h"
#include "render/assets/material/material_json.h"
#include "render/compiler/cg/module.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/text.h"

#include <algorithm>

namespace sheen::app {
namespace {

using Materials = std::vector<assets::Material*>;
using NamesOfShader = std::vector<std::string_view> (*)(const passes::Shader&);

std::vector<std::string_view> propertyNamesOf(const passes::Shader& shader) {
    std::vector<std::string_view> names;
    for (const lab::Property& property : shader.properties)
        names.push_back(property.name);
    return names;
}

/// The uniforms and textures that the material's passes declare.
std::vector<std::string> uniformNamesOf(const passes::Shader& shader, const assets::Material& material) {
    std::vector<std::string> names;
    const passes::Keywords keywords = assets::keywordsOf(material, shader);
    if (const passes::SubShader* active = shader.activeSubShader(INT_MAX)) {
        for (const passes::PassPtr& pass : active->passes) {
            const passes::VariantSource source = pass->source({keywords});
            if (source.input.sources.empty())
                continue;
            if (!source.isGlsl) {
                const cg::ModulePtr module = cg::analyse(source.input);
                for (const cg::Variable* global : module->globals) {
                    if (global->storage == cg::Storage::Uniform)
                        names.emplace_back(global->name);
                }
            } else if (const auto program = pass->variant({keywords})->program) {
                std::ranges::transform(program->uniforms, std::back_inserter(names), &glsl::Uniform::name);
                std::ranges::transform(program->samplers, std::back_inserter(names), &glsl::Sampler::textureName);
            }
        }
    }
    return names;
}

/// Each line of keywords, of which a variant has one.
std::vector<const std::vector<std::string>*> keywordSetsOf(const passes::Shader& shader) {
    std::vector<const std::vector<std::string>*> sets;
    if (const passes::SubShader* active = shader.activeSubShader(INT_MAX)) {
        for (const passes::PassPtr& pass : active->passes) {
            for (const std::vector<std::string>& set : pass->keywordSets())
                sets.push_back(&set);
        }
    }
    return sets;
}

std::vector<std::string_view> keywordNamesOf(const passes::Shader& shader) {
    std::vector<std::string_view> names;
    for (const std::vector<std::string>* set : keywordSetsOf(shader))
        names.insert(names.end(), set->begin(), set->end());
    return names;
}

Result<assets::Value> fitToProperty(assets::Value value, const assets::Material& material,
                                    const lab::Property& property) {
    const assets::Value current = assets::valueOf(material, property);
    if (const auto* slot = std::get_if<assets::TextureSlot>(&current)) {
        auto* given = std::get_if<assets::TextureSlot>(&value);
        if (!given)
            return failure(code::invalidOption, {},
                           phrase("'{}' is a texture, so --set needs the path of a picture", property.name));
        if (*given == assets::TextureSlot{given->source})
            *given = {given->source, slot->tiling, slot->offset};
    } else if (std::holds_alternative<float>(current)) {
        if (!std::holds_alternative<float>(value))
            return failure(code::invalidOption, {},
                           phrase("'{}' is a number, so --set needs one number, such as 0.5", property.name));
    } else if (!std::holds_alternative<glm::vec4>(value)) {
        return failure(code::invalidOption, {},
                       phrase("'{}' is a colour or a vector, so --set needs numbers such as 1,0.5,0,1", property.name));
    }
    return value;
}

class Overrider {
public:
    Overrider(const Materials& subjects, const Materials& others, assets::Values& globals,
              passes::ShaderLibrary& shaders, Diagnostics& warnings)
        : m_subjects(subjects), m_others(others), m_globals(globals), m_shaders(shaders), m_warnings(warnings) {}

    Result<void> assign(const std::string& assignment) {
        const std::size_t equals = assignment.find('=');
        const std::string name(trimmed(std::string_view(assignment).substr(0, equals)));
        const Result<assets::Value> value = assets::parseValue(std::string_view(assignment).substr(equals + 1));
        if (!value)
            return failure(code::invalidOption, {}, phrase("cannot set '{}': {}", name, value.error().message));

        std::string hint;
        Materials holders = holdersOf(name, propertyNamesOf, hint);
        if (holders.empty())
            holders = holdersOfUniform(name);
        if (holders.empty()) {
            warn(phrase("no shader here has a property called '{}'{}", name, hint));
            holders = m_subjects;
        }
        for (assets::Material* material : holders) {
            material->drivers.erase(name);
            const passes::ShaderPtr shader = m_shaders.load(material->shader);
            const lab::Property* property = shader->property(name);
            if (!property) {
                material->values[name] = *value;
                if (assets::formatOf(material->origin) == assets::Format::Mat)
                    m_globals[name] = *value;
                continue;
            }
            if (assets::isNonModifiable(*property))
                warn(phrase(
                    "'{}' is [NonModifiableTextureData], so it keeps the texture that the shader's .meta file gives it",
                    name));
            const Result<assets::Value> fitted = fitToProperty(*value, *material, *property);
            if (!fitted)
                return tl::unexpected(fitted.error());
            assets::tune(*material, *shader, *property, *fitted);
        }
        const auto* slot = std::get_if<assets::TextureSlot>(&*value);
        const auto* file = slot ? std::get_if<assets::ImageFile>(&slot->source.origin) : nullptr;
        if (file && !isFile(file->path))
            return failure(code::fileNotFound, {file->path}, phrase("no such file"));
        return {};
    }

    void enable(const std::string& keyword) {
        std::string hint;
        Materials holders = holdersOf(keyword, keywordNamesOf, hint);
        if (holders.empty()) {
            warn(phrase("no shader here has a keyword called '{}'{}", keyword, hint));
            holders = m_subjects;
        }
        for (assets::Material* material : holders) {
            const passes::ShaderPtr shader = m_shaders.load(material->shader);
            for (const std::vector<std::string>* set : keywordSetsOf(*shader)) {
                if (std::ranges::count(*set, keyword) > 0)
                    std::erase_if(material->keywords,
                                  [set](const std::string& rival) { return std::ranges::count(*set, rival) > 0; });
            }
            material->keywords.insert(keyword);
        }
    }

private:
    Materials holdersOf(const std::string& name, NamesOfShader namesOf, std::string& hint) const {
        Materials holders;
        for (const Materials* group : {&m_subjects, &m_others}) {
            for (assets::Material* material : *group) {
                const passes::ShaderPtr shader = m_shaders.load(material->shader);
                const std::vector<std::string_view> names = namesOf(*shader);
                if (std::find(names.begin(), names.end(), name) != names.end())
                    holders.push_back(material);
                else if (hint.empty())
                    hint = didYouMean(name, names);
            }
            if (!holders.empty())
                break;
        }
        return holders;
    }

    Materials holdersOfUniform(const std::string& name) const {
        Materials holders;
        for (const Materials* group : {&m_subjects, &m_others}) {
            std::ranges::copy_if(*group, std::back_inserter(holders), [&](const assets::Material* material) {
                return std::ranges::count(uniformNamesOf(*m_shaders.load(material->shader), *material), name) > 0;
            });
            if (!holders.empty())
                break;
        }
        return holders;
    }

    void warn(std::string message) {
        m_warnings.push_back(Diagnostic::warning(code::idleOverride, {}, std::move(message)));
    }

    const Materials& m_subjects;
    const Materials& m_others;
    assets::Values& m_globals;
    passes::ShaderLibrary& m_shaders;
    Diagnostics& m_warnings;
};

} // namespace

Result<void> applyOverrides(const MaterialOverrides& overrides, const std::vector<assets::Material*>& subjects,
                            const std::vector<assets::Material*>& others, assets::Values& globals,
                            passes::ShaderLibrary& shaders, Diagnostics& warnings) {
    Overrider overrider(subjects, others, globals, shaders, warnings);
    for (const std::string& assignment : overrides.assignments) {
        if (Result<void> assigned = overrider.assign(assignment); !assigned)
            return assigned;
    }
    for (const std::string& keyword : overrides.keywords)
        overrider.enable(keyword);
    return {};
}

} // namespace sheen::app
