#include "editor/inspector/shader_defaults.h"

#include <array>
#include <charconv>

namespace sheen::editor {
namespace {

/// The shortest digits that read back exactly, with no exponent.
std::string defaultLiteral(float value) {
    std::array<char, 64> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed).ptr};
}

std::string defaultLiteral(const assets::Value& value) {
    if (const auto* vector = std::get_if<glm::vec4>(&value))
        return fmt::format("({}, {}, {}, {})", defaultLiteral(vector->x), defaultLiteral(vector->y),
                           defaultLiteral(vector->z), defaultLiteral(vector->w));
    return defaultLiteral(std::get<float>(value));
}

} // namespace

std::vector<Edit> editsForDefaults(const assets::Material& material, const passes::Shader& shader) {
    std::vector<Edit> edits;
    // A graph's defaults are in the graph.
    if (shader.sourceMap)
        return edits;
    for (const lab::Property& property : shader.properties) {
        const assets::Value value = assets::valueOf(material, property);
        if (!property.isTexture() && property.defaultSpan.file && value != assets::valueOf({}, property))
            edits.push_back({property.defaultSpan.begin, property.defaultSpan.end, defaultLiteral(value)});
    }
    return edits;
}

} // namespace sheen::editor
