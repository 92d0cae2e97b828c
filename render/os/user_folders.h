#pragma once

#include <string>

// Where Sheen keeps its own files: the system's usual places, or the folder that SHEEN_HOME names.
namespace sheen::os {

/// For recovery copies, tabs and set-ups.
std::string dataFolder();

/// For what can be made again.
std::string cacheFolder();

/// Tells QSettings where its file is.
void placeSettings();

} // namespace sheen::os
