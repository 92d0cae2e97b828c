#pragma once

#include "render/assets/values/texture.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace sheen::assets {

struct ImageFile {
    std::string path;
    /// Which texture, in a file of Unity's that holds other objects too. 0 is the main one, or else the first.
    /// The pictures within a model count from 1.
    std::int64_t fileId = 0;

    bool operator==(const ImageFile&) const = default;
};

/// Six files, in the order +X -X +Y -Y +Z -Z.
struct FaceFiles {
    std::array<std::string, 6> paths;

    bool operator==(const FaceFiles&) const = default;
};

/// The name of a generator or of one of Unity's built-in textures, and the parameters that differ from its defaults.
/// A number uses x.
struct Generated {
    std::string generator;
    std::map<std::string, glm::vec4> parameters;
    std::string image; ///< The file that a generator such as height-to-normal works from.

    bool operator==(const Generated&) const = default;
};

/// Gradients along u, blended along v. One row makes a one-dimensional ramp.
struct Ramp {
    struct Stop {
        float position = 0;
        glm::vec4 color{1};

        bool operator==(const Stop&) const = default;
    };
    struct Row {
        float position = 0;
        std::vector<Stop> stops;

        bool operator==(const Row&) const = default;
    };
    enum class Blend { Linear, Smooth, Steps };

    std::vector<Row> rows;
    Blend blend = Blend::Linear;

    bool operator==(const Ramp&) const = default;
};

/// Where a texture's pixels come from. Settings left empty follow the file's .meta, then Unity's defaults.
struct TextureSource {
    std::variant<std::monostate, ImageFile, FaceFiles, Generated, Ramp> origin;
    std::optional<Filter> filter;
    std::optional<Wrap> wrap;
    std::optional<bool> mipmaps;
    std::optional<bool> srgb;
    std::optional<bool> normalMap;
    /// Set by asPhoto(), and never saved.
    bool isPhoto = false;

    bool empty() const { return origin.index() == 0; }
    bool operator==(const TextureSource&) const = default;
};

/// The source as effects run over it: upright as its EXIF data says, and with its pixels as the file has them.
inline TextureSource asPhoto(TextureSource source) {
    source.isPhoto = true;
    return source;
}

} // namespace sheen::assets
