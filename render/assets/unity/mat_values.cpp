#include "render/assets/unity/mat_values.h"

#include "render/assets/unity/yaml.h"

#include <fmt/format.h>

namespace sheen::assets {

std::string newMatLine(std::size_t indent) {
    return '\n' + std::string(indent, ' ');
}

std::string spellMatValue(float number, std::size_t) {
    return ' ' + yamlNumber(number);
}

std::string spellMatValue(glm::vec2 vector, std::size_t) {
    return fmt::format(" {{x: {}, y: {}}}", yamlNumber(vector.x), yamlNumber(vector.y));
}

std::string spellMatValue(glm::vec4 color, std::size_t) {
    return fmt::format(" {{r: {}, g: {}, b: {}, a: {}}}", yamlNumber(color.r), yamlNumber(color.g), yamlNumber(color.b),
                       yamlNumber(color.a));
}

std::string spellMatValue(const AssetReference& reference, std::size_t) {
    if (reference.guid.empty())
        return fmt::format(" {{fileID: {}}}", reference.fileId);
    return fmt::format(" {{fileID: {}, guid: {}, type: {}}}", reference.fileId, yamlText(reference.guid),
                       static_cast<int>(reference.type));
}

std::string spellMatValue(const SavedTexture& texture, std::size_t indent) {
    const std::string line = newMatLine(indent + 2);
    return line + "m_Texture:" + spellMatValue(texture.texture, 0) + line +
           "m_Scale:" + spellMatValue(texture.scale, 0) + line + "m_Offset:" + spellMatValue(texture.offset, 0);
}

std::string spellMatValue(const std::vector<std::string>& list, std::size_t indent) {
    std::string text;
    for (const std::string& item : list)
        text += newMatLine(indent) + "- " + yamlText(item);
    return list.empty() ? " []" : text;
}

std::string spellMatValue(const std::map<std::string, std::string>& tags, std::size_t indent) {
    std::string text;
    for (const auto& [key, value] : tags)
        text += newMatLine(indent + 2) + yamlText(key) + ": " + yamlText(value);
    return tags.empty() ? " {}" : text;
}

std::string spellKeywordText(const std::vector<std::string>& keywords) {
    return ' ' + yamlText(fmt::to_string(fmt::join(keywords, " ")));
}

} // namespace sheen::assets
