#include "render/pipeline/paths/prepass.h"

#include "render/pipeline/paths/screen_lighting.h"

namespace sheen::pipeline {

void drawPrepass(CameraPass& pass) {
    World& world = pass.world;
    const bool hdr = world.options.hdr;
    const glm::ivec2 size = pass.view.options.size;
    const gl::TargetId normals = world.plan.addTarget("_CameraNormalsTexture", size, gl::TargetFormat::Rgba8);
    const gl::TargetId light =
        world.plan.addTarget("_LightBuffer", size, hdr ? gl::TargetFormat::Rgba16F : gl::TargetFormat::Rgba8);
    pass.screen.publish("_CameraNormalsTexture", normals);
    pass.screen.publish("_LightBuffer", light);

    Canvas geometry = pass.view.canvas("Normals");
    geometry.bind({{{normals}}, gl::TargetView{pass.depth}});
    geometry.clear({glm::vec4(0)});
    std::vector<const Item*> failed = fillGBuffer(pass, geometry, false).failed;
    geometry.finish();

    pass.screen.useGBuffer(pass.depth, normals);
    pass.screen.depth();
    pass.canvas.bind({{{light}}, gl::TargetView{pass.depth}});
    pass.canvas.clear({glm::vec4(hdr ? 0 : 1)});
    drawLightVolumes(pass, {"PrePassLighting", "PrePassLight"}, lightsInView(pass));

    pass.bindTargets();
    pass.canvas.stage = "Final pass";
    Environment& environment = pass.environment;
    for (const Item* item : pass.view.gBuffer) {
        for (const passes::PassPtr& shaderPass : item->material->passes().prepassFinal) {
            const Binding& binding =
                pass.canvas.compile(*item->material, shaderPass, world.keywords | keyword::harmonics);
            pass.screen.provide(binding.needs);
            if (!pass.canvas.draw(*item, binding,
                                  {binding.needs.harmonics ? environment.ambientUniforms() : nullptr,
                                   environment.probeProperty(item->object, binding)}))
                failed.push_back(item);
        }
    }
    for (const Item* item : failed)
        pass.drawError(*item);
}

} // namespace sheen::pipeline
