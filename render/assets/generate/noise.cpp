#include "render/assets/generate/noise.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace sheen::assets::noise {
namespace {

std::uint32_t scrambled(int x, int y, int seed) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9e3779b1U + static_cast<std::uint32_t>(y) * 0x85ebca77U +
                         static_cast<std::uint32_t>(seed) * 0xc2b2ae3dU + 0x27d4eb2fU;
    bits = (bits ^ bits >> 16) * 0x7feb352dU;
    bits = (bits ^ bits >> 15) * 0x846ca68bU;
    return bits ^ bits >> 16;
}

int wrapped(int value, int period) {
    return (value % period + period) % period;
}

float eased(float t) {
    return t * t * t * (t * (t * 6 - 15) + 10);
}

} // namespace

float random(int x, int y, int seed) {
    return static_cast<float>(scrambled(x, y, seed) >> 8) / (1 << 24);
}

float gradient(glm::vec2 point, glm::ivec2 period, int seed) {
    const float left = std::floor(point.x);
    const float bottom = std::floor(point.y);
    const int x0 = wrapped(static_cast<int>(left), period.x);
    const int y0 = wrapped(static_cast<int>(bottom), period.y);
    const int x1 = x0 + 1 == period.x ? 0 : x0 + 1;
    const int y1 = y0 + 1 == period.y ? 0 : y0 + 1;
    const auto slope = [&](int x, int y, float dx, float dy) {
        const std::uint32_t bits = scrambled(x, y, seed);
        return (static_cast<float>(bits & 0xffff) / 0x8000 - 1) * dx +
               (static_cast<float>(bits >> 16) / 0x8000 - 1) * dy;
    };
    const float u = point.x - left;
    const float v = point.y - bottom;
    const float below = slope(x0, y0, u, v) * (1 - eased(u)) + slope(x1, y0, u - 1, v) * eased(u);
    const float above = slope(x0, y1, u, v - 1) * (1 - eased(u)) + slope(x1, y1, u - 1, v - 1) * eased(u);
    return 1.6f * (below + (above - below) * eased(v));
}

float fractal(glm::vec2 uv, glm::ivec2 period, int octaves, int seed) {
    float sum = 0;
    float weight = 0.6f;
    for (int octave = 0; octave < octaves; ++octave, period *= 2, weight *= 0.5f)
        sum += weight * gradient(uv * glm::vec2(period), period, seed + octave * 101);
    return std::clamp(0.5f + sum, 0.0f, 1.0f);
}

Cell cell(glm::vec2 uv, int period, int seed) {
    const glm::vec2 point = uv * static_cast<float>(period);
    Cell found{.nearest = 9, .second = 9};
    for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const int column = static_cast<int>(point.x) + neighbour % 3 - 1;
        const int row = static_cast<int>(point.y) + neighbour / 3 - 1;
        const int x = wrapped(column, period);
        const int y = wrapped(row, period);
        const float dx = static_cast<float>(column) + 0.1f + 0.8f * random(x, y, seed) - point.x;
        const float dy = static_cast<float>(row) + 0.1f + 0.8f * random(x, y, seed + 1) - point.y;
        const float distance = std::sqrt(dx * dx + dy * dy);
        if (distance < found.nearest)
            found = {distance, found.nearest, random(x, y, seed + 2)};
        else
            found.second = std::min(found.second, distance);
    }
    return found;
}

} // namespace sheen::assets::noise
