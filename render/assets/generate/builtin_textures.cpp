#include "render/assets/generate/builtin_textures.h"

#include "render/assets/generate/recipe.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>

namespace sheen::assets {
namespace {

/// `color` takes a point from -1 to 1.
Texture paintStandIn(int side, Wrap wrap, const std::function<glm::vec4(glm::vec2)>& color) {
    Texture texture =
        paintTexture(glm::ivec2(side), PixelFormat::Rgba8, [&](glm::vec2 uv) { return color(2.0f * uv - 1.0f); });
    texture.sampling = {.wrapU = wrap, .wrapV = wrap};
    return texture;
}

float glowOfParticle(glm::vec2 point) {
    const float falloff = std::max(1 - glm::dot(point, point), 0.0f);
    return falloff * falloff * falloff;
}

/// Its colour fades with its alpha, for additive and premultiplied blending.
Texture particleStandIn() {
    return paintStandIn(64, Wrap::Clamp, [](glm::vec2 point) { return glm::vec4(glowOfParticle(point)); });
}

Texture particleSystemStandIn() {
    return paintStandIn(64, Wrap::Clamp, [](glm::vec2 point) { return glm::vec4(1, 1, 1, glowOfParticle(point)); });
}

Texture spotCookieStandIn() {
    return paintStandIn(128, Wrap::Clamp, [](glm::vec2 point) {
        return glm::vec4(1 - glm::smoothstep(0.7f, 0.98f, glm::length(point)));
    });
}

Texture checkerStandIn(float dark, float light) {
    return paintStandIn(64, Wrap::Repeat, [=](glm::vec2 point) {
        return glm::vec4(glm::vec3((point.x < 0) == (point.y < 0) ? dark : light), 1);
    });
}

constexpr int standInSpriteSide = 32;
constexpr float standInSpritePixel = 2.0f / standInSpriteSide;

/// A square with round corners and a rim of one pixel.
Texture panelStandIn(float radius, float fill, float rim) {
    return paintStandIn(standInSpriteSide, Wrap::Clamp, [=](glm::vec2 point) {
        const glm::vec2 beyond = glm::abs(point) - (1 - standInSpritePixel - radius);
        const float distance = glm::length(glm::max(beyond, 0.0f)) - radius;
        const float grey = glm::mix(rim, fill, coverage(distance + standInSpritePixel, standInSpritePixel));
        return glm::vec4(glm::vec3(grey), coverage(distance, standInSpritePixel));
    });
}

/// A dark line from `start` by way of `corner` to `end`.
Texture bentLineStandIn(glm::vec2 start, glm::vec2 corner, glm::vec2 end) {
    return paintStandIn(standInSpriteSide, Wrap::Clamp, [=](glm::vec2 point) {
        const auto distanceToArm = [&](glm::vec2 tip) {
            const glm::vec2 arm = tip - corner;
            const float along = std::clamp(glm::dot(point - corner, arm) / glm::dot(arm, arm), 0.0f, 1.0f);
            return glm::distance(point, corner + arm * along);
        };
        const float distance = std::min(distanceToArm(start), distanceToArm(end)) - 0.1f;
        return glm::vec4(glm::vec3(0.2f), coverage(distance, standInSpritePixel));
    });
}

constexpr std::string_view defaultResourcesGuid = "0000000000000000e000000000000000";
constexpr std::string_view extraResourcesGuid = "0000000000000000f000000000000000";

constexpr BuiltinTexture allBuiltinTextures[] = {
    {"Soft", defaultResourcesGuid, 10001, spotCookieStandIn},
    {"Default-Particle", extraResourcesGuid, 10300, particleStandIn},
    {"Default-Checker", extraResourcesGuid, 10305, [] { return checkerStandIn(0.965f, 1); }},
    {"Default-ParticleSystem", extraResourcesGuid, 10307, particleSystemStandIn},
    {"Default-Checker-Gray", extraResourcesGuid, 10309, [] { return checkerStandIn(0.615f, 0.765f); }},
    {"Checkmark", extraResourcesGuid, 10900,
     [] {
         return bentLineStandIn({-0.5f, 0}, {-0.15f, -0.35f}, {0.5f, 0.4f});
     },
     true},
    {"UISprite", extraResourcesGuid, 10904, [] { return panelStandIn(0.4f, 1, 0.65f); }, true},
    {"Background", extraResourcesGuid, 10906, [] { return panelStandIn(0.4f, 0.9f, 0.7f); }, true},
    {"InputFieldBackground", extraResourcesGuid, 10910, [] { return panelStandIn(0.3f, 1, 0.55f); }, true},
    {"Knob", extraResourcesGuid, 10912, [] { return panelStandIn(1 - standInSpritePixel, 1, 0.65f); }, true},
    {"DropdownArrow", extraResourcesGuid, 10914,
     [] {
         return bentLineStandIn({-0.4f, 0.2f}, {0, -0.2f}, {0.4f, 0.2f});
     },
     true},
    {"UIMask", extraResourcesGuid, 10916, [] { return panelStandIn(0.4f, 1, 1); }, true}};

} // namespace

std::span<const BuiltinTexture> builtinTextures() {
    return allBuiltinTextures;
}

std::optional<Texture> builtinTexture(std::string_view name) {
    const auto found = std::ranges::find(allBuiltinTextures, name, &BuiltinTexture::name);
    if (found == std::end(allBuiltinTextures))
        return std::nullopt;
    Texture texture = found->paint();
    texture.name = name;
    return texture;
}

} // namespace sheen::assets
