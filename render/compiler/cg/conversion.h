#pragma once

#include "render/compiler/cg/builder.h"

#include <optional>

namespace sheen::cg {

/// From this cost on, a conversion changes the number or the arrangement of components.
constexpr int reshapingCost = 1 << 10;

/// How much is lost by converting without a cast: 0 for nothing, and none if it is not allowed.
std::optional<int> conversionCost(const Type& from, const Type& to);

// Each of these reports what is not allowed, and then returns an Invalid expression.

const Expr* convert(Builder& builder, const Expr* value, const Type& to);
const Expr* cast(Builder& builder, const Expr* value, const Type& to, Span span);

/// float4(a, b), and {a, b} for any type: all the numbers in `parts` fill the result in order.
const Expr* construct(Builder& builder, const Type& type, const Exprs& parts, Span span);

/// The type in which an operator works on both: the wider scalar, and the smaller size unless that is a scalar.
std::optional<Type> commonType(const Type& a, const Type& b);

} // namespace sheen::cg
