#pragma once

#include "render/compiler/cg/tree.h"
#include "render/compiler/glsl/draft.h"
#include "render/compiler/glsl/lines.h"

#include <unordered_map>

// A loop that cannot be shown to end soon counts its rounds against a budget, so that no shader can freeze the GPU.
// All of it goes on lines of its own, which withoutLoopGuards() removes.
namespace sheen::glsl {

/// An upper bound on how many loop rounds a piece of code takes, calls included.
class RoundCounter {
public:
    static constexpr double unbounded = 1e30;

    double rounds(const cg::Function& function);
    double rounds(const cg::Stmt& statement);

private:
    double roundsOfCalls(const cg::Expr* expression);

    std::unordered_map<const void*, double> m_known;
};

/// How often `for (i = a; i < b; i += c)` and its mirror images go round; for other loops, RoundCounter::unbounded.
double tripCount(const cg::For& loop);

/// A stage that takes no more rounds than this needs no guards.
constexpr double harmlessStageRounds = 20'000;
/// Nor does a loop that takes no more than this, which drivers had better unroll.
constexpr double harmlessLoopRounds = 32;

struct GuardedLoop {
    std::string before; ///< A statement to put before the loop.
    std::string check;  ///< A condition for the start of each round: true means leave.
    std::string after;  ///< A statement to put after the loop.
};

/// `weight` is what a round costs: 1, and more if it holds loops that have no guard.
GuardedLoop guardLoop(Draft& draft, const Location& location, int weight);

/// A condition for the start of each round where no statement can be put around the loop.
std::string guardLoopInPlace(Draft& draft, const Location& location);

void addGuardDirectives(Lines& lines);
void addGuardDeclarations(Lines& lines, Stage stage);

constexpr const char* startGuardCall = "sheen_startGuard();";
constexpr const char* reportGuardCall = "sheen_reportGuard();";

} // namespace sheen::glsl
