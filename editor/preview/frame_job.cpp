#include "editor/preview/frame_job.h"
#include "render/pipeline/frame/labels.h"
#include "render/pipeline/planner.h"
#include "render/scene/pipeline_choice.h"

#include <QElapsedTimer>

#include <algorithm>

namespace sheen::editor {
namespace {

QImage viewOf(const assets::Image& image, QImage::Format format) {
    return {reinterpret_cast<const uchar*>(image.bytes.data()), image.width, image.height, format};
}

double secondsOn(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) * 1e-9;
}

/// In the format that Qt paints without converting, so the interface thread only copies.
QImage paintable(const assets::Image& read) {
    QImage image = viewOf(read, QImage::Format_RGBX8888).convertToFormat(QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.mirror();
    return image;
}

Shot makeShot(scene::Scene scene, pipeline::Rendering rendering, double seconds) {
    QImage image = rendering.picture ? QImage() : paintable(std::exchange(rendering.image, {}));
    const QSize size = rendering.picture ? QSize(rendering.picture->size.x, rendering.picture->size.y) : image.size();
    static_cast<scene::Settings&>(scene) = rendering.settings;
    return {size, std::move(image), std::move(scene), std::move(rendering), seconds};
}

Result<FinishedFrame> drawProbe(FrameJob job, pipeline::Renderer& renderer) {
    QElapsedTimer clock;
    clock.start();
    const ValueProbe& probe = *job.probe;
    job.options.standIns = job.lastGood.shaders();
    job.options.standIns[probe.shader->path] = probe.shader;
    job.options.valueProbe = probe.probed;
    Result<pipeline::Rendering> rendering =
        renderer.render(sceneThatRuns(probe, scene::withPipelineChosen(job.scene, renderer.store())), job.options);
    if (!rendering)
        return tl::unexpected(rendering.error());
    ProbePicture picture(*std::exchange(rendering->probed, std::nullopt), probe.components);
    Shot shot = makeShot(std::move(job.scene), std::move(*rendering), secondsOn(clock));
    picture.paintOver(shot.image, probe.fitsRange);
    shot.probe = std::move(picture);
    return FinishedFrame{.shot = std::make_shared<const Shot>(std::move(shot)), .lastGood = std::move(job.lastGood)};
}

/// The pass of `after` that stands where `pass` stood in `before`, else null.
passes::PassPtr passInSamePlace(const passes::Shader& before, const passes::PassPtr& pass,
                                const passes::Shader& after) {
    for (std::size_t sub = 0; sub < std::min(before.subShaders.size(), after.subShaders.size()); ++sub) {
        const std::vector<passes::PassPtr>& old = before.subShaders[sub].passes;
        const std::vector<passes::PassPtr>& now = after.subShaders[sub].passes;
        for (std::size_t index = 0; index < std::min(old.size(), now.size()); ++index) {
            if (old[index] == pass)
                return now[index];
        }
    }
    return nullptr;
}

} // namespace

QImage toQImage(const assets::Image& image) {
    return viewOf(image, QImage::Format_RGBA8888).copy().mirrored();
}

Result<FinishedFrame> drawFrame(FrameJob job, pipeline::Renderer& renderer) {
    if (job.probe)
        return drawProbe(std::move(job), renderer);
    QElapsedTimer clock;
    clock.start();
    auto drawn = job.lastGood.draw(renderer, job.scene, job.options, job.isSameScene);
    if (!drawn)
        return tl::unexpected(drawn.error());
    FinishedFrame frame{.stale = drawn->stale, .lastGood = std::move(job.lastGood)};
    if (job.other) {
        job.options.standIns = frame.lastGood.shaders();
        job.options.drawLimit = -1;
        job.options.guides.object = -1;
        job.options.feedback = {job.options.feedback.name + " compared", job.options.feedback.name};
        job.options.showTarget.reset();
        Result<pipeline::Rendering> other = renderer.render(*job.other, job.options);
        if (!other)
            return tl::unexpected(other.error());
        frame.otherShot = std::make_shared<const Shot>(makeShot(std::move(*job.other), std::move(*other), 0));
    }
    frame.shot =
        std::make_shared<const Shot>(makeShot(std::move(job.scene), std::move(drawn->rendering), secondsOn(clock)));
    return frame;
}

void prepareWithoutDriver(const scene::Scene& scene, assets::AssetStore& store) {
    pipeline::MaterialCache materials(store);
    materials.beginFrame({});
    pipeline::planFrame(materials, scene::withPipelineChosen(scene, store), {});
}

bool isObsolete(const gl::Activity::Status& compiling, const scene::Scene& scene, assets::AssetStore& store) {
    const auto* label = std::any_cast<pipeline::DrawLabel>(&compiling.label);
    if (!label || label->kind == pipeline::DrawKind::Engine)
        return false;
    const passes::ShaderPtr& shader = label->shader;
    if (std::ranges::count(shaderPathsOf(scene), shader->path) == 0)
        return true;
    const passes::ShaderPtr newest = store.shaders().load(shader->path);
    if (newest == shader || hasErrors(newest->diagnostics))
        return false;
    const passes::PassPtr pass = passInSamePlace(*shader, label->pass, *newest);
    if (!pass || pass->grabTexture())
        return true;
    const auto before = label->variant->program;
    const auto after = pass->variant(label->variant->key)->program;
    return after && (!before || after->hash != before->hash);
}

} // namespace sheen::editor
