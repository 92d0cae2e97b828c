#pragma once

#include "editor/theme/theme.h"
#include "render/compiler/source/diagnostic.h"

namespace sheen::editor {

inline QColor theme::Colors::*severityColor(Severity severity) {
    if (severity == Severity::Note)
        return &theme::Colors::mutedText;
    return severity == Severity::Error ? &theme::Colors::error : &theme::Colors::warning;
}

inline QIcon severityIcon(Severity severity) {
    return theme::icon(QString::fromStdString(std::string(toString(severity))), severityColor(severity));
}

} // namespace sheen::editor
