#pragma once

#include "render/compiler/passes/pass.h"
#include "render/compiler/passes/program_context.h"

namespace sheen::passes {

/// Gives a pass without a program one that does what its fixed-function commands say.
void defineFixedFunctionPass(PassDefinition& definition, const ProgramContext& context,
                             const std::vector<lab::Property>& properties);

} // namespace sheen::passes
