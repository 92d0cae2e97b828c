#pragma once

#include "render/compiler/assist/caret.h"

namespace sheen::assist {

struct Probe {
    /// Stands in for the caret's shader on the forward path, and paints the value unblended: a scalar as (v, v, v, 1),
    /// a vector with 0 for a missing z and 1 for a missing w. Pixels that never compute it are discarded.
    passes::ShaderPtr shader;
    std::uint32_t begin = 0; ///< The expression that was taken.
    std::uint32_t end = 0;
    std::string typeName;
    int components = 1;
    int pass = 0;             ///< The probed one's index in its SubShader.
    bool isPerVertex = false; ///< The value is interpolated between vertices.
};

/// Probes the smallest expression that covers the text from the caret to `end`, which may be the same place.
/// A variable that is declared or assigned to there shows its new value; one in a loop shows its last.
Result<Probe> probe(const Caret& caret, std::uint32_t end);

} // namespace sheen::assist
