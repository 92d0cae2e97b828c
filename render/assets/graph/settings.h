#pragma once

#include "render/assets/json/json.h"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

// Values in the objects of a graph file. A path has dots, and a field that is missing reads as 0 or as empty, since
// each version of Unity has added some.
namespace sheen::assets::graph {

const Json* findSetting(const Json& object, std::string_view path);

/// A Boolean counts as 0 or 1.
float numberSetting(const Json& object, std::string_view path, float missing = 0);
int wholeSetting(const Json& object, std::string_view path, int missing = 0);
std::string textSetting(const Json& object, std::string_view path);
std::span<const Json> listSetting(const Json& object, std::string_view path);

/// The numbers of a scalar, a vector or a colour, or all sixteen of a matrix, by rows.
std::vector<float> numbersIn(const Json& value);

/// A colour picker leaves digits that nobody chose or can see.
float roundedChannel(float channel);

struct AssetLink {
    std::string guid;
    std::int64_t fileId = 0;
};

/// The asset in a serialised reference, or in an object that holds one.
AssetLink linkIn(const Json* value);

struct GradientKeys {
    int mode = 0;
    std::vector<glm::vec4> colors; ///< Each with its time last.
    std::vector<glm::vec2> alphas;

    bool operator==(const GradientKeys&) const = default;
};

/// Takes a Gradient node, or a slot or property with an m_Value.
GradientKeys gradientIn(const Json& object);

} // namespace sheen::assets::graph
