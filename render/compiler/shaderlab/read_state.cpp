#include "render/compiler/shaderlab/codes.h"
#include "render/compiler/shaderlab/commands.h"
#include "render/compiler/source/text.h"

#include <algorithm>

namespace sheen::lab {
namespace {

using Settings = std::vector<StateSetting>;

constexpr Choice cullChoices[] = {
    {"Back", Cull::Back}, {"Front", Cull::Front}, {"Off", Cull::Off}, {"False", Cull::Off}, {"On", Cull::Back}};

constexpr Choice factorChoices[] = {{"One", BlendFactor::One},
                                    {"Zero", BlendFactor::Zero},
                                    {"SrcColor", BlendFactor::SrcColor},
                                    {"SrcAlpha", BlendFactor::SrcAlpha},
                                    {"SrcAlphaSaturate", BlendFactor::SrcAlphaSaturate},
                                    {"DstColor", BlendFactor::DstColor},
                                    {"DstAlpha", BlendFactor::DstAlpha},
                                    {"OneMinusSrcColor", BlendFactor::OneMinusSrcColor},
                                    {"OneMinusSrcAlpha", BlendFactor::OneMinusSrcAlpha},
                                    {"OneMinusDstColor", BlendFactor::OneMinusDstColor},
                                    {"OneMinusDstAlpha", BlendFactor::OneMinusDstAlpha}};

constexpr Choice blendOpChoices[] = {{"Add", BlendOp::Add},
                                     {"Sub", BlendOp::Sub},
                                     {"RevSub", BlendOp::RevSub},
                                     {"Min", BlendOp::Min},
                                     {"Max", BlendOp::Max}};

constexpr std::string_view advancedBlendOps[] = {
    "Multiply",  "Screen",     "Overlay",   "Darken", "Lighten",       "ColorDodge", "ColorBurn",    "HardLight",
    "SoftLight", "Difference", "Exclusion", "HSLHue", "HSLSaturation", "HSLColor",   "HSLLuminosity"};

constexpr Choice stencilOpChoices[] = {{"Keep", StencilOp::Keep},         {"Zero", StencilOp::Zero},
                                       {"Replace", StencilOp::Replace},   {"IncrSat", StencilOp::IncrSat},
                                       {"DecrSat", StencilOp::DecrSat},   {"Invert", StencilOp::Invert},
                                       {"IncrWrap", StencilOp::IncrWrap}, {"DecrWrap", StencilOp::DecrWrap}};

int readTarget(Reader& reader) {
    if (reader.peek().kind != TokenKind::Number)
        return StateSetting::everywhere;
    const Token target = reader.take();
    if (target.number >= colorTargets)
        reader.fail(code::wrongCommandArgument, target.span,
                    phrase("render targets are numbered from 0 to {}", colorTargets - 1));
    return static_cast<int>(target.number);
}

void readBlend(Reader& reader, Settings& state) {
    const int target = readTarget(reader);
    Number source{static_cast<float>(BlendFactor::One), {}};
    Number destination{static_cast<float>(BlendFactor::Zero), {}};
    const auto readPair = [&] {
        source = reader.choiceOrProperty(factorChoices);
        destination = reader.choiceOrProperty(factorChoices);
    };
    if (!reader.accept("Off"))
        readPair();
    state.push_back({StateField::SourceColor, source, target});
    state.push_back({StateField::DestinationColor, destination, target});
    if (reader.accept(","))
        readPair();
    state.push_back({StateField::SourceAlpha, source, target});
    state.push_back({StateField::DestinationAlpha, destination, target});
}

Number readOneBlendOp(Reader& reader) {
    const Token token = reader.peek();
    if (!lowerCase(token.text()).starts_with("logical") &&
        std::ranges::none_of(advancedBlendOps, [&](std::string_view op) { return token.is(op); }))
        return reader.choiceOrProperty(blendOpChoices);
    reader.warning(code::ignoredCommand, reader.take().span,
                   phrase("the blend operation '{}' is not supported, so Add is used", token.text()));
    return {static_cast<float>(BlendOp::Add), {}};
}

void readBlendOp(Reader& reader, Settings& state) {
    const int target = readTarget(reader);
    const Number color = readOneBlendOp(reader);
    state.push_back({StateField::ColorOp, color, target});
    state.push_back({StateField::AlphaOp, reader.accept(",") ? readOneBlendOp(reader) : color, target});
}

Number readChannels(Reader& reader) {
    if (reader.peek().is("[") || reader.peek().kind == TokenKind::Number)
        return reader.numberOrProperty();
    if (reader.accept("Off"))
        return {};
    constexpr std::string_view bitOrder = "ABGR";
    const std::string letters = upperCase(reader.peek().text());
    if (letters.empty() || letters.find_first_not_of(bitOrder) != std::string::npos)
        reader.failExpecting(phrase("expected 0 or some of the letters RGBA"), code::wrongCommandArgument);
    reader.take();
    int mask = 0;
    for (const char letter : letters)
        mask |= 1 << bitOrder.find(letter);
    return {static_cast<float>(mask), {}};
}

void readStencil(Reader& reader, Settings& state) {
    const auto byte = [&](StateField field) {
        return [&reader, &state, field] { state.push_back({field, reader.numberOrProperty()}); };
    };
    const auto onFace = [&](StateField field, int face) {
        const Choices choices = field == StateField::StencilCompare ? Choices(compareChoices) : stencilOpChoices;
        return [=, &reader, &state] { state.push_back({field, reader.choiceOrProperty(choices), face}); };
    };
    constexpr int both = StateSetting::everywhere;
    reader.commandBlock({{"Ref", byte(StateField::StencilReference)},
                         {"ReadMask", byte(StateField::StencilReadMask)},
                         {"WriteMask", byte(StateField::StencilWriteMask)},
                         {"Comp", onFace(StateField::StencilCompare, both)},
                         {"CompFront", onFace(StateField::StencilCompare, 0)},
                         {"CompBack", onFace(StateField::StencilCompare, 1)},
                         {"Pass", onFace(StateField::StencilPass, both)},
                         {"PassFront", onFace(StateField::StencilPass, 0)},
                         {"PassBack", onFace(StateField::StencilPass, 1)},
                         {"Fail", onFace(StateField::StencilFail, both)},
                         {"FailFront", onFace(StateField::StencilFail, 0)},
                         {"FailBack", onFace(StateField::StencilFail, 1)},
                         {"ZFail", onFace(StateField::StencilDepthFail, both)},
                         {"ZFailFront", onFace(StateField::StencilDepthFail, 0)},
                         {"ZFailBack", onFace(StateField::StencilDepthFail, 1)}});
}

} // namespace

Commands stateCommands(Reader& reader, Settings& state) {
    const auto simple = [&](StateField field, Choices choices) {
        return [=, &reader, &state] { state.push_back({field, reader.choiceOrProperty(choices)}); };
    };
    const auto colorMask = [&] {
        const Number channels = readChannels(reader);
        state.push_back({StateField::ColorMask, channels, readTarget(reader)});
    };
    const auto offset = [&] {
        state.push_back({StateField::OffsetFactor, reader.numberOrProperty()});
        reader.expect(",");
        state.push_back({StateField::OffsetUnits, reader.numberOrProperty()});
    };
    return {{"Cull", simple(StateField::Cull, cullChoices)},
            {"ZTest", simple(StateField::DepthTest, compareChoices)},
            {"ZWrite", simple(StateField::DepthWrite, switchChoices)},
            {"ZClip", simple(StateField::DepthClip, switchChoices)},
            {"AlphaToMask", simple(StateField::AlphaToMask, switchChoices)},
            {"Conservative", [&] { reader.choiceOrProperty(switchChoices); }},
            {"Blend", [&] { readBlend(reader, state); }},
            {"BlendOp", [&] { readBlendOp(reader, state); }},
            {"ColorMask", colorMask},
            {"Offset", offset},
            {"Stencil", [&] { readStencil(reader, state); }}};
}

} // namespace sheen::lab
