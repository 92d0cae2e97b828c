#include "tests/bench/measure.h"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <fstream>

namespace sheen::bench {

double median(std::vector<double> values) {
    if (values.empty())
        return NAN;
    std::ranges::sort(values);
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

double secondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void Timings::add(double ourSeconds, double baselineSeconds) {
    m_ours.push_back(ourSeconds);
    m_baseline.push_back(baselineSeconds);
}

void Timings::add(const Timings& input) {
    if (!input.m_ours.empty())
        add(median(input.m_ours), median(input.m_baseline));
}

Timings Timings::of(int rounds, const std::function<void()>& ours, const std::function<void()>& baseline) {
    ours();
    baseline();
    Timings timings;
    for (int round = 0; round < rounds; ++round) {
        const double ourSeconds = secondsOf(ours);
        timings.add(ourSeconds, secondsOf(baseline));
    }
    return timings;
}

Figure Timings::ratio(std::string key, const char* whyNone) const {
    if (m_ours.empty())
        return {std::move(key), NAN, whyNone};
    const double ours = median(m_ours);
    const double baseline = median(m_baseline);
    return {std::move(key), ours / baseline,
            fmt::format("{:.2f} ms over {:.2f} ms, medians of {}", ours * 1e3, baseline * 1e3, m_ours.size())};
}

double millisecondsOn(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) * 1e-6;
}

double residentMegabytes(std::int64_t process) {
    double mappedPages = 0;
    double residentPages = 0;
    std::ifstream(fmt::format("/proc/{}/statm", process)) >> mappedPages >> residentPages;
    return residentPages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

void waitUntilQuiet(std::int64_t process, const std::function<void()>& pause) {
    clockid_t clock{};
    clock_getcpuclockid(static_cast<pid_t>(process), &clock);
    constexpr int mostPauses = 20;
    for (int round = 0; round < mostPauses; ++round) {
        const double before = millisecondsOn(clock);
        const double pausedMilliseconds = secondsOf(pause) * 1e3;
        if (millisecondsOn(clock) - before < pausedMilliseconds / 10)
            return;
    }
}

} // namespace sheen::bench
