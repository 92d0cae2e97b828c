#pragma once

#include "render/compiler/cg/tree.h"
#include "render/compiler/fold/inputs.h"
#include "render/compiler/source/precision.h"

#include <set>
#include <unordered_set>

namespace sheen::fold {

struct Instance;

/// What is settled about a node, however often a call comes to it.
struct Decision {
    enum class Kind : std::uint8_t {
        Choice,   ///< Of an If or a Conditional, the condition; of an Index, the index; of a Switch, the first case.
        NoRounds, ///< A For never runs its body.
        Texel,    ///< What a read of a texture gives.
        Callee,
        Last ///< Those after this statement in its list, or this case in its Switch, are never reached.
    };

    const void* node = nullptr;
    Kind kind = Kind::Choice;
    int choice = 0;
    InputValue texel{};
    const Instance* callee = nullptr;

    auto operator<=>(const Decision&) const = default;
};

/// A function as one or more of its calls run it.
struct Instance {
    const cg::Function* function = nullptr;
    std::vector<Decision> decisions; ///< Sorted.

    /// Null if there is none.
    const Decision* find(const void* node, Decision::Kind kind) const;

    auto operator<=>(const Instance&) const = default;
};

struct StageDecisions {
    std::set<Instance> instances;
    std::vector<const Instance*> roots;
    std::vector<Assumption> assumptions; ///< The inputs that the decisions follow from.
    std::unordered_set<const cg::Stmt*> reached;
};

/// Runs a stage's functions, one after another, on what is known before the draw. Nothing if that would take too long,
/// or if a global's first value has side effects.
std::optional<StageDecisions> decide(std::span<const cg::Function* const> roots, Precision precision,
                                     const KnownInputs& known);

} // namespace sheen::fold
