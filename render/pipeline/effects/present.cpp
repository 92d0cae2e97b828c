#include "render/pipeline/effects/present.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <set>

namespace sheen::pipeline {
namespace {

bool isFloatFormat(gl::TargetFormat format) {
    return format == gl::TargetFormat::Rgba16F || format == gl::TargetFormat::Rgba32F;
}

/// Binds a new output target, and returns the uniforms that draw `source` into it.
std::shared_ptr<gl::Uniforms> beginOutput(World& world, Recorder& recorder, gl::TargetId source,
                                          const RenderOptions& options) {
    const gl::TargetFormat format = world.plan.frame[source].format;
    const bool holdsLight = isFloatFormat(format) || format == gl::TargetFormat::Srgb8;
    const auto inputs = gl::textureUniforms("_MainTex", resolved(world, recorder, source));
    inputs->set("_EncodeSrgb", world.linear() && holdsLight && !options.floatOutput ? 1.0f : 0.0f);
    world.plan.frame.output =
        world.plan.addTarget({TargetRole::Scratch, -1, "Output"}, {options.width, options.height},
                             options.floatOutput ? gl::TargetFormat::Rgba32F : gl::TargetFormat::Rgba8);
    recorder.bind({{{world.plan.frame.output}}});
    return inputs;
}

/// What the last due command draws into.
std::optional<gl::TargetId> lastBound(const Plan& plan) {
    std::optional<gl::TargetId> target;
    for (const Section& section : plan.sections) {
        for (const gl::Command& command : section.due()) {
            if (const auto* bind = std::get_if<gl::Bind>(&command); bind && !section.hidden)
                target = bind->colors.empty() ? bind->depth->target : bind->colors[0].target;
        }
    }
    return target;
}

std::optional<gl::TargetId> findTarget(const gl::Frame& frame, const std::optional<TargetLabel>& label) {
    const auto found =
        std::ranges::find_if(frame.targets, [&](const gl::Target& target) { return labelOf(target) == label; });
    return found == frame.targets.end() ? std::nullopt : std::optional(gl::TargetId(found - frame.targets.begin()));
}

} // namespace

gl::TargetId resolved(World& world, Recorder& recorder, gl::TargetId target) {
    const gl::Target source = world.plan.frame[target];
    if (source.samples <= 1)
        return target;
    const gl::TargetId copy = world.plan.addTarget({TargetRole::Scratch, -1, labelOf(source).name() + ", resolved"},
                                                   source.size(), source.format);
    recorder.copy(target, copy);
    return copy;
}

gl::TargetId presentResult(World& world, gl::TargetId result, std::optional<gl::TargetId> transmittance,
                           const RenderOptions& options) {
    if (!transmittance && isFloatFormat(world.plan.frame[result].format) == options.floatOutput)
        return result;
    Recorder recorder(world, Stage::Output, {});
    const auto inputs = beginOutput(world, recorder, result, options);
    if (transmittance)
        inputs->setTexture("_Transmittance", *transmittance);
    recorder.drawScreen(transmittance ? internal::presentTransparent : internal::presentColor, 0, {inputs});
    recorder.finish({.hidden = true});
    return world.plan.frame.output;
}

std::optional<gl::TargetId> presentInspected(World& world, const RenderOptions& options) {
    Plan& plan = world.plan;
    std::optional<gl::TargetId> shown = findTarget(plan.frame, options.showTarget);
    if (!shown && options.drawLimit >= 0)
        shown = lastBound(plan);
    if (!shown)
        return std::nullopt;

    const gl::Target target = plan.frame[*shown];
    Recorder recorder(world, Stage::Output, {});
    const auto inputs = beginOutput(world, recorder, *shown, options);
    recorder.clear({glm::vec4(0, 0, 0, 1)});
    if (std::ranges::any_of(plan.sections, [&](const Section& section) { return section.writes().contains(*shown); })) {
        const auto planes = plan.perspectiveDepths.find(*shown);
        const glm::vec2 range = planes != plan.perspectiveDepths.end() ? planes->second : glm::vec2(0);
        inputs->set("_Depth", glm::vec4(range, 0, target.isDepth() ? 1 : 0));
        const glm::ivec2 room(options.width, options.height);
        const glm::vec2 shape = target.cube ? glm::vec2(2, 1) : glm::vec2(target.size());
        recorder.bind({.colors = {{plan.frame.output}}, .viewport = fittedViewport(shape, room)});
        recorder.drawScreen(target.cube ? internal::inspectCube : internal::inspect, 0, {inputs});
    }
    recorder.finish({.hidden = true});
    return plan.frame.output;
}

glm::ivec4 fittedViewport(glm::vec2 shape, glm::ivec2 room) {
    const glm::ivec2 size = glm::max(glm::round(shape * std::min(room.x / shape.x, room.y / shape.y)), 1.0f);
    return {(room - size) / 2, size};
}

} // namespace sheen::pipeline
