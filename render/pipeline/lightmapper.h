#pragma once

#include "render/pipeline/bake_job.h"
#include "render/pipeline/baker.h"
#include "render/pipeline/frame/bake_request.h"
#include "render/pipeline/lightmaps/static_outline.h"
#include "render/pipeline/tracing/atlas.h"

namespace sheen::pipeline {

/// Finds the baked light for a frame. It starts a bake when the static part of a scene is new, and keeps the last few.
class Lightmapper {
public:
    Lightmapper(MaterialCache& materials, gl::Device& device, PlanRunner& runner, Baker& baker)
        : m_materials(materials), m_device(device), m_runner(runner), m_baker(baker) {}

    /// `viewer` tells apart the views that refine in the background, such as those of two documents. `bakes` is given
    /// the sky, if that lights the scene. It fails only when the machine does, or the wait is stopped.
    Result<FrameBake> provide(const scene::Scene& scene, const BakeRequest& request, const std::string& viewer,
                              Bakes& bakes);

private:
    using OutlinePtr = std::shared_ptr<const StaticOutline>;

    struct Entry {
        OutlinePtr outline;
        std::shared_ptr<BakeJob> job; ///< Null if the scene is over a limit.
        Diagnostics diagnostics;
    };
    struct Viewer {
        std::string name;
        FrameBake last;
        OutlinePtr wanted;
        std::chrono::steady_clock::time_point wantedSince;
    };

    /// What decides whether a scene needs a bake, which takes a look at every object.
    struct BakeNeed {
        scene::Table<scene::Object> objects;
        scene::Baking baking;
        assets::TextureSource picture;
    };

    Viewer& viewerCalled(const std::string& name);
    bool isKnown(const OutlinePtr& outline) const;
    // These need the world only for an outline that is not known.
    Result<Entry> entryFor(std::optional<World>& world, const OutlinePtr& outline);
    Result<FrameBake> finish(std::optional<World>& world, const OutlinePtr& outline, const BakeRequest& request);
    Result<FrameBake> follow(std::optional<World>& world, const OutlinePtr& outline, Viewer& viewer);

    Result<void> drawSurfaces(World& world, StaticScene& scene);

    MaterialCache& m_materials;
    gl::Device& m_device;
    PlanRunner& m_runner;
    Baker& m_baker;
    AtlasLayout m_layout;
    // In both, the one that was used last comes first.
    std::list<Entry> m_entries;
    std::list<Viewer> m_viewers;
    BakedLightPtr m_lastLight;
    std::optional<BakeNeed> m_unbaked; ///< Of the last scene that needed none.
    OutlinePtr m_outline;              ///< The last frame's.
    std::optional<WorldBasis> m_basis; ///< Of that.
};

} // namespace sheen::pipeline
