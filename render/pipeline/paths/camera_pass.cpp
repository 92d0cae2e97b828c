#include "render/pipeline/paths/camera_pass.h"

namespace sheen::pipeline {

CameraPass::CameraPass(World& seen, Environment& surroundings, const Viewpoint& from, const ViewOptions& options)
    : world(seen), environment(surroundings), view(world, from, options), screen(view), shadows(view, screen),
      color(world.plan.addTarget("Camera", options.size, options.format, options.samples)),
      depth(world.plan.addTarget("Camera depth", options.size, gl::TargetFormat::DepthStencil, options.samples)),
      canvas(view.canvas("Opaque")) {
    canvas.shared.push_back(screen.uniforms());
    if (options.transparent)
        canvas.transmittance = 0;
    if (!from.orthographic())
        world.plan.perspectiveDepths[depth] = {from.nearPlane, from.farPlane};
}

void CameraPass::drawError(const Item& item) {
    canvas.drawReplaced(item, {"Error", "Error"});
}

} // namespace sheen::pipeline
