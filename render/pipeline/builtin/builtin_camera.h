#pragma once

#include "render/pipeline/builtin/shadows.h"
#include "render/pipeline/camera/camera_pass.h"

namespace sheen::pipeline {

/// What the built-in pipeline's render paths share while they draw one view.
class BuiltinCamera : public CameraPass {
public:
    BuiltinCamera(World& seen, Environment& surroundings, const Viewpoint& from, const ViewOptions& options);

    void drawScene() override;
    void provide(const Needs& needs) override { screen.provide(needs); }
    gl::TargetId depthTexture() override { return screen.depth(); }
    gl::UniformsPtr mainLightUniforms() override { return lights.of(main).uniforms; }

    /// Draws the item as magenta, in place of a pass that has errors.
    void drawError(const Item& item) { recorder.drawReplaced(item, internal::error); }

    const Light* const main;
    PixelLights lights;
    ScreenTextures screen;
    Shadows shadows;
};

} // namespace sheen::pipeline
