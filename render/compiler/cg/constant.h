#pragma once

#include "render/compiler/cg/tree.h"

#include <optional>
#include <vector>

namespace sheen::cg {

/// Every scalar of the expression in order, if it depends only on literals and const variables.
std::optional<std::vector<double>> constantValue(const Expr& expression);

/// `value` as a scalar of that kind holds it.
double convertScalar(double value, Scalar to);

} // namespace sheen::cg
