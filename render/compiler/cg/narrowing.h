#pragma once

#include "render/compiler/cg/builder.h"

// What a phone's precision adds to the tree. An expression of a narrow type, one whose NumberFormat is not Float,
// always has a value of that format: wherever another could arise, these put a rounding Convert. On the desktop they
// add nothing.
namespace sheen::cg {

/// What an operation on these computes in: the widest of their floats. Literals have no say.
Precision sharedPrecision(const Exprs& operands);

/// `like` in that precision, if it is a number and the program is for a phone.
Type inPrecision(const Builder& builder, Type like, Precision precision);

/// For a value that was computed as a float: rounds it as its type says.
const Expr* rounded(Builder& builder, const Expr* value);

/// The value as `type` holds it, which differs from its own in precision at most.
const Expr* heldAs(Builder& builder, const Expr* value, const Type& type);

/// `texel`, which was read from the texture or sampler, in the precision that that is declared with.
const Expr* readOf(Builder& builder, const Expr& texture, const Expr* texel);

/// What an operand is converted to for an operation in `type`. A `fixed` cannot hold the 8 of `x * 8`, so that stays a
/// `half`, and only the result is clamped.
Type operandTypeFor(Builder& builder, const Expr& operand, const Type& type);

/// The target of an assignment or an `out` argument as it is stored, whatever casts it was written with.
const Expr* storedPlace(Builder& builder, const Expr* place);

/// The same place, to be both read and written once what is added to `steps` has run.
const Expr* repeatablePlace(Builder& builder, const Expr* place, Exprs& steps);

/// (T)value for a struct or array. Null if Conversion::Fill would do, since nothing has to be rounded.
const Expr* filledInParts(Builder& builder, const Expr* value, const Type& type, Span span);

} // namespace sheen::cg
