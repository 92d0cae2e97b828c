#pragma once

#include "render/assets/material/material.h"
#include "render/compiler/glsl/retyped_number.h"
#include "render/pipeline/frame/bake_request.h"
#include "render/pipeline/frame/labels.h"

#include <map>
#include <set>

namespace sheen::pipeline {

/// What an effect that reads "previous" sees. With no earlier frame, it sees its own source.
enum class History {
    Advance, ///< The last frame's output.
    Hold,    ///< What the last frame saw: this is the same moment drawn again.
    Restart
};

/// Whose frames "previous" comes from. The viewport has a line for each document, and an export has its own.
struct FeedbackLine {
    std::string name;
    std::string startsFrom; ///< The line whose last frame it takes over, while it has none of its own.
    bool lasts = false;     ///< It is kept however many other frames are drawn meanwhile.
};

/// How much of the mouse a frame's drivers follow.
enum class MouseUse { None, Place, Button };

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

/// Lines that help to judge a scene, and are no part of it.
struct Guides {
    bool grid = false;
    bool wireframe = false;
    bool normals = false;
    int object = -1; ///< The place of the only one that gets a wireframe and normals; -1 takes all.

    bool operator==(const Guides&) const = default;
};

/// Whether the driver gets large programs without the code that their materials switch off. The picture is the same.
struct Folding {
    bool isOn = true;
    std::set<std::string> moving; ///< Values that are about to change again, and so stay uniforms.
};

struct RenderOptions {
    int width = 512;
    int height = 512;
    bool transparent = false;             ///< Leave out the sky and background, and keep coverage in alpha.
    bool drawsSky = true;                 ///< Without the sky the background shows, and the sky still lights the scene.
    bool floatOutput = false;             ///< Give unclamped Rgba32F instead of display-ready Rgba8.
    bool keepsPicture = false;            ///< Where a window can show it, give Rendering::picture instead of the image.
    gl::Wait wait = gl::Wait::UntilDrawn; ///< For a picture that is kept.
    float deltaTime = 1.0f / 60;
    int drawLimit = -1;                    ///< Show the target being drawn to, as it is after this many draws.
    std::optional<TargetLabel> showTarget; ///< Show this target instead of the camera's.
    bool timeDraws = false;
    bool traced = false; ///< Give each light its own draw, as Unity does. So do `drawLimit` and `timeDraws`.
    glm::vec2 jitter{0}; ///< Shifts the picture, in pixels.
    History history = History::Advance;
    FeedbackLine feedback;
    assets::Mouse mouse;
    Guides guides;
    int watchedObject = -1; ///< The place of the one whose samples are counted, which is slow.
    StandIns standIns;
    std::optional<glsl::RetypedNumber> retyped; ///< An edit that the stand-ins lack.
    Folding folding;
    BakeRequest bake;
    bool showsBakedLight = false;         ///< Objects show their lightmaps or probes alone, and there are no effects.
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
    bool omitsMixedLights = false; ///< All their light is in its lightmap.
    bool isDrawn = false;          ///< Without that, the rest means nothing.
    bool isInView = false;
};

} // namespace sheen::pipeline
