#include "render/pipeline/baker.h"

#include "render/pipeline/environment/prefilter.h"
#include "render/pipeline/frame/color.h"
#include "render/pipeline/paths/draw_scene.h"

#include <algorithm>

namespace sheen::pipeline {
namespace {

constexpr int framesCubesAreKept = 4;
constexpr int largestBake = 4096;

} // namespace

void Baker::beginFrame() {
    std::erase_if(m_baked, [](Baked& baked) { return ++baked.idleFrames > framesCubesAreKept; });
}

CubeSources Baker::sources(const scene::Scene& scene, Diagnostics& diagnostics) {
    return {[&, known = std::optional<const BakedCube*>()]() mutable {
                return known ? *known : known.emplace(sky(scene, diagnostics));
            },
            [&](int index) { return probe(scene, index, diagnostics); }};
}

const BakedCube* Baker::sky(const scene::Scene& scene, Diagnostics& diagnostics) {
    const WorldOptions nothingElse{.includes = [](const auto&...) { return false; }};
    return cube(scene, {.world = nothingElse, .resolution = reflectionSize, .isSky = true}, diagnostics);
}

assets::TexturePtr Baker::probe(const scene::Scene& scene, int index, Diagnostics& diagnostics) {
    const scene::ReflectionProbe& probe = scene.probes[index];
    // What moves would make the probe stale, and what shows the probe would mostly see itself.
    const auto isScenery = [&](const scene::Object& object, const scene::Placement& placement) {
        return !placement.moves && std::ranges::none_of(object.materials, [&](scene::MaterialId material) {
            return m_engine.materials.shader(scene.materials[material].shader)->property(probe.property) != nullptr;
        });
    };
    const glm::vec3 position = scene::Hierarchy(scene, 0).place(probe).position();
    const BakedCube* baked =
        cube(scene, {{.path = scene.path, .includes = isScenery}, position, probe.resolution}, diagnostics);
    return baked ? baked->cube : nullptr;
}

Result<assets::TexturePtr> Baker::bake(const scene::Scene& scene, glm::vec3 position, int resolution) {
    Diagnostics diagnostics;
    const BakedCube* baked = cube(scene, {{.path = scene.path, .time = scene.time}, position, resolution}, diagnostics);
    if (!baked)
        return tl::unexpected(diagnostics.back());
    assets::Texture texture = *baked->cube;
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

const BakedCube* Baker::cube(const scene::Scene& scene, Request request, Diagnostics& diagnostics) {
    if (request.resolution < 1 || request.resolution > largestBake) {
        diagnostics.push_back({.message = phrase("a baked cubemap's side must be from 1 to {} pixels", largestBake)});
        return nullptr;
    }
    Plan plan;
    request.world.hdr = true;
    World world(m_engine, scene, request.world, plan);
    Environment environment(world, {.sky = sources(scene, diagnostics).sky});
    std::vector<gl::TargetId> faces;
    for (int face = 0; face < 6; ++face) {
        // The sky is the same for any camera, so the scene's clip planes are no part of it.
        const Viewpoint from =
            request.isSky ? Viewpoint::cubeFace({}, face, 1, 1000)
                          : Viewpoint::cubeFace(request.position, face, scene.camera.nearPlane, scene.camera.farPlane);
        CameraPass pass(world, environment, from, {glm::ivec2(request.resolution), gl::TargetFormat::Rgba16F});
        drawScene(pass);
        pass.canvas.finish();
        faces.push_back(pass.color);
    }
    appendUnique(diagnostics, plan.diagnostics);

    Fingerprint fingerprint;
    for (const Section& section : plan.sections)
        fingerprint.add(plan.frame, section.commands);
    if (const auto known = std::ranges::find(m_baked, fingerprint, &Baked::fingerprint); known != m_baked.end()) {
        known->idleFrames = 0;
        return &known->contents;
    }

    const Result<RunPlan> run = m_runner.run(plan, {});
    if (!run) {
        diagnostics.push_back(run.error());
        return nullptr;
    }
    appendUnique(diagnostics, run->report.diagnostics);
    // The values stay as they were rendered, in the scene's colour space.
    assets::Texture texture{.name = "Baked cubemap",
                            .shape = glsl::TextureShape::Cube,
                            .srgb = false,
                            .sampling = {assets::Filter::Trilinear, assets::Wrap::Clamp, assets::Wrap::Clamp}};
    for (const gl::TargetId face : faces) {
        Result<assets::Image> image = m_device.read({face});
        if (!image) {
            diagnostics.push_back(image.error());
            return nullptr;
        }
        texture.layers.push_back(std::move(*image));
    }
    const Harmonics light = request.isSky ? Harmonics::ofCube(texture, scene.colorSpace) : Harmonics();
    m_baked.push_back({std::move(fingerprint), {std::make_shared<const assets::Texture>(std::move(texture)), light}});
    return &m_baked.back().contents;
}

} // namespace sheen::pipeline
