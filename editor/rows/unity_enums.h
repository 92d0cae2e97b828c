#pragma once

#include "editor/widgets/form.h"

#include <string_view>

namespace sheen::editor {

/// The members of a C# enum that an [Enum(...)] drawer may name, with or without its namespace; else none.
std::vector<Choice> unityEnum(std::string_view name);

/// The choices of an [Enum(...)] drawer: an enum's name, or labels and values in turn. None if it is malformed.
std::vector<Choice> enumChoices(const std::vector<std::string>& arguments);

} // namespace sheen::editor
