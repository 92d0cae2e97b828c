#pragma once

#include "render/compiler/cg/intrinsic.h"
#include "render/compiler/cg/type.h"

#include <string_view>
#include <vector>

namespace sheen::cg {

enum class IntrinsicFamily : std::uint8_t {
    Plain,
    Costly,     ///< Drivers expand it to a long series of instructions.
    Derivative, ///< Needs the neighbouring pixels.
    Sampling,
    Atomic, ///< Changes its first argument.
};

/// All that the compiler knows of a built-in function, but for how to compute it.
///
/// `pattern` has a letter for the result, then one for each parameter:
///   T  the type common to all T parameters    V  the same, but no matrix    o  out T
///   s  a scalar of T's kind                   B, I, U, F  T's size, of bool, int, uint or float
///   1 to 4  floats    b, u  bool, uint        i, j, k  int, int2, int4      v  void
///   S  a sampler of `shape`                   p  a position in it
///   *  (as the result) the intrinsic has rules of its own
struct IntrinsicTraits {
    /// The scalars that T may be of.
    enum Domain : std::uint8_t { Floats, Numbers, Wholes, Uints, Bools };

    std::string_view name;
    Intrinsic intrinsic;
    std::string_view pattern;
    Domain domain = Floats;
    IntrinsicFamily family = IntrinsicFamily::Plain;
    Shape shape = Shape::Flat;

    std::string_view parameters() const { return pattern.substr(1); }
};

/// Null if there is none of that name.
const IntrinsicTraits* findIntrinsic(std::string_view name);
std::vector<std::string_view> intrinsicNames();

/// Where several names share the intrinsic, as tex2D and tex3D do, the traits of the first.
const IntrinsicTraits& traitsOf(Intrinsic intrinsic);

/// The form of the intrinsic that takes `count` arguments, if it has several.
IntrinsicTraits formFor(IntrinsicTraits traits, std::size_t count);

} // namespace sheen::cg
