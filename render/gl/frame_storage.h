#pragma once

#include "render/compiler/glsl/program.h"
#include "render/gl/object.h"

#include <map>
#include <string>
#include <tuple>

namespace sheen::gl {

/// The writable memory of one frame's programs. It needs OpenGL 4.3.
///
/// No script fills a structured buffer or a writable texture here, so each starts the frame as zeros.
class FrameStorage {
public:
    /// `loopLimit` is how many rounds the loops of one invocation may take.
    explicit FrameStorage(std::int32_t loopLimit) : m_loopLimit(loopLimit) {}

    /// Binds what `program`, which outlives this, reads and writes.
    void bind(const glsl::Program& program);

    /// Waits for the frame, and reports each loop that its guard had to stop.
    Diagnostics stoppedLoops() const;

private:
    std::int32_t m_loopLimit;
    std::map<std::string, Object> m_buffers;
    std::map<std::tuple<std::string, glsl::TextureShape, glsl::Component>, Object> m_images;
    std::map<const glsl::Program*, Object> m_loopGuards;
};

} // namespace sheen::gl
