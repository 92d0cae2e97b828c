#include "render/pipeline/planner.h"

#include "render/pipeline/builtin/builtin_pipeline.h"
#include "render/pipeline/effects/baked_light_view.h"
#include "render/pipeline/effects/effect_chain.h"
#include "render/pipeline/effects/guides.h"
#include "render/pipeline/effects/present.h"
#include "render/pipeline/universal/universal_pipeline.h"

namespace sheen::pipeline {
namespace {

WorldOptions worldOptionsOf(const scene::Scene& scene, const RenderOptions& options, const PlanInputs& inputs,
                            Diagnostics& notes) {
    const bool isInspected = options.traced || options.timeDraws || options.drawLimit >= 0;
    WorldOptions chosen{.pipeline = &pipelineOf(scene),
                        .path = scene.path,
                        .time = scene.time,
                        .deltaTime = options.deltaTime,
                        .mouse = options.mouse,
                        .hdr = scene.hdr || options.floatOutput,
                        .layers = scene.camera.cullingMask,
                        .keepShadowMaps = true,
                        .mergesLights = !isInspected && inputs.runsKernels,
                        .bakedLight = inputs.bakedLight};
    chosen.layouts = inputs.layouts;
    chosen.joinsDraws = !isInspected && options.watchedObject < 0 && !options.valueProbe && !options.guides.wireframe;
    if (scene.picture.empty())
        chosen.path = chosen.pipeline->choosePath(scene, notes);
    else
        chosen.layers = 0;
    return chosen;
}

ViewOptions viewOptionsOf(const World& world, const RenderOptions& options, const PlanInputs& inputs) {
    ViewOptions chosen{.size = {options.width, options.height},
                       .format = options.floatOutput ? gl::TargetFormat::Rgba32F
                                 : world.options.hdr ? gl::TargetFormat::Rgba16F
                                                     : ldrFormat(world),
                       .samples = std::max(world.scene.msaa, 1),
                       .transparent = options.transparent,
                       .drawsSky = options.drawsSky && world.scene.camera.showsSky && !options.transparent};
    if (!options.showsBakedLight || !world.scene.picture.empty())
        chosen.effects = {options.drawLimit >= 0 ? History::Hold : options.history, options.feedback,
                          inputs.keptTargets};
    if (scene::usesGBuffer(world.options.path) || !world.scene.picture.empty() || options.valueProbe)
        chosen.samples = 1;
    // A poster's samples would take gigabytes, and its pixels are too small to show steps.
    while (chosen.samples > 1 && std::int64_t{options.width} * options.height * chosen.samples > std::int64_t{1} << 27)
        chosen.samples /= 2;
    return chosen;
}

void watchDrawsOf(int object, Plan& plan) {
    for (Section& section : plan.sections) {
        for (gl::Command& command : section.commands) {
            if (auto* draw = std::get_if<gl::Draw>(&command))
                draw->isWatched = labelOf(*draw).showsObject() && labelOf(*draw).object == object &&
                                  (draw->state.blend[0].colorMask & lab::colorChannels) != 0;
        }
    }
}

FramePlan planWithWishes(MaterialCache& materials, const scene::Scene& scene, const RenderOptions& options,
                         const PlanInputs& inputs, VariantWishes* wishes) {
    FramePlan planned;
    Plan& plan = planned.plan;
    plan.folding = options.folding;
    plan.retyped = options.retyped;
    WorldOptions chosen = worldOptionsOf(scene, options, inputs, plan.diagnostics);
    chosen.wishes = wishes;
    World world(materials, scene, std::move(chosen), plan);
    planned.objects = world.reports();
    Environment environment(world, inputs.bakes);
    const ViewOptions view = viewOptionsOf(world, options, inputs);
    const std::unique_ptr<CameraPass> pass = world.options.pipeline->beginView(
        world, environment, Viewpoint::of(scene.camera, view.size, options.jitter), view);
    if (scene.picture.empty()) {
        if (options.showsBakedLight)
            drawBakedLightAlone(*pass);
        else
            pass->drawScene();
        drawGuides(*pass, options.guides);
    } else {
        pass->clearOn(pass->recorder);
        drawPicture(*pass);
    }
    const gl::TargetId camera = resolved(world, pass->recorder, pass->color);
    const gl::TargetId result = view.effects ? pass->drawAfterScene(camera) : camera;
    const auto isShown = [&](TargetRole role) { return options.showTarget == TargetLabel{role}; };
    pass->provide({.depth = isShown(TargetRole::DepthTexture),
                   .depthNormals = isShown(TargetRole::DepthNormalsTexture),
                   .normals = isShown(TargetRole::PrepassNormals),
                   .opaque = isShown(TargetRole::OpaqueTexture)});
    const gl::TargetId probedDepth = options.valueProbe ? pass->depthDrawnWith(options.valueProbe->pass) : pass->depth;
    pass->recorder.finish();

    for (const auto* items : {&pass->view.gBuffer, &pass->view.opaque, &pass->view.transparent}) {
        for (const Item* item : *items)
            planned.objects[item->object].isInView = true;
    }
    if (options.watchedObject >= 0)
        watchDrawsOf(options.watchedObject, plan);
    if (options.valueProbe)
        planned.valueProbe = addProbeDraws(plan, *options.valueProbe, probedDepth);
    if (options.drawLimit >= 0)
        plan.stopAfter(options.drawLimit);
    const bool seeThrough = options.transparent && scene.picture.empty();
    const std::optional<gl::TargetId> inspected = presentInspected(world, options);
    plan.frame.output = inspected
                            ? *inspected
                            : presentResult(world, result, seeThrough ? std::optional(camera) : std::nullopt, options);
    return planned;
}

} // namespace

const Pipeline& pipelineOf(const scene::Settings& scene) {
    static const BuiltinPipeline builtin;
    static const UniversalPipeline universal;
    return scene.isUniversal() ? static_cast<const Pipeline&>(universal) : builtin;
}

FramePlan planFrame(MaterialCache& materials, const scene::Scene& scene, const RenderOptions& options,
                    const PlanInputs& inputs) {
    VariantWishes wishes;
    if (FramePlan planned = planWithWishes(materials, scene, options, inputs, &wishes); wishes.empty())
        return planned;
    wishes.compileAll();
    return planWithWishes(materials, scene, options, inputs, nullptr);
}

} // namespace sheen::pipeline
