#pragma once

#include "render/compiler/source/diagnostic.h"

#include <cstdint>
#include <ctime>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace sheen::bench {

struct Figure {
    std::string key;
    double value = 0;
    std::string detail; ///< What the value was made from.
};

using Figures = std::vector<Figure>;

double median(std::vector<double> values);
double secondsOf(const std::function<void()>& work);

/// Times of Sheen and of its baseline, taken in turns so that a busy machine slows both.
class Timings {
public:
    void add(double ourSeconds, double baselineSeconds);
    /// Adds the medians of one input's timings as a single pair.
    void add(const Timings& input);
    /// Runs each once to warm it, and then `rounds` times.
    static Timings of(int rounds, const std::function<void()>& ours, const std::function<void()>& baseline);

    /// The ratio of the medians; with no timings it is NaN, and `whyNone` is its detail.
    Figure ratio(std::string key, const char* whyNone = "no input could be measured") const;

private:
    std::vector<double> m_ours;
    std::vector<double> m_baseline;
};

double millisecondsOn(clockid_t clock);
/// A process's resident memory. Linux only.
double residentMegabytes(std::int64_t process);

/// Calls `pause` until the process has used next to no CPU time during one, so that thumbnails are done.
void waitUntilQuiet(std::int64_t process, const std::function<void()>& pause);

template <class T>
T orThrow(Result<T> result) {
    if (!result)
        throw std::runtime_error(toString(result.error()));
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace sheen::bench
