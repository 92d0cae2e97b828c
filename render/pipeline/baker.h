#pragma once

#include "render/pipeline/environment/environment.h"
#include "render/pipeline/plan_runner.h"
#include "render/pipeline/world/world_basis.h"

#include <list>

namespace sheen::pipeline {

/// Renders scenes into cube textures, in frames of their own, and keeps them while their inputs stay the same.
class Baker {
public:
    Baker(MaterialCache& materials, gl::Device& device, PlanRunner& runner)
        : m_materials(materials), m_device(device), m_runner(runner) {}

    /// Adds those of `wanted` that the scene has a use for and `bakes` lacks, as they are at time 0.
    void provide(Bakes& bakes, const scene::Scene& scene, const std::set<int>& wanted, const BakedLightPtr& light = {});
    /// The whole scene at its own time, in linear light.
    Result<assets::TexturePtr> bake(const scene::Scene& scene, glm::vec3 position, int resolution,
                                    const BakedLightPtr& light);

    /// Drops the cubes that several frames have not asked for.
    void beginFrame();

private:
    /// What a cube of provide() depends on beside its world.
    struct Origin {
        int probe = noProbe;
        BakedLightPtr light;
        assets::TexturePtr sky;

        bool operator==(const Origin&) const = default;
    };
    struct Request {
        WorldOptions world;
        glm::vec3 position{0};
        int resolution = 0;
        bool isSky = false;
        std::optional<Origin> origin;
    };
    struct Baked {
        Fingerprint fingerprint;
        BakedCube contents;
        int idleFrames = 0;
        // While these hold, it need not even be planned again.
        std::optional<Origin> origin;
        std::optional<WorldBasis> basis;
    };

    Request probeRequest(const scene::Scene& scene, int index, const BakedLightPtr& light);
    /// `bakes` is given the sky, if the cube needs that.
    BakedCube cube(const scene::Scene& scene, Request request, Bakes& bakes);
    Result<assets::TexturePtr> render(Plan& plan, const std::vector<gl::TargetId>& faces);

    MaterialCache& m_materials;
    gl::Device& m_device;
    PlanRunner& m_runner;
    std::list<Baked> m_baked;
};

} // namespace sheen::pipeline
