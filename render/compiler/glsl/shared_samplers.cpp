#include "render/compiler/glsl/shared_samplers.h"

#include "render/compiler/glsl/resources.h"

#include <map>

namespace sheen::glsl {
namespace {

/// A declaration gives way to a macro on the same line, so no line moves.
void shareWithin(StageCode& code, const std::vector<Sampler>& samplers, const SamplerGroups& groups) {
    std::map<std::size_t, const Sampler*> declaredOfGroup;
    for (std::size_t index = 0; index < samplers.size(); ++index) {
        const Sampler& sampler = samplers[index];
        const std::string declaration = declarationOf(sampler);
        const std::size_t lineBreak = code.text.find('\n' + declaration + '\n');
        if (lineBreak == std::string::npos)
            continue;
        const auto [first, isFirst] = declaredOfGroup.try_emplace(groups[index], &sampler);
        if (!isFirst)
            code.replace(lineBreak + 1, declaration.size(),
                         fmt::format("#define {} {}", sampler.glslName, first->second->glslName));
    }
}

} // namespace

std::shared_ptr<const Program> withSharedSamplers(const Program& program, const SamplerGroups& groups) {
    auto shared = std::make_shared<Program>(program);
    for (StageCode& code : shared->stages)
        shareWithin(code, program.samplers, groups);
    computeHashes(*shared);
    return shared;
}

} // namespace sheen::glsl
