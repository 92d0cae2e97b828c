#include "render/os/gbk.h"

#include <QString>

#include <windows.h>

// Qt knows GBK only through ICU, which it is built without here.
namespace sheen::os {
namespace {

constexpr UINT gbkCodePage = 936;

} // namespace

std::string fromGbk(const std::string& bytes) {
    const int size = static_cast<int>(bytes.size());
    std::wstring text(bytes.size(), L'\0');
    text.resize(MultiByteToWideChar(gbkCodePage, 0, bytes.data(), size, text.data(), size));
    return QString::fromStdWString(text).toStdString();
}

std::optional<std::string> toGbk(const std::string& text) {
    const std::wstring characters = QString::fromStdString(text).toStdWString();
    const int size = static_cast<int>(characters.size());
    std::string bytes(characters.size() * 2, '\0');
    BOOL isLossy = FALSE;
    bytes.resize(WideCharToMultiByte(gbkCodePage, WC_NO_BEST_FIT_CHARS, characters.data(), size, bytes.data(), size * 2,
                                     nullptr, &isLossy));
    return isLossy ? std::nullopt : std::optional(bytes);
}

} // namespace sheen::os
