#pragma once

#include "render/compiler/glsl/program.h"

#include <array>
#include <functional>
#include <optional>

namespace sheen::fold {

/// A uniform scalar or vector, or a texture.
struct Input {
    std::string name;
    std::optional<glsl::TextureShape> shape; ///< Set for a texture.
};

/// A uniform's numbers, or the colour of a texture of one texel. A component that is not finite counts as unknown.
using InputValue = std::array<float, 4>;

/// Gives nothing for what may differ from one draw to the next, and for a texture of more than one texel.
using KnownInputs = std::function<std::optional<InputValue>(const Input&)>;

struct Assumption {
    Input input;
    InputValue value;
};

} // namespace sheen::fold
