#include "render/pipeline/builtin/builtin_camera.h"

#include "render/pipeline/builtin/deferred.h"
#include "render/pipeline/builtin/forward.h"
#include "render/pipeline/builtin/prepass.h"
#include "render/pipeline/camera/sky.h"
#include "render/pipeline/effects/effect_chain.h"

namespace sheen::pipeline {

BuiltinCamera::BuiltinCamera(World& seen, Environment& surroundings, const Viewpoint& from, const ViewOptions& options)
    : CameraPass(seen, surroundings, from, options), main(mainLight(world.lights)), lights(world), screen(view),
      shadows(view, screen, lights) {
    recorder.shared.push_back(screen.uniforms());
}

void BuiltinCamera::drawScene() {
    if (view.gBuffer.empty()) {
        clearOn(recorder);
    } else {
        Recorder first = view.recorder(Stage::GBuffer);
        clearOn(first);
        first.finish();
        if (world.options.path == scene::RenderPath::Deferred)
            drawDeferred(*this);
        else
            drawPrepass(*this);
    }

    ForwardRenderer forward(*this);
    recorder.stage = Stage::Opaque;
    forward.draw(view.opaque);
    // A baked light is a sun too.
    if (view.options.drawsSky)
        drawSky(*this, *lights.of(sunOf(world.allLights)).uniforms);
    recorder.stage = Stage::Transparent;
    forward.draw(view.transparent);
}

gl::TargetId BuiltinCamera::drawAfterScene(gl::TargetId picture) {
    return drawEffects(*this, picture, scene::FrameEvent::BeforeOpaques, scene::FrameEvent::AfterPostProcessing);
}

gl::TargetId BuiltinCamera::depthDrawnWith(const passes::PassPtr& pass) {
    return pass->lightMode() == passes::builtin::shadowCaster ? screen.depth() : depth;
}

} // namespace sheen::pipeline
