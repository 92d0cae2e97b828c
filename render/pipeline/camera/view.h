#pragma once

#include "render/pipeline/frame/viewpoint.h"
#include "render/pipeline/world/recorder.h"

namespace sheen::pipeline {

/// What effects remember of earlier frames.
struct EffectMemory {
    History history = History::Advance;
    FeedbackLine line;
    std::set<std::string> kept; ///< The keys of the targets that those have left.
};

struct ViewOptions {
    glm::ivec2 size{1};
    gl::TargetFormat format = gl::TargetFormat::Rgba8;
    int samples = 1;
    bool transparent = false;
    bool drawsSky = true;
    bool drawsSun = true; ///< As in Unity, the sky that lights a scene has none: the light itself stands for it.
    std::optional<EffectMemory> effects; ///< A view without it, such as a bake, has no effects.
};

/// What a camera sees of the world, in drawing order.
struct View {
    View(World& seen, const Viewpoint& from, const ViewOptions& chosen);

    /// A recorder that draws through this camera.
    Recorder recorder(Stage stage) const;

    /// The pixels in which the box may show, as x, y, width and height. None if it reaches behind the camera.
    std::optional<glm::ivec4> areaOf(const assets::Bounds& box) const;

    World& world;
    const Viewpoint viewpoint;
    const Frustum frustum;
    const ViewOptions options;
    const gl::UniformsPtr camera;
    const gl::UniformsPtr matrices;
    std::vector<const Item*> gBuffer; ///< Those that the deferred or prepass path takes.
    std::vector<const Item*> opaque;  ///< The other ones, up to queue 2500.
    std::vector<const Item*> transparent;
    // How deep into the view their bounds reach.
    float farthestOpaque = 0;
    float farthestTransparent = 0;
};

/// Eight bits a channel, encoded as the world's colour space needs.
gl::TargetFormat ldrFormat(const World& world);

} // namespace sheen::pipeline
