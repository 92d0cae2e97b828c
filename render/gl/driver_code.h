#pragma once

#include "render/compiler/glsl/program.h"
#include "render/gl/context.h"

namespace sheen::gl {

/// How a program is kept from running too long, as far as the driver's limits allow.
struct Safeguards {
    /// The guarded stages that have room for the guard's storage buffer, through which they report an overrun.
    std::vector<glsl::Stage> bufferedStages;
    /// The fragment stage is guarded but has no such room, so it must be asked.
    bool asksFragments = false;
    /// The fragment stage reads the StopSwitch.
    bool readsStopSwitch = false;
    /// An author's program with loops or tessellation.
    bool mayBeSlow = false;
};

Safeguards chooseSafeguards(const glsl::Program& program, bool isAuthors, const Capabilities& capabilities);

/// The stage's text with its safeguards switched on. Lines keep their numbers.
std::string driverCode(const glsl::StageCode& code, const Safeguards& safeguards, const Capabilities& capabilities);

} // namespace sheen::gl
