#include "render/compiler/cg/walk.h"

#include "render/compiler/cg/children.h"
#include "render/compiler/cg/intrinsic_traits.h"

#include <unordered_set>

namespace sheen::cg {
namespace {

std::vector<const Expr*> placesWrittenBy(const IntrinsicCall& call) {
    const IntrinsicTraits form = formFor(traitsOf(call.intrinsic), call.arguments.size());
    std::vector<const Expr*> places;
    if (form.family == IntrinsicFamily::Atomic)
        places.push_back(call.arguments.front());
    for (std::size_t index = 0; index < call.arguments.size(); ++index) {
        if (form.parameters()[index] == 'o')
            places.push_back(call.arguments[index]);
    }
    return places;
}

} // namespace

void forEachExpression(const Expr& root, const std::function<void(const Expr&)>& visit) {
    visit(root);
    forEachChild(root, [&](const Expr& child) { forEachExpression(child, visit); });
}

void forEachExpression(const Stmt& root, const std::function<void(const Expr&)>& visit) {
    forEachStatement(root, [&](const Stmt& statement) {
        forEachOwnExpression(statement, [&](const Expr& expression) { forEachExpression(expression, visit); });
    });
}

void forEachOwnExpression(const Stmt& statement, const std::function<void(const Expr&)>& visit) {
    const auto visitAny = [&](const Expr* expression) {
        if (expression)
            visit(*expression);
    };
    std::visit(Overloaded{
                   [](const Block&) {},
                   [&](const Declaration& node) {
                       for (const Variable* variable : node.variables)
                           visitAny(variable->initialiser);
                   },
                   [&](const Evaluate& node) { visit(*node.expression); },
                   [&](const If& node) { visit(*node.condition); },
                   [&](const For& node) {
                       visitAny(node.condition);
                       visitAny(node.step);
                   },
                   [&](const DoWhile& node) { visit(*node.condition); },
                   [&](const Switch& node) { visit(*node.selector); },
                   [&](const Return& node) { visitAny(node.value); },
                   [](Jump) {},
               },
               statement.node);
}

void forEachStatement(const Stmt& root, const std::function<void(const Stmt&)>& visit) {
    const auto descend = [&](List<Stmt> statements) {
        for (const Stmt* statement : statements) {
            if (statement)
                forEachStatement(*statement, visit);
        }
    };
    visit(root);
    std::visit(Overloaded{
                   [&](const Block& node) { descend(node.statements); },
                   [](const Declaration&) {},
                   [](const Evaluate&) {},
                   [&](const If& node) {
                       descend(std::array{node.then, node.otherwise});
                   },
                   [&](const For& node) {
                       descend(std::array{node.start, node.body});
                   },
                   [&](const DoWhile& node) { descend(std::array{node.body}); },
                   [&](const Switch& node) {
                       for (const Case& label : node.cases)
                           descend(label.statements);
                   },
                   [](const Return&) {},
                   [](Jump) {},
               },
               root.node);
}

std::vector<const Function*> reachableFunctions(const Function& entry) {
    std::vector<const Function*> order;
    std::unordered_set<const Function*> seen{&entry};
    // Chains of calls have no limit, so the stack is our own.
    std::vector<std::pair<const Function*, std::size_t>> path{{&entry, 0}};
    while (!path.empty()) {
        auto& [function, next] = path.back();
        if (next == function->callees.size()) {
            order.push_back(function);
            path.pop_back();
            continue;
        }
        const Function* callee = function->callees[next];
        ++next;
        const bool isNew = seen.insert(callee).second;
        if (isNew)
            path.emplace_back(callee, 0);
    }
    return order;
}

const Expr* containerOf(const Expr& expression) {
    if (const auto* member = expression.as<Member>())
        return member->object;
    if (const auto* swizzle = expression.as<Swizzle>())
        return swizzle->object;
    if (const auto* swizzle = expression.as<MatrixSwizzle>())
        return swizzle->object;
    const auto* index = expression.as<Index>();
    return index ? index->object : nullptr;
}

const Variable* rootVariable(const Expr& expression) {
    const Expr* root = &expression;
    while (const Expr* container = containerOf(*root))
        root = container;
    const auto* use = root->as<VariableUse>();
    return use ? use->variable : nullptr;
}

std::optional<NumberFormat> roundingOf(const Expr& expression) {
    const auto* convert = expression.as<Convert>();
    if (!convert || (convert->conversion != Conversion::ToHalf && convert->conversion != Conversion::ToFixed))
        return std::nullopt;
    return convert->conversion == Conversion::ToHalf ? NumberFormat::Half : NumberFormat::Fixed;
}

std::vector<const Expr*> writtenPlaces(const Expr& expression) {
    if (const auto* assign = expression.as<Assign>())
        return {assign->target};
    if (const auto* unary = expression.as<Unary>(); unary && changesOperand(unary->op))
        return {unary->operand};
    if (const auto* call = expression.as<IntrinsicCall>())
        return placesWrittenBy(*call);
    if (const auto* call = expression.as<MethodCall>()) {
        if (call->method == Method::GetDimensions)
            return {call->arguments.begin(), call->arguments.end()};
        if (call->method == Method::GetLevelDimensions)
            return {call->arguments.begin() + 1, call->arguments.end()};
    }
    std::vector<const Expr*> places;
    if (const auto* call = expression.as<Call>()) {
        for (std::size_t index = 0; index < call->arguments.size(); ++index) {
            if (call->function->parameters[index]->direction != Direction::In)
                places.push_back(call->arguments[index]);
        }
    }
    return places;
}

} // namespace sheen::cg
