#include "render/os/console.h"

#include <QString>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace sheen::os {
namespace {

HANDLE handleOf(std::FILE* stream) {
    return GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
}

std::wstring wide(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text)).toStdWString();
}

} // namespace

bool isTerminal(std::FILE* stream) {
    // _isatty takes NUL for one.
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode);
}

bool print(std::FILE* stream, std::string_view text) {
    if (GetFileType(handleOf(stream)) == FILE_TYPE_UNKNOWN && !GetConsoleWindow())
        return MessageBoxW(nullptr, wide(text).c_str(), L"Sheen", stream == stderr ? MB_ICONERROR : MB_OK) != 0;
    if (isTerminal(stream)) {
        // Bytes would be read in the console's own code page.
        const std::wstring characters = wide(text);
        DWORD written = 0;
        return WriteConsoleW(handleOf(stream), characters.data(), static_cast<DWORD>(characters.size()), &written,
                             nullptr);
    }
    makeBinary(stream);
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

void makeBinary(std::FILE* stream) {
    _setmode(_fileno(stream), _O_BINARY);
}

} // namespace sheen::os
