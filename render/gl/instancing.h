#pragma once

#include "render/compiler/glsl/program.h"

#include <memory>

namespace sheen::gl {

/// More would save little, and each takes up to eleven of the driver's uniform registers.
constexpr std::size_t instancesInCall = 32;

/// The program with an array, indexed by the instance, in place of each uniform that is a column of the instance table.
/// The driver can then draw many instances in one call. Null unless the vertex stage alone reads those, and nothing in
/// the program can tell the difference.
std::shared_ptr<const glsl::Program> withInstanceArrays(const glsl::Program& program);

bool hasInstanceArrays(const glsl::Program& program);

} // namespace sheen::gl
