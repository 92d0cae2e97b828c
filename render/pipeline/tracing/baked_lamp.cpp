#include "render/pipeline/tracing/baked_lamp.h"

#include "render/assets/values/cube_direction.h"
#include "render/pipeline/frame/engine_assets.h"
#include "render/pipeline/tracing/sampler.h"

#include <algorithm>

namespace sheen::pipeline {
namespace {

/// A point of a rectangle, and the solid angle that it stands for.
struct RectanglePoint {
    glm::vec2 place{0};
    float solidAngle = 0;
};

/// Chooses evenly by solid angle, after Ureña, Fajardo and King (2013). The rectangle runs from `low` to `high` in a
/// plane at `depth`.
RectanglePoint bySolidAngle(glm::dvec2 low, glm::dvec2 high, double depth, glm::dvec2 pair) {
    const glm::dvec4 sides(-low.y, high.x, high.y, -low.x);
    const glm::dvec4 lean = sides / glm::sqrt(sides * sides + depth * depth);
    const glm::dvec4 corners = glm::acos(-lean * glm::dvec4(lean.y, lean.z, lean.w, lean.x));
    const double rest = glm::two_pi<double>() - corners.z - corners.w;
    const double solidAngle = corners.x + corners.y - rest;

    const double turn = pair.x * solidAngle + rest;
    const double slope = (std::cos(turn) * lean.x - lean.z) / std::sin(turn);
    const double cosine = std::clamp(std::copysign(1 / std::hypot(slope, lean.x), slope), -0.999999, 0.999999);
    const double x = std::clamp(cosine * depth / std::sqrt(1 - cosine * cosine), low.x, high.x);
    const double reach = std::hypot(x, depth);
    const double sine = glm::mix(low.y / std::hypot(reach, low.y), high.y / std::hypot(reach, high.y), pair.y);
    const double y = sine * reach / std::sqrt(std::max(1 - sine * sine, 1e-12));
    return {glm::vec2(x, y), static_cast<float>(solidAngle)};
}

RectanglePoint byArea(glm::vec2 low, glm::vec2 size, float depth, glm::vec2 pair) {
    const glm::vec2 place = low + size * pair;
    const float distance = glm::length(glm::vec3(place, depth));
    return {place, size.x * size.y * depth / (distance * distance * distance)};
}

LampSample sampleArea(const BakedLamp& lamp, glm::vec3 local, glm::vec2 pair) {
    const glm::vec2 size = glm::abs(lamp.source.size);
    if (!(local.z > 0))
        return {};
    const glm::vec2 low = -size / 2.0f - glm::vec2(local);
    const glm::vec3 gap(glm::clamp(glm::vec2(0), low, low + size), local.z);
    // From afar the two ways are alike, and the plain one is quicker.
    const RectanglePoint chosen = glm::length(gap) > std::max(size.x, size.y)
                                      ? byArea(low, size, local.z, pair)
                                      : bySolidAngle(low, low + size, local.z, pair);
    const glm::vec3 offset = glm::mat3(lamp.pose) * glm::vec3(chosen.place, -local.z);
    const float distance = glm::length(offset);
    if (!(distance < lamp.source.range) || !(chosen.solidAngle > 0))
        return {};
    return {offset / distance, distance, lamp.color * (chosen.solidAngle / glm::pi<float>())};
}

float cookieAt(const assets::Image& picture, glm::vec2 uv) {
    const glm::ivec2 size(picture.width, picture.height);
    const glm::ivec2 texel = glm::clamp(glm::ivec2(uv * glm::vec2(size)), glm::ivec2(0), size - 1);
    return picture.pixel(texel.x, texel.y).a;
}

/// What its cone and cookie let through to a point in its own space.
float maskOf(const BakedLamp& lamp, glm::vec3 local) {
    const assets::Texture* cookie = lamp.cookie.get();
    if (lamp.source.type == scene::LightType::Spot) {
        const glm::vec2 across = glm::vec2(local) / (local.z * lamp.spotTangent);
        if (!(local.z > 0 && std::abs(across.x) < 1 && std::abs(across.y) < 1))
            return 0;
        return cookie ? cookieAt(cookie->layers[0], across / 2.0f + 0.5f) : spotProfile(glm::length(across));
    }
    if (!cookie)
        return 1;
    if (lamp.source.type == scene::LightType::Point) {
        const assets::CubePoint point = assets::cubePointOf(local);
        return cookieAt(cookie->layers[point.face], point.uv);
    }
    const glm::vec2 uv = glm::vec2(local) / std::max(lamp.source.cookieSize, 1e-4f) + 0.5f;
    return cookieAt(cookie->layers[0], cookie->sampling.wrapU == assets::Wrap::Repeat ? glm::fract(uv) : uv);
}

} // namespace

LampSample BakedLamp::sampleFrom(glm::vec3 point, glm::vec2 pair) const {
    const glm::vec3 offset = glm::vec3(pose[3]) - point;
    const glm::vec3 local = -offset * glm::mat3(pose);
    if (source.type == scene::LightType::Area)
        return sampleArea(*this, local, pair);

    const bool isSoft = source.shadows == scene::Shadows::Soft;
    if (source.type == scene::LightType::Directional) {
        const glm::vec3 back = -pose[2];
        const float spread = isSoft ? std::tan(glm::radians(source.shadowAngle) / 2) : 0;
        return {spread > 0 ? glm::normalize(back + pointOnDisc(back, pair) * spread) : back, INFINITY,
                color * maskOf(*this, local)};
    }
    const float share = glm::dot(offset, offset) / (source.range * source.range);
    if (!(share > 0 && share < 1))
        return {};
    const glm::vec3 ray = isSoft ? offset + pointOnDisc(glm::normalize(offset), pair) * source.shadowRadius : offset;
    return {glm::normalize(ray), glm::length(ray), color * (lightFalloff(share) * maskOf(*this, local))};
}

} // namespace sheen::pipeline
