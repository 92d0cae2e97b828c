#pragma once

#include "render/assets/values/image.h"
#include "render/gl/context.h"
#include "render/gl/frame.h"
#include "render/gl/object.h"

namespace sheen::gl {

/// Brings the bound read framebuffer's pixels into memory. The caller checks OpenGL's error flags.
class PixelReader {
public:
    explicit PixelReader(const Capabilities& capabilities) : m_isSoftware(capabilities.software) {}

    /// Empty when the driver lost the pixels on the way.
    std::optional<assets::Image> readColors(glm::ivec2 size, assets::PixelFormat format, Alpha alpha);
    /// The depth is in red.
    assets::Image readDepths(glm::ivec2 size) const;

private:
    bool m_isSoftware;
    Object m_buffer;
    std::size_t m_bufferBytes = 0;
};

} // namespace sheen::gl
