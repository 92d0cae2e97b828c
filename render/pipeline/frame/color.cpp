#include "render/pipeline/frame/color.h"

#include <cmath>

namespace sheen::pipeline {

float gammaToLinear(float value) {
    if (value <= 0.04045f)
        return value / 12.92f;
    return value < 1 ? std::pow((value + 0.055f) / 1.055f, 2.4f) : std::pow(value, 2.2f);
}

glm::vec3 gammaToLinear(glm::vec3 color) {
    return {gammaToLinear(color.r), gammaToLinear(color.g), gammaToLinear(color.b)};
}

float linearToGamma(float value) {
    if (value <= 0.0031308f)
        return value * 12.92f;
    return value < 1 ? 1.055f * std::pow(value, 1 / 2.4f) - 0.055f : std::pow(value, 1 / 2.2f);
}

glm::vec3 shaderColor(glm::vec3 picked, scene::ColorSpace space) {
    return space == scene::ColorSpace::Linear ? gammaToLinear(picked) : picked;
}

} // namespace sheen::pipeline
