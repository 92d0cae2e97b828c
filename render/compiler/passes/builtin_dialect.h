#pragma once

#include "render/compiler/passes/dialect.h"

// Unity's built-in render pipeline, as the compiler sees it.
namespace sheen::passes::builtin {

inline constexpr PassTag always{"Always"};
inline constexpr PassTag forwardBase{"ForwardBase"};
inline constexpr PassTag forwardAdd{"ForwardAdd"};
inline constexpr PassTag deferred{"Deferred"};
inline constexpr PassTag prePassBase{"PrePassBase"};
inline constexpr PassTag prePassFinal{"PrePassFinal"};
inline constexpr PassTag vertex{"Vertex"};
inline constexpr PassTag vertexLightmapped{"VertexLM"};
inline constexpr PassTag vertexLightmappedRgbm{"VertexLMRGBM"};
inline constexpr PassTag shadowCaster{"ShadowCaster"};
inline constexpr PassTag shadowCollector{"ShadowCollector"};
inline constexpr PassTag meta{"Meta"};

const Dialect& dialect();

/// Text of ours that counts as a file of the include library, so its own includes are sought there alone.
cg::Source librarySource(std::string_view name, std::string_view text);

/// Whether Unity, rather than a material, decides on the keyword: POINT, SHADOWS_SCREEN, FOG_EXP and so on.
bool isEngineKeyword(std::string_view keyword);

} // namespace sheen::passes::builtin
