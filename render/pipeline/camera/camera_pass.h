#pragma once

#include "render/pipeline/camera/view.h"
#include "render/pipeline/environment/environment.h"

namespace sheen::pipeline {

/// Records one view into its colour and depth targets. Each pipeline has its own kind.
class CameraPass {
public:
    CameraPass(World& seen, Environment& surroundings, const Viewpoint& from, const ViewOptions& options);
    virtual ~CameraPass() = default;

    /// Draws the objects and the sky, and leaves `recorder` open.
    virtual void drawScene() = 0;
    /// Has the screen textures that a draw of `recorder` needs drawn before it.
    virtual void provide(const Needs& needs) = 0;
    virtual gl::TargetId depthTexture() = 0;
    /// For draws that no light is chosen for, such as an effect's.
    virtual gl::UniformsPtr mainLightUniforms() = 0;

    void bindTargets() { recorder.bind({{{color}}, gl::TargetView{depth}}); }
    /// Binds the targets and clears them, to the background colour unless the picture is transparent.
    void clearOn(Recorder& section) const;

    World& world;
    Environment& environment;
    const View view;
    const gl::TargetId color;
    const gl::TargetId depth;
    gl::UniformsPtr grabTextures = std::make_shared<gl::Uniforms>(); ///< Those that have been filled so far.
    /// Stays open until the effects are recorded, so that whatever they ask for is drawn before it.
    Recorder recorder;
};

} // namespace sheen::pipeline
