#pragma once

#include "render/compiler/source/codes.h"

// The codes of findings in how sound Cg fits the stages and OpenGL.
namespace sheen::code {

inline constexpr Code missingEntryPoint{"missing-entry-point"};
inline constexpr Code missingStageAttribute{"missing-stage-attribute"};
inline constexpr Code wrongStageSignature{"wrong-stage-signature"};
inline constexpr Code missingSemantic{"missing-semantic"};
inline constexpr Code wrongSemantic{"wrong-semantic"};
inline constexpr Code unlinkedInput{"unlinked-input"};

inline constexpr Code unresolvedObject{"unresolved-object"}; ///< A texture, sampler or buffer.
inline constexpr Code objectChosenByBranch{"object-chosen-by-branch"};
inline constexpr Code wrongAtomicTarget{"wrong-atomic-target"};
inline constexpr Code fragmentOnly{"fragment-only"};
inline constexpr Code computeOnly{"compute-only"};
inline constexpr Code approximatedIntrinsic{"approximated-intrinsic"};
inline constexpr Code stalledCounter{"stalled-counter"};
inline constexpr Code precisionOverflow{"precision-overflow"};
inline constexpr Code precisionLoss{"precision-loss"};

} // namespace sheen::code
