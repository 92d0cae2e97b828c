#pragma once

#include "render/pipeline/environment/environment.h"
#include "render/pipeline/frame/value_probe.h"

namespace sheen::pipeline {

// From a scene to a plan. Nothing here needs a graphics driver.

/// For a scene that has been through scene::withPipelineChosen(), as planFrame() needs it too.
const Pipeline& pipelineOf(const scene::Settings& scene);

/// All that a plan may depend on beside the scene and the options.
struct PlanInputs {
    Bakes bakes;
    BakedLightPtr bakedLight;
    std::set<std::string> keptTargets; ///< The keys of those that earlier frames have left.
    bool runsKernels = false;
    LayoutCache* layouts = nullptr; ///< It only saves time.
};

struct FramePlan {
    Plan plan;                         ///< Its frame's output is the picture.
    std::vector<ObjectReport> objects; ///< One for each of the scene's.
    std::optional<ProbeTargets> valueProbe;
};

FramePlan planFrame(MaterialCache& materials, const scene::Scene& scene, const RenderOptions& options,
                    const PlanInputs& inputs = {});

} // namespace sheen::pipeline
