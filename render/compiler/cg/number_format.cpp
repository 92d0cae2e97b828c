#include "render/compiler/cg/number_format.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sheen::cg {

NumberFormat formatOf(const Type& type, sheen::Precision precision) {
    if (precision == sheen::Precision::Desktop)
        return NumberFormat::Float;
    if (type.isArray())
        return formatOf(*type.element, precision);
    if (!type.isNumeric() || type.scalar != Scalar::Float ||
        (type.precision != Precision::Half && type.precision != Precision::Fixed))
        return NumberFormat::Float;
    return type.precision == Precision::Fixed && precision == sheen::Precision::Fixed ? NumberFormat::Fixed
                                                                                      : NumberFormat::Half;
}

double roundTo(NumberFormat format, double value) {
    // The GPU starts from a float too.
    value = static_cast<float>(value);
    if (format == NumberFormat::Fixed) {
        return std::isnan(value)
                   ? 0
                   : std::nearbyint(std::clamp(value, -largestFixed, largestFixed) / fixedStep) * fixedStep;
    }
    if (format == NumberFormat::Float || value == 0 || !std::isfinite(value))
        return value;
    constexpr int leastExponent = -14;
    constexpr int fractionBits = 10;
    const double step = std::ldexp(1.0, std::max(std::ilogb(value), leastExponent) - fractionBits);
    const double nearest = std::nearbyint(value / step) * step;
    return std::abs(nearest) > largestHalf ? std::copysign(std::numeric_limits<double>::infinity(), value) : nearest;
}

} // namespace sheen::cg
