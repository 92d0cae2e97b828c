#include "render/pipeline/builtin/merged_lights.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace sheen::pipeline {
namespace {

/// Below this, the volumes cost less than a pass over the whole screen.
constexpr std::ptrdiff_t fewestMergedLights = 16;

// DeferredShading.shader has the same two numbers.
constexpr int screenStrips = 64;
constexpr int lightsInWord = 24; ///< The bits that a float holds exactly.

assets::TexturePtr tableTexture(std::string name, assets::Image table) {
    assets::Texture texture{
        .name = std::move(name), .srgb = false, .sampling = {.filter = assets::Filter::Point, .mipmaps = false}};
    texture.layers.push_back(std::move(table));
    return std::make_shared<const assets::Texture>(std::move(texture));
}

/// A column for each light: its position and 1 / range², above its colour.
assets::Image lampTable(std::span<const Light* const> lights) {
    auto table = assets::Image::blank(static_cast<int>(lights.size()), 2, assets::PixelFormat::Rgba32F);
    for (int index = 0; index < table.width; ++index) {
        const Light& light = *lights[index];
        table.setPixel(index, 0, {light.position(), 1 / (light.source->range * light.source->range)});
        table.setPixel(index, 1, {light.color, 0});
    }
    return table;
}

/// The screen is cut into upright strips, and into level ones. Row n has a bit for each light that may reach the nth
/// upright strip, in red, and the nth level strip, in green. A pixel needs the lights that both its strips have.
assets::Image stripTable(std::span<const Light* const> lights, const Viewpoint& viewpoint) {
    const int words = (static_cast<int>(lights.size()) + lightsInWord - 1) / lightsInWord;
    auto table = assets::Image::blank(words, screenStrips, assets::PixelFormat::Rgba32F);
    const glm::mat4 clipRows = glm::transpose(viewpoint.projection * viewpoint.view());
    std::vector<glm::uvec2> bits(static_cast<std::size_t>(words) * screenStrips);
    for (int axis = 0; axis < 2; ++axis) {
        std::array<glm::vec4, screenStrips + 1> edges;
        for (int edge = 0; edge <= screenStrips; ++edge) {
            const glm::vec4 plane = clipRows[axis] - (2.0f * static_cast<float>(edge) / screenStrips - 1) * clipRows[3];
            edges[edge] = plane / glm::length(glm::vec3(plane));
        }
        for (int index = 0; index < std::ssize(lights); ++index) {
            const glm::vec4 position = lights[index]->pose[3];
            const float range = lights[index]->source->range;
            glm::uvec2* word = &bits[static_cast<std::size_t>(index / lightsInWord) * screenStrips];
            float past = glm::dot(edges[0], position);
            for (int strip = 0; strip < screenStrips; ++strip) {
                const float before = past;
                past = glm::dot(edges[strip + 1], position);
                word[strip][axis] |= unsigned{before >= -range && past <= range} << index % lightsInWord;
            }
        }
    }
    for (int at = 0; at < std::ssize(bits); ++at)
        table.setPixel(at / screenStrips, at % screenStrips, {bits[at], 0, 0});
    return table;
}

} // namespace

std::vector<const Light*> drawMergedLights(BuiltinCamera& pass, gl::TargetId target, std::vector<const Light*> lights) {
    World& world = pass.world;
    const auto needsVolume = [&](const Light* light) {
        return light->source->type != scene::LightType::Point || !light->source->cookie.empty() ||
               pass.shadows.keywords(*light) != 0;
    };
    if (!world.options.mergesLights || std::ranges::count_if(lights, std::not_fn(needsVolume)) < fewestMergedLights)
        return lights;
    // The ranges form returns a subrange, which Clang 14 cannot compile from libstdc++ 12.
    const std::span merged(std::stable_partition(lights.begin(), lights.end(), needsVolume), lights.end());

    const auto inputs = gl::textureUniforms("_MainTex", target);
    inputs->setTexture("_Lamps", tableTexture("Lamps", lampTable(merged)));
    inputs->setTexture("_Strips", tableTexture("Strips", stripTable(merged, pass.view.viewpoint)));
    pass.recorder.stage = Stage::Lighting;
    pass.recorder.drawScreen(internal::mergedLights, world.keywords & keyword("UNITY_HDR_ON"), {inputs});
    lights.resize(lights.size() - merged.size());
    return lights;
}

} // namespace sheen::pipeline
