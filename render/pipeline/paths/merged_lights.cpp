#include "render/pipeline/paths/merged_lights.h"

#include "render/pipeline/frame/uniform_names.h"

#include <glm/glm.hpp>

#include <algorithm>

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
    const auto edgeBefore = [&](int strip, int axis) {
        const glm::vec4 plane = clipRows[axis] - (2.0f * static_cast<float>(strip) / screenStrips - 1) * clipRows[3];
        return plane / glm::length(glm::vec3(plane));
    };
    for (int strip = 0; strip < screenStrips; ++strip) {
        const glm::mat4 inward = glm::transpose(glm::mat4(edgeBefore(strip, 0), -edgeBefore(strip + 1, 0),
                                                          edgeBefore(strip, 1), -edgeBefore(strip + 1, 1)));
        for (int word = 0; word < words; ++word) {
            glm::uvec2 bits(0);
            for (int bit = 0; bit < lightsInWord && word * lightsInWord + bit < std::ssize(lights); ++bit) {
                const Light& light = *lights[word * lightsInWord + bit];
                const glm::vec4 reach = inward * light.pose[3] + light.source->range;
                bits |= glm::uvec2(std::min(reach.x, reach.y) >= 0, std::min(reach.z, reach.w) >= 0) << glm::uvec2(bit);
            }
            table.setPixel(word, strip, {bits, 0, 0});
        }
    }
    return table;
}

} // namespace

std::vector<const Light*> drawMergedLights(CameraPass& pass, gl::TargetId target, std::vector<const Light*> lights) {
    World& world = pass.world;
    const auto needsVolume = [&](const Light* light) {
        return light->source->type != scene::LightType::Point || !light->source->cookie.empty() ||
               pass.shadows.keywords(*light) != 0;
    };
    if (!world.options.mergesLights || std::ranges::count_if(lights, std::not_fn(needsVolume)) < fewestMergedLights)
        return lights;
    const std::span<const Light* const> merged = std::ranges::stable_partition(lights, needsVolume);

    const auto inputs = textureUniforms(names::mainTexture, target);
    inputs->setTexture(gl::UniformName("_Lamps"), tableTexture("Lamps", lampTable(merged)));
    inputs->setTexture(gl::UniformName("_Strips"), tableTexture("Strips", stripTable(merged, pass.view.viewpoint)));
    pass.canvas.stage = "Lighting";
    pass.canvas.drawScreen({"DeferredShading", "MergedLights"}, world.keywords & keyword::hdr, {inputs});
    lights.resize(lights.size() - merged.size());
    return lights;
}

} // namespace sheen::pipeline
