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
    double roundsOfInitialiser(const cg::Variable& variable);

    std::unordered_map<const void*, double> m_known;
};

/// How often, at most, `for (i = a; i < b; i += c)` and its mirror images go round; else RoundCounter::unbounded.
double tripCount(const cg::For& loop);

/// Adds to the draft's `loopNumbers` the floats from which the loop's rounds are counted, if they can be.
void noteLoopNumbers(Draft& draft, const cg::Stmt& loop);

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

/// Puts `definition`, a #define line with guards in it, in the place of the macro that has just been defined.
void redefineGuarded(Lines& lines, std::string_view definition);

/// Warns if the loop's float counter grows too large for its step to move it. Drivers disagree on whether that ends.
void warnOfStalledCounter(Draft& draft, const cg::Stmt& loop);

void addGuardDirectives(Lines& lines);
void addGuardDeclarations(Lines& lines, Stage stage);
/// In place of both, for guards that end loops and tell no one.
void addSilentGuardDeclarations(Lines& lines);

constexpr const char* startGuardCall = "sheen_startGuard();";
constexpr const char* reportGuardCall = "sheen_reportGuard();";

/// As it is written, a guard needs only OpenGL 4.1, and reads this ivec2. Its x is the limit. While its y is above 0,
/// a fragment is discarded unless that loop, counted from 1, or a later one overran.
constexpr const char* guardSettingsName = "sheen_guardSettings";

bool isGuarded(std::string_view stageText);

/// Makes a guarded stage report through LoopGuardState instead, as any stage can, so that the first overrun stops all.
void useGuardBuffer(std::string& stageText);

/// What a stage needs to read a flag in a storage buffer. llvmpipe reads 0 there in the helper invocations beside a
/// triangle's edge, so `sheen_inAnyLane(flag)` asks their neighbours too.
constexpr std::string_view storageBufferDirectives = R"(#if __VERSION__ < 430
#extension GL_ARB_shader_storage_buffer_object : enable
#extension GL_ARB_shader_image_load_store : enable
#extension GL_ARB_shading_language_420pack : enable
#endif
#ifdef GL_ARB_shader_group_vote
#extension GL_ARB_shader_group_vote : enable
#define sheen_inAnyLane anyInvocationARB
#else
#define sheen_inAnyLane bool
#endif)";

} // namespace sheen::glsl
