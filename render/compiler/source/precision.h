#pragma once

namespace sheen {

/// How `half` and `fixed` are computed.
enum class Precision {
    Desktop, ///< Both are floats.
    Half,    ///< Both are 16-bit floats.
    Fixed,   ///< `half` is a 16-bit float, and `fixed` runs from -2 to 2 in steps of 1/256.
};

} // namespace sheen
