#include "render/gl/driver_code.h"

#include "render/compiler/glsl/loop_guard.h"
#include "render/gl/stop_switch.h"

#include <algorithm>
#include <bit>

namespace sheen::gl {
namespace {

constexpr std::string_view mainHead = "void main() {";

bool hasLoops(const glsl::StageCode& code) {
    return code.text.find("for (") != std::string::npos || code.text.find("while (") != std::string::npos;
}

/// The storage blocks that a program leaves free. Each stage is taken to use all of the program's own.
class FreeBlocks {
public:
    FreeBlocks(const glsl::Program& program, const StorageLimits& limits) : m_inStage(limits.blocksInStage) {
        const auto stages = static_cast<int>(program.stages.size());
        const auto buffers =
            static_cast<int>(std::ranges::count(program.storage, glsl::Storage::Kind::Buffer, &glsl::Storage::kind));
        const int outputs = std::popcount(program.colorOutputs) + static_cast<int>(program.storage.size()) * stages;
        m_inProgram = std::min(limits.blocksInProgram - buffers * stages, limits.outputResources - outputs);
        for (auto& [stage, blocks] : m_inStage)
            blocks -= buffers;
    }

    bool take(glsl::Stage stage) {
        int& inStage = m_inStage[stage];
        if (inStage <= 0 || m_inProgram <= 0)
            return false;
        --inStage;
        --m_inProgram;
        return true;
    }

private:
    decltype(StorageLimits::blocksInStage) m_inStage;
    int m_inProgram;
};

} // namespace

Safeguards chooseSafeguards(const glsl::Program& program, bool isAuthors, const Capabilities& capabilities) {
    Safeguards chosen;
    if (program.stages.empty() || program.isKernel())
        return chosen;
    const bool hasBinding = capabilities.storage.bindings > glsl::LoopGuardState::binding;
    chosen.mayBeSlow =
        isAuthors && (program.primitive == glsl::Primitive::Patches || std::ranges::any_of(program.stages, hasLoops));
    FreeBlocks blocks(program, capabilities.storage);
    // The fragment stage runs most often, so it is served first.
    for (auto code = program.stages.rbegin(); code != program.stages.rend(); ++code) {
        const bool isFragment = code->stage == glsl::Stage::Fragment;
        if (glsl::isGuarded(code->text)) {
            const bool isBuffered = hasBinding && blocks.take(code->stage);
            if (isBuffered)
                chosen.bufferedStages.push_back(code->stage);
            else
                chosen.asksFragments = chosen.asksFragments || isFragment;
        }
        if (isFragment && isAuthors && StopSwitch::isOffered(capabilities) && hasLoops(*code) &&
            code->text.find(mainHead) != std::string::npos)
            chosen.readsStopSwitch = blocks.take(code->stage);
    }
    return chosen;
}

std::string driverCode(const glsl::StageCode& code, const Safeguards& safeguards, const Capabilities& capabilities) {
    std::string text = code.text;
    if (std::ranges::count(safeguards.bufferedStages, code.stage) > 0)
        glsl::useGuardBuffer(text);
    if (safeguards.readsStopSwitch && code.stage == glsl::Stage::Fragment) {
        text.replace(text.rfind(mainHead), mainHead.size(),
                     fmt::format("layout(std430, binding = {}) readonly buffer sheen_Stop {{ int sheen_isStopped; }}; "
                                 "{} if (sheen_inAnyLane(sheen_isStopped != 0)) return;",
                                 StopSwitch::binding(capabilities), mainHead));
        text.insert(text.find('\n') + 1, fmt::format("{}\n#line 2\n", glsl::storageBufferDirectives));
    }
    return text;
}

} // namespace sheen::gl
