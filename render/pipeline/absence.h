#pragma once

#include "render/pipeline/renderer.h"

namespace sheen::pipeline {

/// Why an object leaves no trace in the picture.
enum class Absence {
    None, ///< It does show.
    SwitchedOff,
    OffScreen,
    NoPass,
    NoColor, ///< Its passes mask all colour.
    Stencil,
    Depth,
    Culled,
    Clipped,
    NoArea,    ///< Its vertex program puts it off the screen, or collapses it.
    Unnoticed, ///< It is drawn, but is transparent, covered later, or the colour of what is behind.
};

/// Draws the scene with and without the object, first small, and only if those agree at the size of `options`.
Result<Absence> explainAbsence(Renderer& renderer, scene::Scene scene, scene::ObjectId object, RenderOptions options);

} // namespace sheen::pipeline
