#include "render/compiler/glsl/loop_guard.h"

#include "render/compiler/cg/constant.h"
#include "render/compiler/cg/value_range.h"
#include "render/compiler/cg/walk.h"
#include "render/compiler/glsl/codes.h"
#include "render/compiler/source/overloaded.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace sheen::glsl {
namespace {

constexpr std::string_view guardFormLine = "#define SHEEN_GUARD_BUFFER ";

const cg::Variable* counterIn(const cg::Expr* expression) {
    const auto* conversion = expression->as<cg::Convert>();
    const auto* use = (conversion ? conversion->operand : expression)->as<cg::VariableUse>();
    if (!use || !use->variable->type.isScalar() || use->variable->storage != cg::Storage::Local)
        return nullptr;
    // A truth value, or a float cut to a whole number, does not move with each step.
    const cg::Scalar own = use->variable->type.scalar;
    const cg::Scalar seen = expression->type.scalar;
    const bool isCoarse =
        own == cg::Scalar::Bool || seen == cg::Scalar::Bool || (own == cg::Scalar::Float && seen != own);
    return isCoarse ? nullptr : use->variable;
}

std::optional<double> scalarConstant(const cg::Expr* expression) {
    const auto values = expression ? cg::constantValue(*expression) : std::nullopt;
    return values && values->size() == 1 ? std::optional(values->front()) : std::nullopt;
}

std::optional<cg::ValueRange> firstValue(const cg::Stmt& start, const cg::Variable* counter) {
    if (const auto* declaration = start.as<cg::Declaration>()) {
        const auto& variables = declaration->variables;
        const bool declared = std::find(variables.begin(), variables.end(), counter) != variables.end();
        return declared && variables.size() == 1 && counter->initialiser ? cg::rangeOf(*counter->initialiser)
                                                                         : std::nullopt;
    }
    const auto* evaluation = start.as<cg::Evaluate>();
    const auto* assignment = evaluation ? evaluation->expression->as<cg::Assign>() : nullptr;
    return assignment && !assignment->op && counterIn(assignment->target) == counter ? cg::rangeOf(*assignment->value)
                                                                                     : std::nullopt;
}

std::optional<double> strideOf(const cg::Expr& step, const cg::Variable* counter) {
    if (const auto* unary = step.as<cg::Unary>(); unary && cg::changesOperand(unary->op)) {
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

/// The numbers of `for (i = first; i < last; i += stride)` or one of its mirror images, at their farthest apart.
struct Counting {
    cg::Scalar scalar;
    double first;
    double last;
    double stride;
    bool inclusive;
    bool wraps;
};

std::optional<Counting> countingOf(const cg::For& loop) {
    const auto* test = loop.condition ? loop.condition->as<cg::Binary>() : nullptr;
    const cg::Variable* counter = test ? counterIn(test->left) : nullptr;
    if (!counter || !loop.start || !loop.step || test->op < cg::BinaryOp::Less || test->op > cg::BinaryOp::GreaterEqual)
        return std::nullopt;
    const auto first = firstValue(*loop.start, counter);
    const auto last = cg::rangeOf(*test->right);
    const auto stride = strideOf(*loop.step, counter);
    const bool upwards = test->op == cg::BinaryOp::Less || test->op == cg::BinaryOp::LessEqual;
    if (!first || !last || !stride || !(upwards ? *stride > 0 : *stride < 0) || writesTo(*loop.body, counter))
        return std::nullopt;
    return Counting{.scalar = counter->type.scalar,
                    .first = upwards ? first->lowest : first->highest,
                    .last = upwards ? last->highest : last->lowest,
                    .stride = *stride,
                    .inclusive = test->op == cg::BinaryOp::LessEqual || test->op == cg::BinaryOp::GreaterEqual,
                    .wraps = counter->type.scalar == cg::Scalar::Uint || test->left->type.scalar == cg::Scalar::Uint};
}

} // namespace

double tripCount(const cg::For& loop) {
    const std::optional<Counting> counting = countingOf(loop);
    if (!counting)
        return RoundCounter::unbounded;
    const auto [scalar, first, last, stride, inclusive, wraps] = *counting;
    // A counter may wrap around, or be too large for a float's step to move it.
    const double farthest = std::max(std::abs(first), std::abs(last)) + std::abs(stride);
    if (!(farthest < 1e9 && farthest < std::abs(stride) * 1e6) || (wraps && (stride < 0 || first < 0 || last < 0)))
        return RoundCounter::unbounded;
    const double steps = (last - first) / stride;
    return std::max(0.0, inclusive ? std::floor(steps) + 1 : std::ceil(steps));
}

void noteLoopNumbers(Draft& draft, const cg::Stmt& loop) {
    const auto* header = loop.as<cg::For>();
    if (header ? !countingOf(*header) : !scalarConstant(loop.as<cg::DoWhile>()->condition))
        return;
    std::set<const void*> followed;
    const std::function<void(const cg::Expr&)> note = [&](const cg::Expr& part) {
        const auto* use = part.as<cg::VariableUse>();
        const auto* call = part.as<cg::Call>();
        if (part.as<cg::Literal>())
            draft.loopNumbers.push_back(draft.placeOfNumber(part));
        else if (use && use->variable->initialiser && followed.insert(use->variable).second)
            cg::forEachExpression(*use->variable->initialiser, note);
        else if (call && call->function->body && followed.insert(call->function).second)
            cg::forEachExpression(*call->function->body, note);
    };
    cg::forEachOwnExpression(loop, [&](const cg::Expr& part) { cg::forEachExpression(part, note); });
    if (header)
        cg::forEachExpression(*header->start, note);
}

void warnOfStalledCounter(Draft& draft, const cg::Stmt& loop) {
    const auto* header = loop.as<cg::For>();
    const std::optional<Counting> counting = header ? countingOf(*header) : std::nullopt;
    if (!counting || counting->scalar != cg::Scalar::Float || tripCount(*header) < RoundCounter::unbounded)
        return;
    const auto last = static_cast<float>(counting->last);
    const auto stride = static_cast<float>(counting->stride);
    auto counter = static_cast<float>(counting->first);
    // One that stalls later than this meets its guard first, unless it is left by a break.
    for (int round = 0; round < harmlessStageRounds; ++round) {
        const bool goesOn = counter == last ? counting->inclusive : (counter < last) == (stride > 0);
        if (!goesOn)
            return;
        if (counter + stride == counter) {
            return draft.warning(code::stalledCounter, loop.span,
                                 phrase("this loop's counter never gets past {}, where a float is too coarse for a "
                                        "step of {}; count with an int",
                                        counter, stride));
        }
        counter += stride;
    }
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
            else if (const auto* use = part.as<cg::VariableUse>())
                total += roundsOfInitialiser(*use->variable);
        });
    return total;
}

/// A static variable's first value is worked out in each stage that uses it.
double RoundCounter::roundsOfInitialiser(const cg::Variable& variable) {
    if (variable.storage != cg::Storage::Static || !variable.initialiser)
        return 0;
    // Entered first, since an initialiser may name its own variable.
    if (const auto [known, isNew] = m_known.try_emplace(&variable, 0); !isNew)
        return known->second;
    const double total = std::min(roundsOfCalls(variable.initialiser), unbounded);
    return m_known[&variable] = total;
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

void redefineGuarded(Lines& lines, std::string_view definition) {
    const std::size_t name = definition.find_first_not_of(' ', definition.find("define") + 6);
    lines.addLoopGuard(fmt::format("#undef {}", definition.substr(name, definition.find_first_of(" (", name) - name)));
    lines.addLoopGuard(definition);
}

bool isGuarded(std::string_view stageText) {
    return stageText.find(guardFormLine) != std::string_view::npos;
}

void useGuardBuffer(std::string& stageText) {
    stageText.at(stageText.find(guardFormLine) + guardFormLine.size()) = '1';
}

void addGuardDirectives(Lines& lines) {
    lines.addLoopGuard(fmt::format("{}0\n#if SHEEN_GUARD_BUFFER\n{}\n#endif", guardFormLine, storageBufferDirectives));
}

// Of the loops that the end of the budget interrupts, the one that had gone round most often takes the blame.
void addGuardDeclarations(Lines& lines, Stage stage) {
    lines.addLoopGuard(fmt::format(R"(uniform ivec2 {1};
#define sheen_limit {1}.x
#define sheen_askedLoop {1}.y
#if SHEEN_GUARD_BUFFER
layout(std430, binding = {0}) coherent buffer sheen_Guard {{ int sheen_stoppedLoop; }};
#define sheen_hasStopped sheen_inAnyLane(sheen_stoppedLoop != 0)
#else
#define sheen_hasStopped false
#endif
int sheen_roundsLeft, sheen_blamed, sheen_mostRounds;
void sheen_startGuard() {{
    bool stopped = sheen_hasStopped;
    sheen_roundsLeft = stopped ? 0 : sheen_limit;
    sheen_mostRounds = stopped ? 0x7fffffff : 0;
    sheen_blamed = 0;
}}
void sheen_blame(int loop, int rounds) {{
    if (sheen_roundsLeft < 0 && rounds > sheen_mostRounds) {{ sheen_mostRounds = rounds; sheen_blamed = loop; }}
}}
#if SHEEN_GUARD_BUFFER
void sheen_reportGuard() {{ if (sheen_blamed != 0) sheen_stoppedLoop = sheen_blamed; }}
#else
void sheen_reportGuard() {{ {2} }}
#endif)",
                                   LoopGuardState::binding, guardSettingsName,
                                   stage == Stage::Fragment ? "if (sheen_blamed < sheen_askedLoop) discard;" : ""));
    if (stage == Stage::Fragment) {
        lines.addLoopGuard(R"(#if SHEEN_GUARD_BUFFER
#define discard do { sheen_reportGuard(); discard; } while (false)
#else
#define discard do { if (sheen_askedLoop == 0 || sheen_blamed < sheen_askedLoop) discard; } while (false)
#endif)");
    }
}

void addSilentGuardDeclarations(Lines& lines) {
    lines.addLoopGuard(fmt::format(R"(uniform ivec2 {0};
int sheen_roundsLeft;
void sheen_startGuard() {{ sheen_roundsLeft = {0}.x; }}
void sheen_blame(int loop, int rounds) {{}}
void sheen_reportGuard() {{}})",
                                   guardSettingsName));
}

} // namespace sheen::glsl
