#pragma once

#include "render/compiler/fold/arithmetic.h"
#include "render/compiler/fold/decisions.h"
#include "render/compiler/fold/memory.h"

namespace sheen::fold {

/// Runs code on Cells, with each call inlined. Where a condition is unknown it runs every branch, and then forgets
/// what they changed. Its parts are in decisions.cpp, foresee_statements.cpp and foresee_expressions.cpp.
class Foresight {
public:
    struct GivenUp {};

    Foresight(const KnownInputs& known, Precision precision) : m_known(known), m_precision(precision) {}

    /// Throws GivenUp.
    StageDecisions run(std::span<const cg::Function* const> roots);

private:
    /// The call that is being run.
    struct Frame {
        std::vector<Decision> decisions;
        std::optional<Cells> result;
        std::optional<Memory::Mark> firstReturn;
        std::optional<Memory::Mark> firstBreak; ///< Out of the innermost loop or switch.
    };

    void startGlobals(std::span<const cg::Function* const> roots);
    Cells valueOfUniform(const cg::Variable& uniform);
    /// Its parameters must have their values.
    const Instance* runBody(const cg::Function& function, Cells& result);
    void note(const Decision& decision, Basis basis = Basis::CodeAlone);
    void countStep();

    /// For code that may or may not run.
    template <class Code>
    void perhaps(Code code) {
        const Memory::Mark before = m_memory.mark();
        code();
        m_memory.forgetChangesSince(before);
    }

    // Each says whether the statement after it can be reached.
    bool execute(const cg::Stmt& statement);
    bool executeAll(cg::List<cg::Stmt> statements);
    bool execute(const cg::Stmt&, const cg::Block& block);
    bool execute(const cg::Stmt&, const cg::Declaration& declaration);
    bool execute(const cg::Stmt&, const cg::Evaluate& evaluation);
    bool execute(const cg::Stmt& whole, const cg::If& branch);
    bool execute(const cg::Stmt& whole, const cg::For& loop);
    bool execute(const cg::Stmt&, const cg::DoWhile& loop);
    bool execute(const cg::Stmt& whole, const cg::Switch& choice);
    bool execute(const cg::Stmt&, const cg::Return& exit);
    bool execute(const cg::Stmt&, cg::Jump jump);
    void repeat(const cg::Expr* before, const cg::Stmt& body, const cg::Expr* after);
    /// Runs the code, and drops the decisions that it made unless it returns true.
    bool attempt(const std::function<bool()>& code);

    Cells evaluate(const cg::Expr& expression);
    Place locate(const cg::Expr& expression);
    Place locate(const cg::Expr& whole, const cg::Index& index);
    Cells joined(const cg::Type& type, cg::List<cg::Expr> parts);
    /// Evaluates the arguments, and forgets those that `whole` writes to.
    std::vector<Cells> argumentsOf(const cg::Expr& whole, cg::List<cg::Expr> arguments);
    Cells sampled(const cg::Expr& read, const Cells& texture);
    Cells evaluate(const cg::Expr& whole, const cg::Unary& operation);
    Cells evaluate(const cg::Expr& whole, const cg::Assign& assignment);
    Cells evaluate(const cg::Expr& whole, const cg::Conditional& choice);
    Cells evaluate(const cg::Expr& whole, const cg::Call& call);
    Cells evaluate(const cg::Expr& whole, const cg::IntrinsicCall& call);
    Cells evaluate(const cg::Expr& whole, const cg::MethodCall& call);

    const KnownInputs& m_known;
    Precision m_precision;
    std::vector<Assumption> m_inputs;
    Bases m_bases;
    Arithmetic m_arithmetic{m_bases};
    Memory m_memory;
    Frame m_frame;
    std::vector<Basis> m_reliedOn;
    std::int64_t m_steps = 0;
    StageDecisions m_found;
};

} // namespace sheen::fold
