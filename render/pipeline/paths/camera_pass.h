#pragma once

#include "render/pipeline/environment/environment.h"
#include "render/pipeline/shadows/shadows.h"

namespace sheen::pipeline {

/// What the render paths share while they draw one view into its colour and depth targets.
struct CameraPass {
    CameraPass(World& seen, Environment& surroundings, const Viewpoint& from, const ViewOptions& options);

    void bindTargets() { canvas.bind({{{color}}, gl::TargetView{depth}}); }

    /// Draws the item as magenta, in place of a pass that has errors.
    void drawError(const Item& item);

    World& world;
    Environment& environment;
    const View view;
    ScreenTextures screen;
    Shadows shadows;
    const gl::TargetId color;
    const gl::TargetId depth;
    gl::UniformsPtr grabTextures = std::make_shared<gl::Uniforms>(); ///< Those that have been filled so far.
    /// Stays open until the effects are recorded, so that whatever they ask for is drawn before it.
    Canvas canvas;
};

} // namespace sheen::pipeline
