#pragma once

#include "render/compiler/source/codes.h"

// The codes of findings in ShaderLab.
namespace sheen::code {

inline constexpr Code shaderlabSyntaxError{"shaderlab-syntax-error"};
inline constexpr Code shaderlabStrayCharacter{"shaderlab-stray-character"};
inline constexpr Code shaderlabUnclosed{"shaderlab-unclosed"}; ///< A comment, text, bracket or code block.
inline constexpr Code unknownCommand{"unknown-command"};
inline constexpr Code wrongCommandArgument{"wrong-command-argument"};
inline constexpr Code ignoredCommand{"ignored-command"};
inline constexpr Code duplicateProperty{"duplicate-property"};
inline constexpr Code duplicateProgram{"duplicate-program"};
inline constexpr Code missingSubshader{"missing-subshader"};
inline constexpr Code textAfterShader{"text-after-shader"};

} // namespace sheen::code
