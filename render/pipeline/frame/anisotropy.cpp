#include "render/pipeline/frame/anisotropy.h"

#include "render/compiler/fold/fold.h"
#include "render/gl/sampler_slot.h"

#include <algorithm>

namespace sheen::pipeline {
namespace {

int mostTaps(const glsl::Sampler& sampler, const gl::Draw& draw, const gl::Frame& frame) {
    if (sampler.shape != glsl::TextureShape::Flat || sampler.component != glsl::Component::Float ||
        sampler.comparesDepth)
        return 1;
    const auto* texture = std::get_if<assets::TexturePtr>(draw.texture(gl::UniformName(sampler.textureName)));
    if (!texture || !*texture || (*texture)->layers.front().width * (*texture)->layers.front().height == 1)
        return 1;
    const assets::Sampling sampling = gl::samplingOf(gl::samplerSlotOf(sampler), draw, frame);
    return sampling.filter == assets::Filter::Point ? 1 : std::clamp(sampling.anisotropy, 1, 16);
}

} // namespace

void AnisotropyEmulation::apply(Plan& plan) {
    m_programs.apply(plan, [&](const gl::Draw& draw) -> std::optional<glsl::TapCounts> {
        // Taps would use up the turns that llvmpipe allows all the loops of a program together.
        // Folding must not change the picture, so the general program decides.
        if (!fold::generalOf(*draw.program).guardedLoops.empty())
            return std::nullopt;
        glsl::TapCounts taps;
        for (const glsl::Sampler& sampler : draw.program->samplers)
            taps.push_back(mostTaps(sampler, draw, plan.frame));
        return std::ranges::any_of(taps, [](int most) { return most > 1; }) ? std::optional(taps) : std::nullopt;
    });
}

} // namespace sheen::pipeline
