#pragma once

#include "render/compiler/source/diagnostic.h"

#include <chrono>
#include <string>
#include <string_view>

namespace sheen::app {

enum class ExitStatus { Done, InputFault, WrongUsage, MachineFault };

/// The worst status that the errors among `diagnostics` call for.
ExitStatus statusOf(const Diagnostics& diagnostics);

/// Relative when the file is below the working folder, so that messages stay short and editors can follow them.
std::string displayPath(const std::string& path);

/// Prints to standard error, and returns statusOf().
ExitStatus report(const Diagnostics& diagnostics);
ExitStatus reportWrongUsage(std::string message);

/// Prints to standard output.
ExitStatus printResult(std::string_view text);

/// A line on the terminal that counts a job's steps. Quick jobs and redirected output show none.
class ProgressLine {
public:
    ProgressLine(std::string label, std::size_t total);
    ~ProgressLine();

    void show(std::size_t done);
    /// Makes room for other output.
    void erase();

private:
    std::string m_label;
    std::size_t m_total;
    std::size_t m_shownWidth = 0;
    std::chrono::steady_clock::time_point m_nextUpdate;
};

} // namespace sheen::app
