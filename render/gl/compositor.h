#pragma once

#include "render/gl/host_context.h"

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstdint>

namespace sheen::gl {

/// Puts pictures, and what lies over them, into a window's framebuffer. The pictures' viewer must be current for all
/// of its life. An area is x, y, width and height, from the top left.
class Compositor {
public:
    Compositor();
    ~Compositor();

    void begin(glm::ivec2 size, glm::vec3 background);
    /// Stretches it over `area`, but leaves all from `rightEdge` on as it is.
    void draw(const Picture& picture, glm::ivec4 area, int rightEdge);
    /// The same with how far two pictures are apart, times `gain`.
    void drawDifference(const Picture& picture, const Picture& other, float gain, glm::ivec4 area);
    /// Pixels are premultiplied 0xAARRGGBB, top row first.
    void blend(const std::uint32_t* pixels, glm::ivec4 area);

    /// Waits until the pictures have been read. False if the driver failed.
    static bool finish();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace sheen::gl
