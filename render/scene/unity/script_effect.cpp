#include "render/scene/unity/script_effect.h"

#include "render/assets/unity/mat_record.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/text.h"

#include <fmt/format.h>

#include <QRegularExpression>

namespace sheen::scene::unity {

namespace {

/// "m_EdgeColor", "_edgeColor" and "edge_color" are all "edgecolor".
std::string bareName(std::string_view name) {
    std::string bare = lowerCase(name.substr(name.starts_with("m_") ? 2 : 0));
    std::erase(bare, '_');
    return bare;
}

/// What each call such as SetFloat("_Name", field) hands to a uniform: a name, or nothing if it is more than that.
std::map<std::string, std::string> fieldsByUniform(const QString& code) {
    static const QRegularExpression call(
        R"re(\.Set(?:Float|Int|Color|Vector|Texture|Matrix)\s*\(\s*"(\w+)"\s*,\s*(?:(\w+)\s*\))?)re");
    std::map<std::string, std::string> fields;
    for (const QRegularExpressionMatch& match : call.globalMatch(code))
        fields.emplace(match.captured(1).toStdString(), match.captured(2).toStdString());
    return fields;
}

/// Follows OnRenderImage from top to bottom, taking each loop once, until the material's work reaches the result.
std::optional<std::vector<assets::Blit>> blitsOf(const QString& code, int passCount) {
    static const QRegularExpression header(R"(OnRenderImage\s*\(\s*RenderTexture\s+(\w+)\s*,\s*RenderTexture\s+(\w+))");
    static const QRegularExpression statement(
        R"re(Blit\s*\(\s*(?<from>\w+)\s*,\s*(?<to>\w+)\s*(?<material>,\s*\w+\s*)?(?:,\s*(?<pass>\d+)\s*)?\))re"
        R"re(|SetTexture\s*\(\s*"(?<sampler>\w+)"\s*,\s*(?<texture>\w+)\s*\)|\b(?<left>\w+)\s*=\s*(?<right>\w+)\s*;)re");
    const QRegularExpressionMatch start = header.match(code);
    if (!start.hasMatch())
        return std::nullopt;

    std::map<QString, std::string> held = {{start.captured(1), "source"}};
    std::map<std::string, std::string> samplers;
    std::vector<assets::Blit> blits;
    for (const QRegularExpressionMatch& match : statement.globalMatch(code, start.capturedEnd())) {
        const auto read = held.find(match.captured("from") + match.captured("texture") + match.captured("right"));
        if (read == held.end())
            continue;
        if (match.capturedLength("sampler") > 0) {
            samplers[match.captured("sampler").toStdString()] = read->second;
            continue;
        }
        std::string written = read->second;
        if (match.capturedLength("material") > 0) {
            blits.push_back({.pass = match.capturedLength("pass") > 0 ? match.captured("pass").toInt() : -1,
                             .source = read->second,
                             .target = fmt::format("step{}", blits.size() + 1),
                             .textures = samplers});
            if (blits.back().pass >= passCount || blits.size() > 16)
                break;
            written = blits.back().target;
        }
        if (match.captured("to") == start.captured(2) && !blits.empty() && written == blits.back().target) {
            blits.back().target = "destination";
            return blits;
        }
        held[match.captured("to") + match.captured("left")] = written;
    }
    return std::nullopt;
}

std::optional<assets::Value> valueIn(const UnityNode& field, Library& library) {
    if (field["guid"].exists()) {
        const Result<assets::TextureSource> texture = library.texture(field, field.key);
        return texture ? std::optional<assets::Value>(assets::TextureSlot{*texture}) : std::nullopt;
    }
    if (field["x"].exists() || field["r"].exists())
        return field.vector(glm::vec4(0));
    const float number = field.number(NAN);
    return std::isfinite(number) ? std::optional<assets::Value>(number) : std::nullopt;
}

} // namespace

QString codeOf(const std::string& path) {
    static const QRegularExpression comment(R"(//[^\n]*|/\*.*?\*/)", QRegularExpression::DotMatchesEverythingOption);
    if (path.empty())
        return {};
    return QString::fromStdString(readText(path, limits::sourceBytes).value_or("")).remove(comment);
}

void takeFields(ScriptEffect& effect, const Record& script, const QString& code, Library& library) {
    assets::Material& material = effect.material;
    const passes::ShaderPtr shader = library.store().shaders().load(material.shader);
    std::map<std::string, std::string> fields = fieldsByUniform(code);
    for (const lab::Property& property : shader->properties) {
        for (const UnityNode& field : script.fields->children) {
            if (bareName(field.key) == bareName(property.name) && field.key != "m_Enabled" &&
                !script[fields[property.name]].exists())
                fields[property.name] = field.key;
        }
    }
    for (const auto& [uniform, field] : fields) {
        const std::optional<assets::Value> value = valueIn(script[field], library);
        const lab::Property* property = shader->property(uniform);
        if (value && property && value->index() == assets::valueOf(material, *property).index())
            assets::assign(material, *property, *value);
        else if (value && !property && material.origin == material.shader)
            material.values[uniform] = *value;
        else if (std::ranges::none_of(material.blits, [&name = uniform](const assets::Blit& blit) {
                     return blit.textures.contains(name);
                 }))
            effect.computedUniforms.push_back(uniform);
    }
}

std::optional<assets::Material> materialIn(const UnityNode& field, Library& library) {
    const assets::AssetReference reference = assets::referenceIn(field);
    if (!reference.isMaterial() && !reference.isShader())
        return std::nullopt;
    const Result<assets::Material> material =
        reference.isMaterial() ? library.material(field) : library.materialOfShader(field);
    return material ? std::optional(*material) : std::nullopt;
}

void listOmissions(const ScriptEffect& effect, const std::string& path, Omissions& omissions) {
    if (!effect.hasKnownPasses)
        omissions.add(code::notShown,
                      phrase("the effect of {}, which chooses its passes as it runs", fileNameOf(path)));
    else if (!effect.computedUniforms.empty())
        omissions.add(code::notShown, phrase("the values that {} works out for {}", fileNameOf(path),
                                             fmt::format("{}", fmt::join(effect.computedUniforms, ", "))));
}

std::optional<ScriptEffect> effectOfScript(const Record& script, const QString& code, Library& library) {
    std::optional<ScriptEffect> effect;
    for (const UnityNode& field : script.fields->children) {
        std::optional<assets::Material> material = materialIn(field, library);
        const passes::ShaderPtr shader = material ? library.store().shaders().load(material->shader) : nullptr;
        const passes::SubShader* active = shader ? shader->activeSubShader(INT_MAX) : nullptr;
        // Many effect shaders leave their render state to the script.
        if (!active || !(code.contains("OnRenderImage") || passes::isImageEffect(*shader)))
            continue;
        // A script with several shaders does more than can be told from outside.
        if (effect && effect->material.shader != material->shader)
            return std::nullopt;
        const auto blits = blitsOf(code, static_cast<int>(active->passes.size()));
        if (blits && material->blits.empty() && *blits != std::vector{assets::Blit()})
            material->blits = *blits;
        const bool hasKnownPasses = blits || !material->blits.empty() || active->passes.size() == 1 || code.isEmpty();
        effect = {std::move(*material), hasKnownPasses};
    }
    if (effect)
        takeFields(*effect, script, code, library);
    return effect;
}

} // namespace sheen::scene::unity
