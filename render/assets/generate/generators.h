#pragma once

#include "render/assets/values/texture_source.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sheen::assets {

struct GeneratorParameter {
    enum class Kind { Number, Integer, Toggle, Color };

    std::string name;
    std::string label; ///< In the interface's language.
    Kind kind = Kind::Number;
    glm::vec4 defaultValue{0};
    float minimum = 0;
    float maximum = 1;
};

struct Generator {
    std::string name;
    std::string title; ///< In the interface's language.
    std::vector<GeneratorParameter> parameters;
    bool takesImage = false;   ///< It works from Generated::image.
    bool isSky = false;        ///< It makes an HDR panorama, which suits a Cube property.
    bool makesNormals = false; ///< Always. Others do when their "normalMap" parameter is on.
};

std::vector<Generator> generators();

bool isNormalMap(const Generated& source);

/// A flat texture, with the sampling and colour encoding that suit it. `image` is the file that the source names, if
/// any. Normal maps are plain (x, y, z, 1). Errors have no location.
Result<Texture> generateTexture(const Generated& source, const Image* image = nullptr);

} // namespace sheen::assets
