#pragma once

#include "render/scene/unity/library.h"

namespace sheen::scene::unity {

/// The prefab that Unity's importer makes of a model. Its records point to `imported.path`.
Assembly assembleModel(const ImportedModel& imported);

/// One empty GameObject, to stand for a prefab that cannot be had. Its records point to `file`.
Assembly assemblePlaceholder(const std::string& file, int line);

} // namespace sheen::scene::unity
