#pragma once

#include "render/assets/values/image.h"
#include "render/compiler/glsl/program.h"

#include <memory>
#include <optional>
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
    float mipBias = 0;
    std::optional<Wrap> wrapW; ///< Set only where it differs from `wrapU`.

    bool operator==(const Sampling&) const = default;
};

/// How the smaller mip levels are made. By default each is the average of the one before.
struct MipSettings {
    /// Towards grey, which is reached at level `end`.
    struct Fade {
        int start = 1;
        int end = 3;
        glm::vec4 channels{1, 1, 1, 0};

        bool operator==(const Fade&) const = default;
    };

    bool kaiser = false;
    bool keepsBorder = false;
    /// Alpha is scaled so that the same share of each level passes an alpha test at this value.
    std::optional<float> coverageCutoff;
    std::optional<Fade> fade;
    bool glossy = false; ///< A cubemap's levels are what ever rougher surfaces reflect.

    bool operator==(const MipSettings&) const = default;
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
    MipSettings mips;
};

using TexturePtr = std::shared_ptr<const Texture>;

/// The one-pixel texture behind a property default such as "white" or "bump"; grey for an unknown name.
TexturePtr defaultTexture(std::string_view name, glsl::TextureShape shape);

} // namespace sheen::assets
