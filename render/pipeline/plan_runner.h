#pragma once

#include "render/gl/device.h"
#include "render/pipeline/frame/anisotropy.h"
#include "render/pipeline/frame/fingerprint.h"
#include "render/pipeline/frame/folded_programs.h"
#include "render/pipeline/frame/instanced_programs.h"
#include "render/pipeline/frame/texture_units.h"

namespace sheen::pipeline {

struct RunPlan {
    /// Every section but the hidden ones, whether it had to run or not, so that draws keep their numbers.
    std::shared_ptr<const gl::Frame> frame;
    gl::RunReport report;     ///< Times belong to the draws of `frame`.
    int keptTargetsDrawn = 0; ///< Of visible sections.
};

/// Runs plans on the device, leaving out the sections whose kept targets are up to date.
class PlanRunner {
public:
    explicit PlanRunner(gl::Device& device) : m_device(device) {}

    /// Consumes the plan's frame and sections. `redraws` runs those that are visible even if they are up to date.
    Result<RunPlan> run(Plan& plan, bool timeDraws = false, bool redraws = false);

    /// Runs more of the last frame, whose targets the plan has. Consumes its sections.
    Result<gl::RunReport> resume(Plan& plan);

private:
    void fitPrograms(Plan& plan);
    gl::Device& m_device;
    std::map<std::string, Fingerprint> m_kept;
    FoldedPrograms m_folded;
    DerivedPrograms<glsl::RetypedNumber> m_retyped{glsl::withNumber};
    TextureUnits m_textureUnits;
    AnisotropyEmulation m_anisotropy;
    InstancedPrograms m_instanced;
};

} // namespace sheen::pipeline
