#pragma once

#include "render/assets/unity/unity_file.h"

namespace sheen::assets {

/// A file of one untagged document, such as a .meta.
Result<UnityNode> parseYaml(std::string_view text, const std::string& path);

/// See UnityFile::open().
UnityFile openYamlAsset(std::string_view text, const std::string& path);

struct YamlExtent {
    std::size_t begin = 0;
    std::size_t size = 0;
};

/// The lines of one of the own fields of a file's object, or none. Nothing is parsed, so it costs next to nothing.
YamlExtent findYamlField(std::string_view text, std::string_view key);

Location locateOffset(std::string_view text, const std::string& path, std::size_t offset);

/// The text as a scalar on one line, quoted if it could be taken for anything else.
std::string yamlText(std::string_view text);

std::string yamlNumber(float number);

} // namespace sheen::assets
