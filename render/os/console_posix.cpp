#include "render/os/console.h"

#include <unistd.h>

namespace sheen::os {

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream));
}

bool print(std::FILE* stream, std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

void makeBinary(std::FILE* /*stream*/) {}

} // namespace sheen::os
