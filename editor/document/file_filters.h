#pragma once

#include "render/assets/base/formats.h"

#include <QStringList>

namespace sheen::editor {

/// One entry of a file dialog's filter, as "Models (*.fbx *.obj)".
inline QString fileFilter(const QString& title, std::initializer_list<assets::AssetKind> kinds,
                          QStringList patterns = {}) {
    for (const assets::AssetKind kind : kinds) {
        for (const std::string_view extension : assets::extensionsOf(kind))
            patterns << "*." + QString::fromStdString(std::string(extension));
    }
    return title + " (" + patterns.join(' ') + ')';
}

} // namespace sheen::editor
