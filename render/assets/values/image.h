#pragma once

#include <glm/vec4.hpp>

#include <cstddef>
#include <vector>

namespace sheen::assets {

enum class PixelFormat { Rgba8, Rgba16, Rgba32F };

/// Pixels with straight alpha. The first row is the bottom one, as in Unity and OpenGL.
struct Image {
    int width = 0;
    int height = 0;
    PixelFormat format = PixelFormat::Rgba8;
    std::vector<std::byte> bytes;

    static Image blank(int width, int height, PixelFormat format);

    glm::vec4 pixel(int x, int y) const;
    void setPixel(int x, int y, glm::vec4 color);
};

} // namespace sheen::assets
