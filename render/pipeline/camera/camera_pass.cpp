#include "render/pipeline/camera/camera_pass.h"

#include "render/pipeline/frame/color.h"

namespace sheen::pipeline {

CameraPass::CameraPass(World& seen, Environment& surroundings, const Viewpoint& from, const ViewOptions& options)
    : world(seen), environment(surroundings), view(world, from, options),
      color(world.plan.addTarget({TargetRole::Camera}, options.size, options.format, options.samples)),
      depth(world.plan.addTarget({TargetRole::CameraDepth}, options.size, gl::TargetFormat::DepthStencil,
                                 options.samples)),
      recorder(view.recorder(Stage::Opaque)) {
    if (options.transparent)
        recorder.transmittance = 0;
    if (!from.orthographic())
        world.plan.perspectiveDepths[depth] = {from.nearPlane, from.farPlane};
}

void CameraPass::clearOn(Recorder& section) const {
    const glm::vec3 background = shaderColor(world.scene.background, world.scene.colorSpace);
    section.bind({{{color}}, gl::TargetView{depth}});
    section.clear({glm::vec4(view.options.transparent ? glm::vec3(0) : background, 1), true});
}

} // namespace sheen::pipeline
