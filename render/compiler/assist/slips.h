#pragma once

#include "render/compiler/assist/edit.h"
#include "render/compiler/passes/shader.h"

namespace sheen::assist {

struct Slip {
    Diagnostic diagnostic; ///< A warning or a note. It may share its location with the compiler error that it explains.
    std::optional<Fix> fix;
};

/// The classic mistakes of people who write for Unity, in a shader that may have errors.
/// `supplied` names the variables that get their values from outside the Properties block.
std::vector<Slip> findSlips(const passes::Shader& shader, const passes::Keywords& keywords,
                            std::span<const std::string> supplied = {});

} // namespace sheen::assist
