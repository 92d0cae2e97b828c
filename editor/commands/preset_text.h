#pragma once

#include "render/assets/presets.h"

#include <QString>

namespace sheen::editor {

/// A preset's title, category or summary in the interface's language.
inline QString presetText(const std::string& english) {
    return QString::fromStdString(translated(english.c_str()));
}

inline bool isEffectPreset(const assets::Preset& preset) {
    return preset.category == "Image effects";
}

} // namespace sheen::editor
