#include "app/cli/terminal.h"

#include "app/cli/codes.h"
#include "render/compiler/source/files.h"
#include "render/os/console.h"

#include <algorithm>
#include <cstdio>

namespace sheen::app {
namespace {

constexpr std::chrono::milliseconds progressInterval{200};

void printToStandardError(std::string_view text) {
    os::print(stderr, text);
}

} // namespace

ExitStatus statusOf(const Diagnostics& diagnostics) {
    ExitStatus status = ExitStatus::Done;
    for (const Diagnostic& found : diagnostics) {
        if (found.severity == Severity::Error)
            status =
                std::max(status, found.fault == Fault::Machine ? ExitStatus::MachineFault : ExitStatus::InputFault);
    }
    return status;
}

std::string displayPath(const std::string& path) {
    const std::string here = absolutePath(".") + '/';
    return path.starts_with(here) ? path.substr(here.size()) : path;
}

ExitStatus report(const Diagnostics& diagnostics) {
    for (Diagnostic diagnostic : diagnostics) {
        diagnostic.location.file = displayPath(diagnostic.location.file);
        printToStandardError(toString(diagnostic) + '\n');
    }
    return statusOf(diagnostics);
}

ExitStatus reportWrongUsage(std::string message) {
    report({Diagnostic::error(code::wrongUsage, {}, std::move(message))});
    return ExitStatus::WrongUsage;
}

ExitStatus printResult(std::string_view text) {
    if (os::print(stdout, text))
        return ExitStatus::Done;
    return report(
        {Diagnostic::error(code::unwritableFile, {}, phrase("cannot write to standard output"), Fault::Machine)});
}

ProgressLine::ProgressLine(std::string label, std::size_t total)
    : m_label(std::move(label)), m_total(total), m_nextUpdate(std::chrono::steady_clock::now() + progressInterval) {}

ProgressLine::~ProgressLine() {
    erase();
}

void ProgressLine::show(std::size_t done) {
    const auto now = std::chrono::steady_clock::now();
    if (now < m_nextUpdate || !os::isTerminal(stderr))
        return;
    m_nextUpdate = now + progressInterval;
    const std::string line = fmt::format("{} {}/{}", m_label, done, m_total);
    printToStandardError('\r' + line);
    m_shownWidth = line.size();
}

void ProgressLine::erase() {
    if (m_shownWidth > 0)
        printToStandardError(fmt::format("\r{:{}}\r", "", m_shownWidth));
    m_shownWidth = 0;
}

} // namespace sheen::app
