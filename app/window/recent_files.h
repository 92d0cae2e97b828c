#pragma once

#include <QStringList>

#include <string>

namespace sheen::app {

/// Newest first, shared by every instance.
QStringList recentFiles();
/// Presets and templates are left out.
void addRecentFile(const std::string& input);
void clearRecentFiles();

} // namespace sheen::app
