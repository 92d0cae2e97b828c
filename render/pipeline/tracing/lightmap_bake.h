#pragma once

#include "render/pipeline/tracing/lightmap_filter.h"
#include "render/pipeline/tracing/path_tracer.h"

#include <atomic>

namespace sheen::pipeline {

/// Gathers a static scene's light, sample by sample. The result depends only on how many were taken.
class LightmapBake {
public:
    /// After a stop it is incomplete, and must be thrown away.
    LightmapBake(const std::shared_ptr<const StaticScene>& scene, const std::stop_token& stop);

    /// How many each texel gets in the end: fewer than the settings say if there are very many texels.
    int sampleCount() const { return m_sampleCount; }

    /// Goes on until each texel has that many. `progress` follows the share of the whole that is done.
    void gather(int samples, const std::stop_token& stop, std::atomic<float>& progress);
    /// For after a gather() that was not stopped.
    BakedLight result() const;

private:
    struct Sums {
        Gathered direct{0};
        Gathered indirect{0};
        int inside = 0; ///< Paths that began inside an object.
    };

    int directSamplesOf(int samples) const;
    bool liesInTheOpen(int place) const;
    void addSample(int place, int sample);

    std::shared_ptr<const PathTracer> m_tracer;
    const StaticScene& m_scene;
    std::vector<Texel> m_texels;
    Seams m_seams;
    BakedLight m_constant; ///< The parts of the result that gathering does not change.
    int m_sampleCount = 0;
    std::vector<Sums> m_sums;
    std::vector<int> m_samplesOfRun; ///< Threads take the texels in runs.
    std::atomic<std::int64_t> m_done = 0;
};

} // namespace sheen::pipeline
