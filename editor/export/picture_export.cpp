#include "editor/export/picture_export.h"

#include "editor/preview/preview.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/job_dialog.h"
#include "editor/widgets/messages.h"
#include "render/assets/base/formats.h"
#include "render/assets/output/output_check.h"
#include "render/assets/output/video_writer.h"
#include "render/assets/texture/image_file.h"
#include "render/compiler/source/files.h"
#include "render/scene/used_files.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sheen::editor {
namespace {

struct CaptureJob {
    pipeline::CaptureOptions options;
    pipeline::Sequence sequence;
    pipeline::FrameSink sink;                  ///< Runs on the render thread.
    std::function<QString(int frames)> finish; ///< Returns what to tell the user. Skipped if no frame was made.
    std::string video;                         ///< The file that gets the frames, if any.
};

void runCapture(Workspace& workspace, Preview& preview, QWidget* parent, CaptureJob job) {
    auto* dialog = new JobDialog(QObject::tr("Pictures to render: %n", nullptr, job.sequence.frames), parent);
    const auto errors = std::make_shared<Diagnostics>();
    preview.enqueue(
        dialog,
        [scene = workspace.scene(), job, errors, progress = dialog->reporter()](pipeline::Renderer& renderer) {
            const auto sink = [&](int frame, const pipeline::Rendering& rendering) {
                appendUnique(*errors, rendering.diagnostics);
                std::erase_if(*errors, [](const Diagnostic& found) { return found.severity != Severity::Error; });
                return job.sink(frame, rendering);
            };
            if (!job.video.empty())
                return pipeline::captureVideo(renderer, scene, job.options, job.sequence, job.video, sink, progress);
            return pipeline::captureSequence(renderer, scene, job.options, job.sequence, sink, progress);
        },
        [&workspace, parent, dialog, errors, finish = job.finish](const Result<int>& frames) {
            dialog->finish();
            if (!frames) {
                workspace.notices().fail(frames.error());
                return;
            }
            const QString outcome = *frames > 0 ? finish(*frames) : QObject::tr("Cancelled");
            workspace.notices().announce(outcome);
            if (!errors->empty())
                showWarnings(parent, outcome + "\n\n" + QObject::tr("The scene has errors, which show in the picture."),
                             *errors);
        });
}

} // namespace

void savePictures(Workspace& workspace, Preview& preview, QWidget* parent, const std::string& path,
                  pipeline::CaptureOptions options, std::optional<pipeline::Sequence> sequence) {
    if (!assets::canWriteImage(path)) {
        workspace.notices().fail(
            {.location = {path}, .message = phrase("a picture's name must end in .png, .jpg or .exr")});
        return;
    }
    options.floatOutput = assets::formatOf(path) == assets::Format::Exr;
    options.transparent = options.transparent && assets::formatOf(path) != assets::Format::Jpeg;
    const auto pathOf = [path, sequence](int frame) { return sequence ? pipeline::numberedPath(path, frame) : path; };
    std::vector<assets::Output> outputs;
    for (int frame = 0; frame < (sequence ? sequence->frames : 1); ++frame)
        outputs.push_back({pathOf(frame)});
    const assets::InputFiles inputs(
        {scene::listerOfUsedFiles(workspace.input(), workspace.scene(), workspace.store())});
    const auto write = [outputs, inputs](int frame, const pipeline::Rendering& rendering) {
        const Result<void> checked = frame == 0 ? assets::checkOutputs(outputs, inputs) : Result<void>();
        return checked.and_then([&] { return assets::writeImage(rendering.image, outputs[frame].path); });
    };
    const auto describe = [path, sequence](int frames) {
        return sequence ? QObject::tr("Saved %1 of %2 frames in %3")
                              .arg(QString::number(frames), QString::number(sequence->frames), qt(folderOf(path)))
                        : QObject::tr("Saved %1").arg(qt(path));
    };
    runCapture(workspace, preview, parent, {options, sequence.value_or(pipeline::Sequence{}), write, describe});
}

void saveVideo(Workspace& workspace, Preview& preview, QWidget* parent, const std::string& path,
               pipeline::CaptureOptions options, const pipeline::Sequence& sequence) {
    if (!assets::isVideoName(path))
        return workspace.notices().fail(
            {.location = {path}, .message = phrase("an animation's name must end in .gif, .mp4 or .webm")});
    options.transparent = options.transparent && assets::formatOf(path) != assets::Format::Mp4;
    const assets::InputFiles inputs(
        {scene::listerOfUsedFiles(workspace.input(), workspace.scene(), workspace.store())});
    const auto check = [path, inputs](int frame, const pipeline::Rendering&) {
        return frame == 0 ? assets::checkOutputs({{path}}, inputs) : Result<void>();
    };
    const auto describe = [path](int) { return QObject::tr("Saved %1").arg(qt(path)); };
    runCapture(workspace, preview, parent, {options, sequence, check, describe, path});
}

void copyPicture(Workspace& workspace, Preview& preview, QWidget* parent, const pipeline::CaptureOptions& options) {
    const auto picture = std::make_shared<QImage>();
    const auto keep = [picture](int, const pipeline::Rendering& rendering) -> Result<void> {
        *picture = toQImage(rendering.image);
        return {};
    };
    const auto copy = [picture](int) {
        QGuiApplication::clipboard()->setImage(*picture);
        return QObject::tr("Copied a picture of %1 × %2").arg(picture->width()).arg(picture->height());
    };
    runCapture(workspace, preview, parent, {options, {}, keep, copy});
}

pipeline::CaptureOptions viewportCapture(const Preview& preview) {
    pipeline::CaptureOptions options{.mouse = preview.mouse(), .feedbackFrom = preview.feedbackLine()};
    if (!preview.size().isEmpty()) {
        options.width = preview.size().width();
        options.height = preview.size().height();
    }
    return options;
}

} // namespace sheen::editor
