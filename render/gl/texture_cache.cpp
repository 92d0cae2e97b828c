#include "render/gl/texture_cache.h"

#include "render/assets/values/mip_levels.h"

#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>

namespace sheen::gl {
namespace {

constexpr int textureIdleFrames = 64;

struct TexelFormat {
    GLenum stored;
    GLenum channels;
    GLenum type;
};

/// `pixelsOf(n)` gives the pixels of layer n.
template <class PixelsOf>
void uploadLayers(glsl::TextureShape shape, TexelFormat format, int level, glm::ivec2 size, int layers,
                  PixelsOf pixelsOf) {
    const GLenum target = textureTargetOf(shape);
    const auto stored = static_cast<GLint>(format.stored);
    if (target == GL_TEXTURE_2D) {
        glTexImage2D(target, level, stored, size.x, size.y, 0, format.channels, format.type, pixelsOf(0));
    } else if (target == GL_TEXTURE_CUBE_MAP) {
        for (int face = 0; face < layers; ++face) {
            glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + static_cast<GLenum>(face), level, stored, size.x, size.y, 0,
                         format.channels, format.type, pixelsOf(face));
        }
    } else {
        glTexImage3D(target, level, stored, size.x, size.y, layers, 0, format.channels, format.type, nullptr);
        for (int layer = 0; layer < layers; ++layer)
            glTexSubImage3D(target, level, 0, 0, layer, size.x, size.y, 1, format.channels, format.type,
                            pixelsOf(layer));
    }
}

/// For the formats that OpenGL cannot convert as it samples. Above 1, Unity's curve is a plain power.
assets::Image recoded(assets::Image image, bool toLinear) {
    assets::changePixels(image, [&](glm::vec4 color) {
        for (int channel = 0; channel < 3; ++channel) {
            float& value = color[channel];
            if (toLinear)
                value = value <= 0.04045f ? value / 12.92f : std::pow((value + 0.055f) / 1.055f, 2.4f);
            else if (value > 1)
                value = std::pow(value, 1 / 2.2f);
            else
                value = value <= 0.0031308f ? value * 12.92f : 1.055f * std::pow(value, 1 / 2.4f) - 0.055f;
        }
        return color;
    });
    return image;
}

/// llvmpipe spends a tenth of a second on compiling its own mipmap shaders, and its disk cache does not keep them.
bool isQuickerToHalveHere(const assets::Texture& texture, bool isSoftware) {
    const assets::Image& first = texture.layers.front();
    return isSoftware && texture.layers.size() * first.width * first.height <= 1024 * 1024;
}

void uploadLevel(glsl::TextureShape shape, TexelFormat format, int level, const std::vector<assets::Image>& layers) {
    uploadLayers(shape, format, level, {layers.front().width, layers.front().height}, static_cast<int>(layers.size()),
                 [&](int layer) { return layers[static_cast<std::size_t>(layer)].bytes.data(); });
}

void uploadTexture(const assets::Texture& texture, bool linearColorSpace, bool isSoftware) {
    const assets::Image& first = texture.layers.front();
    TexelFormat format{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
    bool needsRecoding = false;
    switch (first.format) {
    case assets::PixelFormat::Rgba8:
        if (texture.srgb && linearColorSpace)
            format.stored = GL_SRGB8_ALPHA8;
        break;
    case assets::PixelFormat::Rgba16:
        format = {GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT};
        needsRecoding = texture.srgb && linearColorSpace;
        break;
    case assets::PixelFormat::Rgba32F:
        format = {GL_RGBA32F, GL_RGBA, GL_FLOAT};
        needsRecoding = texture.srgb && !linearColorSpace;
        break;
    }
    std::vector<assets::Image> converted;
    for (std::size_t layer = 0; needsRecoding && layer < texture.layers.size(); ++layer)
        converted.push_back(recoded(texture.layers[layer], linearColorSpace));
    const std::vector<assets::Image>& layers = needsRecoding ? converted : texture.layers;
    uploadLevel(texture.shape, format, 0, layers);

    const bool makesLevelsHere = texture.shape != glsl::TextureShape::Volume &&
                                 (texture.mips != assets::MipSettings() || isQuickerToHalveHere(texture, isSoftware));
    if (!texture.sampling.mipmaps || std::max(first.width, first.height) == 1) {
        glTexParameteri(textureTargetOf(texture.shape), GL_TEXTURE_MAX_LEVEL, 0);
    } else if (makesLevelsHere) {
        const auto coding = format.stored == GL_SRGB8_ALPHA8 ? assets::ByteCoding::Srgb : assets::ByteCoding::Plain;
        const auto levels = assets::smallerMipLevels(layers, texture.mips, coding);
        for (std::size_t index = 0; index < levels.size(); ++index)
            uploadLevel(texture.shape, format, static_cast<int>(index) + 1, levels[index]);
    } else {
        glGenerateMipmap(textureTargetOf(texture.shape));
    }
}

} // namespace

GLenum textureTargetOf(glsl::TextureShape shape) {
    switch (shape) {
    case glsl::TextureShape::Flat: return GL_TEXTURE_2D;
    case glsl::TextureShape::Volume: return GL_TEXTURE_3D;
    case glsl::TextureShape::Cube: return GL_TEXTURE_CUBE_MAP;
    case glsl::TextureShape::FlatArray: return GL_TEXTURE_2D_ARRAY;
    case glsl::TextureShape::CubeArray: return GL_TEXTURE_CUBE_MAP_ARRAY;
    case glsl::TextureShape::Multisampled: return GL_TEXTURE_2D_MULTISAMPLE;
    }
    return GL_NONE;
}

void TextureCache::dropUnused() {
    for (auto& entry : m_entries)
        ++entry.second.idleFrames;
    std::erase_if(m_entries, [](const auto& entry) {
        return entry.second.owner.expired() || entry.second.idleFrames > textureIdleFrames;
    });
}

GLuint TextureCache::get(const assets::TexturePtr& texture, bool linearColorSpace) {
    const auto [found, isNew] = m_entries.try_emplace({texture.get(), texture->srgb && linearColorSpace});
    Entry& entry = found->second;
    entry.idleFrames = 0;
    if (isNew) {
        entry.owner = texture;
        bindForEditing(textureTargetOf(texture->shape), entry.object);
        uploadTexture(*texture, linearColorSpace, m_isSoftware);
    }
    return entry.object.id();
}

GLuint TextureCache::unshadowed(glsl::TextureShape shape) {
    const auto [found, isNew] = m_unshadowed.try_emplace(shape, Object::Kind::Texture);
    if (isNew) {
        const float farthest = 1;
        const bool hasFaces = shape == glsl::TextureShape::Cube || shape == glsl::TextureShape::CubeArray;
        bindForEditing(textureTargetOf(shape), found->second);
        uploadLayers(shape, {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT}, 0, {1, 1}, hasFaces ? 6 : 1,
                     [&](int) { return &farthest; });
    }
    return found->second.id();
}

} // namespace sheen::gl
