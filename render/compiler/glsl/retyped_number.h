#pragma once

#include "render/compiler/glsl/program.h"
#include "render/compiler/source/source_file.h"

#include <compare>
#include <optional>

namespace sheen::glsl {

/// An edit that changes one number and nothing else. Putting it into the programs of the earlier code takes far less
/// time than compiling. It misses whatever the compiler concluded from the number, so it only gives a first picture.
struct RetypedNumber {
    std::string file;
    std::uint32_t offset = 0; ///< Where it begins, before and after.
    float value = 0;          ///< A minus sign before it is no part of it.

    auto operator<=>(const RetypedNumber&) const = default;
};

/// None if the two versions of a file differ in anything but one number.
std::optional<RetypedNumber> numberRetyped(const SourceFile& before, const SourceFile& after);

bool takesNumber(const Program& program, const RetypedNumber& number);
std::shared_ptr<const Program> withNumber(const Program& program, const RetypedNumber& number);

} // namespace sheen::glsl
