#pragma once

#include <glm/vec2.hpp>

// Seeded noise that tiles: each function repeats after `period` cells.
namespace sheen::assets::noise {

/// From 0 to 1, the same on every machine.
float random(int x, int y, int seed);

/// Smooth gradient noise, from about -1 to 1.
float gradient(glm::vec2 point, glm::ivec2 period, int seed);

/// Octaves of gradient noise over the unit square, from 0 to 1.
float fractal(glm::vec2 uv, glm::ivec2 period, int octaves, int seed);

struct Cell {
    float nearest = 0; ///< Distance to the nearest scattered point, in cells.
    float second = 0;
    float shade = 0; ///< A random value for the nearest point.
};
Cell cell(glm::vec2 uv, int period, int seed);

} // namespace sheen::assets::noise
