#include "render/pipeline/frame/color.h"

#include <cmath>

namespace sheen::pipeline {

namespace {

/// Krystek's fit to the Planckian locus in the CIE 1960 diagram, as linear sRGB of luminance 1.
glm::vec3 planckianColor(float t) {
    const float u = (0.860117757f + 1.54118254e-4f * t + 1.28641212e-7f * t * t) /
                    (1 + 8.42420235e-4f * t + 7.08145163e-7f * t * t);
    const float v = (0.317398726f + 4.22806245e-5f * t + 4.20481691e-8f * t * t) /
                    (1 - 2.89741816e-5f * t + 1.61456053e-7f * t * t);
    const glm::vec3 xyz(1.5f * u / v, 1, (2 - 0.5f * u - 5 * v) / v);
    return xyz * glm::mat3(3.2406f, -1.5372f, -0.4986f, -0.9689f, 1.8758f, 0.0415f, 0.0557f, -0.2040f, 1.0570f);
}

} // namespace

glm::vec3 colorOfTemperature(float kelvins) {
    const glm::vec3 color = glm::max(planckianColor(std::max(kelvins, 1000.0f)), 0.0f);
    return color / std::max({color.r, color.g, color.b});
}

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

glm::vec3 linearToGamma(glm::vec3 color) {
    return {linearToGamma(color.r), linearToGamma(color.g), linearToGamma(color.b)};
}

glm::vec3 usableLight(glm::vec3 light) {
    for (int channel = 0; channel < 3; ++channel)
        light[channel] = light[channel] > 0 ? std::min(light[channel], 65'504.0f) : 0;
    return light;
}

glm::vec3 shaderColor(glm::vec3 picked, scene::ColorSpace space) {
    return space == scene::ColorSpace::Linear ? gammaToLinear(picked) : picked;
}

} // namespace sheen::pipeline
