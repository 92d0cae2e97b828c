#pragma once

#include <functional>

namespace sheen::assets {

/// Hears how much of a long job is done, from 0 to 1, and returns false to cancel it. May be empty.
using Progress = std::function<bool(float)>;

} // namespace sheen::assets
