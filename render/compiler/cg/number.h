#pragma once

#include "render/compiler/cg/type.h"

#include <optional>
#include <string_view>

namespace sheen::cg {

struct Number {
    double value = 0;
    Scalar scalar = Scalar::Int;
    bool hasFloatSuffix = false;
};

/// Reads 12, 0x1Fu, 017, .5, 1e-3f, 'A' and their kin.
std::optional<Number> parseNumber(std::string_view text);

} // namespace sheen::cg
