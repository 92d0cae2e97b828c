#pragma once

#include "render/scene/scene.h"

namespace sheen::pipeline {

/// Unity's curve: sRGB up to 1, and a power of 2.2 above.
float gammaToLinear(float value);
glm::vec3 gammaToLinear(glm::vec3 color);
float linearToGamma(float value);
glm::vec3 linearToGamma(glm::vec3 color);

/// The linear colour of a black body, with its largest channel at 1. None is quite white.
glm::vec3 colorOfTemperature(float kelvins);

/// Light with no negative or NaN channel, and within the range of a 16-bit float.
glm::vec3 usableLight(glm::vec3 light);

/// A colour as the user picked it, as shaders get it in `space`.
glm::vec3 shaderColor(glm::vec3 picked, scene::ColorSpace space);

} // namespace sheen::pipeline
