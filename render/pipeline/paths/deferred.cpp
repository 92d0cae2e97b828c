#include "render/pipeline/paths/deferred.h"

#include "render/pipeline/frame/uniform_names.h"
#include "render/pipeline/paths/merged_lights.h"
#include "render/pipeline/paths/screen_lighting.h"

namespace sheen::pipeline {
namespace {

void drawReflections(CameraPass& pass, const std::vector<int>& probes) {
    pass.canvas.stage = "Reflections";
    for (std::size_t index = 0; index < probes.size(); ++index) {
        const gl::UniformsPtr& cube = pass.environment.reflection(probes[index]);
        if (!cube && index == 0)
            continue;
        gl::Draw* draw = pass.canvas.drawScreen({"DeferredShading", "DeferredReflections"},
                                                pass.world.keywords & keyword::hdr, {cube});
        if (!draw)
            continue;
        accumulate(*draw, pass.world.options.hdr);
        // The probe's number is wiped as it is used, leaving the stencil as later shaders expect it.
        const lab::StencilFace match{.compare = lab::Compare::Equal, .pass = lab::StencilOp::Zero};
        draw->state.stencil = {static_cast<std::uint8_t>(gBufferStencilBit | index), 255, stencilProbes, match, match};
    }
}

} // namespace

void drawDeferred(CameraPass& pass) {
    World& world = pass.world;
    const bool hdr = world.options.hdr;
    const auto addBuffer = [&](const char* name, gl::TargetFormat format) {
        const gl::TargetId target = world.plan.addTarget(name, pass.view.options.size, format);
        world.plan.target(target).sampling.filter = assets::Filter::Point;
        pass.screen.publish(name, target);
        return target;
    };
    const gl::TargetId diffuse = addBuffer("_CameraGBufferTexture0", ldrFormat(world));
    const gl::TargetId specular = addBuffer("_CameraGBufferTexture1", ldrFormat(world));
    const gl::TargetId normals = addBuffer("_CameraGBufferTexture2", gl::TargetFormat::Rgb10A2);
    const gl::TargetId light = hdr ? pass.color : addBuffer("_CameraGBufferTexture3", gl::TargetFormat::Rgb10A2);

    Canvas geometry = pass.view.canvas("G-buffer");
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
    pass.canvas.bind({{{light}}, gl::TargetView{pass.depth}});
    drawReflections(pass, filled.probes);
    drawLightVolumes(pass, {"DeferredShading", "DeferredLight"}, drawMergedLights(pass, light, lightsInView(pass)));

    pass.bindTargets();
    if (!hdr)
        pass.canvas.drawScreen({"DeferredShading", "DecodeLight"}, 0, {textureUniforms(names::mainTexture, light)});
    if (world.scene.fog) {
        pass.canvas.stage = "Fog";
        pass.canvas.drawScreen({"DeferredShading", "DeferredFog"}, world.keywords);
    }
    for (const Item* item : filled.failed)
        pass.drawError(*item);
}

} // namespace sheen::pipeline
