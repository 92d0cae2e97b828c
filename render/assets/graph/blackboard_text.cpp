#include "render/assets/graph/blackboard_text.h"

#include "render/assets/graph/expression_printer.h"
#include "render/compiler/source/text.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace sheen::assets::graph {
namespace {

enum class Declaration { None, Global, PerMaterial, PerInstance };
enum class KeywordDefinition { ShaderFeature, MultiCompile, Predefined };

struct TextureSpelling {
    std::string_view property;
    std::string_view macro;
};

TextureSpelling spellingOf(Type type) {
    constexpr TextureSpelling spellings[] = {
        {"2D", "TEXTURE2D"}, {"2DArray", "TEXTURE2D_ARRAY"}, {"3D", "TEXTURE3D"}, {"Cube", "TEXTURECUBE"}};
    return spellings[static_cast<int>(type) - static_cast<int>(Type::Texture2D)];
}

bool flag(const Item& item, std::string_view name) {
    return wholeSetting(*item.json, name) != 0;
}

bool isShown(const Item& item) {
    return wholeSetting(*item.json, "m_GeneratePropertyBlock", 1) != 0;
}

std::optional<Declaration> chosenDeclaration(const Item& item) {
    if (!flag(item, "overrideHLSLDeclaration"))
        return std::nullopt;
    return static_cast<Declaration>(std::clamp(wholeSetting(*item.json, "hlslDeclarationOverride"), 0, 3));
}

bool isDefined(const Item& keyword, KeywordDefinition definition) {
    return wholeSetting(*keyword.json, "m_KeywordDefinition") == static_cast<int>(definition);
}

/// What ShaderLab allows between an attribute's brackets.
bool isPlainWords(const std::string& text) {
    static const QRegularExpression words(QRegularExpression::anchoredPattern("[A-Za-z][A-Za-z0-9_ ]*"));
    return words.match(QString::fromStdString(text)).hasMatch();
}

std::string textureTypeAndDefault(Type type, int defaultType) {
    constexpr std::string_view defaults[] = {"white", "black", "grey", "bump", "linearGrey", "red"};
    return fmt::format("{}) = \"{}\" {{}}", spellingOf(type).property,
                       type == Type::Texture2D ? defaults[std::clamp(defaultType, 0, 5)] : "");
}

struct PropertyText {
    std::string name;
    std::string attributes;
    std::string typeAndDefault; ///< With the bracket between them.
};

PropertyText keywordProperty(const Item& keyword) {
    const std::string value = fmt::format("Float) = {}", wholeSetting(*keyword.json, "m_Value"));
    if (keyword.entries.empty()) {
        const bool hasEnding = keyword.reference.ends_with("_ON") && keyword.reference.size() > 3;
        return {keyword.reference.substr(0, keyword.reference.size() - (hasEnding ? 3 : 0)),
                "[Toggle(" + keyword.reference + ")] ", value};
    }
    std::vector<std::string> choices;
    for (const Item::Entry& entry : keyword.entries) {
        // The drawer makes each keyword from the words that it shows.
        const std::string ending = entry.reference.substr(keyword.reference.size() + 1);
        choices.push_back(isPlainWords(entry.title) && identifierOf(upperCase(entry.title)) == ending ? entry.title
                          : ending.empty()                                                            ? "_"
                                                                                                      : ending);
    }
    return {keyword.reference, fmt::format("[KeywordEnum({})] ", fmt::join(choices, ", ")), value};
}

PropertyText valueProperty(const Item& item) {
    const Json& json = *item.json;
    PropertyText text{item.reference};
    const auto mark = [&](bool applies, std::string_view attribute) {
        if (applies)
            text.attributes += fmt::format("[{}] ", attribute);
    };
    mark(flag(item, "m_PerRendererData"), "PerRendererData");
    if (isTexture(item.type)) {
        const int defaultType = wholeSetting(json, "m_DefaultType");
        mark(wholeSetting(json, "m_Modifiable", 1) == 0, "NonModifiableTextureData");
        mark(flag(item, "isMainTexture"), "MainTexture");
        mark(defaultType == 3, "Normal");
        mark(!flag(item, "useTilingAndOffset"), "NoScaleOffset");
        text.typeAndDefault = textureTypeAndDefault(item.type, defaultType);
        return text;
    }
    mark(item.type == Type::Bool, "ToggleUI");
    mark(flag(item, "isMainColor"), "MainColor");
    mark(flag(item, "m_ColorMode"), "HDR");
    const Json* value = json.find("m_Value");
    std::vector<float> numbers = value ? numbersIn(*value) : std::vector<float>();
    numbers.resize(4);
    // ShaderLab has no exponents.
    const auto plain = [](float number) {
        const std::string shortest = numberText(number);
        return shortest.find('e') == std::string::npos ? shortest
                                                       : fmt::format("{:.{}f}", number, std::abs(number) < 1 ? 10 : 0);
    };
    const int floatType = wholeSetting(json, "m_FloatType");
    if (widthOf(item.type) > 1)
        text.typeAndDefault = fmt::format("{}) = ({}, {}, {}, {})", item.kind == "Color" ? "Color" : "Vector",
                                          plain(numbers[0]), plain(numbers[1]), plain(numbers[2]), plain(numbers[3]));
    else if (floatType == 1)
        text.typeAndDefault = fmt::format("Range({}, {})) = {}", plain(numberSetting(json, "m_RangeValues.x")),
                                          plain(numberSetting(json, "m_RangeValues.y", 1)), plain(numbers[0]));
    else
        text.typeAndDefault = fmt::format("{}) = {}", floatType == 2 ? "Int" : "Float", plain(numbers[0]));
    return text;
}

} // namespace

bool isMaterialProperty(const Item& item, const Graph& graph) {
    if (item.role == Item::Role::Keyword) {
        // Before version 1 a Boolean could be shown only if its name had this ending.
        const bool canBeShown = !item.entries.empty() || item.reference.ends_with("_ON") || flag(item, "m_SGVersion");
        return isShown(item) && canBeShown && !isDefined(item, KeywordDefinition::Predefined);
    }
    return item.role == Item::Role::Property && (isVector(item.type) || isTexture(item.type)) &&
           (isShown(item) || graph.isSubGraph || chosenDeclaration(item) >= Declaration::PerMaterial);
}

std::vector<std::string> propertyLines(const Graph& graph, const std::vector<NodeTexture>& textures,
                                       passes::ImportedShader& imported) {
    std::vector<std::string> lines;
    std::set<std::string> written;
    for (const Category& category : graph.categories) {
        std::vector<std::string> names;
        for (const std::size_t index : category.items) {
            const Item& item = graph.items[index];
            if (!isMaterialProperty(item, graph))
                continue;
            const PropertyText text = item.role == Item::Role::Keyword ? keywordProperty(item) : valueProperty(item);
            if (!written.insert(text.name).second)
                continue;
            if (names.empty() && isPlainWords(category.title))
                lines.push_back("[Header(" + category.title + ")]");
            else if (names.empty())
                std::ranges::move(commentLines(category.title, bodyColumns), std::back_inserter(lines));
            const bool isHidden = flag(item, "m_Hidden") || !(isShown(item) || graph.isSubGraph);
            lines.push_back(fmt::format("{}{}{} ({}, {}", isHidden ? "[HideInInspector] " : "", text.attributes,
                                        text.name, quotedText(item.title), text.typeAndDefault));
            names.push_back(text.name);
            const Json* value = isTexture(item.type) ? item.json->find("m_Value") : nullptr;
            if (const AssetLink link = linkIn(value); !link.guid.empty())
                imported.textures.push_back({text.name, link.guid, link.fileId, value->location()});
        }
        if (!names.empty())
            imported.categories.push_back({category.title, std::move(names)});
    }
    for (const NodeTexture& texture : textures) {
        lines.push_back(fmt::format("[HideInInspector] [NonModifiableTextureData] {} (\"\", {}", texture.name,
                                    textureTypeAndDefault(texture.type, texture.defaultType)));
        if (!texture.asset.guid.empty())
            imported.textures.push_back({texture.name, texture.asset.guid, texture.asset.fileId, texture.node->place});
    }
    return lines;
}

std::string keywordPragma(const Item& keyword) {
    if (isDefined(keyword, KeywordDefinition::Predefined))
        return {};
    const bool isFeature = isDefined(keyword, KeywordDefinition::ShaderFeature);
    const int stages = wholeSetting(*keyword.json, "m_KeywordStages");
    std::string pragma = fmt::format("#pragma {}{}{}", isFeature ? "shader_feature" : "multi_compile",
                                     flag(keyword, "m_KeywordScope") ? "" : "_local",
                                     stages == 1   ? "_vertex"
                                     : stages == 2 ? "_fragment"
                                                   : "");
    if (keyword.entries.empty())
        pragma += (isFeature ? " " : " _ ") + keyword.reference;
    for (const Item::Entry& entry : keyword.entries)
        pragma += ' ' + entry.reference;
    return pragma;
}

Uniforms declareUniforms(const Graph& graph, const std::vector<NodeTexture>& textures,
                         const std::set<std::string>& mentioned) {
    Uniforms uniforms;
    // A graph may have a property of its own for a texture's size.
    std::set<std::string> own;
    for (const Item& item : graph.items)
        own.insert(item.reference);
    const auto addTexture = [&](const std::string& name, Type type, std::vector<std::string>& numbers) {
        uniforms.others.push_back(fmt::format("{0}({1}); SAMPLER(sampler{1});", spellingOf(type).macro, name));
        for (const char* ending : {"_ST", "_TexelSize"}) {
            if (mentioned.contains(name + ending) && !own.contains(name + ending))
                numbers.push_back("float4 " + name + ending + ';');
        }
    };
    std::set<std::string> declared;
    for (const Category& category : graph.categories) {
        for (const std::size_t index : category.items) {
            const Item& item = graph.items[index];
            const std::optional<Declaration> chosen = chosenDeclaration(item);
            if (item.role != Item::Role::Property || chosen == Declaration::None ||
                !declared.insert(item.reference).second)
                continue;
            std::vector<std::string>& numbers = isMaterialProperty(item, graph) && chosen != Declaration::Global
                                                    ? uniforms.perMaterial
                                                    : uniforms.others;
            const int precision = wholeSetting(*item.json, "m_Precision");
            const bool isHalf = precision == 2 || (precision != 1 && graph.precision == Precision::Half);
            if (isTexture(item.type))
                addTexture(item.reference, item.type, numbers);
            else if (isVector(item.type) || isMatrix(item.type))
                numbers.push_back(nameOf(item.type == Type::Bool ? Type::Float : item.type, isHalf) + ' ' +
                                  item.reference + ';');
        }
    }
    for (const NodeTexture& texture : textures)
        addTexture(texture.name, texture.type, uniforms.perMaterial);
    return uniforms;
}

} // namespace sheen::assets::graph
