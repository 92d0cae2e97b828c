#include "render/assets/values/texture.h"

#include "render/compiler/source/text.h"

#include <algorithm>
#include <array>

namespace sheen::assets {
namespace {

struct DefaultTextureColor {
    std::string_view name;
    glm::vec4 color;
    bool srgb;
};

/// The first serves for unknown names.
const DefaultTextureColor defaultTextureColors[] = {{"gray", {0.5f, 0.5f, 0.5f, 0.5f}, true},
                                                    {"white", {1, 1, 1, 1}, true},
                                                    {"black", {0, 0, 0, 0}, true},
                                                    {"red", {1, 0, 0, 0}, true},
                                                    {"bump", {0.5f, 0.5f, 1, 1}, false},
                                                    {"linearGrey", {0.5f, 0.5f, 0.5f, 0.5f}, false},
                                                    {"linearGray", {0.5f, 0.5f, 0.5f, 0.5f}, false}};

constexpr std::size_t textureShapeCount = static_cast<std::size_t>(glsl::TextureShape::Multisampled) + 1;

std::vector<TexturePtr> makeDefaultTextures() {
    std::vector<TexturePtr> textures;
    for (const DefaultTextureColor& entry : defaultTextureColors) {
        // Sixteen bits bring one half close enough that a flat normal map leaves normals as they are.
        Image image = Image::blank(1, 1, entry.srgb ? PixelFormat::Rgba8 : PixelFormat::Rgba16);
        image.setPixel(0, 0, entry.color);
        for (std::size_t index = 0; index < textureShapeCount; ++index) {
            const auto shape = static_cast<glsl::TextureShape>(index);
            const bool isCube = shape == glsl::TextureShape::Cube || shape == glsl::TextureShape::CubeArray;
            textures.push_back(std::make_shared<const Texture>(Texture{
                std::string(entry.name), shape, std::vector<Image>(isCube ? 6 : 1, image), entry.srgb, Sampling()}));
        }
    }
    return textures;
}

} // namespace

TexturePtr defaultTexture(std::string_view name, glsl::TextureShape shape) {
    static const std::vector<TexturePtr> textures = makeDefaultTextures();
    const auto found = std::ranges::find_if(
        defaultTextureColors, [&](const DefaultTextureColor& entry) { return equalsIgnoringCase(entry.name, name); });
    const std::size_t index = found == std::end(defaultTextureColors) ? 0 : found - std::begin(defaultTextureColors);
    return textures[index * textureShapeCount + static_cast<std::size_t>(shape)];
}

} // namespace sheen::assets
