#pragma once

#include "render/pipeline/tracing/path_tracer.h"

#include <mutex>

namespace sheen::pipeline {

/// Light probes on an endless grid. Each is traced when an object first comes near it.
class ProbeGrid : public LightProbes {
public:
    explicit ProbeGrid(std::shared_ptr<const PathTracer> tracer) : m_tracer(std::move(tracer)) {}

    /// Blends those of the eight around the point that no wall hides from it.
    std::optional<Harmonics> at(glm::vec3 point) const override;

private:
    /// Empty inside an object.
    std::optional<Harmonics> trace(glm::vec3 point) const;
    std::optional<Harmonics> probeAt(glm::vec3 point) const;

    std::shared_ptr<const PathTracer> m_tracer;
    mutable std::mutex m_mutex;
    mutable std::map<std::array<float, 3>, std::optional<Harmonics>> m_probes;
};

} // namespace sheen::pipeline
