#pragma once

#include "render/gl/frame.h"

#include <optional>

namespace sheen::gl {

/// A sampler that a program reads.
struct SamplerSlot {
    UniformName texture;
    /// The texture whose settings its SamplerState borrows, as sampler_MainTex names _MainTex.
    std::optional<UniformName> settingsFrom;
    /// The settings that its SamplerState's name spells out.
    std::optional<assets::Sampling> inlineSampling;
    glsl::TextureShape shape = glsl::TextureShape::Flat;
    bool comparesDepth = false;
};

SamplerSlot samplerSlotOf(const glsl::Sampler& declared);

/// The settings that a draw reads the slot's texture with.
assets::Sampling samplingOf(const SamplerSlot& slot, const Draw& draw, const Frame& frame);

} // namespace sheen::gl
