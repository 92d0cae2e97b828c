#pragma once

#include "render/assets/texture/image.h"
#include "render/compiler/glsl/program.h"

#include <memory>
#include <string>
#include <vector>

namespace sheen::assets {

enum class Filter { Point, Bilinear, Trilinear };
enum class Wrap { Repeat, Clamp, Mirror, MirrorOnce };

struct Sampling {
    Filter filter = Filter::Bilinear;
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    bool mipmaps = true;
    int anisotropy = 1;

    bool operator==(const Sampling&) const = default;
};

/// Immutable pixels, ready to upload. The address is its identity.
struct Texture {
    std::string name;
    glsl::TextureShape shape = glsl::TextureShape::Flat;
    /// Slices, or cube faces in the order +X -X +Y -Y +Z -Z with rows as OpenGL takes them.
    std::vector<Image> layers;
    /// Set for colours, which are converted to the scene's colour space: from sRGB, or if float from linear light.
    bool srgb = true;
    Sampling sampling;
};

using TexturePtr = std::shared_ptr<const Texture>;

/// The one-pixel texture behind a property default such as "white" or "bump"; grey for an unknown name.
TexturePtr defaultTexture(std::string_view name, glsl::TextureShape shape);

} // namespace sheen::assets
