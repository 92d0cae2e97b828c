#pragma once

#include "render/compiler/glsl/prelude.h"

// Cg's operators and conversions, spelled in GLSL. Operands have the types that the typed tree promises.
namespace sheen::glsl {

/// Applies `formula`, which takes scalars and vectors, to each row if the first argument is a grid.
Value rowByRow(Prelude& prelude, std::span<const Value> arguments, const Prelude::Formula& formula);

Value convertScalars(Prelude& prelude, const Value& value, cg::Scalar scalar);
Value truncate(Prelude& prelude, const Value& value, const cg::Type& type);

/// Between stages, where sizes need not agree: cuts a vector down, or pads it with (0, 0, 0, 1).
Value fitTo(Prelude& prelude, const Value& value, const cg::Type& type);

Value unary(Prelude& prelude, cg::UnaryOp op, const Value& operand);

/// For arithmetic, one operand may be left a scalar. With `evaluateBoth`, && and || do not skip their right side.
Value binary(Prelude& prelude, cg::BinaryOp op, const Value& left, const Value& right, bool evaluateBoth = false);

/// `target op value`, computed in the value's scalar and converted back to the target's.
Value combine(Prelude& prelude, cg::BinaryOp op, const Value& target, const Value& value);
Value compoundAssign(Prelude& prelude, cg::BinaryOp op, const Value& target, const Value& value);

Value choose(Prelude& prelude, const Value& condition, const Value& whenTrue, const Value& whenFalse);

/// Whether GLSL has the operator for a vector or matrix and a scalar.
bool mixesWithScalar(cg::BinaryOp op, const cg::Type& type);

} // namespace sheen::glsl
