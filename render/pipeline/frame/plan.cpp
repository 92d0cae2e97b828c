#include "render/pipeline/frame/plan.h"

namespace sheen::pipeline {

gl::TargetId Plan::addTarget(std::string name, glm::ivec2 size, gl::TargetFormat format, int samples) {
    gl::Target target{.name = std::move(name), .width = size.x, .height = size.y, .format = format, .samples = samples};
    if (format == gl::TargetFormat::DepthStencil)
        target.sampling.filter = assets::Filter::Point;
    return frame.add(std::move(target));
}

void Plan::report(const Diagnostics& findings) {
    if (!findings.empty() && m_reported.insert(&findings.back()).second)
        appendUnique(diagnostics, findings);
}

glm::ivec2 sizeOf(const gl::Target& target) {
    return {target.width, target.height};
}

bool isDepthFormat(gl::TargetFormat format) {
    return format == gl::TargetFormat::DepthStencil || format == gl::TargetFormat::Depth32F;
}

} // namespace sheen::pipeline
