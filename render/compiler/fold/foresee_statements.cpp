#include "render/compiler/fold/foresight.h"

#include <algorithm>
#include <utility>

namespace sheen::fold {

bool Foresight::execute(const cg::Stmt& statement) {
    countStep();
    m_found.reached.insert(&statement);
    return std::visit([&](const auto& node) { return execute(statement, node); }, statement.node);
}

bool Foresight::executeAll(cg::List<cg::Stmt> statements) {
    return std::ranges::all_of(statements, [&](const cg::Stmt* statement) {
        const bool goesOn = execute(*statement);
        if (!goesOn && statement != statements.back())
            note({statement, Decision::Kind::Last});
        return goesOn;
    });
}

bool Foresight::execute(const cg::Stmt&, const cg::Block& block) {
    return executeAll(block.statements);
}

bool Foresight::execute(const cg::Stmt&, const cg::Declaration& declaration) {
    for (const cg::Variable* variable : declaration.variables) {
        const Place place = m_memory.placeOf(*variable);
        if (!variable->initialiser) {
            m_memory.clear(place);
            continue;
        }
        // Its first value may read it.
        m_memory.write(place, {});
        m_memory.write(place, evaluate(*variable->initialiser));
    }
    return true;
}

bool Foresight::execute(const cg::Stmt&, const cg::Evaluate& evaluation) {
    evaluate(*evaluation.expression);
    return true;
}

bool Foresight::execute(const cg::Stmt& whole, const cg::If& branch) {
    const Cell condition = cellAt(evaluate(*branch.condition), 0);
    if (condition.isKnown()) {
        note({&whole, Decision::Kind::Choice, condition.value != 0}, condition.basis);
        const cg::Stmt* taken = condition.value != 0 ? branch.then : branch.otherwise;
        return !taken || execute(*taken);
    }
    bool goesOn = false;
    for (const cg::Stmt* part : {branch.then, branch.otherwise})
        perhaps([&] { goesOn = !part || execute(*part) || goesOn; });
    return goesOn;
}

bool Foresight::attempt(const std::function<bool()>& code) {
    const std::size_t decided = m_frame.decisions.size();
    const std::size_t relied = m_reliedOn.size();
    if (code())
        return true;
    m_frame.decisions.resize(decided);
    m_reliedOn.resize(relied);
    return false;
}

void Foresight::repeat(const cg::Expr* before, const cg::Stmt& body, const cg::Expr* after) {
    const std::optional<Memory::Mark> outerBreak = m_frame.firstBreak;
    // A round that makes nothing unknown stands for all rounds.
    const auto round = [&] {
        const std::size_t known = m_memory.knownCells();
        perhaps([&] {
            if (before)
                evaluate(*before);
            perhaps([&] { execute(body); });
            if (after)
                evaluate(*after);
        });
        return m_memory.knownCells() == known;
    };
    while (!attempt(round))
        countStep();
    m_frame.firstBreak = outerBreak;
}

bool Foresight::execute(const cg::Stmt& whole, const cg::For& loop) {
    if (loop.start)
        execute(*loop.start);
    const auto neverRuns = [&] {
        Cell condition;
        perhaps([&] { condition = cellAt(evaluate(*loop.condition), 0); });
        if (condition.isKnown())
            note({&whole, Decision::Kind::NoRounds}, condition.basis);
        return condition.isKnown() && condition.value == 0;
    };
    if (!loop.condition || !attempt(neverRuns))
        repeat(loop.condition, *loop.body, loop.step);
    return true;
}

bool Foresight::execute(const cg::Stmt&, const cg::DoWhile& loop) {
    repeat(nullptr, *loop.body, loop.condition);
    return true;
}

bool Foresight::execute(const cg::Stmt& whole, const cg::Switch& choice) {
    const Cell selector = cellAt(evaluate(*choice.selector), 0);
    const std::optional<Memory::Mark> outerBreak = std::exchange(m_frame.firstBreak, std::nullopt);
    bool goesOn = true;
    if (selector.isKnown()) {
        auto taken = std::ranges::find(choice.cases, static_cast<std::int32_t>(selector.value), &cg::Case::value);
        if (taken == choice.cases.end())
            taken = std::ranges::find_if(choice.cases, [](const cg::Case& option) { return !option.value; });
        note({&whole, Decision::Kind::Choice, static_cast<int>(taken - choice.cases.begin())}, selector.basis);
        for (; goesOn && taken != choice.cases.end(); ++taken) {
            goesOn = executeAll(taken->statements);
            if (!goesOn)
                note({&*taken, Decision::Kind::Last});
        }
        if (m_frame.firstBreak)
            m_memory.forgetChangesSince(*m_frame.firstBreak);
        goesOn = goesOn || m_frame.firstBreak;
    } else {
        for (const cg::Case& option : choice.cases)
            perhaps([&] { executeAll(option.statements); });
    }
    m_frame.firstBreak = outerBreak;
    return goesOn;
}

bool Foresight::execute(const cg::Stmt&, const cg::Return& exit) {
    Cells value = exit.value ? evaluate(*exit.value) : Cells();
    m_frame.result = m_frame.result ? eitherOf(std::move(value), *m_frame.result) : std::move(value);
    m_frame.firstReturn = m_frame.firstReturn.value_or(m_memory.mark());
    return false;
}

bool Foresight::execute(const cg::Stmt&, cg::Jump jump) {
    if (jump == cg::Jump::Break)
        m_frame.firstBreak = m_frame.firstBreak.value_or(m_memory.mark());
    // A discarded pixel may go on, for its neighbours' derivatives.
    return jump == cg::Jump::Discard;
}

} // namespace sheen::fold
