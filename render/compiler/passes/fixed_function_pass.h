#pragma once

#include "render/compiler/passes/environment.h"
#include "render/compiler/passes/make_pass.h"

namespace sheen::passes {

/// Gives a pass without a program one that does what its fixed-function commands say.
void defineFixedFunctionPass(PassDefinition& definition, const Environment& environment,
                             const std::vector<lab::Property>& properties);

} // namespace sheen::passes
