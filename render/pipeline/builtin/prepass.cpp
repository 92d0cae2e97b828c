#include "render/pipeline/builtin/prepass.h"

#include "render/pipeline/builtin/screen_lighting.h"

namespace sheen::pipeline {

void drawPrepass(BuiltinCamera& pass) {
    World& world = pass.world;
    const bool hdr = world.options.hdr;
    const gl::TargetId normals = pass.screen.addTexture(TargetRole::PrepassNormals, gl::TargetFormat::Rgba8);
    const gl::TargetId light =
        pass.screen.addTexture(TargetRole::LightBuffer, hdr ? gl::TargetFormat::Rgba16F : gl::TargetFormat::Rgba8);

    Recorder geometry = pass.view.recorder(Stage::Normals);
    geometry.bind({{{normals}}, gl::TargetView{pass.depth}});
    geometry.clear({glm::vec4(0)});
    std::vector<const Item*> failed = fillGBuffer(pass, geometry, false).failed;
    geometry.finish();

    pass.screen.useGBuffer(pass.depth, normals);
    pass.screen.depth();
    pass.recorder.bind({{{light}}, gl::TargetView{pass.depth}});
    pass.recorder.clear({glm::vec4(hdr ? 0 : 1)});
    drawLightVolumes(pass, internal::prepassLight, lightsInView(pass));

    pass.bindTargets();
    pass.recorder.stage = Stage::FinalPass;
    Environment& environment = pass.environment;
    const auto drawOne = [&](const Item& item) {
        for (const passes::PassPtr& shaderPass : item.material->passes().prepassFinal) {
            const PreparedPass& prepared = pass.recorder.compile(
                *item.material, shaderPass, world.keywords | environment.indirectKeywords(item, *shaderPass));
            pass.screen.provide(prepared.needs);
            if (!pass.recorder.draw(
                    item, prepared,
                    {environment.harmonicUniforms(item, prepared), environment.probeProperty(item, prepared)}))
                failed.push_back(&item);
        }
    };
    pass.recorder.drawEach(pass.view.gBuffer, drawOne, [&](const Item& drawn, const Item& next) {
        return failed.empty() && environment.treatsAlike(drawn, next);
    });
    for (const Item* item : failed)
        pass.drawError(*item);
}

} // namespace sheen::pipeline
