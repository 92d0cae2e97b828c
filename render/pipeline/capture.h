#pragma once

#include "render/pipeline/renderer.h"

#include <functional>
#include <string>

// Pictures to keep, for the command line and the window alike.
namespace sheen::pipeline {

constexpr int maximumSupersampling = 8;

struct CaptureOptions {
    int width = 1024;
    int height = 1024;
    /// Each pixel averages this many frames squared, shifted by fractions of a pixel. Every frame has the size asked
    /// for, so effects that count in pixels look the same with and without it.
    int supersampling = 1;
    bool transparent = false;
    bool floatOutput = false;
    bool traced = false;
    assets::Mouse mouse;
    /// The feedback line that the first frame goes on from, which is left as it is. With none, feedback starts anew.
    std::string feedbackFrom;
};

struct Sequence {
    int frames = 1;
    float framesPerSecond = 30; ///< Time starts at the scene's own.
    bool turntable = false;     ///< The camera circles the objects once, so that the frames loop.
    /// The last frames fade into those that came before the first, so that any motion loops.
    bool loops = false;
};

/// Hears the fraction done, on the renderer's thread, and returns false to cancel.
using Progress = std::function<bool(float)>;

/// Takes each finished frame, counted from 0. An error ends the sequence and becomes its result.
using FrameSink = std::function<Result<void>(int, const Rendering&)>;

/// One picture. A size past the limit is an error.
Result<Rendering> capture(Renderer& renderer, const scene::Scene& scene, const CaptureOptions& options);

/// Returns how many frames reached `sink`: fewer than asked after a cancel.
Result<int> captureSequence(Renderer& renderer, const scene::Scene& scene, const CaptureOptions& options,
                            const Sequence& sequence, const FrameSink& sink, const Progress& progress = {});

/// The same into a GIF, MP4 or WebM file. `sink` sees each frame first. After a cancel, it writes nothing and gives 0.
Result<int> captureVideo(Renderer& renderer, const scene::Scene& scene, const CaptureOptions& options,
                         const Sequence& sequence, const std::string& path, const FrameSink& sink,
                         const Progress& progress = {});

/// "out.png" becomes "out_0007.png".
std::string numberedPath(const std::string& path, int frame);

} // namespace sheen::pipeline
