#pragma once

#include "render/compiler/cg/arena.h"
#include "render/compiler/cg/tree.h"

#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace sheen::fold {

/// Copies one function with all its variables. A subclass changes or drops nodes on the way. Types, globals and spans
/// stay those of the module.
class FunctionCopier {
public:
    explicit FunctionCopier(cg::Arena& arena) : m_arena(arena) {}
    virtual ~FunctionCopier() = default;

    /// `parameters` are those of the function that the copy keeps.
    const cg::Function* copyFunction(const cg::Function& function, cg::List<cg::Variable> parameters);

protected:
    /// The plain copy, made of what `copy` gives for the parts.
    virtual const cg::Expr* copy(const cg::Expr& expression);
    /// Likewise. Null when nothing is left.
    virtual const cg::Stmt* copy(const cg::Stmt& statement);
    /// Without the statements of which nothing is left.
    virtual std::vector<const cg::Stmt*> copyAll(cg::List<cg::Stmt> statements);
    virtual cg::Call copyCall(const cg::Expr& whole, const cg::Call& call) = 0;

    cg::List<cg::Expr> copyAll(cg::List<cg::Expr> expressions);

    const cg::Expr* make(const cg::Expr& like, const cg::Expr::Node& node);
    const cg::Stmt* make(const cg::Stmt& like, const cg::Stmt::Node& node);
    /// Null statements are left out, and the block is null if all are.
    const cg::Stmt* block(const cg::Stmt& like, std::vector<const cg::Stmt*> statements);

    cg::Arena& arena() { return m_arena; }

private:
    cg::Variable* copyLocal(const cg::Variable& variable);
    const cg::Variable* copyUse(const cg::Variable& variable);
    const cg::Stmt* copyOrEmpty(const cg::Stmt& statement);
    cg::Declaration copyDeclaration(const cg::Declaration& declaration);

    cg::Arena& m_arena;
    std::unordered_map<const cg::Variable*, cg::Variable*> m_locals;
    std::unordered_set<const cg::Variable*> m_declared;
    std::vector<const cg::Variable*> m_localsInOrder;
    std::vector<const cg::Variable*> m_globals;
    std::vector<const cg::Function*> m_callees;
};

} // namespace sheen::fold
