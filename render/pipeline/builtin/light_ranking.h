#pragma once

#include "render/pipeline/frame/render_options.h"
#include "render/pipeline/lighting/light.h"

namespace sheen::pipeline {

/// The light of ForwardBase: the brightest directional one with no cookie that may be per-pixel. May be null.
const Light* mainLight(const std::vector<Light>& lights, const ObjectReport& object = {});

/// A light, or the part of it that one group carries.
struct LightShare {
    const Light* light = nullptr;
    float weight = 1;

    bool operator==(const LightShare&) const = default;
};

/// How the forward path lights one object, beside the main light.
struct LightGroups {
    std::vector<LightShare> pixel;
    std::vector<LightShare> vertex; ///< Four at most.
    std::vector<LightShare> harmonics;

    bool operator==(const LightGroups&) const = default;
};

LightGroups groupLights(const std::vector<Light>& lights, const Light* main, const ObjectReport& object,
                        int pixelLightCount);

constexpr std::size_t vertexLitLightCount = 8;

/// The lights of a Vertex pass, brightest first.
std::vector<const Light*> vertexLitLights(const std::vector<Light>& lights, const ObjectReport& object);

} // namespace sheen::pipeline
