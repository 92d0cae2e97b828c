#include "render/compiler/glsl/loop_guard.h"

#include "render/compiler/cg/constant.h"
#include "render/compiler/cg/walk.h"
#include "render/compiler/source/overloaded.h"

#include <algorithm>
#include <cmath>

namespace sheen::glsl {
namespace {

const cg::Variable* counterIn(const cg::Expr* expression) {
    const auto* conversion = expression->as<cg::Convert>();
    const auto* use = (conversion ? conversion->operand : expression)->as<cg::VariableUse>();
    return use && use->variable->type.isScalar() && use->variable->storage == cg::Storage::Local ? use->variable
                                                                                                 : nullptr;
}

std::optional<double> scalarConstant(const cg::Expr* expression) {
    const auto values = expression ? cg::constantValue(*expression) : std::nullopt;
    return values && values->size() == 1 ? std::optional(values->front()) : std::nullopt;
}

std::optional<double> firstValue(const cg::Stmt& start, const cg::Variable* counter) {
    if (const auto* declaration = start.as<cg::Declaration>()) {
        const auto& variables = declaration->variables;
        const bool declared = std::find(variables.begin(), variables.end(), counter) != variables.end();
        return declared && variables.size() == 1 ? scalarConstant(counter->initialiser) : std::nullopt;
    }
    const auto* evaluation = start.as<cg::Evaluate>();
    const auto* assignment = evaluation ? evaluation->expression->as<cg::Assign>() : nullptr;
    return assignment && !assignment->op && counterIn(assignment->target) == counter ? scalarConstant(assignment->value)
                                                                                     : std::nullopt;
}

std::optional<double> strideOf(const cg::Expr& step, const cg::Variable* counter) {
    if (const auto* unary = step.as<cg::Unary>(); unary && unary->op >= cg::UnaryOp::PreIncrement) {
        const bool up = unary->op == cg::UnaryOp::PreIncrement || unary->op == cg::UnaryOp::PostIncrement;
        return counterIn(unary->operand) == counter ? std::optional(up ? 1.0 : -1.0) : std::nullopt;
    }
    const auto* assignment = step.as<cg::Assign>();
    if (!assignment || counterIn(assignment->target) != counter ||
        assignment->value->type.scalar != counter->type.scalar ||
        (assignment->op != cg::BinaryOp::Add && assignment->op != cg::BinaryOp::Subtract))
        return std::nullopt;
    const auto amount = scalarConstant(assignment->value);
    return amount && assignment->op == cg::BinaryOp::Subtract ? -*amount : amount;
}

bool writesTo(const cg::Stmt& body, const cg::Variable* variable) {
    bool written = false;
    cg::forEachExpression(body, [&](const cg::Expr& expression) {
        for (const cg::Expr* place : cg::writtenPlaces(expression))
            written = written || cg::rootVariable(*place) == variable;
    });
    return written;
}

} // namespace

double tripCount(const cg::For& loop) {
    const auto* test = loop.condition ? loop.condition->as<cg::Binary>() : nullptr;
    const cg::Variable* counter = test ? counterIn(test->left) : nullptr;
    if (!counter || !loop.start || !loop.step || test->op < cg::BinaryOp::Less || test->op > cg::BinaryOp::GreaterEqual)
        return RoundCounter::unbounded;
    const auto first = firstValue(*loop.start, counter);
    const auto last = scalarConstant(test->right);
    const auto stride = strideOf(*loop.step, counter);
    const bool upwards = test->op == cg::BinaryOp::Less || test->op == cg::BinaryOp::LessEqual;
    if (!first || !last || !stride || !(upwards ? *stride > 0 : *stride < 0) || writesTo(*loop.body, counter))
        return RoundCounter::unbounded;

    // A counter may wrap around, or be too large for a float's step to move it.
    const double farthest = std::max(std::abs(*first), std::abs(*last)) + std::abs(*stride);
    const bool wraps = counter->type.scalar == cg::Scalar::Uint || test->left->type.scalar == cg::Scalar::Uint;
    if (!(farthest < 1e9 && farthest < std::abs(*stride) * 1e6) || (wraps && (!upwards || *first < 0 || *last < 0)))
        return RoundCounter::unbounded;
    const double steps = (*last - *first) / *stride;
    const bool inclusive = test->op == cg::BinaryOp::LessEqual || test->op == cg::BinaryOp::GreaterEqual;
    return std::max(0.0, inclusive ? std::floor(steps) + 1 : std::ceil(steps));
}

double RoundCounter::rounds(const cg::Function& function) {
    return function.body ? rounds(*function.body) : 0;
}

double RoundCounter::roundsOfCalls(const cg::Expr* expression) {
    double total = 0;
    if (expression)
        cg::forEachExpression(*expression, [&](const cg::Expr& part) {
            if (const auto* call = part.as<cg::Call>())
                total += rounds(*call->function);
        });
    return total;
}

double RoundCounter::rounds(const cg::Stmt& statement) {
    if (const auto known = m_known.find(&statement); known != m_known.end())
        return known->second;
    const auto of = [&](const cg::Stmt* part) { return part ? rounds(*part) : 0.0; };
    const auto ofAll = [&](cg::List<cg::Stmt> parts) {
        double total = 0;
        for (const cg::Stmt* part : parts)
            total += of(part);
        return total;
    };
    const double total = std::visit(
        Overloaded{
            [&](const cg::Block& block) { return ofAll(block.statements); },
            [&](const cg::Declaration& declaration) {
                double sum = 0;
                for (const cg::Variable* variable : declaration.variables)
                    sum += roundsOfCalls(variable->initialiser);
                return sum;
            },
            [&](const cg::Evaluate& evaluation) { return roundsOfCalls(evaluation.expression); },
            [&](const cg::If& choice) {
                return roundsOfCalls(choice.condition) + of(choice.then) + of(choice.otherwise);
            },
            [&](const cg::For& loop) {
                return of(loop.start) + tripCount(loop) * (1 + of(loop.body) + roundsOfCalls(loop.step));
            },
            [&](const cg::DoWhile& loop) { return scalarConstant(loop.condition) == 0.0 ? of(loop.body) : unbounded; },
            [&](const cg::Switch& choice) {
                double sum = roundsOfCalls(choice.selector);
                for (const cg::Case& option : choice.cases)
                    sum += ofAll(option.statements);
                return sum;
            },
            [&](const cg::Return& exit) { return roundsOfCalls(exit.value); },
            [](cg::Jump) { return 0.0; },
        },
        statement.node);
    return m_known[&statement] = std::min(total, unbounded);
}

GuardedLoop guardLoop(Draft& draft, const Location& location, int weight) {
    draft.program.guardedLoops.push_back(location);
    const std::size_t number = draft.program.guardedLoops.size();
    return {fmt::format("int sheen_rounds{} = 0;", number),
            fmt::format("(++sheen_rounds{}, sheen_roundsLeft -= {}) < 0", number, weight),
            fmt::format("sheen_blame({0}, sheen_rounds{0});", number)};
}

std::string guardLoopInPlace(Draft& draft, const Location& location) {
    draft.program.guardedLoops.push_back(location);
    return fmt::format("--sheen_roundsLeft < 0 && (sheen_blame({}, 1), true)", draft.program.guardedLoops.size());
}

void addGuardDirectives(Lines& lines) {
    lines.addLoopGuard(R"(#if __VERSION__ < 430 && defined(GL_ARB_shader_storage_buffer_object)
#extension GL_ARB_shader_storage_buffer_object : enable
#extension GL_ARB_shader_image_load_store : enable
#extension GL_ARB_shading_language_420pack : enable
#endif)");
}

// Of the loops that the end of the budget interrupts, the one that had gone round most often takes the blame.
void addGuardDeclarations(Lines& lines, Stage stage) {
    lines.addLoopGuard(fmt::format(R"(#if __VERSION__ >= 430 || defined(GL_ARB_shader_storage_buffer_object)
layout(std430, binding = {}) coherent buffer sheen_Guard {{ int sheen_stoppedLoop; int sheen_limit; }};
#else
int sheen_stoppedLoop = 0; int sheen_limit = {};
#endif
int sheen_roundsLeft, sheen_blamed, sheen_mostRounds;
void sheen_startGuard() {{
    bool stopped = sheen_stoppedLoop != 0;
    sheen_roundsLeft = stopped ? 0 : sheen_limit;
    sheen_mostRounds = stopped ? 0x7fffffff : 0;
    sheen_blamed = 0;
}}
void sheen_blame(int loop, int rounds) {{
    if (sheen_roundsLeft < 0 && rounds > sheen_mostRounds) {{ sheen_mostRounds = rounds; sheen_blamed = loop; }}
}}
void sheen_reportGuard() {{ if (sheen_blamed != 0) sheen_stoppedLoop = sheen_blamed; }})",
                                   LoopGuardState::binding, LoopGuardState::defaultLimit));
    if (stage == Stage::Fragment)
        lines.addLoopGuard("#define discard do { sheen_reportGuard(); discard; } while (false)");
}

} // namespace sheen::glsl
