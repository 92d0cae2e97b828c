#pragma once

#include "render/compiler/glsl/prelude.h"

namespace sheen::glsl {

/// A call to a built-in function that takes only numbers. `span` is for messages.
Value mathIntrinsic(Prelude& prelude, cg::Intrinsic intrinsic, const cg::Type& result, std::span<const Value> arguments,
                    const Span& span);

/// Unity's compiler turns a small whole power into products, so shaders count on it to work for a negative base.
Value wholePower(Prelude& prelude, const Value& base, int exponent);
constexpr int largestWholePower = 16;

/// Whether the stage has pixels to discard and to take derivatives across. If not, warns that `what` does nothing.
bool inFragmentStage(Prelude& prelude, std::string_view what, const Span& span);

} // namespace sheen::glsl
