#pragma once

#include "render/gl/device.h"

#include <map>

namespace sheen::bench {

/// The driver's share of a frame: a second context that is handed finished GLSL and a finished list of draws.
class BareDriver {
public:
    BareDriver();

    /// Loads all that the frame needs, and fills the targets that the renderer keeps between frames.
    void prime(const gl::Frame& frame);
    /// The same, but without the draws of the scene's objects.
    void primeWithoutObjects(gl::Frame frame);

    /// Compiles the programs that are new in `frame`, and draws it, leaving out shadow maps that need no redrawing.
    double secondsToDraw(const gl::Frame& frame);
    /// The time that the GPU takes over it once more. For a software renderer, that is the time on the clock.
    double gpuSecondsToDraw(const gl::Frame& frame);

private:
    void draw(const gl::Frame& frame);
    gl::Frame withNewPrograms(gl::Frame frame, bool fillsKeptTargets);

    std::unique_ptr<gl::Device> m_device;
    std::map<std::uint64_t, std::shared_ptr<const glsl::Program>> m_twins;
};

} // namespace sheen::bench
