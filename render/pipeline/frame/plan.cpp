#include "render/pipeline/frame/plan.h"

namespace sheen::pipeline {

std::set<gl::TargetId> Section::reads() const {
    std::set<gl::TargetId> targets;
    for (const gl::Command& command : due()) {
        if (const auto* copy = std::get_if<gl::Copy>(&command))
            targets.insert(copy->from.target);
        const auto* draw = std::get_if<gl::Draw>(&command);
        if (!draw)
            continue;
        for (const glsl::Sampler& sampler : draw->program->samplers) {
            if (const auto* target = std::get_if<gl::TargetId>(draw->texture(gl::UniformName(sampler.textureName))))
                targets.insert(*target);
        }
    }
    return targets;
}

std::set<gl::TargetId> Section::writes() const {
    std::set<gl::TargetId> targets;
    for (const gl::Command& command : due()) {
        if (const auto* copy = std::get_if<gl::Copy>(&command))
            targets.insert(copy->to.target);
        const auto* bind = std::get_if<gl::Bind>(&command);
        if (!bind)
            continue;
        for (const gl::TargetView& color : bind->colors)
            targets.insert(color.target);
        if (bind->depth)
            targets.insert(bind->depth->target);
    }
    return targets;
}

gl::TargetId Plan::addTarget(TargetLabel label, glm::ivec2 size, gl::TargetFormat format, int samples) {
    gl::Target target{
        .width = size.x, .height = size.y, .format = format, .samples = samples, .label = std::move(label)};
    if (format == gl::TargetFormat::DepthStencil)
        target.sampling.filter = assets::Filter::Point;
    return frame.add(std::move(target));
}

void Plan::stopAfter(int draws) {
    int seen = 0;
    for (Section& section : sections) {
        if (section.hidden)
            continue;
        for (const gl::Command& command : section.commands) {
            const bool followsLastDraw = seen > 0 && seen >= draws;
            seen += std::holds_alternative<gl::Draw>(command);
            section.skipped += followsLastDraw || seen > draws;
        }
    }
}

void Plan::report(const Diagnostics& findings) {
    if (findings.empty() || m_reported.contains(&findings.back()))
        return;
    m_reported.insert(&findings.back());
    appendUnique(diagnostics, findings);
}

} // namespace sheen::pipeline
