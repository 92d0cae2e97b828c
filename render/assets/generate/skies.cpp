#include "render/assets/generate/noise.h"
#include "render/assets/generate/recipe.h"

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace sheen::assets {
namespace {

/// Azimuth turns from +z towards +x, as an object's yaw does. Both are in radians.
struct SkyAngles {
    float azimuth = 0;
    float elevation = 0;

    glm::vec3 direction() const {
        return {std::sin(azimuth) * std::cos(elevation), std::sin(elevation), std::cos(azimuth) * std::cos(elevation)};
    }
};

SkyAngles skyDegrees(float azimuth, float elevation) {
    return {glm::radians(azimuth), glm::radians(elevation)};
}

glm::vec3 skyLight(const GeneratorSettings& settings, const std::string& name) {
    return glm::pow(glm::max(glm::vec3(settings.color(name)), 0.0f), glm::vec3(2.2f));
}

/// The middle of a panorama faces +z.
Texture paintSky(const GeneratorSettings& settings, const std::function<glm::vec3(SkyAngles)>& light) {
    const int width = settings.integer("size");
    const float exposure = settings.number("exposure");
    Texture texture = paintTexture({width, width / 2}, PixelFormat::Rgba32F, [&](glm::vec2 uv) {
        return glm::vec4(exposure * light({(uv.x - 0.5f) * glm::two_pi<float>(), (uv.y - 0.5f) * glm::pi<float>()}), 1);
    });
    texture.srgb = true;
    texture.sampling.wrapV = Wrap::Clamp;
    return texture;
}

/// A soft-edged rectangular lamp that faces the origin.
class Softbox {
public:
    Softbox(SkyAngles place, glm::vec2 halfSize, glm::vec3 light)
        : m_center(place.direction()), m_right(glm::normalize(glm::cross(glm::vec3(0, 1, 0), m_center))),
          m_up(glm::cross(m_center, m_right)), m_halfSize(halfSize), m_light(light) {}

    glm::vec3 seenAlong(glm::vec3 direction) const {
        const float facing = glm::dot(direction, m_center);
        if (facing < 0.3f)
            return glm::vec3(0);
        const glm::vec2 point = glm::abs(glm::vec2(glm::dot(direction, m_right), glm::dot(direction, m_up))) / facing;
        const float outside = glm::length(glm::max(point - m_halfSize + 0.05f, 0.0f));
        const float falloff = 1 - 0.25f * glm::dot(point / m_halfSize, point / m_halfSize);
        return m_light * ((1 - glm::smoothstep(0.03f, 0.06f, outside)) * falloff + 0.012f * std::exp(-6 * outside));
    }

private:
    glm::vec3 m_center;
    glm::vec3 m_right;
    glm::vec3 m_up;
    glm::vec2 m_halfSize;
    glm::vec3 m_light;
};

// The lamps are behind, beside and above a camera that looks along +z, which sees only a plain backdrop.
Texture studioSky(const GeneratorSettings& settings) {
    const glm::vec3 backdrop = skyLight(settings, "backdrop");
    const float lamps = settings.number("lamps");
    const Softbox softboxes[] = {{skyDegrees(140, 38), {0.36f, 0.28f}, glm::vec3(1, 0.94f, 0.86f) * 4.5f * lamps},
                                 {skyDegrees(-115, 14), {0.16f, 0.5f}, glm::vec3(0.75f, 0.87f, 1) * 2.2f * lamps},
                                 {skyDegrees(82, 12), {0.07f, 0.5f}, glm::vec3(1, 0.85f, 0.7f) * 2.5f * lamps},
                                 {skyDegrees(-20, 72), {0.55f, 0.14f}, glm::vec3(2) * lamps}};
    return paintSky(settings, [&](SkyAngles angles) {
        const glm::vec3 direction = angles.direction();
        const float sweep = 0.3f + 0.9f * std::exp(-5 * (direction.y + 0.15f) * (direction.y + 0.15f));
        const float wall = glm::smoothstep(-0.1f, 0.9f, -direction.z) * glm::smoothstep(-0.04f, 0.04f, direction.y);
        glm::vec3 light = backdrop * (sweep + 3.5f * wall * (1 - direction.y));
        for (const Softbox& softbox : softboxes)
            light += softbox.seenAlong(direction);
        return light;
    });
}

Texture outdoorSky(const GeneratorSettings& settings) {
    const glm::vec3 zenith = skyLight(settings, "zenith");
    const glm::vec3 horizon = skyLight(settings, "horizon");
    const glm::vec3 ground = skyLight(settings, "ground");
    const glm::vec3 sun = skyDegrees(settings.number("sunAzimuth"), settings.number("sunElevation")).direction();
    const glm::vec3 sunlight =
        glm::mix(glm::vec3(1, 0.45f, 0.18f), glm::vec3(1, 0.94f, 0.82f), glm::smoothstep(0.0f, 0.6f, sun.y));
    const float clouds = settings.number("clouds");
    const int seed = settings.integer("seed");
    const float pixel = glm::two_pi<float>() / settings.number("size");
    return paintSky(settings, [&](SkyAngles angles) {
        const glm::vec3 direction = angles.direction();
        const float fromSun = glm::distance(direction, sun);
        const glm::vec3 haze = horizon + sunlight * 0.35f * std::exp(-2.5f * fromSun);
        const glm::vec2 plane = glm::vec2(direction.x, direction.z) / (std::abs(direction.y) + 0.16f) / 16.0f;
        if (direction.y < 0) {
            const glm::vec3 land = ground * (0.7f + 0.6f * noise::fractal(plane, {24, 24}, 3, seed + 7));
            return glm::mix(land, haze * 0.7f, 0.28f * std::exp(9 * direction.y));
        }
        glm::vec3 light = glm::mix(zenith, haze, std::exp(-3.8f * direction.y));
        light += sunlight * (60 * coverage(fromSun - 0.025f, pixel) + 1.5f * std::exp(-14 * fromSun));
        const float thickness = noise::fractal(plane, {14, 14}, 5, seed) - 0.85f + 0.6f * clouds;
        const glm::vec3 cloud =
            glm::mix(sunlight * 0.5f + 0.55f, horizon * 0.8f, glm::smoothstep(0.1f, 0.5f, thickness));
        light =
            glm::mix(light, cloud, glm::smoothstep(0.0f, 0.22f, thickness) * glm::smoothstep(0.0f, 0.12f, direction.y));
        // Three ranges of hills, paler with distance.
        for (int range = 2; range >= 0 && angles.elevation < 0.2f; --range) {
            const auto distance = static_cast<float>(range);
            const float ridge =
                noise::fractal({angles.azimuth / glm::two_pi<float>(), 0.37f}, {7 + 2 * range, 1}, 4, seed + range);
            const glm::vec3 hill = glm::mix(ground, haze * 0.7f + zenith * 0.15f * distance, 0.28f + 0.19f * distance);
            light =
                glm::mix(light, hill, coverage(angles.elevation - ridge * (0.045f + 0.05f * distance), 1.5f * pixel));
        }
        return light;
    });
}

} // namespace

std::vector<Recipe> skyRecipes() {
    const GeneratorParameter exposure = numberParameter("exposure", phrase("Exposure"), 1, 0, 8);
    return {
        {{.name = "studio",
          .title = phrase("Studio sky"),
          .parameters = {colorParameter("backdrop", phrase("Backdrop"), {0.21f, 0.225f, 0.26f, 1}),
                         numberParameter("lamps", phrase("Lamps"), 1, 0, 4), exposure, sizeParameter(512)},
          .isSky = true},
         studioSky},
        {{.name = "outdoor",
          .title = phrase("Outdoor sky"),
          .parameters = {numberParameter("sunAzimuth", phrase("Sun azimuth"), 150, -180, 180),
                         numberParameter("sunElevation", phrase("Sun elevation"), 42, 0, 90),
                         numberParameter("clouds", phrase("Clouds"), 0.5f, 0, 1),
                         colorParameter("zenith", phrase("Zenith"), {0.22f, 0.43f, 0.78f, 1}),
                         colorParameter("horizon", phrase("Horizon"), {0.78f, 0.85f, 0.92f, 1}),
                         colorParameter("ground", phrase("Ground"), {0.3f, 0.33f, 0.22f, 1}), exposure, seedParameter(),
                         sizeParameter(1024)},
          .isSky = true},
         outdoorSky},
    };
}

} // namespace sheen::assets
