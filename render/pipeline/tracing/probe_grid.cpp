#include "render/pipeline/tracing/probe_grid.h"

namespace sheen::pipeline {

std::optional<Harmonics> ProbeGrid::trace(glm::vec3 point) const {
    const StaticScene& scene = m_tracer->scene();
    constexpr int lampSamples = 32;
    Harmonics light;
    int inside = 0;
    // All probes share their random numbers, so that neighbours differ by their places and not by noise.
    for (int index = 0; index < scene.probePaths; ++index) {
        Sampler sampler(scene.settings.seed, 0, index);
        const float height = 1 - (2 * static_cast<float>(index) + 1) / static_cast<float>(scene.probePaths);
        const float turn = glm::fract(static_cast<float>(index) * glm::golden_ratio<float>());
        const glm::vec3 direction = pointOnDisc({0, 1, 0}, {1 - height * height, turn}) + glm::vec3(0, height, 0);
        const PathTracer::Path path = m_tracer->follow({point, direction}, sampler);
        // The cosine lobe's mean over the sphere is a quarter.
        light.addCosineLobe(direction, path.radiance * (4 / static_cast<float>(scene.probePaths)));
        inside += path.endsInside;
    }
    // From inside a box that is sunk in the floor, nearly half of the view is the front of that floor.
    if (inside > scene.probePaths * 9 / 20)
        return std::nullopt;
    for (const BakedLamp& lamp : scene.lamps) {
        for (int index = 0; index < lampSamples && lamp.source.effectiveMode() == scene::LightMode::Baked; ++index) {
            const LampSample sample = lamp.sampleFrom(point, Sampler(scene.settings.seed, 0, index).pair());
            if (sample.light != glm::vec3(0))
                light.addLight(sample.direction, m_tracer->shadowed(lamp, sample, point) / float{lampSamples});
        }
    }
    return light;
}

std::optional<Harmonics> ProbeGrid::probeAt(glm::vec3 point) const {
    const std::scoped_lock lock(m_mutex);
    constexpr std::size_t mostKept = 200'000;
    if (m_probes.size() > mostKept)
        m_probes.clear();
    const auto [found, isNew] = m_probes.try_emplace({point.x, point.y, point.z});
    if (isNew)
        found->second = trace(point);
    return found->second;
}

std::optional<Harmonics> ProbeGrid::at(glm::vec3 point) const {
    // Embree takes no larger coordinates.
    if (!(glm::length(point) < 1e17f))
        return std::nullopt;
    const float spacing = m_tracer->scene().settings.probeSpacing;
    // Probes stand at the middles of cells, since floors and walls tend to lie at round numbers.
    const glm::vec3 cell = glm::floor(point / spacing - 0.5f);
    const glm::vec3 within = point / spacing - 0.5f - cell;
    Harmonics blend;
    float total = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 step(corner & 1, corner >> 1 & 1, corner >> 2);
        const glm::vec3 shares = glm::mix(1.0f - within, within, step);
        const float weight = shares.x * shares.y * shares.z;
        const glm::vec3 place = (cell + step + 0.5f) * spacing;
        const float distance = glm::distance(point, place);
        const std::optional<Hit> wall =
            distance > 0 ? m_tracer->rays().cast({point, (place - point) / distance, distance + spacing / 100})
                         : std::nullopt;
        // Only a front hides it, so a point inside an object takes the probes around that.
        if (const std::optional<Harmonics> probe =
                weight > 0 && (!wall || wall->isBack) ? probeAt(place) : std::nullopt) {
            blend.add(*probe, weight);
            total += weight;
        }
    }
    if (!(total > 0))
        return probeAt(point);
    blend.scale(1 / total);
    return blend;
}

} // namespace sheen::pipeline
