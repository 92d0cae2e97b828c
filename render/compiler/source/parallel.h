#pragma once

#include <cstddef>
#include <functional>

namespace sheen {

/// Calls `work` with each index below `count`, in this thread and on the cores that are idle. The calls begin in order,
/// and may use this function too. Once all have ended, the first exception among them is thrown on.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace sheen
