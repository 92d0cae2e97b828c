#pragma once

#include "render/compiler/shaderlab/draw_state.h"

#include <functional>
#include <span>
#include <string>

namespace sheen::lab {

/// A command's argument: a number, or [_Property].
struct Number {
    float value = 0;
    std::string property;
};

// clang-format off
enum class StateField {
    Cull, DepthTest, DepthWrite, DepthClip, AlphaToMask, OffsetFactor, OffsetUnits,
    SourceColor, DestinationColor, SourceAlpha, DestinationAlpha, ColorOp, AlphaOp, ColorMask,
    StencilReference, StencilReadMask, StencilWriteMask, StencilCompare, StencilPass, StencilFail, StencilDepthFail,
};
// clang-format on

/// One value of the render state, as a command sets it.
struct StateSetting {
    static constexpr int everywhere = -1;

    StateField field = StateField::Cull;
    Number argument;
    int index = everywhere; ///< The colour target, or the stencil face: 0 front, 1 back.
};

template <class Value>
StateSetting makeSetting(StateField field, Value value) {
    return {field, {static_cast<float>(value), {}}};
}

/// Applies the settings in order to the default state. Values that name no choice are clamped to one.
DrawState resolveState(std::span<const StateSetting> settings,
                       const std::function<float(const std::string&)>& propertyValue);

} // namespace sheen::lab
