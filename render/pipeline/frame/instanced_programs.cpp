#include "render/pipeline/frame/instanced_programs.h"

#include "render/gl/instancing.h"

namespace sheen::pipeline {

InstancedPrograms::InstancedPrograms()
    : m_programs([](const glsl::Program& program, const std::monostate&) {
          const std::shared_ptr<const glsl::Program> changed = gl::withInstanceArrays(program);
          return changed ? changed : std::make_shared<const glsl::Program>(program);
      }) {}

void InstancedPrograms::apply(Plan& plan) {
    m_programs.apply(plan, [](const gl::Draw& draw) {
        return draw.instances.rows.empty() ? std::nullopt : std::optional(std::monostate());
    });
}

} // namespace sheen::pipeline
