#include "render/assets/export/state_json.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>

namespace sheen::assets {
namespace {

const char* stateWord(lab::BlendFactor factor) {
    constexpr const char* names[] = {"Zero",
                                     "One",
                                     "DstColor",
                                     "SrcColor",
                                     "OneMinusDstColor",
                                     "SrcAlpha",
                                     "OneMinusSrcColor",
                                     "DstAlpha",
                                     "OneMinusDstAlpha",
                                     "SrcAlphaSaturate",
                                     "OneMinusSrcAlpha"};
    return names[static_cast<int>(factor)];
}

const char* stateWord(lab::BlendOp operation) {
    constexpr const char* names[] = {"Add", "Sub", "RevSub", "Min", "Max"};
    return names[static_cast<int>(operation)];
}

const char* stateWord(lab::Compare compare) {
    constexpr const char* names[] = {"Disabled", "Never",    "Less",   "Equal", "LEqual",
                                     "Greater",  "NotEqual", "GEqual", "Always"};
    return names[static_cast<int>(compare)];
}

const char* stateWord(lab::StencilOp operation) {
    constexpr const char* names[] = {"Keep", "Zero", "Replace", "IncrSat", "DecrSat", "Invert", "IncrWrap", "DecrWrap"};
    return names[static_cast<int>(operation)];
}

const char* stateWord(lab::Cull cull) {
    constexpr const char* names[] = {"Off", "Front", "Back"};
    return names[static_cast<int>(cull)];
}

JsonOutput blendStateJson(const lab::BlendState& blend) {
    std::string mask;
    for (int channel = 0; channel < 4; ++channel) {
        if (blend.colorMask & (8 >> channel))
            mask += "RGBA"[channel];
    }
    const auto equation = [](lab::BlendFactor source, lab::BlendFactor destination, lab::BlendOp operation) {
        return JsonOutput{
            {"source", stateWord(source)}, {"destination", stateWord(destination)}, {"op", stateWord(operation)}};
    };
    return {{"color", equation(blend.sourceColor, blend.destinationColor, blend.colorOp)},
            {"alpha", equation(blend.sourceAlpha, blend.destinationAlpha, blend.alphaOp)},
            {"colorMask", mask}};
}

JsonOutput stencilFaceJson(const lab::StencilFace& face) {
    return {{"comp", stateWord(face.compare)},
            {"pass", stateWord(face.pass)},
            {"fail", stateWord(face.fail)},
            {"zFail", stateWord(face.depthFail)}};
}

} // namespace

JsonOutput toJson(const lab::DrawState& state, std::uint32_t colorOutputs) {
    JsonOutput json = {{"cull", stateWord(state.cull)},    {"zTest", stateWord(state.depthTest)},
                       {"zWrite", state.depthWrite},       {"zClip", state.depthClip},
                       {"alphaToMask", state.alphaToMask}, {"offset", {state.offsetFactor, state.offsetUnits}}};
    const int targets = std::clamp(static_cast<int>(std::bit_width(colorOutputs)), 1, lab::colorTargets);
    for (int target = 0; target < targets; ++target)
        json["blend"].push_back(blendStateJson(state.blend[target]));
    if (const lab::StencilState& stencil = state.stencil; stencil != lab::StencilState())
        json["stencil"] = {{"ref", stencil.reference},
                           {"readMask", stencil.readMask},
                           {"writeMask", stencil.writeMask},
                           {"front", stencilFaceJson(stencil.front)},
                           {"back", stencilFaceJson(stencil.back)}};
    return json;
}

} // namespace sheen::assets
