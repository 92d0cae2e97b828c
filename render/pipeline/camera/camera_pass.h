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
    /// Runs the effects over the picture, and returns the target that holds the result.
    virtual gl::TargetId drawAfterScene(gl::TargetId picture) = 0;

    /// Has the screen textures that a draw of `recorder` needs drawn before it.
    virtual void provide(const Needs& needs) = 0;

    /// The depth target beside which the pass's pixels match the picture's, for the value probe.
    virtual gl::TargetId depthDrawnWith(const passes::PassPtr& pass) = 0;
    virtual KeywordMask effectKeywords(const passes::Pass& pass) = 0;
    virtual gl::UniformsPtr effectLighting() = 0;

    /// Draws the item as magenta, in place of a pass that has errors.
    void drawError(const Item& item) { recorder.drawReplaced(item, internal::error); }

    void bindTargets(std::optional<glm::ivec4> scissor = {}) {
        recorder.bind({.colors = {{color}}, .depth = gl::TargetView{depth}, .scissor = scissor});
    }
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
