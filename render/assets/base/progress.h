#pragma once

#include "render/assets/base/codes.h"

#include <functional>
#include <stop_token>

namespace sheen::assets {

/// Hears how much of a long job is done, from 0 to 1, and returns false to cancel it. May be empty.
/// A job that cannot tell how far it is takes a std::stop_token instead.
using Progress = std::function<bool(float)>;

/// What a job returns once its token has stopped it.
inline tl::unexpected<Diagnostic> cancelledJob() {
    return failure(code::cancelled, {}, phrase("Cancelled"));
}

} // namespace sheen::assets
