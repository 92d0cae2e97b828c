#include "render/compiler/shaderlab/state_setting.h"

#include <algorithm>

namespace sheen::lab {
namespace {

template <class Choice>
Choice choose(float value, Choice last) {
    return static_cast<Choice>(value > 0 ? static_cast<int>(std::min(value, static_cast<float>(last))) : 0);
}

void applyToTarget(BlendState& blend, StateField field, float value) {
    const BlendFactor factor = choose(value, BlendFactor::OneMinusSrcAlpha);
    const BlendOp op = value > static_cast<float>(BlendOp::Max) ? BlendOp::Add : choose(value, BlendOp::Max);
    switch (field) {
    case StateField::SourceColor: blend.sourceColor = factor; break;
    case StateField::DestinationColor: blend.destinationColor = factor; break;
    case StateField::SourceAlpha: blend.sourceAlpha = factor; break;
    case StateField::DestinationAlpha: blend.destinationAlpha = factor; break;
    case StateField::ColorOp: blend.colorOp = op; break;
    case StateField::AlphaOp: blend.alphaOp = op; break;
    default: blend.colorMask = choose<std::uint8_t>(value, 15); break;
    }
}

void applyToFace(StencilFace& face, StateField field, float value) {
    switch (field) {
    case StateField::StencilCompare: face.compare = choose(value, Compare::Always); break;
    case StateField::StencilPass: face.pass = choose(value, StencilOp::DecrWrap); break;
    case StateField::StencilFail: face.fail = choose(value, StencilOp::DecrWrap); break;
    default: face.depthFail = choose(value, StencilOp::DecrWrap); break;
    }
}

void applySetting(DrawState& state, const StateSetting& setting, float value) {
    const auto covers = [&](int index) { return setting.index == StateSetting::everywhere || setting.index == index; };
    switch (setting.field) {
    case StateField::Cull: state.cull = choose(value, Cull::Back); break;
    case StateField::DepthTest: state.depthTest = choose(value, Compare::Always); break;
    case StateField::DepthWrite: state.depthWrite = value != 0; break;
    case StateField::DepthClip: state.depthClip = value != 0; break;
    case StateField::AlphaToMask: state.alphaToMask = value != 0; break;
    case StateField::OffsetFactor: state.offsetFactor = value; break;
    case StateField::OffsetUnits: state.offsetUnits = value; break;
    case StateField::StencilReference: state.stencil.reference = choose<std::uint8_t>(value, 255); break;
    case StateField::StencilReadMask: state.stencil.readMask = choose<std::uint8_t>(value, 255); break;
    case StateField::StencilWriteMask: state.stencil.writeMask = choose<std::uint8_t>(value, 255); break;
    case StateField::StencilCompare:
    case StateField::StencilPass:
    case StateField::StencilFail:
    case StateField::StencilDepthFail:
        if (covers(0))
            applyToFace(state.stencil.front, setting.field, value);
        if (covers(1))
            applyToFace(state.stencil.back, setting.field, value);
        break;
    default:
        for (int target = 0; target < colorTargets; ++target) {
            if (covers(target))
                applyToTarget(state.blend[target], setting.field, value);
        }
    }
}

} // namespace

DrawState resolveState(std::span<const StateSetting> settings,
                       const std::function<float(const std::string&)>& propertyValue) {
    DrawState state;
    for (const StateSetting& setting : settings) {
        const Number& argument = setting.argument;
        applySetting(state, setting, argument.property.empty() ? argument.value : propertyValue(argument.property));
    }
    return state;
}

} // namespace sheen::lab
