#pragma once

#include "tests/bench/measure.h"

#include <string>
#include <vector>

namespace sheen::bench {

/// Shader files or "preset:NAME".
using Inputs = std::vector<std::string>;

Figures measureTranslation(const Inputs& inputs);
Figures measureShaderSpeed(const Inputs& inputs);
Figures measureEditing(const Inputs& inputs);
Figures measureInterface();
Figures measureLargeScene();
Figures measureDeferred();
Figures measureScaling();
Figures measureReloads();
Figures measureStart();

} // namespace sheen::bench
