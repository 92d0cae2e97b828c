#pragma once

#include "render/compiler/passes/pass.h"
#include "render/compiler/passes/pragmas.h"
#include "render/compiler/passes/program_context.h"

namespace sheen::passes {

/// The passes that a program with `#pragma surface` stands for. `common` has what they take from their SubShader.
std::vector<PassPtr> makeSurfacePasses(const PassDefinition& common, const ProgramContext& context,
                                       const std::vector<cg::Source>& blocks, const Pragmas& pragmas,
                                       Diagnostics& diagnostics);

} // namespace sheen::passes
