#pragma once

#include "render/compiler/cg/tree.h"

#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace sheen::fold {

/// What a stage's outputs need. A variable is needed everywhere or nowhere, and a field in every struct of its type or
/// in none, so copying a struct needs nothing of it.
class Liveness {
public:
    explicit Liveness(std::span<const cg::Function* const> roots);

    /// Whether code that stays names it.
    bool isLive(const cg::Variable& variable) const { return m_live.contains(&variable); }
    /// Whether calls still need an argument for it.
    bool isPassed(const cg::Variable& parameter) const;
    /// Whether it must be evaluated even if its value is not used.
    bool hasEffect(const cg::Expr& expression) const;
    bool stays(const cg::Stmt& statement) const { return m_live.contains(&statement); }

private:
    struct Summary {
        std::vector<const cg::Expr*> actions; ///< The nodes that may do more than give a value.
        bool hasOuterEffects = false;
        std::unordered_set<const cg::Variable*> writtenOutputs;
        bool isCalled = false;
    };

    void addFunctions(const cg::Function& root);
    void summarise(Summary& summary);
    bool actsOutside(const cg::Expr& action) const;
    /// Of the places that the node itself changes, those whose fields are needed.
    std::vector<const cg::Variable*> variablesChangedBy(const cg::Expr& action) const;

    bool add(const void* node);
    void use(const cg::Variable& variable);
    void use(const cg::Expr& expression);
    void useAllFields(const cg::Type& type);
    bool useIfItActs(const cg::Expr* expression);
    bool keep(const cg::Stmt* statement);
    bool keepAll(cg::List<cg::Stmt> statements);
    bool keepDeclared(const cg::Declaration& declaration);

    std::vector<const cg::Function*> m_functions; ///< Each after those that it calls.
    std::unordered_map<const cg::Function*, Summary> m_summaries;
    std::unordered_set<const void*> m_live; ///< Variables, fields and statements.
    bool m_hasGrown = true;
};

} // namespace sheen::fold
