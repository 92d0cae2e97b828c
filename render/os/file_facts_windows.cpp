#include "render/os/file_facts.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>

#include <windows.h>

#include <mutex>
#include <optional>

// MinGW's <filesystem> knows neither long paths, shares nor links, and keeps times in whole seconds.
namespace sheen::os {
namespace {

/// With the prefix that lifts the limit of 260 characters.
std::wstring extendedPath(const QString& path) {
    const QString native = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return (native.startsWith(R"(\\)") ? R"(\\?\UNC)" + native.mid(1) : R"(\\?\)" + native).toStdWString();
}

/// Open in a way that leaves other programs free to read, write and delete.
class OpenFile {
public:
    explicit OpenFile(const std::string& path, DWORD access = 0)
        : m_handle(CreateFileW(extendedPath(QString::fromStdString(path)).c_str(), access,
                               FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                               FILE_FLAG_BACKUP_SEMANTICS, nullptr)),
          m_error(m_handle == INVALID_HANDLE_VALUE ? GetLastError() : ERROR_SUCCESS) {}
    ~OpenFile() {
        if (m_error == ERROR_SUCCESS)
            CloseHandle(m_handle);
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    HANDLE handle() const { return m_handle; }
    DWORD error() const { return m_error; }

    std::optional<BY_HANDLE_FILE_INFORMATION> information() const {
        BY_HANDLE_FILE_INFORMATION found{};
        return m_error == ERROR_SUCCESS && GetFileInformationByHandle(m_handle, &found) ? std::optional(found)
                                                                                        : std::nullopt;
    }

private:
    HANDLE m_handle;
    DWORD m_error;
};

std::int64_t joined(DWORD high, DWORD low) {
    return std::int64_t{high} << 32 | low;
}

FileStamp stampFrom(const auto& facts) {
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::seconds from1601To1970{11'644'473'600};
    const Ticks modified(joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime));
    const bool isFolder = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    return {std::chrono::system_clock::time_point(std::max(modified - from1601To1970, Ticks::zero())),
            isFolder ? 0 : joined(facts.nFileSizeHigh, facts.nFileSizeLow), isFolder};
}

/// The last name in `path`, as its folder lists it.
std::optional<QString> listedName(const QString& path) {
    // These would be taken for wildcards, and no name has them.
    for (const QChar wildcard : QStringView(u"*?<>\"")) {
        if (path.contains(wildcard))
            return std::nullopt;
    }
    WIN32_FIND_DATAW entry{};
    HANDLE search =
        FindFirstFileExW(extendedPath(path).c_str(), FindExInfoBasic, &entry, FindExSearchNameMatch, nullptr, 0);
    if (search == INVALID_HANDLE_VALUE)
        return std::nullopt;
    FindClose(search);
    return QString::fromWCharArray(entry.cFileName);
}

/// Folders are asked for once, so that a path costs one call.
QString spelled(const QString& path, bool isFolder) {
    static std::mutex mutex;
    static QHash<QString, QString> folders;
    const qsizetype slash = path.lastIndexOf('/');
    if (path.size() <= 3)
        return path.toUpper();
    if (path.startsWith("//") && path.count('/') <= 3)
        return path.toLower();
    if (const std::lock_guard lock(mutex); folders.contains(path))
        return folders.value(path);
    const std::optional<QString> name = listedName(path);
    QString whole = spelled(path.left(slash), true) + '/' + name.value_or(path.mid(slash + 1));
    if (const std::lock_guard lock(mutex); name && isFolder)
        folders.insert(path, whole);
    return whole;
}

} // namespace

FileStamp stampOf(const std::string& path) {
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    if (!GetFileAttributesExW(extendedPath(QString::fromStdString(path)).c_str(), GetFileExInfoStandard, &facts))
        return {};
    if (!(facts.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return stampFrom(facts);
    const std::optional<BY_HANDLE_FILE_INFORMATION> target = OpenFile(path).information();
    return target ? stampFrom(*target) : FileStamp();
}

std::string spellingOnDisk(std::string path) {
    const bool hasRoot = path.starts_with("//") || (path.size() > 2 && path[1] == ':' && path[2] == '/');
    return hasRoot ? spelled(QString::fromStdString(path), false).toStdString() : std::move(path);
}

std::string realPathOf(const std::string& path) {
    const OpenFile file(path);
    if (file.error() != ERROR_SUCCESS)
        return {};
    std::wstring name(GetFinalPathNameByHandleW(file.handle(), nullptr, 0, 0), L'\0');
    name.resize(GetFinalPathNameByHandleW(file.handle(), name.data(), static_cast<DWORD>(name.size()), 0));
    // Some virtual drives cannot say.
    const QString real = name.empty() ? QFileInfo(QString::fromStdString(path)).canonicalFilePath()
                                      : QDir::fromNativeSeparators(QString::fromStdWString(name));
    return spellingOnDisk(QDir::cleanPath(real).toStdString());
}

bool isSameFile(const std::string& a, const std::string& b) {
    // An index is only good while its file is open.
    const OpenFile first(a);
    const OpenFile second(b);
    const auto one = first.information();
    const auto other = second.information();
    // Some network and virtual drives number no file.
    if (one && joined(one->nFileIndexHigh, one->nFileIndexLow) == 0)
        return realPathOf(a) == realPathOf(b);
    return one && other && one->dwVolumeSerialNumber == other->dwVolumeSerialNumber &&
           one->nFileIndexHigh == other->nFileIndexHigh && one->nFileIndexLow == other->nFileIndexLow;
}

bool isHeld(const std::string& path) {
    return OpenFile(path, GENERIC_READ).error() == ERROR_SHARING_VIOLATION;
}

} // namespace sheen::os
