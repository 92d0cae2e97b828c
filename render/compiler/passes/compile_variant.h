#pragma once

#include "render/compiler/cg/module.h"
#include "render/compiler/passes/variant.h"

namespace sheen::passes {

/// Takes one variant from source to GLSL. Errors in generated code are reported at `block`.
Variant compileVariant(const VariantSource& source, const Location& block);

/// The entry point that counts for a stage, given the analysis of the source's input. Null if the stage has none.
const VariantSource::Entry* chooseEntry(const VariantSource& source, glsl::Stage stage, const cg::Module& module);

} // namespace sheen::passes
