#include "render/compiler/glsl/stage_size.h"

#include "render/compiler/cg/walk.h"
#include "render/compiler/glsl/codes.h"
#include "render/compiler/glsl/operation_chain.h"
#include "render/compiler/source/input_limits.h"

#include <unordered_map>

namespace sheen::glsl {
namespace {

constexpr std::int64_t mostChainedOperations = 10'000;

/// A constant table takes no registers.
bool takesTooManyRegisters(const cg::Variable& variable) {
    const bool isTable = variable.initialiser && !variable.isWritten;
    const bool isPrivate = variable.storage != cg::Storage::Uniform || variable.isWritten;
    return isPrivate && !isTable && !variable.type.isNumeric() && cg::flatSize(variable.type) > limits::variableNumbers;
}

} // namespace

void checkStageSize(Draft& draft, const cg::Function& entry) {
    // Drivers inline every call, so a few lines can stand for billions of operations.
    std::unordered_map<const cg::Function*, std::int64_t> inlinedSize;
    for (const cg::Function* function : cg::reachableFunctions(entry)) {
        if (!function->body)
            continue;
        std::int64_t size = 0;
        const cg::Variable* huge = nullptr;
        cg::forEachExpression(*function->body, [&](const cg::Expr& part) {
            if (const auto* use = part.as<cg::VariableUse>(); use && takesTooManyRegisters(*use->variable))
                huge = use->variable;
            const auto* call = part.as<cg::Call>();
            size += 1 + (call ? inlinedSize[call->function] : 0);
        });
        if (huge)
            return draft.error(code::overLimit, huge->span,
                               phrase("'{}' holds more than the limit of {} numbers for a variable", huge->name,
                                      limits::variableNumbers));
        if (size > limits::inlinedOperations)
            return draft.error(code::overLimit, function->span,
                               phrase("with all that it calls, '{}' has more than the limit of {} operations",
                                      function->name, limits::inlinedOperations));
        inlinedSize[function] = size;
    }
    // Mesa walks such a chain by recursion, and runs out of an 8 MB stack at about twice the limit.
    const bool mayBeTooLong = inlinedSize[&entry] * mostStepsOfAnOperation > mostChainedOperations;
    if (mayBeTooLong && longestOperationChain(entry) > mostChainedOperations)
        draft.error(code::overLimit, entry.span,
                    phrase("with all that it calls, '{}' chains more than the limit of {} operations that each need "
                           "the one before; use a loop",
                           entry.name, mostChainedOperations));
}

} // namespace sheen::glsl
