#include "render/pipeline/lightmapper.h"

#include "render/compiler/source/input_limits.h"
#include "render/pipeline/frame/codes.h"
#include "render/pipeline/lightmaps/meta_passes.h"
#include "render/pipeline/planner.h"
#include "render/scene/baking.h"

namespace sheen::pipeline {
namespace {

constexpr std::size_t mostEntries = 4;
constexpr std::size_t mostViewers = 8;
/// A drag changes the scene in every frame, and a bake that began for each would only slow it.
constexpr std::chrono::milliseconds restBeforeBake(100);

Diagnostics notesOnIdleLights(const scene::Scene& scene) {
    const auto isArea = [](const scene::Light& light) { return light.enabled && light.type == scene::LightType::Area; };
    if (scene.baking.unityData() || std::ranges::none_of(scene.lights, isArea))
        return {};
    return {Diagnostic::note(code::nothingBaked, {},
                             scene.baking.enabled
                                 ? phrase("an area light shines only into lightmaps, and no object is static")
                                 : phrase("an area light shines only into lightmaps, and baking is switched off"))};
}

std::int64_t trianglesOf(const StaticOutline& outline) {
    std::int64_t count = 0;
    for (const StaticBody& body : outline.bodies)
        count += std::ssize(body.place.source->indices) / 3;
    return count;
}

} // namespace

Result<FrameBake> Lightmapper::provide(const scene::Scene& scene, const BakeRequest& request, const std::string& viewer,
                                       Bakes& bakes) {
    const auto nothing = [&] {
        if (request.wait == BakeRequest::Wait::Background) {
            if (const std::shared_ptr<BakeJob> job = std::exchange(viewerCalled(viewer).last, {}).job)
                job->pause();
        }
        return FrameBake{.diagnostics = notesOnIdleLights(scene)};
    };
    if (m_unbaked && m_unbaked->objects == scene.objects && m_unbaked->baking == scene.baking &&
        m_unbaked->baking.unityData() == scene.baking.unityData() && m_unbaked->picture == scene.picture)
        return nothing();
    if (!scene::needsBake(scene)) {
        m_unbaked = {scene.objects, scene.baking, scene.picture};
        return nothing();
    }
    if (request.wait == BakeRequest::Wait::Reuse)
        return FrameBake{m_lastLight};

    // A bake is the same on every path and in every precision.
    scene::Scene baked = scene;
    baked.precision = Precision::Desktop;
    const auto skyCube = [&]() -> assets::TexturePtr {
        if (scene.ambient.mode != scene::Ambient::Mode::Sky)
            return nullptr;
        Bakes desktopBakes;
        Bakes& sky = scene.precision == Precision::Desktop ? bakes : desktopBakes;
        m_baker.provide(sky, baked, {noProbe});
        return sky[noProbe].cube;
    };
    Plan plan;
    std::optional<World> world;
    if (!isKnown(m_outline) || !m_basis->holdsFor(baked, m_materials) || m_outline->skyCube != skyCube()) {
        world.emplace(m_materials, baked,
                      WorldOptions{.pipeline = &pipelineOf(scene), .includes = scene::takesPartInBake}, plan);
        if (world->bodies.empty())
            return nothing();
        const auto outline = std::make_shared<const StaticOutline>(*world, skyCube());
        const auto same =
            std::ranges::find_if(m_entries, [&](const Entry& entry) { return *entry.outline == *outline; });
        m_basis.emplace(*world, m_materials);
        m_outline = same == m_entries.end() ? outline : same->outline;
    }
    Result<FrameBake> provided = request.wait == BakeRequest::Wait::Finish
                                     ? finish(world, m_outline, request)
                                     : follow(world, m_outline, viewerCalled(viewer));
    if (provided)
        m_lastLight = provided->light;
    return provided;
}

Result<FrameBake> Lightmapper::finish(std::optional<World>& world, const OutlinePtr& outline,
                                      const BakeRequest& request) {
    return entryFor(world, outline).and_then([&](const Entry& entry) -> Result<FrameBake> {
        if (!entry.job)
            return FrameBake{.diagnostics = entry.diagnostics};
        entry.job->finish([&](float done) {
            return !m_device.activity()->isStopped() && (!request.progress || request.progress(done));
        });
        const BakeJob::Status status = entry.job->status();
        if (!status.isFinished)
            return failure(code::cancelled, {}, phrase("drawing was stopped"), Fault::Machine);
        if (status.failure)
            return tl::unexpected(*status.failure);
        return FrameBake{status.light, entry.job, true, false, entry.diagnostics};
    });
}

Result<FrameBake> Lightmapper::follow(std::optional<World>& world, const OutlinePtr& outline, Viewer& viewer) {
    const auto now = std::chrono::steady_clock::now();
    if (!viewer.wanted || (viewer.wanted != outline && *viewer.wanted != *outline)) {
        viewer.wanted = outline;
        viewer.wantedSince = now;
    }
    FrameBake& last = viewer.last;
    last.isOutdated = !isKnown(outline) && last.job && now - viewer.wantedSince < restBeforeBake;
    last.isFinal = !last.isOutdated;
    if (last.isOutdated) {
        last.job->pause();
        return last;
    }
    return entryFor(world, outline).map([&](const Entry& entry) {
        if (last.job && last.job != entry.job)
            last.job->pause();
        last.job = entry.job;
        last.diagnostics = entry.diagnostics;
        if (!entry.job) {
            last.light = nullptr;
            return last;
        }
        entry.job->start();
        const BakeJob::Status status = entry.job->status();
        last.isFinal = status.isFinished;
        // The old light stays until there is some of the new, so that the picture never flashes.
        if (status.light)
            last.light = status.light;
        if (status.failure)
            last.diagnostics.push_back(Diagnostic::warning(code::nothingBaked, {}, status.failure->message));
        return last;
    });
}

bool Lightmapper::isKnown(const OutlinePtr& outline) const {
    return std::ranges::count(m_entries, outline, &Entry::outline) > 0;
}

Lightmapper::Viewer& Lightmapper::viewerCalled(const std::string& name) {
    const auto found = std::ranges::find(m_viewers, name, &Viewer::name);
    m_viewers.splice(m_viewers.begin(), m_viewers, found == m_viewers.end() ? m_viewers.insert(found, {name}) : found);
    m_viewers.resize(std::min(m_viewers.size(), mostViewers));
    return m_viewers.front();
}

Result<Lightmapper::Entry> Lightmapper::entryFor(std::optional<World>& world, const OutlinePtr& outline) {
    const auto known = std::ranges::find(m_entries, outline, &Entry::outline);
    if (known != m_entries.end()) {
        m_entries.splice(m_entries.begin(), m_entries, known);
        return m_entries.front();
    }
    Entry entry{outline};
    StaticScene scene = outline->toScene();
    const Result<glm::ivec2> size =
        trianglesOf(*outline) > limits::meshTriangles
            ? failure(code::overLimit, {},
                      phrase("nothing is baked, because the static objects have more triangles than the limit of {}",
                             limits::meshTriangles))
            : m_layout.layOut(scene.bodies, scene.settings);
    if (size) {
        scene.size = *size;
        if (const Result<void> drawn = drawSurfaces(*world, scene); !drawn)
            return tl::unexpected(drawn.error());
        entry.diagnostics = world->plan.diagnostics;
        // The notes on passes are for the forward path, which the frame may not take.
        std::erase_if(entry.diagnostics, [](const Diagnostic& found) { return found.severity == Severity::Note; });
        // Most edits to a shader or a material leave its albedo and emission as they were.
        const auto same = std::ranges::find_if(
            m_entries, [&](const Entry& other) { return other.job && other.job->scene() == scene; });
        entry.job = same != m_entries.end()
                        ? same->job
                        : std::make_shared<BakeJob>(std::make_shared<const StaticScene>(std::move(scene)));
    } else {
        entry.diagnostics = {Diagnostic::warning(code::overLimit, {}, size.error().message)};
    }
    m_entries.push_front(entry);
    m_entries.resize(std::min(m_entries.size(), mostEntries));
    return entry;
}

Result<void> Lightmapper::drawSurfaces(World& world, StaticScene& scene) {
    const SurfaceTargets targets = recordMetaPasses(world, scene.bodies, scene.size);
    const Result<RunPlan> run = m_runner.run(world.plan);
    if (!run)
        return tl::unexpected(run.error());
    appendUnique(world.plan.diagnostics, run->report.diagnostics);
    std::vector<assets::Image> images;
    for (const gl::TargetId target : {targets.albedo, targets.emission, targets.coverage}) {
        Result<assets::Image> image = m_device.read({target});
        if (!image)
            return tl::unexpected(image.error());
        images.push_back(std::move(*image));
    }
    scene.surfaces = surfacesIn(images[0], images[1], images[2], world.scene.colorSpace);
    return {};
}

} // namespace sheen::pipeline
