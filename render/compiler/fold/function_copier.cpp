#include "render/compiler/fold/function_copier.h"

#include "render/compiler/source/overloaded.h"

#include <algorithm>

namespace sheen::fold {
namespace {

template <class Node>
void addOnce(std::vector<const Node*>& nodes, const Node* node) {
    if (std::ranges::find(nodes, node) == nodes.end())
        nodes.push_back(node);
}

} // namespace

const cg::Function* FunctionCopier::copyFunction(const cg::Function& function, cg::List<cg::Variable> parameters) {
    cg::Function copied = function;
    std::vector<const cg::Variable*> kept;
    for (const cg::Variable* parameter : parameters)
        kept.push_back(copyLocal(*parameter));
    m_declared.insert(kept.begin(), kept.end());
    copied.parameters = m_arena.copy(kept);
    copied.body = copyOrEmpty(*function.body);
    // Also those whose declaration was in a loop or a case that is gone.
    std::erase_if(m_localsInOrder, [&](const cg::Variable* local) { return m_declared.contains(local); });
    copied.temporaries = m_arena.copy(m_localsInOrder);
    copied.globals = m_arena.copy(m_globals);
    copied.callees = m_arena.copy(m_callees);
    return m_arena.make(copied);
}

cg::Variable* FunctionCopier::copyLocal(const cg::Variable& variable) {
    cg::Variable*& copied = m_locals[&variable];
    if (!copied) {
        copied = m_arena.make(variable);
        copied->initialiser = nullptr;
        m_localsInOrder.push_back(copied);
    }
    return copied;
}

const cg::Variable* FunctionCopier::copyUse(const cg::Variable& variable) {
    if (variable.storage == cg::Storage::Local || variable.storage == cg::Storage::Parameter)
        return copyLocal(variable);
    addOnce(m_globals, &variable);
    return &variable;
}

const cg::Expr* FunctionCopier::make(const cg::Expr& like, const cg::Expr::Node& node) {
    return m_arena.make(cg::Expr{like.type, like.span, node, like.height});
}

const cg::Stmt* FunctionCopier::make(const cg::Stmt& like, const cg::Stmt::Node& node) {
    return m_arena.make(cg::Stmt{like.span, node, like.attributes});
}

const cg::Stmt* FunctionCopier::block(const cg::Stmt& like, std::vector<const cg::Stmt*> statements) {
    std::erase(statements, nullptr);
    if (statements.size() == 1 && statements.front()->as<cg::Block>())
        return statements.front();
    return statements.empty() ? nullptr : make(like, cg::Block{m_arena.copy(statements)});
}

const cg::Stmt* FunctionCopier::copyOrEmpty(const cg::Stmt& statement) {
    const cg::Stmt* copied = copy(statement);
    return copied ? copied : make(statement, cg::Block{});
}

cg::List<cg::Expr> FunctionCopier::copyAll(cg::List<cg::Expr> expressions) {
    std::vector<const cg::Expr*> copied;
    copied.reserve(expressions.size());
    for (const cg::Expr* expression : expressions)
        copied.push_back(copy(*expression));
    return m_arena.copy(copied);
}

std::vector<const cg::Stmt*> FunctionCopier::copyAll(cg::List<cg::Stmt> statements) {
    std::vector<const cg::Stmt*> copied;
    for (const cg::Stmt* statement : statements) {
        if (const cg::Stmt* left = copy(*statement))
            copied.push_back(left);
    }
    return copied;
}

const cg::Expr* FunctionCopier::copy(const cg::Expr& expression) {
    using namespace cg;
    using Node = Expr::Node;
    const auto copyNode =
        Overloaded{[](const Invalid& node) -> Node { return node; },
                   [](const Literal& node) -> Node { return node; },
                   [&](const VariableUse& node) -> Node { return VariableUse{copyUse(*node.variable)}; },
                   [&](const Member& node) -> Node {
                       return Member{copy(*node.object), node.field};
                   },
                   [&](const Swizzle& node) -> Node {
                       return Swizzle{copy(*node.object), node.components};
                   },
                   [&](const MatrixSwizzle& node) -> Node {
                       return MatrixSwizzle{copy(*node.object), node.cells};
                   },
                   [&](const Index& node) -> Node {
                       return Index{copy(*node.object), copy(*node.index)};
                   },
                   [&](const Unary& node) -> Node {
                       return Unary{node.op, copy(*node.operand)};
                   },
                   [&](const Binary& node) -> Node {
                       return Binary{node.op, copy(*node.left), copy(*node.right)};
                   },
                   [&](const Assign& node) -> Node {
                       return Assign{node.op, copy(*node.target), copy(*node.value)};
                   },
                   [&](const Conditional& node) -> Node {
                       return Conditional{copy(*node.condition), copy(*node.whenTrue), copy(*node.whenFalse)};
                   },
                   [&](const Sequence& node) -> Node { return Sequence{copyAll(node.steps)}; },
                   [&](const Convert& node) -> Node {
                       return Convert{node.conversion, copy(*node.operand), node.isImplicit};
                   },
                   [&](const Construct& node) -> Node { return Construct{copyAll(node.parts)}; },
                   [&](const Aggregate& node) -> Node { return Aggregate{copyAll(node.elements)}; },
                   [&](const Call& node) -> Node {
                       const Call call = copyCall(expression, node);
                       addOnce(m_callees, call.function);
                       return call;
                   },
                   [&](const IntrinsicCall& node) -> Node {
                       return IntrinsicCall{node.intrinsic, copyAll(node.arguments)};
                   },
                   [&](const MethodCall& node) -> Node {
                       return MethodCall{node.method, copy(*node.object), copyAll(node.arguments)};
                   }};
    return make(expression, std::visit(copyNode, expression.node));
}

cg::Declaration FunctionCopier::copyDeclaration(const cg::Declaration& declaration) {
    std::vector<const cg::Variable*> variables;
    for (const cg::Variable* variable : declaration.variables) {
        cg::Variable* copied = copyLocal(*variable);
        copied->initialiser = variable->initialiser ? copy(*variable->initialiser) : nullptr;
        m_declared.insert(copied);
        variables.push_back(copied);
    }
    return {m_arena.copy(variables)};
}

const cg::Stmt* FunctionCopier::copy(const cg::Stmt& statement) {
    using namespace cg;
    const auto copyAny = [&](const auto* node) { return node ? copy(*node) : nullptr; };
    const auto made = [&](const Stmt::Node& node) { return make(statement, node); };
    const auto copyNode = Overloaded{
        [&](const Block& node) { return block(statement, copyAll(node.statements)); },
        [&](const Declaration& node) { return made(copyDeclaration(node)); },
        [&](const Evaluate& node) { return made(Evaluate{copy(*node.expression)}); },
        [&](const If& node) {
            return made(If{copy(*node.condition), copyOrEmpty(*node.then), copyAny(node.otherwise)});
        },
        [&](const For& node) {
            return made(For{copyAny(node.start), copyAny(node.condition), copyAny(node.step), copyOrEmpty(*node.body)});
        },
        [&](const DoWhile& node) {
            return made(DoWhile{copyOrEmpty(*node.body), copy(*node.condition)});
        },
        [&](const Switch& node) {
            const Expr* selector = copy(*node.selector);
            std::vector<Case> cases;
            for (const Case& option : node.cases)
                cases.push_back({option.value, m_arena.copy(copyAll(option.statements))});
            return made(Switch{selector, m_arena.copy(cases)});
        },
        [&](const Return& node) { return made(Return{copyAny(node.value)}); },
        [&](Jump) { return &statement; }};
    return std::visit(copyNode, statement.node);
}

} // namespace sheen::fold
