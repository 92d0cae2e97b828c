#pragma once

#include <string>
#include <string_view>
#include <vector>

// One round of the big group. It has a process of its own, so that neither Sheen nor the driver has seen the shader.
namespace sheen::bench {

struct BigJob {
    std::string input;
    std::vector<std::string> toggles; ///< Properties that are 0.
    std::string slider;               ///< May be empty.
    float sliderStep = 0;
};

/// In seconds.
struct BigTimes {
    double open = 0;
    std::vector<double> edits;
    std::vector<double> toggles;
    std::vector<double> steps;
    std::vector<double> redraws; ///< One after each step.
    int width = 0;               ///< Of the picture.
    int height = 0;
};

BigTimes runBigRound(const BigJob& job);

/// The first argument of a round's process, whose main() then calls serveBigRound. The second is the job, as JSON.
constexpr std::string_view bigRoundFlag = "--big-round";
int serveBigRound(int& argc, char** argv);

} // namespace sheen::bench
