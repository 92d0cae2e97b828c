#pragma once

#include "render/pipeline/frame/derived_programs.h"

#include <variant>

namespace sheen::pipeline {

/// Gives draws that have instances a program that can draw many in one call, where there is one.
class InstancedPrograms {
public:
    InstancedPrograms();

    void apply(Plan& plan);

private:
    DerivedPrograms<std::monostate> m_programs;
};

} // namespace sheen::pipeline
