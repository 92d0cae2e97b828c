#pragma once

#include "render/compiler/cg/builder.h"

#include <optional>

namespace sheen::cg {

/// Converts arguments for their parameters. An `out` argument of another type goes through a temporary.
class ArgumentBinder {
public:
    explicit ArgumentBinder(Builder& builder) : m_builder(builder) {}

    void bind(const Expr* argument, const Type& parameter, Direction direction = Direction::In);

    /// For an `out` parameter of an intrinsic, which writes floats whatever `parameter` says.
    void bindResult(const Expr* argument, const Type& parameter);

    /// Passes a copy that the callee may change.
    void bindCopy(const Expr* argument);

    List<Expr> arguments() { return m_builder.list(m_arguments); }

    /// The call, with whatever must happen before and after it.
    const Expr* finish(const Type& result, Span span, const Expr::Node& call);

private:
    Builder& m_builder;
    Exprs m_arguments;
    Exprs m_before;
    Exprs m_after;
};

struct OverloadChoice {
    const Function* function = nullptr;
    std::int64_t cost = 0; ///< The sum of the arguments' conversionCost.
};

/// The candidate that the arguments fit best; among equals, the first. A method's arguments begin with its object.
OverloadChoice chooseOverload(std::span<const Function* const> candidates, const Exprs& arguments);

std::string whyNoOverload(std::span<const Function* const> candidates, const Exprs& arguments);

const Expr* callFunction(Builder& builder, const Function& function, const Exprs& arguments, Span span);

/// "float3 tint(float3 colour, out float alpha)"
std::string signatureOf(const Function& function);

/// "'f' takes 2 arguments, but is given 3"
std::string wrongArgumentCount(std::string_view name, std::size_t least, std::size_t most, std::size_t given);

} // namespace sheen::cg
