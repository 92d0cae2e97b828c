#pragma once

#include "render/compiler/cg/type.h"
#include "render/compiler/source/precision.h"

namespace sheen::cg {

/// How a GPU holds a float. Each holds every value of those before it.
enum class NumberFormat : std::uint8_t {
    Fixed, ///< From -2 to 2 in steps of 1/256. It clamps, and takes NaN as 0.
    Half,  ///< IEEE binary16, with subnormals. It overflows to infinity.
    Float,
};

constexpr double largestFixed = 2;
constexpr double fixedStep = 1.0 / 256;
constexpr double largestHalf = 65504;

/// Of the numbers of a scalar, vector, matrix or array. Float for any other type.
NumberFormat formatOf(const Type& type, sheen::Precision precision);

/// The nearest number in the format. A tie goes to the even one.
double roundTo(NumberFormat format, double value);

} // namespace sheen::cg
