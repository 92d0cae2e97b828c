#pragma once

#include "render/scene/input.h"

#include <string>
#include <vector>

namespace sheen::app {

/// What --set and --keyword ask for.
struct MaterialOverrides {
    std::vector<std::string> assignments; ///< NAME=VALUE.
    std::vector<std::string> keywords;
};

/// Changes each material among `slots` whose shader has the property or keyword. A name that none has is a warning,
/// and still goes to the first, since a program may read a uniform that is no property.
Result<void> applyOverrides(const MaterialOverrides& overrides, scene::Scene& scene,
                            const std::vector<scene::MaterialSlot>& targets, assets::AssetStore& store,
                            Diagnostics& warnings);

} // namespace sheen::app
