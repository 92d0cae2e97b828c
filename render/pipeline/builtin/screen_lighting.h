#pragma once

#include "render/pipeline/builtin/builtin_camera.h"

// What the deferred and prepass paths have in common.
namespace sheen::pipeline {

/// The stencil bit that marks the pixels of G-buffer objects.
constexpr std::uint8_t gBufferStencilBit = 128;

/// The most probes that one deferred view tells apart; their numbers share the stencil buffer with that bit.
constexpr int stencilProbes = 127;

struct FilledGBuffer {
    std::vector<int> probes;         ///< A pixel's low stencil bits hold an index into this.
    std::vector<const Item*> failed; ///< Those whose pass has errors.
};

/// Draws the view's G-buffer objects into what `recorder` has bound.
FilledGBuffer fillGBuffer(BuiltinCamera& pass, Recorder& recorder, bool markProbes);

/// Adds to the target: by summing in HDR, and else by multiplying, since the target holds 2^-light.
void accumulate(gl::Draw& draw, bool hdr);

/// The lights that may reach something in view.
std::vector<const Light*> lightsInView(const BuiltinCamera& pass);

/// Draws each light's volume over the G-buffer's pixels.
void drawLightVolumes(BuiltinCamera& pass, InternalPass lighting, const std::vector<const Light*>& lights);

} // namespace sheen::pipeline
