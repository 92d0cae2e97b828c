#include "editor/widgets/texture_preview.h"

#include "render/assets/texture/cubemap.h"
#include "render/assets/values/cube_direction.h"

#include <glm/geometric.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/vec2.hpp>

#include <algorithm>

namespace sheen::editor {
namespace {

glm::vec4 nearestTexel(const assets::Image& image, float u, float v) {
    return image.pixel(std::clamp(static_cast<int>(u * image.width), 0, image.width - 1),
                       std::clamp(static_cast<int>(v * image.height), 0, image.height - 1));
}

/// Whether it is black with an alpha that varies, as a font's atlas is, going by a grid of samples.
bool holdsOnlyAlpha(const assets::Image& image) {
    constexpr int samples = 64;
    const float firstAlpha = nearestTexel(image, 0, 0).a;
    bool varies = false;
    for (int y = 0; y < samples; ++y) {
        for (int x = 0; x < samples; ++x) {
            const glm::vec4 texel = nearestTexel(image, (x + 0.5f) / samples, (y + 0.5f) / samples);
            if (glm::vec3(texel) != glm::vec3(0))
                return false;
            varies = varies || texel.a != firstAlpha;
        }
    }
    return varies;
}

glm::vec3 shownTexel(const assets::Image& image, float u, float v) {
    const glm::vec3 color = nearestTexel(image, u, v);
    return image.format == assets::PixelFormat::Rgba32F ? glm::convertLinearToSRGB(color) : color;
}

glm::vec4 mirrorBallTexel(const assets::Texture& cube, float u, float v) {
    const glm::vec2 point = glm::vec2(u, v) * 2.0f - 1.0f;
    if (glm::dot(point, point) > 1)
        return glm::vec4(0);
    const glm::vec3 ray = glm::reflect(glm::vec3(0, 0, 1), {point, -std::sqrt(1 - glm::dot(point, point))});
    const glm::vec3 size = glm::abs(ray);
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    const int face = 2 * axis + (ray[axis] < 0);
    const glm::vec3 center = assets::cubeDirection(face, 0.5f, 0.5f);
    const auto along = [&](float s, float t) {
        return 0.5f + 0.5f * glm::dot(ray / size[axis], glm::normalize(assets::cubeDirection(face, s, t) - center));
    };
    return {shownTexel(cube.layers[face], along(1, 0.5f), along(0.5f, 1)), 1};
}

} // namespace

QImage texturePreview(const assets::Texture& texture, int side) {
    if (texture.layers.empty() || texture.layers.front().bytes.empty())
        return {};
    const assets::Image& first = texture.layers.front();
    const bool isCube = texture.shape == glsl::TextureShape::Cube && texture.layers.size() == 6;
    const bool showsAlpha = holdsOnlyAlpha(first);
    const auto flatTexel = [&](float u, float v) {
        return glm::vec4(showsAlpha ? glm::vec3(nearestTexel(first, u, v).a) : shownTexel(first, u, v), 1);
    };
    const QSize size = QSize(first.width, first.height).scaled(side, side, Qt::KeepAspectRatio);
    // Twice the size, for Qt to average down. A one-row ramp still gets a height that can be seen.
    QImage image(size.expandedTo({side / 4, side / 4}) * 2, QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const float u = (x + 0.5f) / image.width();
            const float v = 1 - (y + 0.5f) / image.height();
            const glm::vec4 color = isCube ? mirrorBallTexel(texture, u, v) : flatTexel(u, v);
            const glm::ivec4 bytes = glm::clamp(color, 0.0f, 1.0f) * 255.0f + 0.5f;
            row[x] = qRgba(bytes.r, bytes.g, bytes.b, bytes.a);
        }
    }
    return image.scaled(image.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace sheen::editor
