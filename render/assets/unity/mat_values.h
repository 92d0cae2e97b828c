#pragma once

#include "render/assets/unity/mat_record.h"

// How a text .mat spells each kind of value: all that follows the colon of a key that stands in column `indent`.
namespace sheen::assets {

std::string spellMatValue(float number, std::size_t indent);
std::string spellMatValue(glm::vec2 vector, std::size_t indent);
std::string spellMatValue(glm::vec4 color, std::size_t indent);
std::string spellMatValue(const AssetReference& reference, std::size_t indent);
std::string spellMatValue(const SavedTexture& texture, std::size_t indent);
std::string spellMatValue(const std::vector<std::string>& list, std::size_t indent);
std::string spellMatValue(const std::map<std::string, std::string>& tags, std::size_t indent);

/// The form of m_ShaderKeywords: one text with spaces between the words.
std::string spellKeywordText(const std::vector<std::string>& keywords);

/// A line break, and the spaces up to column `indent`.
std::string newMatLine(std::size_t indent);

} // namespace sheen::assets
