#pragma once

#include "render/pipeline/frame/labels.h"

#include <map>

namespace sheen::pipeline {

/// What an effect that reads "previous" sees. With no earlier frame, it sees its own source.
enum class History {
    Advance, ///< The last frame's output.
    Hold,    ///< What the last frame saw: this is the same moment drawn again.
    Restart
};

/// Shaders to draw with in place of the files that materials name.
using StandIns = std::map<std::string, passes::ShaderPtr>;

/// A pass whose values are to be recorded while the frame is drawn as usual. See assist::Probe.
struct ProbedPass {
    passes::PassPtr pass;
    passes::PassPtr recorder;

    bool operator==(const ProbedPass&) const = default;
};

/// What a ProbedPass's recorder wrote, at the size of the picture.
struct ProbedValues {
    assets::Image values;
    assets::Image coverage; ///< Red is above a half where the value was computed, and no other object hides it.
};

struct RenderOptions {
    int width = 512;
    int height = 512;
    bool transparent = false; ///< Leave out the sky and background, and keep coverage in alpha.
    bool drawsSky = true;     ///< Without the sky the background shows, and the sky still lights the scene.
    bool floatOutput = false; ///< Give unclamped Rgba32F instead of display-ready Rgba8.
    float deltaTime = 1.0f / 60;
    int drawLimit = -1;                    ///< Show the target being drawn to, as it is after this many draws.
    std::optional<TargetLabel> showTarget; ///< Show this target instead of the camera's.
    bool timeDraws = false;
    bool traced = false; ///< Give each light its own draw, as Unity does. So do `drawLimit` and `timeDraws`.
    glm::vec2 jitter{0}; ///< Shifts the picture, in pixels.
    History history = History::Advance;
    StandIns standIns;
    std::optional<ProbedPass> valueProbe; ///< Turns multisampling off.
};

/// Which of a shader's passes light an object.
enum class Route { Unlit, Forward, Deferred, Prepass, VertexLit };

/// What a frame made of one of the scene's objects, judged by its first material.
struct ObjectReport {
    assets::Bounds bounds; ///< In world space.
    Route route = Route::Unlit;
    bool hasAddPass = false;
    bool onlyDirectional = false; ///< Its ForwardBase pass declines vertex and SH lights.
    int layer = 0;
    bool isDrawn = false; ///< Without that, the rest means nothing.
};

} // namespace sheen::pipeline
