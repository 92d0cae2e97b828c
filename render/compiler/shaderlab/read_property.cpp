#include "render/compiler/shaderlab/codes.h"
#include "render/compiler/shaderlab/commands.h"
#include "render/compiler/source/text.h"

#include <algorithm>

namespace sheen::lab {
namespace {

constexpr Choice typeChoices[] = {{"Float", PropertyType::Float},
                                  {"Range", PropertyType::Range},
                                  {"Int", PropertyType::Int},
                                  {"Integer", PropertyType::Integer},
                                  {"Color", PropertyType::Color},
                                  {"Vector", PropertyType::Vector},
                                  {"2D", PropertyType::Texture2D},
                                  {"3D", PropertyType::Texture3D},
                                  {"Cube", PropertyType::Cube},
                                  {"2DArray", PropertyType::Texture2DArray},
                                  {"CubeArray", PropertyType::CubeArray},
                                  {"Rect", PropertyType::Texture2D},
                                  {"Any", PropertyType::AnyTexture}};

Attribute splitAttribute(std::string_view text) {
    const std::size_t open = text.find('(');
    Attribute attribute{std::string(trimmed(text.substr(0, open))), {}};
    if (open == std::string_view::npos)
        return attribute;
    std::string_view rest = text.substr(open + 1);
    rest = trimmed(rest.substr(0, rest.rfind(')')));
    while (!rest.empty()) {
        const std::size_t comma = std::min(rest.find(','), rest.size());
        attribute.arguments.emplace_back(trimmed(rest.substr(0, comma)));
        rest.remove_prefix(std::min(comma + 1, rest.size()));
    }
    return attribute;
}

void readType(Reader& reader, Property& property) {
    property.type = static_cast<PropertyType>(reader.choice(typeChoices));
    if (property.type == PropertyType::Range) {
        reader.expect("(");
        property.minimum = reader.number();
        reader.expect(",");
        property.maximum = reader.number();
        reader.expect(")");
    } else if (property.type == PropertyType::Vector && reader.accept(",")) {
        reader.number(); // How many components Unity 6 shows.
    }
}

void readDefault(Reader& reader, Property& property) {
    if (property.isTexture()) {
        property.defaultTexture = reader.string();
    } else if (reader.accept("(")) {
        property.defaultValue[3] = 1;
        std::size_t count = 0;
        do
            property.defaultValue[count++] = reader.number();
        while (count < property.defaultValue.size() && reader.accept(","));
        reader.expect(")");
    } else if (property.type == PropertyType::Color || property.type == PropertyType::Vector) {
        if (!reader.atNumber())
            reader.failExpecting(phrase("expected four numbers such as (1, 1, 1, 1)"));
        property.defaultValue.fill(reader.number());
    } else {
        property.defaultValue[0] = reader.number();
    }
}

void readTextureOptions(Reader& reader) {
    reader.block([&] {
        if (const Token option = reader.take(); option.is("TexGen"))
            reader.warning(code::ignoredCommand, option.span, phrase("TexGen has had no effect since Unity 5"));
    });
}

} // namespace

Property readProperty(Reader& reader) {
    Property property;
    while (reader.peek().is("["))
        property.attributes.push_back(splitAttribute(reader.bracketed()));
    property.name = reader.word();
    property.nameSpan = reader.previous();
    reader.expect("(");
    property.label = reader.string();
    reader.expect(",");
    readType(reader, property);
    reader.expect(")");
    reader.expect("=");
    property.defaultSpan = reader.peek().span;
    readDefault(reader, property);
    property.defaultSpan.end = reader.previous().end;
    if (reader.peek().is("{"))
        readTextureOptions(reader);
    return property;
}

} // namespace sheen::lab
