#pragma once

#include "render/compiler/passes/shader.h"

#include <cstdint>

namespace sheen::pipeline {

/// The keywords that the engine sets, as bits, so that finding a draw's variant compares no strings.
using KeywordMask = std::uint32_t;

namespace keyword {
constexpr KeywordMask directional = 1 << 0;
constexpr KeywordMask directionalCookie = 1 << 1;
constexpr KeywordMask point = 1 << 2;
constexpr KeywordMask pointCookie = 1 << 3;
constexpr KeywordMask spot = 1 << 4;
constexpr KeywordMask shadowsScreen = 1 << 5;
constexpr KeywordMask shadowsDepth = 1 << 6;
constexpr KeywordMask shadowsCube = 1 << 7;
constexpr KeywordMask shadowsSoft = 1 << 8;
constexpr KeywordMask harmonics = 1 << 9;
constexpr KeywordMask vertexLights = 1 << 10;
constexpr KeywordMask hdr = 1 << 11;
constexpr KeywordMask fogLinear = 1 << 12;
constexpr KeywordMask fogExponential = 1 << 13;
constexpr KeywordMask fogExponentialSquared = 1 << 14;
} // namespace keyword

void addKeywords(passes::Keywords& keywords, KeywordMask mask);

} // namespace sheen::pipeline
