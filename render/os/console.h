#pragma once

#include <cstdio>
#include <string_view>

namespace sheen::os {

bool isTerminal(std::FILE* stream);

/// Writes UTF-8 to stdout or stderr, and flushes it. A file or a pipe gets exactly these bytes. A Windows program that
/// was started with no such stream shows the text in a box.
bool print(std::FILE* stream, std::string_view text);

/// Stops Windows from changing line ends.
void makeBinary(std::FILE* stream);

} // namespace sheen::os
