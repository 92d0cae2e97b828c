#include "render/compiler/fold/specialise.h"

#include "render/compiler/cg/children.h"
#include "render/compiler/fold/function_copier.h"
#include "render/compiler/source/check.h"

#include <algorithm>

namespace sheen::fold {
namespace {

using SpecialisedFunctions = std::unordered_map<const Instance*, const cg::Function*>;

/// Added to each texel. Given a plain number, a driver regroups the sums around it, which changes what a division by
/// zero gives. No material can set a name with a space.
const cg::Variable unsetZero{
    .name = "unset zero", .id = -1, .type = cg::scalarType(cg::Scalar::Float), .storage = cg::Storage::Uniform};

bool isBreak(const cg::Stmt& statement) {
    const auto* jump = statement.as<cg::Jump>();
    return jump && *jump == cg::Jump::Break;
}

/// Whether it has a `break` that no loop or switch within it takes.
bool breaksOut(const cg::Stmt* statement) {
    if (!statement)
        return false;
    if (const auto* block = statement->as<cg::Block>())
        return std::ranges::any_of(block->statements, breaksOut);
    const auto* branch = statement->as<cg::If>();
    return branch ? breaksOut(branch->then) || breaksOut(branch->otherwise) : isBreak(*statement);
}

class Specialiser : FunctionCopier {
public:
    static const cg::Function* functionFor(const Instance& instance, SpecialisedFunctions& done, cg::Arena& arena) {
        const cg::Function*& function = done[&instance];
        if (!function)
            function =
                Specialiser(instance, done, arena).copyFunction(*instance.function, instance.function->parameters);
        return function;
    }

private:
    using enum Decision::Kind;
    using FunctionCopier::copyAll;

    Specialiser(const Instance& instance, SpecialisedFunctions& done, cg::Arena& arena)
        : FunctionCopier(arena), m_instance(instance), m_done(done) {}

    const cg::Expr* literal(const cg::Expr& like, cg::Scalar scalar, double value) {
        return arena().make(cg::Expr{cg::scalarType(scalar), like.span, cg::Literal{value}});
    }

    const cg::Expr* after(std::vector<const cg::Expr*> steps, const cg::Expr* value) {
        steps.push_back(value);
        return make(*value, cg::Sequence{arena().copy(steps)});
    }

    const cg::Expr* texel(const cg::Expr& read, const InputValue& color) {
        std::vector<const cg::Expr*> operands;
        cg::forEachChild(read, [&](const cg::Expr& operand) { operands.push_back(copy(operand)); });
        std::vector<const cg::Expr*> channels;
        for (const float channel : std::span(color).first(read.type.columns))
            channels.push_back(literal(read, cg::Scalar::Float, channel));
        const cg::Expr* constant =
            channels.size() == 1 ? channels.front() : make(read, cg::Construct{arena().copy(channels)});
        const cg::Expr* zero = arena().make(cg::Expr{unsetZero.type, read.span, cg::VariableUse{&unsetZero}});
        if (channels.size() > 1)
            zero = make(read, cg::Convert{cg::Conversion::Splat, zero});
        return after(operands, make(read, cg::Binary{cg::BinaryOp::Add, constant, zero}));
    }

    const cg::Expr* copy(const cg::Expr& expression) override {
        if (expression.as<cg::IntrinsicCall>() || expression.as<cg::MethodCall>()) {
            if (const Decision* read = m_instance.find(&expression, Texel))
                return texel(expression, read->texel);
        }
        const auto* index = expression.as<cg::Index>();
        const auto* choice = expression.as<cg::Conditional>();
        const Decision* decision = index || choice ? m_instance.find(&expression, Choice) : nullptr;
        if (!decision)
            return FunctionCopier::copy(expression);
        if (choice) {
            const cg::Expr* condition = copy(*choice->condition);
            return after({condition}, copy(decision->choice ? *choice->whenTrue : *choice->whenFalse));
        }
        const cg::Expr* position = literal(*index->index, index->index->type.scalar, decision->choice);
        return make(expression, cg::Index{copy(*index->object), after({copy(*index->index)}, position)});
    }

    cg::Call copyCall(const cg::Expr& whole, const cg::Call& call) override {
        const Decision* decision = m_instance.find(&whole, Callee);
        SHEEN_CHECK(decision, return call);
        return {functionFor(*decision->callee, m_done, arena()), copyAll(call.arguments)};
    }

    std::vector<const cg::Stmt*> copyAll(cg::List<cg::Stmt> statements) override {
        const auto last = std::ranges::find_if(
            statements, [&](const cg::Stmt* statement) { return m_instance.find(statement, Last); });
        return FunctionCopier::copyAll(last == statements.end() ? statements : std::span(statements.begin(), last + 1));
    }

    const cg::Stmt* evaluation(const cg::Stmt& like, const cg::Expr& expression) {
        return make(like, cg::Evaluate{copy(expression)});
    }

    const cg::Stmt* withoutLastBreak(const cg::Stmt* statement) {
        const auto* list = statement ? statement->as<cg::Block>() : nullptr;
        if (!list || list->statements.empty())
            return statement && isBreak(*statement) ? nullptr : statement;
        std::vector<const cg::Stmt*> statements(list->statements.begin(), list->statements.end());
        statements.back() = withoutLastBreak(statements.back());
        return block(*statement, statements);
    }

    const cg::Stmt* takenCases(const cg::Stmt& whole, std::span<const cg::Case> cases) {
        std::vector<const cg::Stmt*> statements;
        for (const cg::Case& option : cases) {
            std::ranges::copy(copyAll(option.statements), std::back_inserter(statements));
            if (m_instance.find(&option, Last))
                break;
        }
        const cg::Stmt* taken = withoutLastBreak(block(whole, statements));
        if (!breaksOut(taken))
            return taken;
        const std::array only{cg::Case{std::nullopt, arena().copy(std::array{taken})}};
        return make(whole,
                    cg::Switch{literal(*whole.as<cg::Switch>()->selector, cg::Scalar::Int, 0), arena().copy(only)});
    }

    const cg::Stmt* copy(const cg::Stmt& whole) override {
        if (const auto* loop = whole.as<cg::For>(); loop && m_instance.find(&whole, NoRounds))
            return block(whole, {loop->start ? copy(*loop->start) : nullptr, evaluation(whole, *loop->condition)});
        const Decision* decision = m_instance.find(&whole, Choice);
        if (!decision)
            return FunctionCopier::copy(whole);
        if (const auto* branch = whole.as<cg::If>()) {
            const cg::Stmt* taken = decision->choice ? branch->then : branch->otherwise;
            return block(whole, {evaluation(whole, *branch->condition), taken ? copy(*taken) : nullptr});
        }
        const cg::Switch& choice = *whole.as<cg::Switch>();
        return block(whole, {evaluation(whole, *choice.selector),
                             takenCases(whole, choice.cases.subspan(static_cast<std::size_t>(decision->choice)))});
    }

    const Instance& m_instance;
    SpecialisedFunctions& m_done;
};

} // namespace

std::vector<const cg::Function*> specialise(const StageDecisions& decisions, cg::Arena& arena) {
    SpecialisedFunctions done;
    std::vector<const cg::Function*> roots;
    for (const Instance* root : decisions.roots)
        roots.push_back(Specialiser::functionFor(*root, done, arena));
    return roots;
}

} // namespace sheen::fold
