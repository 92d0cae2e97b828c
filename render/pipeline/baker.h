#pragma once

#include "render/pipeline/environment/environment.h"
#include "render/pipeline/frame/plan_runner.h"

#include <list>

namespace sheen::pipeline {

/// Renders scenes into cube textures, in frames of their own, and keeps them while their inputs stay the same.
class Baker {
public:
    Baker(Engine& engine, gl::Device& device, PlanRunner& runner)
        : m_engine(engine), m_device(device), m_runner(runner) {}

    /// The sky and probes of a scene, baked at time 0. Faults are added to `diagnostics`.
    CubeSources sources(const scene::Scene& scene, Diagnostics& diagnostics);

    /// The whole scene at its own time, in linear light.
    Result<assets::TexturePtr> bake(const scene::Scene& scene, glm::vec3 position, int resolution);

    /// Drops the cubes that several frames have not asked for.
    void beginFrame();

private:
    struct Request {
        WorldOptions world;
        glm::vec3 position{0};
        int resolution = 0;
        bool isSky = false;
    };
    struct Baked {
        Fingerprint fingerprint;
        BakedCube contents;
        int idleFrames = 0;
    };

    const BakedCube* sky(const scene::Scene& scene, Diagnostics& diagnostics);
    assets::TexturePtr probe(const scene::Scene& scene, int index, Diagnostics& diagnostics);
    const BakedCube* cube(const scene::Scene& scene, Request request, Diagnostics& diagnostics);

    Engine& m_engine;
    gl::Device& m_device;
    PlanRunner& m_runner;
    std::list<Baked> m_baked;
};

} // namespace sheen::pipeline
