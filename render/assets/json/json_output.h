#pragma once

#include "render/compiler/source/diagnostic.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <nlohmann/json_fwd.hpp>

#include <string>

namespace sheen::assets {

using JsonOutput = nlohmann::ordered_json;

JsonOutput toJson(glm::vec2 vector);
JsonOutput toJson(glm::vec3 vector);
JsonOutput toJson(glm::vec4 vector);

/// Indented text that keeps short arrays and objects on one line, and gives a float its shortest spelling.
std::string formatJson(const JsonOutput& json);

/// Writes atomically, and refuses to replace a file of a newer version.
Result<void> writeJsonFile(const std::string& path, const JsonOutput& json);

} // namespace sheen::assets
