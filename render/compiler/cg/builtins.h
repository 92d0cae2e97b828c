#pragma once

#include "render/compiler/cg/builder.h"
#include "render/compiler/cg/intrinsic_traits.h"

#include <string_view>
#include <vector>

// The types, functions and methods that the language itself has.
namespace sheen::cg {

/// float3, sampler2D_half, Texture2D. Objects that take an <element> come with their default one.
/// Null if there is none of that name.
const Type* builtinType(std::string_view name);
std::vector<std::string_view> builtinTypeNames();

/// Whether the intrinsic takes that many arguments, of such kinds.
bool couldTake(const IntrinsicTraits& traits, const Exprs& arguments);

const Expr* callIntrinsic(Builder& builder, const IntrinsicTraits& traits, const Exprs& arguments, Span span);

std::vector<std::string_view> methodNames(const Type& object);
const Expr* callMethod(Builder& builder, const Expr* object, Span nameSpan, std::string_view name,
                       const Exprs& arguments, Span span);

} // namespace sheen::cg
