#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace sheen::os {

/// Flushes the streams and ends the process. A graphics driver's exit handlers would race with threads that are still
/// ending, so none is run.
[[noreturn]] void endProcess(int status);

/// What starts this program again. It needs no QCoreApplication.
std::string thisProgram();

/// Of all threads together.
std::chrono::duration<double> processorTime();

/// Past this, allocations fail.
void limitMemory(std::int64_t bytes);

/// A crash then leaves no core file and opens no dialog.
void crashQuietly();

/// Lets the interface's thread go before the calling one.
void lowerThreadPriority();

} // namespace sheen::os
