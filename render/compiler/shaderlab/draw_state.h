#pragma once

#include <array>
#include <cstdint>

// The enumerators have the numbers that Unity's materials store.
namespace sheen::lab {

enum class BlendFactor : std::uint8_t {
    Zero,
    One,
    DstColor,
    SrcColor,
    OneMinusDstColor,
    SrcAlpha,
    OneMinusSrcColor,
    DstAlpha,
    OneMinusDstAlpha,
    SrcAlphaSaturate,
    OneMinusSrcAlpha
};
enum class BlendOp : std::uint8_t { Add, Sub, RevSub, Min, Max };
enum class Compare : std::uint8_t { Disabled, Never, Less, Equal, LEqual, Greater, NotEqual, GEqual, Always };
enum class StencilOp : std::uint8_t { Keep, Zero, Replace, IncrSat, DecrSat, Invert, IncrWrap, DecrWrap };
enum class Cull : std::uint8_t { Off, Front, Back };

constexpr int colorTargets = 8;
/// Red, green and blue in a colour mask.
constexpr std::uint8_t colorChannels = 14;

struct BlendState {
    BlendFactor sourceColor = BlendFactor::One;
    BlendFactor destinationColor = BlendFactor::Zero;
    BlendFactor sourceAlpha = BlendFactor::One;
    BlendFactor destinationAlpha = BlendFactor::Zero;
    BlendOp colorOp = BlendOp::Add;
    BlendOp alphaOp = BlendOp::Add;
    std::uint8_t colorMask = 15; ///< R = 8, G = 4, B = 2, A = 1.

    bool operator==(const BlendState&) const = default;
};

struct StencilFace {
    Compare compare = Compare::Always;
    StencilOp pass = StencilOp::Keep;
    StencilOp fail = StencilOp::Keep;
    StencilOp depthFail = StencilOp::Keep;

    bool operator==(const StencilFace&) const = default;
};

struct StencilState {
    std::uint8_t reference = 0;
    std::uint8_t readMask = 255;
    std::uint8_t writeMask = 255;
    StencilFace front;
    StencilFace back;

    bool operator==(const StencilState&) const = default;
};

/// A pass's render state, with every [_Property] argument filled in.
struct DrawState {
    Cull cull = Cull::Back;
    Compare depthTest = Compare::LEqual;
    bool depthWrite = true;
    bool depthClip = true;
    bool alphaToMask = false;
    float offsetFactor = 0;
    float offsetUnits = 0;
    std::array<BlendState, colorTargets> blend;
    StencilState stencil;

    bool operator==(const DrawState&) const = default;
};

} // namespace sheen::lab
