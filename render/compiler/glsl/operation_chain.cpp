#include "render/compiler/glsl/operation_chain.h"

#include "render/compiler/cg/children.h"
#include "render/compiler/cg/intrinsic_traits.h"
#include "render/compiler/cg/walk.h"

#include <algorithm>
#include <unordered_map>

namespace sheen::glsl {
namespace {

/// About how many dependent instructions a driver makes of the expression itself.
int stepsOf(const cg::Expr& expression) {
    if (const auto* call = expression.as<cg::IntrinsicCall>())
        return cg::traitsOf(call->intrinsic).family == cg::IntrinsicFamily::Costly ? mostStepsOfAnOperation : 3;
    if (cg::roundingOf(expression))
        return 8;
    const auto* assignment = expression.as<cg::Assign>();
    const bool computes = expression.as<cg::Unary>() || expression.as<cg::Binary>() ||
                          expression.as<cg::Conditional>() || expression.as<cg::MethodCall>();
    return computes || (assignment && assignment->op) ? 1 : 0;
}

struct ChainSummary {
    std::int64_t length = 0;
    std::vector<const cg::Variable*> changingGlobals; ///< Those that it names, or its callees do.
};

using ChainSummaries = std::unordered_map<const cg::Function*, ChainSummary>;

class ChainMeter {
public:
    explicit ChainMeter(const ChainSummaries& callees) : m_callees(callees) {}

    std::int64_t measure(const cg::Stmt& body) {
        cg::forEachStatement(body, [&](const cg::Stmt& statement) {
            if (const auto* declaration = statement.as<cg::Declaration>()) {
                for (const cg::Variable* variable : declaration->variables)
                    m_lengths[variable] = variable->initialiser ? lengthOf(*variable->initialiser) : 0;
                return;
            }
            cg::forEachOwnExpression(statement, [&](const cg::Expr& expression) { lengthOf(expression); });
        });
        return m_longest;
    }

private:
    std::int64_t lengthOf(const cg::Expr& expression) {
        if (const auto* use = expression.as<cg::VariableUse>())
            return m_lengths[use->variable];
        std::int64_t length = 0;
        cg::forEachChild(expression, [&](const cg::Expr& child) { length = std::max(length, lengthOf(child)); });
        length += stepsOf(expression);
        if (const auto* call = expression.as<cg::Call>()) {
            const ChainSummary& callee = m_callees.at(call->function);
            for (const cg::Variable* global : callee.changingGlobals)
                length = std::max(length, m_lengths[global]);
            length += callee.length;
            for (const cg::Variable* global : callee.changingGlobals)
                m_lengths[global] = length;
        }
        for (const cg::Expr* place : cg::writtenPlaces(expression))
            m_lengths[cg::rootVariable(*place)] = length;
        m_longest = std::max(m_longest, length);
        return length;
    }

    const ChainSummaries& m_callees;
    std::unordered_map<const cg::Variable*, std::int64_t> m_lengths; ///< Of the chain that ends in each.
    std::int64_t m_longest = 0;
};

} // namespace

std::int64_t longestOperationChain(const cg::Function& entry) {
    ChainSummaries summaries;
    for (const cg::Function* function : cg::reachableFunctions(entry)) {
        ChainSummary summary{function->body ? ChainMeter(summaries).measure(*function->body) : 0};
        std::vector<const cg::Variable*>& globals = summary.changingGlobals;
        std::ranges::copy_if(function->globals, std::back_inserter(globals), &cg::Variable::isWritten);
        for (const cg::Function* callee : function->callees)
            std::ranges::copy(summaries.at(callee).changingGlobals, std::back_inserter(globals));
        std::ranges::sort(globals);
        globals.erase(std::unique(globals.begin(), globals.end()), globals.end());
        summaries[function] = std::move(summary);
    }
    return summaries.at(&entry).length;
}

} // namespace sheen::glsl
