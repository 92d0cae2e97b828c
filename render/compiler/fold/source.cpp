#include "render/compiler/fold/source.h"

namespace sheen::fold {
namespace {

/// A smaller program compiles so quickly that compiling it again for each switch would cost more than it saves.
constexpr std::size_t leastFoldedBytes = 24'000;

} // namespace

bool isWorthFolding(const glsl::Program& program) {
    std::size_t bytes = 0;
    for (const glsl::StageCode& stage : program.stages)
        bytes += stage.text.size();
    return bytes >= leastFoldedBytes && !program.isKernel();
}

std::shared_ptr<const glsl::Program> madeFoldable(const glsl::Program& program, std::vector<cg::ModulePtr> modules,
                                                  std::vector<glsl::EntryPoint> entries) {
    Source source{std::move(modules), std::move(entries), program.hash, {}, program.guardedLoops};
    for (const glsl::StageCode& stage : program.stages) {
        source.origins.insert(source.origins.end(), stage.origins.begin(), stage.origins.end());
        source.literals.insert(source.literals.end(), stage.literals.begin(), stage.literals.end());
    }
    auto foldable = std::make_shared<glsl::Program>(program);
    foldable->source = std::make_shared<const Source>(std::move(source));
    return foldable;
}

} // namespace sheen::fold
