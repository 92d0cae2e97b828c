#pragma once

#include "render/assets/asset_store.h"
#include "render/gl/device.h"
#include "render/pipeline/bake_job.h"
#include "render/pipeline/frame/render_options.h"
#include "render/scene/scene.h"

#include <map>
#include <memory>

namespace sheen::pipeline {

struct Plan;

struct Rendering {
    /// An object whose shader has errors is magenta, and an effect that has them is skipped.
    assets::Image image;
    gl::PicturePtr picture;  ///< In place of the image: see RenderOptions::keepsPicture.
    Diagnostics diagnostics; ///< Notes say when an object or the camera could not use the chosen path, and why.
    std::shared_ptr<const gl::Frame> frame;
    std::vector<double> drawSeconds;
    std::vector<ObjectReport> objects; ///< One for each of the scene's.
    bool animated = false;             ///< The picture depends on time or on the frame before.
    MouseUse mouseUse = MouseUse::None;
    int programsCompiled = 0;
    int shadowMapsDrawn = 0; ///< The others were kept from an earlier frame.
    std::optional<ProbedValues> probed;
    gl::WatchedSamples watched;
    FrameBake bake;
    scene::Settings settings; ///< The scene's, with its pipeline chosen.
};

/// Scene in, picture out, for the window and the command line alike. It belongs to the thread that opened it.
class Renderer {
public:
    static Result<std::unique_ptr<Renderer>> open(assets::AssetStore& store, gl::ContextOpener opener = {});
    ~Renderer();

    /// Fails only when the machine does or the device's activity is stopped; faults in the scene's files are among the
    /// rendering's diagnostics.
    Result<Rendering> render(const scene::Scene& given, const RenderOptions& options);

    /// The scene as seen from `position`, as a cube texture.
    Result<assets::TexturePtr> bakeCubemap(const scene::Scene& given, glm::vec3 position, int resolution);

    /// Runs more commands on the targets of the last render(). See PlanRunner::resume.
    Result<gl::RunReport> resume(Plan& plan);

    gl::Device& device();
    assets::AssetStore& store();

private:
    struct State;
    explicit Renderer(std::unique_ptr<State> state);
    std::unique_ptr<State> m_state;
};

} // namespace sheen::pipeline
