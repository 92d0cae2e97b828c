#pragma once

#include <cstdint>
#include <functional>

namespace sheen::assets {

/// Calls `work` once for each of `rows` rows, on as many threads as `pixels` of work are worth.
void forEachRow(int rows, std::int64_t pixels, const std::function<void(int)>& work);

} // namespace sheen::assets
