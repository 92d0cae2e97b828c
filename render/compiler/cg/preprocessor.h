#pragma once

#include "render/compiler/cg/context.h"
#include "render/compiler/cg/module.h"

#include <vector>

namespace sheen::cg {

/// The tokens that are left when directives are obeyed and macros expanded. The last is an End.
std::vector<Token> runPreprocessor(const Input& input, Context& context, PreprocessorRecord& record);

} // namespace sheen::cg
