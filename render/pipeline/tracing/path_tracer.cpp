#include "render/pipeline/tracing/path_tracer.h"

namespace sheen::pipeline {

glm::vec3 PathTracer::shadowed(const BakedLamp& lamp, const LampSample& sample, glm::vec3 point) const {
    if (!lamp.castsShadows())
        return sample.light;
    // It stops short, since a light often lies in the very plane of a ceiling.
    const float length = sample.distance * 0.998f - clearanceAt(point);
    return sample.light * m_rays.transmittance({point, sample.direction, length});
}

/// One shadow ray stands for all the lamps: each is chosen as often as its share of the unshadowed light.
glm::vec3 PathTracer::lampLightAt(glm::vec3 point, const Hit& hit, Sampler& sampler) const {
    const BakedLamp* chosen = nullptr;
    LampSample chosenSample;
    float total = 0;
    const glm::vec2 pair = sampler.pair();
    for (const BakedLamp& lamp : scene().lamps) {
        if (!scene::holdsLayer(lamp.source.cullingMask, hit.body->layer))
            continue;
        LampSample sample = lamp.sampleFrom(point, pair);
        sample.light *= glm::dot(sample.direction, hit.normal) * lamp.source.bounceIntensity;
        const float weight = luminanceOf(sample.light);
        if (!(weight > 0))
            continue;
        total += weight;
        if (sampler.number() * total < weight) {
            chosen = &lamp;
            chosenSample = sample;
        }
    }
    return chosen ? shadowed(*chosen, chosenSample, point) * (total / luminanceOf(chosenSample.light)) : glm::vec3(0);
}

PathTracer::Path PathTracer::follow(Ray ray, Sampler& sampler) const {
    const scene::Baking& settings = scene().settings;
    Path path;
    glm::vec3 kept(1);
    for (int bounce = 0;; ++bounce) {
        const std::optional<Hit> hit = m_rays.cast(ray, sampler.number());
        if (!hit) {
            path.radiance += kept * scene().sky.from(ray.direction);
            return path;
        }
        if (hit->isBack) {
            path.endsInside = bounce == 0;
            return path;
        }
        path.radiance += kept * hit->surface->emission;
        kept *= hit->surface->albedo * (bounce == 0 ? settings.indirectIntensity : 1);
        if (bounce == settings.bounces || !(luminanceOf(kept) > 1e-4f))
            return path;
        const glm::vec3 reached = ray.origin + ray.direction * hit->distance;
        const glm::vec3 point = reached + hit->normal * (clearanceAt(reached) + 1e-6f * hit->distance);
        path.radiance += kept * lampLightAt(point, *hit, sampler);
        ray = {point, cosineDirection(hit->normal, sampler.pair())};
    }
}

} // namespace sheen::pipeline
