#include "render/pipeline/renderer.h"

#include "render/compiler/source/input_limits.h"
#include "render/pipeline/baker.h"
#include "render/pipeline/effects/effect_chain.h"
#include "render/pipeline/effects/present.h"
#include "render/pipeline/frame/probe_draws.h"
#include "render/pipeline/paths/draw_scene.h"

#include <algorithm>

namespace sheen::pipeline {
namespace {

bool usesGBuffer(scene::RenderPath path) {
    return path == scene::RenderPath::Deferred || path == scene::RenderPath::Prepass;
}

Result<void> checkLimits(const scene::Scene& scene, const RenderOptions& options) {
    if (std::min(options.width, options.height) < 1 || std::max(options.width, options.height) > limits::imageSide)
        return failure({}, phrase("a picture's width and height must be from 1 to {} pixels", limits::imageSide));
    if (std::ssize(scene.lights) > limits::lights)
        return failure({}, phrase("the scene has more lights than the limit of {}", limits::lights));
    if (std::ssize(scene.objects) > limits::objects)
        return failure({}, phrase("the scene has more objects than the limit of {}", limits::objects));
    return {};
}

WorldOptions worldOptionsOf(const scene::Scene& scene, const RenderOptions& options, const gl::Device& device,
                            Diagnostics& notes) {
    const bool isInspected = options.traced || options.timeDraws || options.drawLimit >= 0;
    WorldOptions chosen{.path = scene.path,
                        .time = scene.time,
                        .deltaTime = options.deltaTime,
                        .hdr = scene.hdr || options.floatOutput,
                        .keepShadowMaps = true,
                        .mergesLights = !isInspected && device.runsKernels()};
    if (!scene.picture.empty()) {
        chosen.includes = [](const auto&...) { return false; };
    } else if (scene.camera.orthographic && usesGBuffer(scene.path)) {
        chosen.path = scene::RenderPath::Forward;
        notes.push_back({Severity::Note, {}, phrase("the scene is drawn forward, because the camera is orthographic")});
    }
    return chosen;
}

ViewOptions viewOptionsOf(const World& world, const RenderOptions& options) {
    ViewOptions chosen{.size = {options.width, options.height},
                       .format = options.floatOutput ? gl::TargetFormat::Rgba32F
                                 : world.options.hdr ? gl::TargetFormat::Rgba16F
                                                     : ldrFormat(world),
                       .samples = std::max(world.scene.msaa, 1),
                       .transparent = options.transparent,
                       .drawsSky = options.drawsSky && !options.transparent};
    if (usesGBuffer(world.options.path) || !world.scene.picture.empty() || options.probe)
        chosen.samples = 1;
    // A poster's samples would take gigabytes, and its pixels are too small to show steps.
    while (chosen.samples > 1 && std::int64_t{options.width} * options.height * chosen.samples > std::int64_t{1} << 27)
        chosen.samples /= 2;
    return chosen;
}

/// The targets to read.
struct Recorded {
    gl::TargetId output;
    std::optional<ProbeTargets> probe;
};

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
        : device(std::move(opened)), engine(store), runner(*device), baker(engine, *device, runner) {}

    void beginFrame(const StandIns& standIns) {
        engine.materials.beginFrame(standIns);
        baker.beginFrame();
    }

    /// Records the camera and its effects.
    Recorded record(World& world, const RenderOptions& options) {
        const scene::Scene& scene = world.scene;
        Environment environment(world, baker.sources(scene, world.plan.diagnostics));
        const ViewOptions view = viewOptionsOf(world, options);
        CameraPass pass(world, environment, Viewpoint::of(scene.camera, view.size, options.jitter), view);
        if (scene.picture.empty()) {
            drawScene(pass);
        } else {
            clearCamera(pass);
            drawPicture(pass);
        }
        const gl::TargetId camera = resolved(world, pass.canvas, pass.color);
        const History history = options.drawLimit >= 0 ? History::Hold : options.history;
        const gl::TargetId result = drawEffects(pass, camera, history, *device);
        pass.screen.provide({.depth = options.showTarget == "_CameraDepthTexture",
                             .depthNormals = options.showTarget == "_CameraDepthNormalsTexture"});
        // A shadow caster's pixels match the picture's only in the depth texture.
        const bool probesCaster = options.probe && options.probe->pass->lightMode() == passes::builtin::shadowCaster;
        const gl::TargetId probedDepth = probesCaster ? pass.screen.depth() : pass.depth;
        pass.canvas.finish();
        std::optional<ProbeTargets> probe;
        if (options.probe)
            probe = addProbeDraws(world.plan, *options.probe, probedDepth);

        if (const std::optional<gl::TargetId> inspected = presentInspected(world, options))
            return {*inspected, probe};
        const bool seeThrough = options.transparent && scene.picture.empty();
        return {presentResult(world, result, seeThrough ? std::optional(camera) : std::nullopt, options), probe};
    }

    std::unique_ptr<gl::Device> device;
    Engine engine;
    PlanRunner runner;
    Baker baker;
};

Result<std::unique_ptr<Renderer>> Renderer::open(assets::AssetStore& store) {
    return gl::Device::open().map([&](std::unique_ptr<gl::Device> device) {
        return std::unique_ptr<Renderer>(new Renderer(std::make_unique<State>(store, std::move(device))));
    });
}

Renderer::Renderer(std::unique_ptr<State> state) : m_state(std::move(state)) {}

Renderer::~Renderer() = default;

Result<Rendering> Renderer::render(const scene::Scene& scene, const RenderOptions& options) {
    if (const Result<void> allowed = checkLimits(scene, options); !allowed)
        return tl::unexpected(allowed.error());
    m_state->beginFrame(options.standIns);
    Plan plan;
    auto world = std::make_unique<World>(m_state->engine, scene,
                                         worldOptionsOf(scene, options, device(), plan.diagnostics), plan);
    const Recorded recorded = m_state->record(*world, options);
    plan.frame.output = recorded.output;
    if (const auto fatal = std::ranges::find(plan.diagnostics, Fault::Machine, &Diagnostic::fault);
        fatal != plan.diagnostics.end())
        return tl::unexpected(*fatal);

    Result<RunPlan> run = m_state->runner.run(plan, {options.drawLimit, options.timeDraws});
    if (!run)
        return tl::unexpected(run.error());
    Rendering rendering{.diagnostics = std::move(plan.diagnostics),
                        .frame = std::move(run->frame),
                        .drawSeconds = std::move(run->report.drawSeconds),
                        .objects = world->reports(),
                        .animated = plan.animated,
                        .programsCompiled = run->report.programsCompiled,
                        .shadowMapsDrawn = run->keptTargetsDrawn};
    appendUnique(rendering.diagnostics, run->report.diagnostics);
    // Reading waits for the GPU, so all else goes first.
    world.reset();
    Result<assets::Image> image =
        device().read({recorded.output}, options.transparent ? gl::Alpha::AsStored : gl::Alpha::Opaque);
    if (!image)
        return tl::unexpected(image.error());
    rendering.image = std::move(*image);
    if (recorded.probe) {
        Result<ProbedValues> probed = readProbe(device(), *recorded.probe);
        if (!probed)
            return tl::unexpected(probed.error());
        rendering.probed = std::move(*probed);
    }
    return rendering;
}

Result<assets::TexturePtr> Renderer::bakeCubemap(const scene::Scene& scene, glm::vec3 position, int resolution) {
    m_state->beginFrame({});
    return m_state->baker.bake(scene, position, resolution);
}

gl::Device& Renderer::device() {
    return *m_state->device;
}

assets::AssetStore& Renderer::store() {
    return m_state->engine.store;
}

} // namespace sheen::pipeline
