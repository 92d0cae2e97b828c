#include "render/compiler/fold/liveness.h"

#include "render/compiler/cg/children.h"
#include "render/compiler/cg/intrinsic_traits.h"
#include "render/compiler/cg/walk.h"

#include <algorithm>
#include <utility>

namespace sheen::fold {
namespace {

bool isGlobal(const cg::Variable& variable) {
    return variable.storage == cg::Storage::Uniform || variable.storage == cg::Storage::Static;
}

bool isOutput(const cg::Variable& variable) {
    return variable.storage == cg::Storage::Parameter && variable.direction != cg::Direction::In;
}

bool liesInObject(const cg::Expr& place) {
    const cg::Expr* container = cg::containerOf(place);
    return container && (container->type.isObject() || liesInObject(*container));
}

bool isCommand(const cg::Expr& expression) {
    if (const auto* call = expression.as<cg::IntrinsicCall>()) {
        using enum cg::Intrinsic;
        return call->intrinsic == Clip || call->intrinsic == MemoryBarrier || call->intrinsic == GroupBarrier;
    }
    using enum cg::Method;
    const auto* call = expression.as<cg::MethodCall>();
    return call &&
           std::ranges::count(std::array{StoreWords, Append, Consume, IncrementCounter, DecrementCounter, RestartStrip},
                              call->method) > 0;
}

bool mayAct(const cg::Expr& expression) {
    return expression.as<cg::Assign>() || expression.as<cg::Call>() || isCommand(expression) ||
           !cg::writtenPlaces(expression).empty();
}

} // namespace

Liveness::Liveness(std::span<const cg::Function* const> roots) {
    for (const cg::Function* root : roots) {
        addFunctions(*root);
        m_summaries[root].isCalled = true;
        useAllFields(root->result);
        for (const cg::Variable* parameter : root->parameters) {
            add(parameter);
            if (isOutput(*parameter))
                useAllFields(parameter->type);
        }
    }
    while (std::exchange(m_hasGrown, false)) {
        for (const cg::Function* function : m_functions)
            summarise(m_summaries[function]);
        // By index, since a global's first value can bring in more functions.
        for (std::size_t index = m_functions.size(); index-- > 0;) {
            if (m_summaries[m_functions[index]].isCalled)
                keep(m_functions[index]->body);
        }
    }
}

void Liveness::addFunctions(const cg::Function& root) {
    for (const cg::Function* function : cg::reachableFunctions(root)) {
        const auto [entry, isNew] = m_summaries.try_emplace(function);
        if (!isNew || !function->body)
            continue;
        m_functions.push_back(function);
        Summary& summary = entry->second;
        cg::forEachExpression(*function->body, [&](const cg::Expr& part) {
            if (mayAct(part))
                summary.actions.push_back(&part);
        });
        cg::forEachStatement(*function->body, [&](const cg::Stmt& statement) {
            const auto* jump = statement.as<cg::Jump>();
            summary.hasOuterEffects = summary.hasOuterEffects || (jump && *jump == cg::Jump::Discard);
        });
        for (const cg::Variable* parameter : function->parameters) {
            if (parameter->direction == cg::Direction::Out)
                summary.writtenOutputs.insert(parameter);
        }
    }
}

void Liveness::summarise(Summary& summary) {
    for (const cg::Expr* action : summary.actions) {
        summary.hasOuterEffects = summary.hasOuterEffects || actsOutside(*action);
        for (const cg::Variable* changed : variablesChangedBy(*action)) {
            if (isOutput(*changed))
                summary.writtenOutputs.insert(changed);
            else if (isGlobal(*changed) && isLive(*changed))
                summary.hasOuterEffects = true;
        }
    }
}

bool Liveness::actsOutside(const cg::Expr& action) const {
    const auto* call = action.as<cg::Call>();
    return isCommand(action) || (call && m_summaries.at(call->function).hasOuterEffects) ||
           std::ranges::any_of(cg::writtenPlaces(action),
                               [](const cg::Expr* place) { return liesInObject(*place) || !cg::rootVariable(*place); });
}

std::vector<const cg::Variable*> Liveness::variablesChangedBy(const cg::Expr& action) const {
    std::vector<const cg::Variable*> changed;
    const auto note = [&](const cg::Expr* place) {
        for (const cg::Expr* part = place; part; part = cg::containerOf(*part)) {
            if (const auto* member = part->as<cg::Member>(); member && !m_live.contains(member->field))
                return;
            if (const auto* use = part->as<cg::VariableUse>())
                changed.push_back(use->variable);
        }
    };
    if (const auto* call = action.as<cg::Call>()) {
        const Summary& callee = m_summaries.at(call->function);
        for (std::size_t index = 0; index < call->arguments.size(); ++index) {
            if (callee.writtenOutputs.contains(call->function->parameters[index]))
                note(call->arguments[index]);
        }
    } else {
        std::ranges::for_each(cg::writtenPlaces(action), note);
    }
    return changed;
}

bool Liveness::isPassed(const cg::Variable& parameter) const {
    return isLive(parameter) || parameter.direction == cg::Direction::Out;
}

bool Liveness::hasEffect(const cg::Expr& expression) const {
    const auto matters = [&](const cg::Variable* changed) { return isOutput(*changed) || isLive(*changed); };
    bool found =
        mayAct(expression) && (actsOutside(expression) || std::ranges::any_of(variablesChangedBy(expression), matters));
    cg::forEachChild(expression, [&](const cg::Expr& child) { found = found || hasEffect(child); });
    return found;
}

bool Liveness::add(const void* node) {
    const bool isNew = m_live.insert(node).second;
    m_hasGrown = m_hasGrown || isNew;
    return isNew;
}

void Liveness::use(const cg::Variable& variable) {
    if (!add(&variable) || variable.storage != cg::Storage::Static || !variable.initialiser)
        return;
    // It is written as it stands, so all that it names counts.
    cg::forEachExpression(*variable.initialiser, [&](const cg::Expr& part) {
        if (const auto* call = part.as<cg::Call>()) {
            addFunctions(*call->function);
            for (const cg::Variable* parameter : call->function->parameters)
                add(parameter);
        }
    });
    use(*variable.initialiser);
}

void Liveness::useAllFields(const cg::Type& type) {
    if (type.element)
        useAllFields(*type.element);
    if (!type.isStruct())
        return;
    for (const cg::Field& field : type.structure->fields) {
        add(&field);
        useAllFields(field.type);
    }
}

void Liveness::use(const cg::Expr& expression) {
    if (const auto* sequence = expression.as<cg::Sequence>()) {
        use(*sequence->steps.back());
        for (const cg::Expr* step : sequence->steps.first(sequence->steps.size() - 1))
            useIfItActs(step);
        return;
    }
    if (const auto* call = expression.as<cg::Call>()) {
        m_hasGrown = !std::exchange(m_summaries.at(call->function).isCalled, true) || m_hasGrown;
        for (std::size_t index = 0; index < call->arguments.size(); ++index) {
            const cg::Variable& parameter = *call->function->parameters[index];
            if (isPassed(parameter) || hasEffect(*call->arguments[index])) {
                add(&parameter);
                use(*call->arguments[index]);
            }
        }
        return;
    }
    if (const auto* named = expression.as<cg::VariableUse>())
        use(*named->variable);
    if (const auto* member = expression.as<cg::Member>())
        add(member->field);
    // A stream or a buffer takes whole structs.
    if (expression.type.isObject() && !expression.type.isPatch())
        useAllFields(expression.type);
    cg::forEachChild(expression, [&](const cg::Expr& child) { use(child); });
}

bool Liveness::useIfItActs(const cg::Expr* expression) {
    const bool acts = expression && hasEffect(*expression);
    if (acts)
        use(*expression);
    return acts;
}

bool Liveness::keepAll(cg::List<cg::Stmt> statements) {
    bool isAnyKept = false;
    // Backwards, since a statement needs those before it.
    for (auto statement = statements.rbegin(); statement != statements.rend(); ++statement)
        isAnyKept = keep(*statement) || isAnyKept;
    return isAnyKept;
}

bool Liveness::keepDeclared(const cg::Declaration& declaration) {
    bool isAnyKept = false;
    for (const cg::Variable* variable : declaration.variables) {
        if (!isLive(*variable) && !(variable->initialiser && hasEffect(*variable->initialiser)))
            continue;
        isAnyKept = true;
        add(variable);
        if (variable->initialiser)
            use(*variable->initialiser);
    }
    return isAnyKept;
}

bool Liveness::keep(const cg::Stmt* statement) {
    if (!statement)
        return false;
    const auto steeredBy = [&](const cg::Expr* condition, bool hasContents) {
        if (hasContents && condition)
            use(*condition);
        return hasContents || useIfItActs(condition);
    };
    const bool isKept = std::visit(
        Overloaded{[&](const cg::Block& block) { return keepAll(block.statements); },
                   [&](const cg::Declaration& declaration) { return keepDeclared(declaration); },
                   [&](const cg::Evaluate& evaluation) { return useIfItActs(evaluation.expression); },
                   [&](const cg::If& branch) {
                       return steeredBy(branch.condition, keepAll(std::array{branch.then, branch.otherwise}));
                   },
                   [&](const cg::For& loop) {
                       const bool hasContents = keep(loop.body) || (loop.step && hasEffect(*loop.step));
                       const bool isRun = steeredBy(loop.condition, hasContents || keep(loop.start));
                       if (isRun && loop.step)
                           use(*loop.step);
                       return keep(loop.start) || isRun;
                   },
                   [&](const cg::DoWhile& loop) { return steeredBy(loop.condition, keep(loop.body)); },
                   [&](const cg::Switch& choice) {
                       bool hasContents = false;
                       for (const cg::Case& option : choice.cases)
                           hasContents = keepAll(option.statements) || hasContents;
                       return steeredBy(choice.selector, hasContents);
                   },
                   [&](const cg::Return& exit) { return steeredBy(exit.value, true); }, [](cg::Jump) { return true; }},
        statement->node);
    if (isKept)
        m_live.insert(statement);
    return isKept;
}

} // namespace sheen::fold
