#include "render/pipeline/effects/present.h"

#include "render/pipeline/camera/screen_textures.h"
#include "render/pipeline/frame/plan_runner.h"
#include "render/pipeline/frame/uniform_names.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <climits>
#include <set>

namespace sheen::pipeline {
namespace {

bool isFloatFormat(gl::TargetFormat format) {
    return format == gl::TargetFormat::Rgba16F || format == gl::TargetFormat::Rgba32F;
}

/// Binds a new output target, and returns the uniforms that draw `source` into it.
std::shared_ptr<gl::Uniforms> beginOutput(World& world, Canvas& canvas, gl::TargetId source,
                                          const RenderOptions& options) {
    const gl::TargetFormat format = world.plan.frame[source].format;
    const bool holdsLight = isFloatFormat(format) || format == gl::TargetFormat::Srgb8;
    const auto inputs = textureUniforms(names::mainTexture, resolved(world, canvas, source));
    inputs->set(gl::UniformName("_EncodeSrgb"), world.linear() && holdsLight && !options.floatOutput ? 1.0f : 0.0f);
    world.plan.frame.output =
        world.plan.addTarget("Output", {options.width, options.height},
                             options.floatOutput ? gl::TargetFormat::Rgba32F : gl::TargetFormat::Rgba8);
    canvas.bind({{{world.plan.frame.output}}});
    return inputs;
}

/// The state of the targets once the draws within a limit have run.
struct FrameSoFar {
    std::optional<gl::TargetId> current;
    std::set<gl::TargetId> written;
};

FrameSoFar frameWithin(const Plan& plan, int drawLimit) {
    FrameSoFar state;
    int drawsLeft = drawLimit >= 0 ? drawLimit : INT_MAX;
    for (const Section& section : plan.sections) {
        if (section.hidden) {
            if (section.fills)
                state.written.insert(*section.fills);
            continue;
        }
        for (const gl::Command& command :
             std::span(section.commands).first(commandsWithin(section.commands, drawsLeft))) {
            if (const auto* copy = std::get_if<gl::Copy>(&command))
                state.written.insert(copy->to.target);
            const auto* bind = std::get_if<gl::Bind>(&command);
            if (!bind)
                continue;
            for (const gl::TargetView& color : bind->colors)
                state.written.insert(color.target);
            if (bind->depth)
                state.written.insert(bind->depth->target);
            state.current = bind->colors.empty() ? bind->depth->target : bind->colors[0].target;
        }
    }
    return state;
}

std::optional<gl::TargetId> targetNamed(const gl::Frame& frame, const std::string& name) {
    const auto found = std::ranges::find(frame.targets, name, &gl::Target::name);
    return found == frame.targets.end() ? std::nullopt : std::optional(gl::TargetId(found - frame.targets.begin()));
}

} // namespace

gl::TargetId resolved(World& world, Canvas& canvas, gl::TargetId target) {
    const gl::Target source = world.plan.frame[target];
    if (source.samples <= 1)
        return target;
    const gl::TargetId copy = world.plan.addTarget(source.name + ", resolved", sizeOf(source), source.format);
    canvas.copy(target, copy);
    return copy;
}

gl::TargetId presentResult(World& world, gl::TargetId result, std::optional<gl::TargetId> transmittance,
                           const RenderOptions& options) {
    if (!transmittance && isFloatFormat(world.plan.frame[result].format) == options.floatOutput)
        return result;
    Canvas canvas(world, "Output", {});
    const auto inputs = beginOutput(world, canvas, result, options);
    if (transmittance)
        inputs->setTexture(gl::UniformName("_Transmittance"), *transmittance);
    canvas.drawScreen({"Present", transmittance ? "Transparent" : "Color"}, 0, {inputs});
    canvas.finish({.hidden = true});
    return world.plan.frame.output;
}

std::optional<gl::TargetId> presentInspected(World& world, const RenderOptions& options) {
    if (options.drawLimit < 0 && options.showTarget.empty())
        return std::nullopt;
    Plan& plan = world.plan;
    const FrameSoFar soFar = frameWithin(plan, options.drawLimit);
    std::optional<gl::TargetId> shown = targetNamed(plan.frame, options.showTarget);
    if (!shown && options.drawLimit >= 0)
        shown = soFar.current;
    if (!shown)
        return std::nullopt;

    const gl::Target target = plan.frame[*shown];
    Canvas canvas(world, "Output", {});
    const auto inputs = beginOutput(world, canvas, *shown, options);
    canvas.clear({glm::vec4(0, 0, 0, 1)});
    if (soFar.written.contains(*shown)) {
        const auto planes = plan.perspectiveDepths.find(*shown);
        const glm::vec2 range = planes != plan.perspectiveDepths.end() ? planes->second : glm::vec2(0);
        inputs->set(gl::UniformName("_Depth"), glm::vec4(range, 0, isDepthFormat(target.format) ? 1 : 0));
        const glm::ivec2 room(options.width, options.height);
        const glm::vec2 shape = target.cube ? glm::vec2(2, 1) : glm::vec2(sizeOf(target));
        canvas.bind({.colors = {{plan.frame.output}}, .viewport = fittedViewport(shape, room)});
        canvas.drawScreen({"Present", target.cube ? "InspectCube" : "Inspect"}, 0, {inputs});
    }
    canvas.finish({.hidden = true});
    return plan.frame.output;
}

glm::ivec4 fittedViewport(glm::vec2 shape, glm::ivec2 room) {
    const glm::ivec2 size = glm::max(glm::round(shape * std::min(room.x / shape.x, room.y / shape.y)), 1.0f);
    return {(room - size) / 2, size};
}

} // namespace sheen::pipeline
