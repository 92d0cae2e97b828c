#include "render/pipeline/renderer.h"

#include "render/compiler/source/codes.h"
#include "render/compiler/source/input_limits.h"
#include "render/pipeline/baker.h"
#include "render/pipeline/lightmapper.h"
#include "render/pipeline/planner.h"
#include "render/scene/pipeline_choice.h"

#include <algorithm>

namespace sheen::pipeline {
namespace {

Result<void> checkLimits(const scene::Scene& scene, const RenderOptions& options) {
    if (std::min(options.width, options.height) < 1 || std::max(options.width, options.height) > limits::imageSide)
        return failure(code::overLimit, {},
                       phrase("a picture's width and height must be from 1 to {} pixels", limits::imageSide));
    if (std::ssize(scene.lights) > limits::lights)
        return failure(code::overLimit, {}, phrase("the scene has more lights than the limit of {}", limits::lights));
    if (std::ssize(scene.objects) > limits::unitySceneObjects)
        return failure(code::overLimit, {},
                       phrase("the scene has more objects than the limit of {}", limits::unitySceneObjects));
    return {};
}

Result<void> takeOutput(gl::Device& device, const RenderOptions& options, Rendering& rendering) {
    const gl::TargetId output = rendering.frame->output;
    if (options.keepsPicture && device.keepsPictures())
        return device.keep(output, options.wait).map([&](gl::PicturePtr picture) {
            rendering.picture = std::move(picture);
        });
    return device.read({output}, options.transparent ? gl::Alpha::AsStored : gl::Alpha::Opaque)
        .map([&](assets::Image image) { rendering.image = std::move(image); });
}

Result<ProbedValues> readProbe(gl::Device& device, ProbeTargets targets) {
    return device.read({targets.values}).and_then([&](assets::Image values) {
        return device.read({targets.coverage}).map([&](assets::Image coverage) {
            return ProbedValues{std::move(values), std::move(coverage)};
        });
    });
}

} // namespace

struct Renderer::State {
    State(assets::AssetStore& store, std::unique_ptr<gl::Device> opened)
        : device(std::move(opened)), materials(store), runner(*device), baker(materials, *device, runner),
          lightmapper(materials, *device, runner, baker) {}

    /// Returns the scene as it is to be drawn.
    scene::Scene beginFrame(const scene::Scene& scene, const StandIns& standIns) {
        materials.beginFrame(standIns);
        baker.beginFrame();
        return scene::withPipelineChosen(scene, materials.store(),
                                         [&](const std::string& path) { return materials.shader(path); });
    }

    /// Only a plan knows which bakes it reads. The last frame's are a good guess, and a wrong one costs a second plan.
    FramePlan bakeAndPlan(const scene::Scene& scene, const RenderOptions& options, PlanInputs inputs) {
        baker.provide(inputs.bakes, scene, bakesRead, inputs.bakedLight);
        while (true) {
            inputs.keptTargets = device->keptTargets();
            FramePlan planned = planFrame(materials, scene, options, inputs);
            bakesRead = planned.plan.bakesRead;
            const std::size_t had = inputs.bakes.size();
            baker.provide(inputs.bakes, scene, bakesRead, inputs.bakedLight);
            if (inputs.bakes.size() == had)
                return planned;
        }
    }

    std::unique_ptr<gl::Device> device;
    MaterialCache materials;
    LayoutCache layouts;
    PlanRunner runner;
    Baker baker;
    Lightmapper lightmapper;
    std::set<int> bakesRead;
};

Result<std::unique_ptr<Renderer>> Renderer::open(assets::AssetStore& store, gl::ContextOpener opener) {
    return gl::Device::open(std::move(opener)).map([&](std::unique_ptr<gl::Device> device) {
        return std::unique_ptr<Renderer>(new Renderer(std::make_unique<State>(store, std::move(device))));
    });
}

Renderer::Renderer(std::unique_ptr<State> state) : m_state(std::move(state)) {}

Renderer::~Renderer() = default;

Result<Rendering> Renderer::render(const scene::Scene& given, const RenderOptions& options) {
    if (const Result<void> allowed = checkLimits(given, options); !allowed)
        return tl::unexpected(allowed.error());
    const scene::Scene scene = m_state->beginFrame(given, options.standIns);
    PlanInputs inputs{.runsKernels = device().runsKernels(), .layouts = &m_state->layouts};
    const Result<FrameBake> baked =
        m_state->lightmapper.provide(scene, options.bake, options.feedback.name, inputs.bakes);
    if (!baked)
        return tl::unexpected(baked.error());
    inputs.bakedLight = baked->light;
    FramePlan planned = m_state->bakeAndPlan(scene, options, std::move(inputs));
    Plan& plan = planned.plan;
    appendUnique(plan.diagnostics, baked->diagnostics);
    if (const auto fatal = std::ranges::find(plan.diagnostics, Fault::Machine, &Diagnostic::fault);
        fatal != plan.diagnostics.end())
        return tl::unexpected(*fatal);

    Result<RunPlan> run = m_state->runner.run(plan, options.timeDraws, options.drawLimit >= 0 || options.timeDraws);
    if (!run)
        return tl::unexpected(run.error());
    Rendering rendering{.diagnostics = std::move(plan.diagnostics),
                        .frame = std::move(run->frame),
                        .drawSeconds = std::move(run->report.drawSeconds),
                        .objects = std::move(planned.objects),
                        .animated = plan.animated,
                        .mouseUse = plan.mouseUse,
                        .programsCompiled = run->report.programsCompiled,
                        .shadowMapsDrawn = run->keptTargetsDrawn,
                        .watched = run->report.watched,
                        .bake = *baked,
                        .settings = scene};
    appendUnique(rendering.diagnostics, run->report.diagnostics);
    if (const Result<void> taken = takeOutput(device(), options, rendering); !taken)
        return tl::unexpected(taken.error());
    if (planned.valueProbe) {
        Result<ProbedValues> probed = readProbe(device(), *planned.valueProbe);
        if (!probed)
            return tl::unexpected(probed.error());
        rendering.probed = std::move(*probed);
    }
    return rendering;
}

Result<assets::TexturePtr> Renderer::bakeCubemap(const scene::Scene& given, glm::vec3 position, int resolution) {
    const scene::Scene scene = m_state->beginFrame(given, {});
    Bakes sky;
    return m_state->lightmapper.provide(scene, {}, {}, sky).and_then([&](const FrameBake& baked) {
        return m_state->baker.bake(scene, position, resolution, baked.light);
    });
}

Result<gl::RunReport> Renderer::resume(Plan& plan) {
    return m_state->runner.resume(plan);
}

gl::Device& Renderer::device() {
    return *m_state->device;
}

assets::AssetStore& Renderer::store() {
    return m_state->materials.store();
}

} // namespace sheen::pipeline
