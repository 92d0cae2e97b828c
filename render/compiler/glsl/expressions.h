#pragma once

#include "render/compiler/glsl/resources.h"
#include "render/compiler/glsl/stage_writer.h"

namespace sheen::glsl {

/// Writes the expressions of one function, and keeps track of its variables.
class ExpressionWriter {
public:
    /// With `marksLiterals`, the floats are listed for LiveLiterals.
    ExpressionWriter(StageWriter& stage, Bindings bindings, bool marksLiterals);

    Value value(const cg::Expr& expression);

    /// The expression as a GLSL constant, if it is one.
    std::optional<Value> folded(const cg::Expr& expression);

    /// Names a local variable or parameter.
    Value declare(const cg::Variable& variable);

    /// From here on, the opaque parts of the variable stand for those of `source`.
    void bind(const cg::Variable& variable, const cg::Expr& source);

private:
    Value write(const cg::Expr& expression, const cg::Invalid&);
    Value write(const cg::Expr& expression, const cg::Literal& literal);
    Value write(const cg::Expr& expression, const cg::VariableUse& use);
    Value write(const cg::Expr& expression, const cg::Member& member);
    Value write(const cg::Expr& expression, const cg::Swizzle& swizzle);
    Value write(const cg::Expr& expression, const cg::MatrixSwizzle& swizzle);
    Value write(const cg::Expr& expression, const cg::Index& index);
    Value write(const cg::Expr& expression, const cg::Unary& operation);
    Value write(const cg::Expr& expression, const cg::Binary& operation);
    Value write(const cg::Expr& expression, const cg::Assign& assignment);
    Value write(const cg::Expr& expression, const cg::Conditional& choice);
    Value write(const cg::Expr& expression, const cg::Sequence& sequence);
    Value write(const cg::Expr& expression, const cg::Convert& conversion);
    Value write(const cg::Expr& expression, const cg::Construct& construction);
    Value write(const cg::Expr& expression, const cg::Aggregate& aggregate);
    Value write(const cg::Expr& expression, const cg::Call& use);
    Value write(const cg::Expr& expression, const cg::IntrinsicCall& use);
    Value write(const cg::Expr& expression, const cg::MethodCall& use);

    /// Leaves out the opaque ones.
    std::vector<Value> values(cg::List<cg::Expr> expressions);
    Value assignCells(const cg::MatrixSwizzle& target, const Value& source);
    Value atomic(const cg::IntrinsicCall& use);

    /// Records in `into`, under `key`, the globals that the opaque parts of `source` stand for.
    void bind(Bindings& into, const std::string& key, const cg::Expr& source);
    Resource resource(const cg::Expr& expression);

    StageWriter& m_stage;
    Prelude& m_prelude;
    Bindings m_bindings;
    bool m_marksLiterals;
    NameSet m_scope;
    std::unordered_map<const cg::Variable*, std::string> m_locals;
};

} // namespace sheen::glsl
