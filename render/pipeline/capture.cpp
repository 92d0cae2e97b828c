#include "render/pipeline/capture.h"

#include "render/assets/output/video_writer.h"
#include "render/compiler/source/codes.h"
#include "render/compiler/source/files.h"
#include "render/pipeline/frame/color.h"

#include <fmt/core.h>
#include <glm/ext/matrix_transform.hpp>
#include <glm/glm.hpp>

#include <algorithm>
#include <atomic>
#include <cfloat>
#include <cmath>

namespace sheen::pipeline {
namespace {

/// The mean of several pictures, taken as a multisampled target takes it: weighted by alpha, in the scene's space.
class MeanImage {
public:
    MeanImage(const CaptureOptions& options, bool encoded)
        : m_width(options.width), m_encoded(encoded), m_sums(std::size_t{1} * options.width * options.height) {}

    void add(const assets::Image& image) {
        for (std::size_t at = 0; at < m_sums.size(); ++at) {
            const glm::vec4 pixel = image.pixel(static_cast<int>(at % m_width), static_cast<int>(at / m_width));
            m_sums[at] +=
                glm::vec4((m_encoded ? gammaToLinear(glm::vec3(pixel)) : glm::vec3(pixel)) * pixel.a, pixel.a);
        }
        ++m_count;
    }

    void write(assets::Image& image) const {
        for (std::size_t at = 0; at < m_sums.size(); ++at) {
            glm::vec3 color = m_sums[at].a > 0 ? glm::vec3(m_sums[at]) / m_sums[at].a : glm::vec3(0);
            if (m_encoded)
                color = linearToGamma(color);
            image.setPixel(static_cast<int>(at % m_width), static_cast<int>(at / m_width),
                           glm::vec4(color, m_sums[at].a / m_count));
        }
    }

private:
    std::size_t m_width;
    bool m_encoded;
    int m_count = 0;
    std::vector<glm::vec4> m_sums;
};

/// A sheared grid, so that no two samples share a row or a column.
glm::vec2 sampleOffset(int sample, int side) {
    const glm::vec2 cell(sample % side, sample / side);
    const glm::vec2 within = (glm::vec2(cell.y, side - 1 - cell.x) + 0.5f) / static_cast<float>(side);
    return (cell + within) / static_cast<float>(side) - 0.5f;
}

/// Empty after a cancel.
Result<std::optional<Rendering>> captureFrame(Renderer& renderer, const scene::Scene& scene,
                                              const CaptureOptions& options, RenderOptions render,
                                              const Progress& progress) {
    if (options.supersampling < 1 || options.supersampling > maximumSupersampling)
        return failure(code::overLimit, {}, phrase("supersampling must be from 1 to {}", maximumSupersampling));
    render.width = options.width;
    render.height = options.height;
    render.transparent = options.transparent;
    render.traced = options.traced;
    render.mouse = options.mouse;
    render.floatOutput = options.floatOutput;
    const int side = scene.picture.empty() ? options.supersampling : 1;
    bool isCancelled = false;
    // The bar stands still while a bake finishes, but the job can be cancelled.
    render.bake.progress = [&](float) {
        isCancelled = progress && !progress(0);
        return !isCancelled;
    };
    std::optional<Rendering> last;
    std::optional<MeanImage> mean;
    for (int sample = 0; sample < side * side; ++sample) {
        if (progress && !progress(static_cast<float>(sample) / (side * side)))
            return std::nullopt;
        render.jitter = sampleOffset(sample, side);
        Result<Rendering> rendering = renderer.render(scene, render);
        if (isCancelled)
            return std::nullopt;
        if (!rendering)
            return tl::unexpected(rendering.error());
        last = std::move(*rendering);
        render.history = History::Hold;
        if (side == 1)
            return last;
        if (!mean)
            mean.emplace(options, scene.colorSpace == scene::ColorSpace::Linear && !options.floatOutput);
        mean->add(last->image);
    }
    mean->write(last->image);
    return last;
}

void fadeInto(assets::Image& image, const assets::Image& other, float share) {
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x)
            image.setPixel(x, y, glm::mix(image.pixel(x, y), other.pixel(x, y), share));
    }
}

/// The point that the camera looks at, at the depth of the middle of the objects.
glm::vec3 turntablePivot(const scene::Scene& scene, const std::vector<ObjectReport>& objects) {
    assets::Bounds all{glm::vec3(FLT_MAX), glm::vec3(-FLT_MAX)};
    for (const ObjectReport& object : objects) {
        if (object.isDrawn)
            all = all.joined(object.bounds);
    }
    const scene::Transform& camera = scene.camera.transform;
    return camera.position +
           camera.forward() * std::max(0.0f, glm::dot(all.center() - camera.position, camera.forward()));
}

} // namespace

Result<Rendering> capture(Renderer& renderer, const scene::Scene& scene, const CaptureOptions& options) {
    return captureFrame(renderer, scene, options, {}, {}).map([](std::optional<Rendering> done) {
        return std::move(*done);
    });
}

Result<int> captureSequence(Renderer& renderer, const scene::Scene& scene, const CaptureOptions& options,
                            const Sequence& sequence, const FrameSink& sink, const Progress& progress) {
    if (sequence.frames < 1 || !(sequence.framesPerSecond > 0))
        return failure(code::overLimit, {}, phrase("a sequence needs at least one frame, and a frame rate above 0"));
    scene::Scene moment = scene;
    glm::vec3 pivot(0);
    static std::atomic<int> captures;
    const FeedbackLine line{fmt::format("capture {}", ++captures), options.feedbackFrom};
    constexpr int longestFade = 60;
    const int fade = sequence.loops ? std::min(sequence.frames / 3, longestFade) : 0;
    std::vector<assets::Image> leadIn;
    for (int frame = 0; frame < sequence.frames + fade; ++frame) {
        moment.time = scene.time + frame / sequence.framesPerSecond;
        if (sequence.turntable && frame > 0) {
            const float degrees = 360.0f * frame / sequence.frames;
            const glm::mat3 turn(glm::rotate(glm::mat4(1), glm::radians(degrees), {0, 1, 0}));
            moment.camera.transform.position = pivot + turn * (scene.camera.transform.position - pivot);
            moment.camera.transform.rotation.y = scene.camera.transform.rotation.y + degrees;
        }
        const RenderOptions render{.deltaTime = 1 / sequence.framesPerSecond,
                                   .history = frame == 0 ? History::Hold : History::Advance,
                                   .feedback = line};
        auto done = captureFrame(renderer, moment, options, render, [&](float part) {
            return !progress || progress((frame + part) / (sequence.frames + fade));
        });
        if (!done)
            return tl::unexpected(done.error());
        if (!*done)
            return std::max(frame - fade, 0);
        if (frame == 0)
            pivot = turntablePivot(scene, (*done)->objects);
        if (frame < fade) {
            leadIn.push_back(std::move((*done)->image));
            continue;
        }
        if (const int step = frame - sequence.frames; step >= 0)
            fadeInto((*done)->image, leadIn[step], static_cast<float>(step + 1) / static_cast<float>(fade + 1));
        if (const Result<void> taken = sink(frame - fade, **done); !taken)
            return tl::unexpected(taken.error());
    }
    if (progress)
        progress(1);
    return sequence.frames;
}

Result<int> captureVideo(Renderer& renderer, const scene::Scene& scene, const CaptureOptions& options,
                         const Sequence& sequence, const std::string& path, const FrameSink& sink,
                         const Progress& progress) {
    if (const Result<QString> ffmpeg = assets::findFfmpeg(); !ffmpeg)
        return tl::unexpected(ffmpeg.error());
    assets::VideoWriter video(path, sequence.framesPerSecond, options.transparent);
    const auto add = [&](int frame, const Rendering& rendering) {
        return sink(frame, rendering).and_then([&] { return video.add(rendering.image); });
    };
    return captureSequence(renderer, scene, options, sequence, add, progress).and_then([&](int frames) {
        return frames < sequence.frames ? Result<int>(0) : video.finish().map([frames] { return frames; });
    });
}

std::string numberedPath(const std::string& path, int frame) {
    const std::size_t extension = extensionOf(path).size();
    const std::size_t stem = path.size() - (extension ? extension + 1 : 0);
    return fmt::format("{}_{:04}{}", path.substr(0, stem), frame, path.substr(stem));
}

} // namespace sheen::pipeline
