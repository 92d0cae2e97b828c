#pragma once

#include "editor/preview/last_good_shaders.h"
#include "editor/preview/preview.h"

// The part of the preview that runs on a render thread. A job shares nothing with the next, so it can be left behind.
namespace sheen::editor {

struct FrameJob {
    scene::Scene scene;
    bool isSameScene = false; ///< Only the camera, the time or the size differs from the frame before.
    std::optional<scene::Scene> other;
    std::optional<ValueProbe> probe;
    pipeline::RenderOptions options;
    LastGoodShaders lastGood;
};

struct FinishedFrame {
    ShotPtr shot;
    ShotPtr otherShot;
    bool stale = false;
    LastGoodShaders lastGood;
};

Result<FinishedFrame> drawFrame(FrameJob job, pipeline::Renderer& renderer);

/// Fills the store with the meshes, textures and translated programs that a first frame of the scene is likely to need.
void prepareWithoutDriver(const scene::Scene& scene, assets::AssetStore& store);

/// Whether the newest code of `scene` has no use for the program that the driver is compiling. Code with errors has no
/// picture to show sooner, so it does not count.
bool isObsolete(const gl::Activity::Status& compiling, const scene::Scene& scene, assets::AssetStore& store);

} // namespace sheen::editor
