#include "tests/support/held_file.h"

#include <QString>

#include <windows.h>

namespace sheen::test {

HeldFile::HeldFile(const std::string& path, Allows allows) {
    const DWORD sharing =
        (allows >= Allows::Reading ? FILE_SHARE_READ : 0) | (allows >= Allows::Writing ? FILE_SHARE_WRITE : 0);
    HANDLE handle = CreateFileW(QString::fromStdString(path).toStdWString().c_str(), GENERIC_READ | GENERIC_WRITE,
                                sharing, nullptr, OPEN_EXISTING, 0, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        qFatal("cannot hold %s", path.c_str());
    m_handle = {handle, CloseHandle};
}

void HeldFile::overwrite(std::string_view bytes) const {
    DWORD written = 0;
    SetFilePointer(m_handle.get(), 0, nullptr, FILE_BEGIN);
    WriteFile(m_handle.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr);
    SetEndOfFile(m_handle.get());
}

} // namespace sheen::test
