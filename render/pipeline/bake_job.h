#pragma once

#include "render/compiler/source/diagnostic.h"
#include "render/pipeline/lighting/baked_light.h"

#include <condition_variable>
#include <functional>
#include <thread>

namespace sheen::pipeline {

class LightmapBake;
struct StaticScene;

/// Bakes one static scene on threads of its own. Any thread may call it.
class BakeJob {
public:
    struct Status {
        BakedLightPtr light; ///< The best so far; null at first.
        float progress = 0;
        bool isFinished = false;
        bool isCancelled = false;
        std::optional<Diagnostic> failure;
    };

    explicit BakeJob(std::shared_ptr<const StaticScene> scene);
    ~BakeJob();

    const StaticScene& scene() const { return *m_scene; }
    Status status() const;

    /// Goes on from where it was, unless it is cancelled. It hands out rough results on its way.
    void start();
    /// Stops until the next start().
    void pause();
    /// A cancelled bake keeps what it has.
    void setCancelled(bool cancelled);
    /// Returns when it has finished, even if it was cancelled, or when `keepsWaiting(progress)` gives false.
    void finish(const std::function<bool(float)>& keepsWaiting);

private:
    void launch(bool showsSteps);
    void work(const std::stop_token& stop, bool showsSteps);

    const std::shared_ptr<const StaticScene> m_scene;
    // Only the running thread touches these three.
    std::unique_ptr<LightmapBake> m_bake;
    int m_samplesBegun = 0;
    int m_samplesShown = 0;

    std::atomic<float> m_progress = 0;
    mutable std::mutex m_mutex;
    std::condition_variable m_finished;
    Status m_status;
    std::jthread m_thread;
};

/// The baked light that a frame is drawn with.
struct FrameBake {
    BakedLightPtr light;          ///< Null when there is none, or none yet.
    std::shared_ptr<BakeJob> job; ///< Null when Sheen has nothing to bake.
    bool isFinal = true;          ///< A later frame of the same scene would have no better.
    bool isOutdated = false;      ///< The job is that of the scene as it was. A later frame starts the new one.
    Diagnostics diagnostics;
};

} // namespace sheen::pipeline
