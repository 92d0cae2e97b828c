#include "render/assets/unity/project.h"
#include "render/gl/context.h"
#include "render/pipeline/renderer.h"
#include "render/scene/default_scenes.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/long_shader.h"
#include "tests/bench/unity_field.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <numeric>

namespace sheen::bench {
namespace {

constexpr float fieldSide = 20;

/// Evenly spread over the field, whatever the count.
glm::vec3 fieldPosition(int index, int count, float height) {
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const glm::vec2 cell = (glm::vec2(index % columns, index / columns) + 0.5f) / static_cast<float>(columns) - 0.5f;
    return {cell.x * fieldSide, height, cell.y * fieldSide};
}

using FieldPath = std::variant<scene::RenderPath, scene::UniversalPath>;

/// A floor and a field of Standard or Lit spheres and cubes that fill the view, under per-pixel point lights.
scene::Scene litField(int objects, int lights, FieldPath path, assets::AssetStore& store) {
    scene::Scene scene{{.hdr = true, .msaa = 1, .pixelLightCount = lights}};
    if (const auto* universal = std::get_if<scene::UniversalPath>(&path)) {
        scene.pipeline = RenderPipeline::Universal;
        scene.urp = scene::Universal{.path = *universal};
    } else {
        scene.path = std::get<scene::RenderPath>(path);
    }
    scene.ambient.color = glm::vec3(0.1f);
    scene.camera.transform = {{0, 11, -8}, {60, 0, 0}};
    assets::Material material = scene::builtinMaterial(scene.urp ? "Universal Render Pipeline/Lit" : "Standard", store);
    scene::addObject(scene, {.mesh = "plane", .transform = {.scale = glm::vec3(4)}}, material);
    const float size = 0.6f * fieldSide / std::sqrt(static_cast<float>(objects));
    for (int index = 0; index < objects - 1; ++index) {
        material.values[scene.urp ? "_BaseColor" : "_Color"] =
            glm::vec4(0.4f + 0.1f * static_cast<float>(index % 7), 0.7f, 0.8f, 1);
        scene::addObject(scene,
                         {.mesh = index % 2 ? "sphere" : "cube",
                          .transform = {.position = fieldPosition(index, objects, size / 2), .scale = glm::vec3(size)}},
                         material);
    }
    for (int index = 0; index < lights; ++index)
        scene.lights.add(
            {.type = scene::LightType::Point, .transform = {fieldPosition(index, lights, 1.8f)}, .range = 4});
    return scene;
}

std::function<void()> rendering(pipeline::Renderer& renderer, scene::Scene scene, int width, int height) {
    return [&renderer, scene = std::move(scene), width, height] {
        const pipeline::Rendering drawn = orThrow(renderer.render(scene, {.width = width, .height = height}));
        if (hasErrors(drawn.diagnostics))
            throw std::runtime_error(toString(drawn.diagnostics.front()));
    };
}

std::function<void()> compiling(assets::AssetStore& store, std::string path, int lines) {
    return [&store, path = std::move(path), text = longShader(lines)] {
        store.shaders().setUnsavedText(path, withEveryProgramEdited(text));
        if (!store.shaders().load(path)->subShaders.at(0).passes.at(0)->variant({})->program)
            throw std::runtime_error("the long shader does not compile");
    };
}

std::function<void()> indexing(const test::ScratchFolder& folder, int count) {
    const std::string project = fmt::format("project{}", count);
    for (int index = 0; index < count; ++index) {
        const std::filesystem::path file = folder.path(fmt::format("{}/Assets/{}/{}.png", project, index / 100, index));
        // ScratchFolder::write would wait for the disk each time.
        if (index % 100 == 0)
            std::filesystem::create_directories(file.parent_path());
        std::ofstream(file).close();
        std::ofstream(file.string() + ".meta") << fmt::format("fileFormatVersion: 2\nguid: {:032x}\n", index + 1);
    }
    return [path = folder.path(project)] {
        assets::listAssets(path);
        assets::GuidIndex(path).indexAll();
    };
}

Figure costPerItem(const char* key, int rounds, const std::function<void()>& tenfold,
                   const std::function<void()>& usual) {
    Figure figure = Timings::of(rounds, tenfold, usual).ratio(key);
    figure.value /= 10;
    return figure;
}

/// A context whose frames stay with the driver, as the window's do on a GPU.
class ViewedContext : public gl::HostContext {
public:
    explicit ViewedContext(gl::Context& context) : m_context(context) {}

    bool makeCurrent() override { return m_context.makeCurrent(); }
    std::any viewer() const override { return this; }

private:
    gl::Context& m_context;
};

/// The GPU's time for the stages that take a twentieth of it or more, and for the slowest draw.
std::string gpuProfile(gl::Device& device, const gl::Frame& frame) {
    gl::CommandList commands;
    for (const gl::Command& command : frame.commands)
        commands.push_back(&command);
    const std::vector<double> seconds = orThrow(device.run(frame, commands, true)).drawSeconds;
    const std::vector<pipeline::BoundDraw> draws = pipeline::drawsOf(frame);
    std::map<std::string, double> stages;
    for (std::size_t index = 0; index < draws.size(); ++index) {
        const pipeline::DrawLabel& label = *draws[index].label;
        stages[std::string(label.showsObject() ? label.lightMode() : rowOf(pipeline::stageNames, label.stage).name)] +=
            seconds.at(index);
    }
    const double total = std::reduce(seconds.begin(), seconds.end());
    std::string text = fmt::format("timed draw by draw, {:.1f} ms", total * 1e3);
    for (const auto& [stage, taken] : stages)
        text += taken < total / 20 ? "" : fmt::format(", {} {:.1f}", stage, taken * 1e3);
    const auto slowest = std::ranges::max_element(seconds);
    return text + fmt::format(", the slowest ({}) {:.1f}",
                              draws[static_cast<std::size_t>(slowest - seconds.begin())].label->lightMode(),
                              *slowest * 1e3);
}

/// Frames at 1080p that follow each other as the window's do, while the camera goes round the upright axis by `degrees`
/// a frame. Each waits until the one before is drawn. The last is then run again in parts, to say where the time goes.
Figure frameRate(const char* key, const char* subject, pipeline::Renderer& renderer, scene::Scene scene,
                 float degrees) {
    const int rounds = renderer.device().isSoftware() ? 3 : 61;
    scene::Transform& camera = scene.camera.transform;
    pipeline::Rendering drawn;
    std::vector<double> whole, submitting, waiting, reading;
    const pipeline::RenderOptions options{
        .width = 1920, .height = 1080, .keepsPicture = true, .wait = gl::Wait::ForFrameBefore};
    for (int round = 0; round < rounds; ++round) {
        camera.position = scene::Transform{.rotation = {0, degrees, 0}}.axes() * camera.position;
        camera.rotation.y += degrees;
        whole.push_back(secondsOf([&] { drawn = orThrow(renderer.render(scene, options)); }));
    }
    if (hasErrors(drawn.diagnostics))
        throw std::runtime_error(toString(drawn.diagnostics.front()));
    gl::Device& device = renderer.device();
    device.finish();
    for (int round = 0; round < rounds / 3; ++round) {
        submitting.push_back(secondsOf([&] { orThrow(device.run(*drawn.frame)); }));
        waiting.push_back(secondsOf([&] { device.finish(); }));
        reading.push_back(drawn.picture ? 0
                                        : secondsOf([&] { device.read({drawn.frame->output}, gl::Alpha::Opaque); }));
    }
    int draws = 0;
    for (const pipeline::BoundDraw& bound : pipeline::drawsOf(*drawn.frame))
        draws += bound.draw->count();
    // The mean, since a short frame may make the next wait longer.
    const int warmUps = rounds / 3;
    const double frame = std::reduce(whole.begin() + warmUps, whole.end()) / (rounds - warmUps);
    return {key, 1 / frame,
            fmt::format("{}, {} in view, {} draws, 1080p: {:.1f} ms, with {:.1f} to submit, {:.1f} to wait and {:.1f} "
                        "to read back; {}",
                        subject, std::ranges::count(drawn.objects, true, &pipeline::ObjectReport::isInView), draws,
                        frame * 1e3, median(submitting) * 1e3, median(waiting) * 1e3, median(reading) * 1e3,
                        gpuProfile(device, *drawn.frame))};
}

struct ViewedRenderer {
    assets::AssetStore store;
    std::unique_ptr<gl::Context> context = orThrow(gl::Context::open());
    std::unique_ptr<pipeline::Renderer> renderer =
        orThrow(pipeline::Renderer::open(store, [this] { return std::make_unique<ViewedContext>(*context); }));
};

Figure orbitRate(const char* key, RenderPipeline pipeline, FieldMeshes meshes) {
    const test::ScratchFolder folder;
    ViewedRenderer viewed;
    scene::Scene scene = orThrow(scene::loadInput(writeUnityField(folder, pipeline, meshes), viewed.store)).scene;
    scene.camera.transform = {glm::vec3(0, 0.25f, -0.65f) * unityFieldSide, {28, 0, 0}};
    return frameRate(key, "A Unity scene of 10,000 objects with shadows", *viewed.renderer, std::move(scene), 1.5f);
}

} // namespace

Figures measureDeferred() {
    using scene::RenderPath;
    assets::AssetStore store;
    const std::unique_ptr<pipeline::Renderer> renderer = orThrow(pipeline::Renderer::open(store));
    const int rounds = renderer->device().isSoftware() ? 3 : 31;
    const auto field = [&](int objects, int lights, RenderPath path) {
        return rendering(*renderer, litField(objects, lights, path, store), 1920, 1080);
    };
    const Figure ratio = Timings::of(rounds, field(100, 64, RenderPath::Deferred), field(100, 64, RenderPath::Forward))
                             .ratio("deferred");

    ViewedRenderer viewed;
    return {ratio,
            frameRate("crowdFramesPerSecond", "1,000 objects under 256 point lights, deferred", *renderer,
                      litField(1000, 256, RenderPath::Deferred, store), 0),
            frameRate("crowdFramesPerSecond.window", "The same, not read back", *viewed.renderer,
                      litField(1000, 256, RenderPath::Deferred, viewed.store), 0),
            frameRate("urpCrowdFramesPerSecond", "The crowd under Forward+", *renderer,
                      litField(1000, 256, scene::UniversalPath::ForwardPlus, store), 0),
            frameRate("urpCrowdFramesPerSecond.window", "The same, not read back", *viewed.renderer,
                      litField(1000, 256, scene::UniversalPath::ForwardPlus, viewed.store), 0)};
}

Figures measureOrbit() {
    return {orbitRate("orbitFramesPerSecond", RenderPipeline::BuiltIn, FieldMeshes::All),
            orbitRate("urpOrbitFramesPerSecond", RenderPipeline::Universal, FieldMeshes::All),
            orbitRate("orbitFramesPerSecond.simple", RenderPipeline::BuiltIn, FieldMeshes::Simple),
            orbitRate("urpOrbitFramesPerSecond.simple", RenderPipeline::Universal, FieldMeshes::Simple)};
}

Figures measureScaling() {
    const test::ScratchFolder folder;
    assets::AssetStore store;
    const std::unique_ptr<pipeline::Renderer> renderer = orThrow(pipeline::Renderer::open(store));
    // A small picture, so that a fixed cost for pixels does not hide the cost for each item.
    const auto field = [&](int objects, int lights, FieldPath path = scene::RenderPath::Forward) {
        return rendering(*renderer, litField(objects, lights, path, store), 128, 72);
    };
    Figures figures = {costPerItem("scaleLines", 15, compiling(store, folder.path("a.shader"), 5000),
                                   compiling(store, folder.path("b.shader"), 500)),
                       costPerItem("scaleObjects", 7, field(1000, 4), field(100, 4)),
                       costPerItem("scaleLights", 7, field(100, 160), field(100, 16)),
                       costPerItem("scaleAssets", 9, indexing(folder, 50'000), indexing(folder, 5000))};
    const Figure worst = std::ranges::max(figures, {}, &Figure::value);
    figures.push_back({"scale", worst.value, worst.key});
    constexpr scene::UniversalPath plus = scene::UniversalPath::ForwardPlus;
    const Figure objects = costPerItem("urpScaleObjects", 7, field(1000, 4, plus), field(100, 4, plus));
    const Figure lights = costPerItem("urpScaleLights", 7, field(100, 160, plus), field(100, 16, plus));
    const Figure& urpWorst = objects.value > lights.value ? objects : lights;
    figures.insert(figures.end(), {objects, lights, {"urpScale", urpWorst.value, urpWorst.key}});
    return figures;
}

Figures measureReloads() {
    const test::ScratchFolder folder;
    const std::string path = folder.write("a.shader", longShader(6));
    assets::AssetStore store;
    const std::unique_ptr<pipeline::Renderer> renderer = orThrow(pipeline::Renderer::open(store));
    const std::function<void()> draw = rendering(*renderer, orThrow(scene::loadInput(path, store)).scene, 16, 16);
    const auto reload = [&](int from, int to) {
        for (int edit = from; edit < to; ++edit) {
            store.shaders().setUnsavedText(path, longShader(6, edit));
            draw();
        }
        return glm::dvec2(residentMegabytes(QCoreApplication::applicationPid()), gl::Device::objectCount());
    };
    const glm::dvec2 settled = reload(0, 200);
    const glm::dvec2 growth = reload(200, 2200) - settled;
    return {{"reloadMegabytes", growth.x, "growth over 2,000 reloads, each a new program"},
            {"reloadObjects", growth.y, "growth in OpenGL objects over the same"}};
}

} // namespace sheen::bench
