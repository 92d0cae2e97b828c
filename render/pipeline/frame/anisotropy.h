#pragma once

#include "render/compiler/glsl/anisotropic_reads.h"
#include "render/pipeline/frame/derived_programs.h"

namespace sheen::pipeline {

/// Anisotropic filtering for drivers that have none of use.
class AnisotropyEmulation {
public:
    /// Changes the program of each draw that reads a texture anisotropically.
    void apply(Plan& plan);

private:
    DerivedPrograms<glsl::TapCounts> m_programs{glsl::withAnisotropicReads};
};

} // namespace sheen::pipeline
