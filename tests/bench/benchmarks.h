#pragma once

#include "tests/bench/measure.h"

#include <QStringList>

#include <string>
#include <vector>

namespace sheen::bench {

/// Shader files or "preset:NAME".
using Inputs = std::vector<std::string>;

Figures measureTranslation(const Inputs& inputs);
Figures measureShaderSpeed(const Inputs& inputs);
Figures measureEditing(const Inputs& inputs);
/// With no inputs, a generated shader.
Figures measureBigShaders(const Inputs& inputs);
/// Likewise. The inputs may be materials too.
Figures measureFolding(const Inputs& inputs);
/// With no folders, a generated project.
Figures measureCheck(QStringList folders);
Figures measureFrames(const Inputs& inputs);
Figures measureBigInterface(const Inputs& inputs);
Figures measureInterface();
Figures measureLargeScene();
Figures measureDeferred();
Figures measureOrbit();
Figures measureModelLoading();
Figures measureScaling();
Figures measureReloads();
Figures measureStart();

} // namespace sheen::bench
