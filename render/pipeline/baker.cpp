#include "render/pipeline/baker.h"

#include "render/compiler/source/codes.h"
#include "render/pipeline/camera/camera_pass.h"
#include "render/pipeline/environment/prefilter.h"
#include "render/pipeline/frame/color.h"
#include "render/pipeline/planner.h"

#include <algorithm>

namespace sheen::pipeline {
namespace {

constexpr int framesCubesAreKept = 4;
constexpr int largestBake = 4096;

} // namespace

void Baker::beginFrame() {
    std::erase_if(m_baked, [](Baked& baked) { return ++baked.idleFrames > framesCubesAreKept; });
}

void Baker::provide(Bakes& bakes, const scene::Scene& scene, const std::set<int>& wanted, const BakedLightPtr& light) {
    const bool skyLights =
        scene.ambient.mode == scene::Ambient::Mode::Sky || (scene.reflections && scene.reflections->cubemap.empty());
    for (const int probe : wanted) {
        if (bakes.contains(probe) || probe >= std::ssize(scene.probes))
            continue;
        if (probe == noProbe && !skyLights)
            continue;
        if (probe != noProbe)
            provide(bakes, scene, {noProbe});
        const Origin origin{probe, probe == noProbe ? nullptr : light,
                            bakes.contains(noProbe) ? bakes.at(noProbe).cube : nullptr};
        const auto known = std::ranges::find_if(m_baked, [&](const Baked& baked) {
            return baked.origin == origin && baked.basis && baked.basis->holdsFor(scene, m_materials);
        });
        if (known != m_baked.end()) {
            known->idleFrames = 0;
            bakes.emplace(probe, known->contents);
            continue;
        }
        Request request = probe == noProbe
                              ? Request{.world = {.layers = 0}, .resolution = reflectionSize, .isSky = true}
                              : probeRequest(scene, probe, light);
        request.origin = origin;
        bakes.emplace(probe, cube(scene, std::move(request), bakes));
    }
}

Baker::Request Baker::probeRequest(const scene::Scene& scene, int index, const BakedLightPtr& light) {
    const scene::ReflectionProbe& probe = scene.probes[index];
    // What moves would make the probe stale, and what shows the probe would mostly see itself.
    const auto isScenery = [this, &scene, &probe](const scene::Object& object, const scene::Placement& placement) {
        return !placement.moves && (object.reflectionStatic || !probe.staticOnly) &&
               std::ranges::none_of(object.materials, [&](scene::MaterialId material) {
                   return m_materials.shader(scene.materials[material].shader)->property(probe.property) != nullptr;
               });
    };
    const glm::vec3 position = scene::Hierarchy(scene, 0).place(probe).position();
    return {{.path = scene.path, .layers = probe.cullingMask, .includes = isScenery, .bakedLight = light},
            position,
            probe.resolution};
}

Result<assets::TexturePtr> Baker::bake(const scene::Scene& scene, glm::vec3 position, int resolution,
                                       const BakedLightPtr& light) {
    Bakes sky;
    const BakedCube baked =
        cube(scene, {{.path = scene.path, .time = scene.time, .bakedLight = light}, position, resolution}, sky);
    if (!baked.cube)
        return tl::unexpected(baked.diagnostics.back());
    assets::Texture texture = *baked.cube;
    texture.srgb = true;
    for (assets::Image& face : texture.layers) {
        for (int texel = 0; texel < resolution * resolution; ++texel) {
            const glm::vec3 color = face.pixel(texel % resolution, texel / resolution);
            const bool encoded = scene.colorSpace == scene::ColorSpace::Gamma;
            face.setPixel(texel % resolution, texel / resolution, glm::vec4(encoded ? gammaToLinear(color) : color, 1));
        }
    }
    return std::make_shared<const assets::Texture>(std::move(texture));
}

BakedCube Baker::cube(const scene::Scene& scene, Request request, Bakes& bakes) {
    if (request.resolution < 1 || request.resolution > largestBake)
        return {.diagnostics = {Diagnostic::error(
                    code::overLimit, {}, phrase("a baked cubemap's side must be from 1 to {} pixels", largestBake))}};
    if (!request.isSky)
        provide(bakes, scene, {noProbe});

    Plan plan;
    request.world.pipeline = &pipelineOf(scene);
    request.world.hdr = true;
    World world(m_materials, scene, request.world, plan);
    // What is seen in a bake reflects only the sky.
    world.probes.clear();
    Environment environment(world, bakes);
    std::vector<gl::TargetId> faces;
    for (int face = 0; face < 6; ++face) {
        // The sky is the same for any camera, so the scene's clip planes are no part of it.
        const Viewpoint from =
            request.isSky ? Viewpoint::cubeFace({}, face, 1, 1000)
                          : Viewpoint::cubeFace(request.position, face, scene.camera.nearPlane, scene.camera.farPlane);
        const auto pass = request.world.pipeline->beginView(
            world, environment, from,
            {.size = glm::ivec2(request.resolution), .format = gl::TargetFormat::Rgba16F, .drawsSun = !request.isSky});
        pass->drawScene();
        pass->recorder.finish();
        faces.push_back(pass->color);
    }

    Fingerprint fingerprint;
    for (const Section& section : plan.sections)
        fingerprint.add(plan.frame, section.commands);
    auto known = std::ranges::find(m_baked, fingerprint, &Baked::fingerprint);
    const Diagnostics planned = plan.diagnostics;
    if (known == m_baked.end()) {
        const Result<assets::TexturePtr> rendered = render(plan, faces);
        if (!rendered) {
            plan.diagnostics.push_back(rendered.error());
            return {.diagnostics = plan.diagnostics};
        }
        const Harmonics light = request.isSky ? Harmonics::ofCube(**rendered, scene.colorSpace) : Harmonics();
        known = m_baked.insert(known, {std::move(fingerprint), {*rendered, light}});
    }
    known->contents.diagnostics = planned;
    known->idleFrames = 0;
    if (request.origin) {
        known->origin = request.origin;
        known->basis.emplace(world, m_materials);
    }
    return {known->contents.cube, known->contents.light, plan.diagnostics};
}

Result<assets::TexturePtr> Baker::render(Plan& plan, const std::vector<gl::TargetId>& faces) {
    const Result<RunPlan> run = m_runner.run(plan);
    if (!run)
        return tl::unexpected(run.error());
    appendUnique(plan.diagnostics, run->report.diagnostics);
    // The values stay as they were rendered, in the scene's colour space.
    assets::Texture texture{.name = "Baked cubemap",
                            .shape = glsl::TextureShape::Cube,
                            .srgb = false,
                            .sampling = {assets::Filter::Trilinear, assets::Wrap::Clamp, assets::Wrap::Clamp}};
    for (const gl::TargetId face : faces) {
        Result<assets::Image> image = m_device.read({face});
        if (!image)
            return tl::unexpected(image.error());
        texture.layers.push_back(std::move(*image));
    }
    return std::make_shared<const assets::Texture>(std::move(texture));
}

} // namespace sheen::pipeline
