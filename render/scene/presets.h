#pragma once

#include <string>
#include <vector>

namespace sheen::scene {

/// In alphabetical order.
std::vector<std::string> presetNames();

} // namespace sheen::scene
