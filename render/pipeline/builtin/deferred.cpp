#include "render/pipeline/builtin/deferred.h"

#include "render/pipeline/builtin/merged_lights.h"
#include "render/pipeline/builtin/screen_lighting.h"

namespace sheen::pipeline {
namespace {

void drawReflections(BuiltinCamera& pass, const std::vector<int>& probes) {
    pass.recorder.stage = Stage::Reflections;
    for (std::size_t index = 0; index < probes.size(); ++index) {
        const gl::UniformsPtr& cube = pass.environment.reflection(probes[index]);
        if (!cube && index == 0)
            continue;
        gl::Draw* draw = pass.recorder.drawScreen(internal::deferredReflections,
                                                  pass.world.keywords & keyword("UNITY_HDR_ON"), {cube});
        if (!draw)
            continue;
        accumulate(*draw, pass.world.options.hdr);
        // The probe's number is wiped as it is used, leaving the stencil as later shaders expect it.
        const lab::StencilFace match{.compare = lab::Compare::Equal, .pass = lab::StencilOp::Zero};
        draw->state.stencil = {static_cast<std::uint8_t>(gBufferStencilBit | index), 255, stencilProbes, match, match};
    }
}

} // namespace

void drawDeferred(BuiltinCamera& pass) {
    World& world = pass.world;
    const bool hdr = world.options.hdr;
    const auto addBuffer = [&](TargetRole role, gl::TargetFormat format) {
        const gl::TargetId target = pass.screen.addTexture(role, format);
        world.plan.frame[target].sampling.filter = assets::Filter::Point;
        return target;
    };
    const gl::TargetId diffuse = addBuffer(TargetRole::Diffuse, ldrFormat(world));
    const gl::TargetId specular = addBuffer(TargetRole::Specular, ldrFormat(world));
    const gl::TargetId normals = addBuffer(TargetRole::GBufferNormals, gl::TargetFormat::Rgb10A2);
    const gl::TargetId light = hdr ? pass.color : addBuffer(TargetRole::Emission, gl::TargetFormat::Rgb10A2);

    Recorder geometry = pass.view.recorder(Stage::GBuffer);
    if (hdr && pass.view.options.transparent)
        geometry.transmittance = 3;
    if (!hdr) {
        geometry.bind({{{light}}});
        geometry.clear({glm::vec4(1)});
    }
    geometry.bind({{{diffuse}, {specular}, {normals}}});
    geometry.clear({glm::vec4(0)});
    geometry.bind({{{diffuse}, {specular}, {normals}, {light}}, gl::TargetView{pass.depth}});
    const FilledGBuffer filled = fillGBuffer(pass, geometry, true);
    geometry.finish();

    pass.screen.useGBuffer(pass.depth, normals);
    pass.screen.depth();
    pass.recorder.bind({{{light}}, gl::TargetView{pass.depth}});
    drawReflections(pass, filled.probes);
    drawLightVolumes(pass, internal::deferredLight, drawMergedLights(pass, light, lightsInView(pass)));

    pass.bindTargets();
    if (!hdr)
        pass.recorder.drawScreen(internal::decodeLight, 0, {gl::textureUniforms("_MainTex", light)});
    if (world.scene.fog) {
        pass.recorder.stage = Stage::Fog;
        pass.recorder.drawScreen(internal::deferredFog, world.keywords);
    }
    for (const Item* item : filled.failed)
        pass.drawError(*item);
}

} // namespace sheen::pipeline
