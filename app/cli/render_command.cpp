#include "app/cli/render_command.h"

#include "app/cli/codes.h"
#include "app/cli/slow_notice.h"
#include "render/assets/base/formats.h"
#include "render/assets/mesh/builtin_meshes.h"
#include "render/assets/output/output_check.h"
#include "render/assets/output/video_writer.h"
#include "render/assets/texture/image_file.h"
#include "render/compiler/passes/imported_places.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/read_log.h"
#include "render/compiler/source/text.h"
#include "render/gl/codes.h"
#include "render/os/file_facts.h"
#include "render/pipeline/capture.h"
#include "render/pipeline/precision_survey.h"
#include "render/pipeline/trace.h"
#include "render/scene/default_scenes.h"
#include "render/scene/framing.h"
#include "render/scene/used_files.h"

#include <algorithm>
#include <fmt/ranges.h>
#include <set>

namespace sheen::app {
namespace {

constexpr glm::ivec2 defaultPictureSize{1024, 768};
constexpr int defaultTurntableFrames = 60;

bool isPicture(const std::string& input) {
    return assets::assetKindOf(input) == assets::AssetKind::Texture;
}

/// The picture that the effects run over, if the command line names one.
const std::string& inputPictureOf(const RenderRequest& request) {
    return isPicture(request.input) && request.picture.empty() ? request.input : request.picture;
}

int frameCountOf(const RenderRequest& request) {
    return request.frames.value_or(request.turntable ? defaultTurntableFrames : 1);
}

std::string framePathOf(const RenderRequest& request, int frame) {
    return (request.frames || request.turntable) && !assets::isVideoName(request.output)
               ? pipeline::numberedPath(request.output, frame)
               : request.output;
}

std::vector<assets::Output> outputsOf(const RenderRequest& request) {
    std::vector<assets::Output> outputs;
    const int files = request.output.empty() ? 0 : assets::isVideoName(request.output) ? 1 : frameCountOf(request);
    for (int frame = 0; frame < files; ++frame) {
        const std::string path = framePathOf(request, frame);
        outputs.push_back({path, os::isSameFile(path, inputPictureOf(request))});
    }
    if (!request.trace.empty())
        outputs.push_back({request.trace});
    return outputs;
}

/// With a picture to work on, a bare material is an effect, whatever its shader looks like.
Result<scene::LoadedInput> openRenderInput(const RenderRequest& request, assets::AssetStore& store) {
    const bool inputIsPicture = isPicture(request.input) && request.picture.empty();
    Result<scene::LoadedInput> loaded =
        request.input.empty() || inputIsPicture ? scene::LoadedInput() : scene::loadInput(request.input, store);
    const std::string& picture = inputPictureOf(request);
    if (!loaded || picture.empty())
        return loaded;
    scene::Scene& scene = loaded->scene;
    scene.picture = {assets::ImageFile{absolutePath(picture)}};
    const assets::Material* subject = scene::materialAt(scene, loaded->subject);
    if (subject && scene.effects.empty() && request.effects.empty() && !scene::isWholeScene(request.input)) {
        loaded->subject = {scene::addEffect(scene, *subject)};
    }
    return loaded;
}

Result<void> applyMeshOption(const std::string& mesh, scene::LoadedInput& loaded, assets::AssetStore& store) {
    if (loaded.scene.objects.empty())
        return failure(code::invalidOption, {}, phrase("the scene has no object for --mesh to replace"));
    const bool isBuiltin = assets::isBuiltinMesh(lowerCase(mesh));
    if (!isBuiltin && extensionOf(mesh).empty())
        return failure(code::invalidOption, {},
                       phrase("'{}' is neither a built-in mesh nor a model file{}", mesh,
                              didYouMean(mesh, assets::builtinMeshNames())));
    const scene::ObjectId object =
        loaded.subject.object() ? loaded.subject.object() : loaded.scene.objects.ids().front();
    return scene::swapMesh(loaded.scene, object, isBuiltin ? lowerCase(mesh) : absolutePath(mesh),
                           scene::Surroundings::Follow, store);
}

Result<void> applyCameraOption(const std::string& name, scene::LoadedInput& loaded) {
    const auto found = std::ranges::find(loaded.cameras, name, &scene::CameraSetup::name);
    if (found != loaded.cameras.end()) {
        scene::useCamera(loaded.scene, *found);
        return {};
    }
    std::vector<std::string> names;
    for (const scene::CameraSetup& camera : loaded.cameras)
        names.push_back('\'' + camera.name + '\'');
    return failure(code::invalidOption, {},
                   names.empty() ? phrase("--camera needs a Unity scene or prefab that has cameras")
                                 : phrase("there is no camera called '{}'; there are {}", name,
                                          fmt::to_string(fmt::join(names, ", "))));
}

Result<void> applyRenderOptions(const RenderRequest& request, scene::LoadedInput& loaded, assets::AssetStore& store) {
    scene::Scene& scene = loaded.scene;
    if (!request.camera.empty()) {
        if (Result<void> chosen = applyCameraOption(request.camera, loaded); !chosen)
            return chosen;
    }
    if (request.pipeline)
        scene.pipeline = request.pipeline;
    scene.path = request.path.value_or(scene.path);
    scene.colorSpace = request.colorSpace.value_or(scene.colorSpace);
    scene.precision = request.precision.value_or(scene.precision);
    if (request.listsLosses && scene.precision == Precision::Desktop)
        return failure(code::invalidOption, {}, phrase("--losses needs --precision half or --precision fixed"));
    scene.msaa = request.msaa.value_or(scene.msaa);
    scene.time = request.time.value_or(scene.time);
    if (!request.mesh.empty()) {
        if (Result<void> swapped = applyMeshOption(request.mesh, loaded, store); !swapped)
            return swapped;
    }

    std::set<scene::MaterialId> added;
    for (const std::string& input : request.effects) {
        Result<assets::Material> effect = store.material(input, loaded.warnings);
        if (!effect)
            return tl::unexpected(effect.error());
        // Never shared: what is set on an added effect must not reach the scene's own materials.
        const scene::MaterialId material = scene.materials.add(std::move(*effect));
        scene.effects.add({material});
        added.insert(material);
    }

    const assets::Material* subject = scene::materialAt(scene, loaded.subject);
    const std::optional<std::string> subjectShader = subject ? std::optional(subject->shader) : std::nullopt;
    std::vector<assets::Material*> subjects;
    std::vector<assets::Material*> others;
    for (const scene::MaterialId id : scene::materialsInUse(scene)) {
        assets::Material& material = scene.materials.edit(id);
        if (added.contains(id) || scene::isWholeScene(request.input) || material.shader == subjectShader)
            subjects.push_back(&material);
        else
            others.push_back(&material);
    }
    return applyOverrides(request.overrides, subjects, others, scene.globals, store.shaders(), loaded.warnings);
}

Result<glm::ivec2> outputSize(const RenderRequest& request, const scene::Scene& scene, assets::AssetStore& store) {
    const glm::ivec2 asked(request.width, request.height);
    if (scene.picture.empty())
        return asked.x > 0 ? asked : defaultPictureSize;
    return store.texture(assets::asPhoto(scene.picture), glsl::TextureShape::Flat)
        .map([asked](const assets::TexturePtr& picture) {
            return asked.x > 0 ? asked : glm::ivec2(picture->layers.front().width, picture->layers.front().height);
        });
}

/// As in Unity, one broken shader or asset does not keep a scene's other objects from being drawn.
Diagnostics withMinorErrorsAsWarnings(Diagnostics diagnostics, const RenderRequest& request, bool isInspected) {
    for (Diagnostic& diagnostic : diagnostics) {
        const bool isMinor =
            assets::isUnityHierarchy(request.input) || (isInspected && diagnostic.code == code::loopStopped);
        if (isMinor && diagnostic.severity == Severity::Error && diagnostic.fault == Fault::Input)
            diagnostic.severity = Severity::Warning;
    }
    return diagnostics;
}

/// Stops at the first frame with an error, which is not written: a magenta picture is no result.
Result<void> writeFrames(const RenderRequest& request, const scene::Scene& scene, assets::AssetStore& store,
                         const assets::InputFiles& inputs, const FrameInspector& inspect, Diagnostics& found) {
    const Result<glm::ivec2> size = outputSize(request, scene, store);
    if (!size)
        return tl::unexpected(size.error());
    const Result<std::unique_ptr<pipeline::Renderer>> renderer = pipeline::Renderer::open(store);
    if (!renderer)
        return tl::unexpected(renderer.error());
    const SlowNotice notice((*renderer)->device().activity());

    const pipeline::CaptureOptions options{.width = size->x,
                                           .height = size->y,
                                           .supersampling = request.supersampling,
                                           .transparent = request.transparent,
                                           .floatOutput = assets::formatOf(request.output) == assets::Format::Exr,
                                           .traced = !request.trace.empty() || inspect};
    const pipeline::Sequence sequence{frameCountOf(request), request.framesPerSecond, request.turntable, request.loops};
    const bool isVideo = assets::isVideoName(request.output);
    ProgressLine progress(phrase("Rendering"), static_cast<std::size_t>(sequence.frames));
    const auto write = [&](int frame, const pipeline::Rendering& rendering) -> Result<void> {
        appendUnique(found, withMinorErrorsAsWarnings(rendering.diagnostics, request, inspect != nullptr));
        const auto error = std::ranges::find(found, Severity::Error, &Diagnostic::severity);
        if (error != found.end())
            return tl::unexpected(*error);
        if (frame == 0) {
            // Only drawing has read all that the scene needs.
            Result<void> begun = assets::checkOutputs(outputsOf(request), inputs);
            if (begun && !request.trace.empty())
                begun = writeAtomically(request.trace, pipeline::traceJson(*rendering.frame));
            if (!begun)
                return begun;
        }
        progress.show(static_cast<std::size_t>(frame) + 1);
        if (inspect && frame + 1 == sequence.frames) {
            const Result<Diagnostics> inspected = inspect(**renderer, scene, rendering);
            if (!inspected)
                return tl::unexpected(inspected.error());
            appendUnique(found, *inspected);
        }
        return isVideo || request.output.empty() ? Result<void>()
                                                 : assets::writeImage(rendering.image, framePathOf(request, frame));
    };
    const Result<int> written =
        isVideo ? pipeline::captureVideo(**renderer, scene, options, sequence, request.output, write)
                : pipeline::captureSequence(**renderer, scene, options, sequence, write);
    if (!written || !request.listsLosses)
        return written.map([](int) {});
    return pipeline::findLossyLines(**renderer, scene, {.width = size->x, .height = size->y})
        .map([&](const std::vector<pipeline::LossyLine>& lines) {
            std::ranges::transform(lines, std::back_inserter(found), pipeline::describe);
        });
}

} // namespace

ExitStatus runRender(const RenderRequest& request, const passes::LibraryOptions& library,
                     const FrameInspector& inspect) {
    if (request.input.empty() && request.picture.empty())
        return reportWrongUsage(phrase("{} needs an INPUT, or a picture from --input", inspect ? "debug" : "render"));
    const bool writesPicture = !inspect || !request.output.empty();
    if (writesPicture && !assets::canWriteImage(request.output) && !assets::isVideoName(request.output))
        return reportWrongUsage(phrase("the output's name must end in .png, .jpg, .exr, .gif, .mp4 or .webm"));
    if (assets::isVideoName(request.output) && !request.frames && !request.turntable)
        return reportWrongUsage(phrase("a .gif, .mp4 or .webm file needs --frames or --turntable"));
    if (request.transparent && assets::formatOf(request.output) == assets::Format::Jpeg)
        return reportWrongUsage(phrase("JPEG cannot be transparent; write .png or .exr"));

    if (request.transparent && assets::formatOf(request.output) == assets::Format::Mp4)
        return reportWrongUsage(phrase("MP4 cannot be transparent; write .webm or .gif"));
    const ReadLog log;
    assets::AssetStore store(library);
    Result<scene::LoadedInput> loaded = openRenderInput(request, store);
    if (!loaded)
        return report({loaded.error()});
    // An option may take the place of a mesh or a texture that the input still names.
    const assets::FileLister named = scene::listerOfUsedFiles(request.input, loaded->scene, store);
    const Result<void> written = applyRenderOptions(request, *loaded, store).and_then([&] {
        const assets::InputFiles inputs(
            {[&log] { return log.files(); }, named, scene::listerOfUsedFiles(request.input, loaded->scene, store)});
        return writeFrames(request, loaded->scene, store, inputs, inspect, loaded->warnings);
    });
    if (!written)
        appendUnique(loaded->warnings, {written.error()});
    // What Unity would draw all the same is for `check` to tell.
    std::erase_if(loaded->warnings,
                  [](const Diagnostic& found) { return found.isAboutUnity && !found.isRefusedByUnity; });
    passes::traceImports(loaded->warnings, store.shaders());
    return report(loaded->warnings);
}

} // namespace sheen::app
