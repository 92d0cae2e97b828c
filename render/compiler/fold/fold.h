#pragma once

#include "render/compiler/fold/inputs.h"

#include <memory>

namespace sheen::fold {

struct Folded {
    /// Draws what the general program does, as long as the assumptions hold.
    std::shared_ptr<const glsl::Program> program;
    std::vector<Assumption> assumptions;
};

/// The program as it was before folding.
inline const glsl::Program& generalOf(const glsl::Program& program) {
    return program.general ? *program.general : program;
}

/// False for a small program, and for one that was derived from another.
bool isFoldable(const glsl::Program& program);

/// Takes the branches, cases and indices that the known inputs decide, puts in the colours of one-texel textures, and
/// drops what that leaves unneeded. Values that decide nothing stay uniforms. What cannot be folded is given back.
Folded foldProgram(const std::shared_ptr<const glsl::Program>& general, const KnownInputs& known);

} // namespace sheen::fold
