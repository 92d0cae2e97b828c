#include "render/pipeline/builtin/screen_lighting.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace sheen::pipeline {
namespace {

std::uint8_t stencilOfProbe(std::vector<int>& probes, int probe) {
    const auto index = std::ranges::find(probes, probe) - probes.begin();
    if (index == std::ssize(probes) && index <= stencilProbes)
        probes.push_back(probe);
    return static_cast<std::uint8_t>(std::min<std::ptrdiff_t>(index, stencilProbes));
}

gl::Draw* drawLightVolume(BuiltinCamera& pass, InternalPass lighting, const Light& light) {
    const PixelLight& pixel = pass.lights.of(&light);
    const KeywordMask shadowKeywords = pass.shadows.keywords(light);
    const KeywordMask keywords = pixel.keywords | shadowKeywords | (pass.world.keywords & keyword("UNITY_HDR_ON"));
    const gl::UniformsPtr shadows = shadowKeywords ? pass.shadows.uniforms(light) : nullptr;
    if (light.directional())
        return pass.recorder.drawScreen(lighting, keywords, {pixel.uniforms, shadows});

    const bool pyramid = light.spot() && light.spotTangent < 1.5f;
    const glm::vec3 shape = pyramid ? glm::vec3(light.spotTangent, light.spotTangent, 1) : glm::vec3(1);
    return pass.recorder.draw(
        lighting, keywords, pyramid ? engineAssets().spotVolume : engineAssets().pointVolume,
        {placementUniforms(glm::scale(light.pose, shape * light.source->range)), pixel.uniforms, shadows});
}

} // namespace

FilledGBuffer fillGBuffer(BuiltinCamera& pass, Recorder& recorder, bool markProbes) {
    FilledGBuffer filled;
    Environment& environment = pass.environment;
    const KeywordMask hdr = pass.world.keywords & keyword("UNITY_HDR_ON");
    const auto drawOne = [&](const Item& item) {
        const std::uint8_t probe = markProbes ? stencilOfProbe(filled.probes, environment.probeOf(item)) : 0;
        const lab::StencilFace replace{.pass = lab::StencilOp::Replace};
        for (const passes::PassPtr& shaderPass : item.material->passes().gBuffer) {
            const PreparedPass& prepared =
                recorder.compile(*item.material, shaderPass, hdr | environment.indirectKeywords(item, *shaderPass));
            gl::Draw* draw = recorder.draw(
                item, prepared,
                {environment.harmonicUniforms(item, prepared), environment.probeProperty(item, prepared)});
            if (!draw) {
                filled.failed.push_back(&item);
                break;
            }
            draw->state.stencil = {
                .reference = static_cast<std::uint8_t>(gBufferStencilBit | probe), .front = replace, .back = replace};
        }
    };
    recorder.drawEach(pass.view.gBuffer, drawOne, [&](const Item& drawn, const Item& next) {
        return filled.failed.empty() && environment.treatsAlike(drawn, next);
    });
    return filled;
}

void accumulate(gl::Draw& draw, bool hdr) {
    lab::BlendState& blend = draw.state.blend[0];
    blend.sourceColor = hdr ? lab::BlendFactor::One : lab::BlendFactor::DstColor;
    blend.destinationColor = hdr ? lab::BlendFactor::One : lab::BlendFactor::Zero;
    blend.sourceAlpha = hdr ? lab::BlendFactor::One : lab::BlendFactor::DstAlpha;
    blend.destinationAlpha = blend.destinationColor;
}

std::vector<const Light*> lightsInView(const BuiltinCamera& pass) {
    std::vector<const Light*> lights;
    for (const Light& light : pass.world.lights) {
        if (light.directional() || pass.view.frustum.touches(light.reach()))
            lights.push_back(&light);
    }
    return lights;
}

void drawLightVolumes(BuiltinCamera& pass, InternalPass lighting, const std::vector<const Light*>& lights) {
    pass.recorder.stage = Stage::Lighting;
    for (const Light* light : lights) {
        pass.recorder.light = light->index;
        if (gl::Draw* draw = drawLightVolume(pass, lighting, *light))
            accumulate(*draw, pass.world.options.hdr);
    }
    pass.recorder.light = -1;
}

} // namespace sheen::pipeline
