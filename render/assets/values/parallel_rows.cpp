#include "render/assets/values/parallel_rows.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace sheen::assets {

void forEachRow(int rows, std::int64_t pixels, const std::function<void(int)>& work) {
    std::atomic<int> nextRow = 0;
    const auto takeRows = [&] {
        for (int row = nextRow++; row < rows; row = nextRow++)
            work(row);
    };
    constexpr int leastThreadPixels = 16'384;
    static const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    const auto threads = std::min<std::int64_t>({pixels / leastThreadPixels, rows, cores});
    std::vector<std::future<void>> helpers;
    while (std::ssize(helpers) + 1 < threads)
        helpers.push_back(std::async(takeRows));
    takeRows();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace sheen::assets
