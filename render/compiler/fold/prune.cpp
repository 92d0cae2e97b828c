#include "render/compiler/fold/prune.h"

#include "render/compiler/fold/function_copier.h"
#include "render/compiler/fold/liveness.h"

#include <algorithm>

namespace sheen::fold {
namespace {

using PrunedFunctions = std::unordered_map<const cg::Function*, const cg::Function*>;

class Pruner : FunctionCopier {
public:
    static const cg::Function* pruned(const cg::Function& function, const Liveness& liveness, PrunedFunctions& done,
                                      cg::Arena& arena) {
        const cg::Function*& result = done[&function];
        if (!result) {
            std::vector<const cg::Variable*> parameters;
            std::ranges::copy_if(function.parameters, std::back_inserter(parameters),
                                 [&](const cg::Variable* parameter) { return liveness.isPassed(*parameter); });
            result = Pruner(liveness, done, arena).copyFunction(function, parameters);
        }
        return result;
    }

private:
    Pruner(const Liveness& liveness, PrunedFunctions& done, cg::Arena& arena)
        : FunctionCopier(arena), m_liveness(liveness), m_done(done) {}

    const cg::Expr* copy(const cg::Expr& expression) override {
        const auto* sequence = expression.as<cg::Sequence>();
        if (!sequence)
            return FunctionCopier::copy(expression);
        std::vector<const cg::Expr*> steps;
        for (const cg::Expr* step : sequence->steps) {
            if (step == sequence->steps.back() || m_liveness.hasEffect(*step))
                steps.push_back(copy(*step));
        }
        return steps.size() == 1 ? steps.front() : make(expression, cg::Sequence{arena().copy(steps)});
    }

    cg::Call copyCall(const cg::Expr&, const cg::Call& call) override {
        std::vector<const cg::Expr*> arguments;
        for (std::size_t index = 0; index < call.arguments.size(); ++index) {
            if (m_liveness.isPassed(*call.function->parameters[index]))
                arguments.push_back(copy(*call.arguments[index]));
        }
        return {pruned(*call.function, m_liveness, m_done, arena()), arena().copy(arguments)};
    }

    const cg::Stmt* copy(const cg::Stmt& statement) override {
        if (!m_liveness.stays(statement))
            return nullptr;
        const auto* declaration = statement.as<cg::Declaration>();
        if (!declaration)
            return FunctionCopier::copy(statement);
        std::vector<const cg::Variable*> variables;
        std::ranges::copy_if(declaration->variables, std::back_inserter(variables),
                             [&](const cg::Variable* variable) { return m_liveness.isLive(*variable); });
        return FunctionCopier::copy(cg::Stmt{statement.span, cg::Declaration{variables}});
    }

    const Liveness& m_liveness;
    PrunedFunctions& m_done;
};

} // namespace

std::vector<const cg::Function*> prune(std::span<const cg::Function* const> roots, cg::Arena& arena) {
    const Liveness liveness(roots);
    PrunedFunctions done;
    std::vector<const cg::Function*> pruned;
    for (const cg::Function* root : roots)
        pruned.push_back(Pruner::pruned(*root, liveness, done, arena));
    return pruned;
}

} // namespace sheen::fold
