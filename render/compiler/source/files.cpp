#include "render/compiler/source/files.h"

#include "render/compiler/source/codes.h"
#include "render/compiler/source/read_log.h"
#include "render/os/file_facts.h"
#include "render/os/system.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryFile>
#include <QTextStream>
#include <QThread>

namespace sheen {
namespace {

QString qtPath(std::string_view path) {
    return QString::fromUtf8(path.data(), static_cast<qsizetype>(path.size()));
}

std::optional<QString> matchIgnoringCase(const QString& path) {
    const QFileInfo info(path);
    if (info.exists())
        return os::isWindows ? qtPath(os::spellingOnDisk(path.toStdString())) : path;
    if (info.path() == path)
        return std::nullopt;
    const std::optional<QString> parent = matchIgnoringCase(info.path());
    if (!parent)
        return std::nullopt;
    const QString wanted = info.fileName();
    std::optional<QString> first;
    for (QDirIterator entries(*parent, QDir::AllEntries | QDir::NoDotAndDotDot); entries.hasNext();) {
        entries.next();
        if (const QString name = entries.fileName(); name.compare(wanted, Qt::CaseInsensitive) == 0)
            first = std::min(first.value_or(name), name);
    }
    return first ? std::optional(QDir(*parent).filePath(*first)) : std::nullopt;
}

/// A full disk first cuts a write short, and gives its reason only to the next one. So the file must be unbuffered.
bool writeWhole(QFileDevice& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), std::ssize(bytes));
        if (written <= 0)
            return false;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

tl::unexpected<Diagnostic> writeFailure(const std::string& path, const QFileDevice& file) {
    return failure(code::unwritableFile, {path}, phrase("cannot write the file: {}", file.errorString().toStdString()),
                   Fault::Machine);
}

/// On Windows, Unity, editors and virus scanners keep others from a file for moments.
class Patience {
public:
    /// False once there has been enough waiting.
    bool wait() const {
        if (!os::isWindows || m_deadline.hasExpired())
            return false;
        QThread::msleep(25);
        return true;
    }

private:
    QDeadlineTimer m_deadline{std::chrono::seconds(1)};
};

/// For a file that cannot be replaced because another program keeps it open. Until it is whole again, a copy lies
/// beside it.
Result<void> overwriteHeld(const std::string& path, std::string_view bytes) {
    QFile file(qtPath(path));
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return failure(
            code::unwritableFile, {path},
            phrase("cannot write the file: another program holds it; close it there, or choose another name"),
            Fault::Machine);
    // Unity ignores a name that ends in a tilde.
    QTemporaryFile copy(qtPath(path) + ".XXXXXX~");
    if (!copy.open() || !writeWhole(copy, bytes) || !copy.flush())
        return writeFailure(path, copy);
    if (!file.resize(std::max<qint64>(file.size(), std::ssize(bytes))))
        return writeFailure(path, file);
    if (writeWhole(file, bytes) && file.resize(std::ssize(bytes)))
        return {};
    copy.setAutoRemove(false);
    return failure(code::unwritableFile, {path},
                   phrase("the file was written only in part: {}; a whole copy is in '{}'",
                          file.errorString().toStdString(), fileNameOf(copy.fileName().toStdString())),
                   Fault::Machine);
}

} // namespace

tl::unexpected<Diagnostic> fileTooLarge(const std::string& path, std::int64_t limit) {
    return failure(code::overLimit, {path}, phrase("the file is larger than the limit of {} MB", limit >> 20));
}

Result<std::string> readBytes(const std::string& path, std::int64_t limit) {
    if (!isFile(path))
        return failure(code::fileNotFound, {path},
                       isFolder(path) ? phrase("this is a folder, not a file") : phrase("no such file"));
    ReadLog::note(path);
    QFile file(qtPath(path));
    for (const Patience patience; !file.open(QIODevice::ReadOnly);) {
        if (!patience.wait())
            return failure(code::unreadableFile, {path},
                           phrase("cannot read the file: {}", file.errorString().toStdString()));
    }
    if (file.size() > limit)
        return fileTooLarge(path, limit);
    // Read in place, since a model may have hundreds of megabytes. The size need not be true, as under /proc.
    std::string bytes(static_cast<std::size_t>(file.size()), '\0');
    bytes.resize(static_cast<std::size_t>(std::max<qint64>(file.read(bytes.data(), std::ssize(bytes)), 0)));
    bytes += file.readAll().toStdString();
    return bytes;
}

Result<std::string> readText(const std::string& path, std::int64_t limit) {
    return readBytes(path, limit).map([](std::string bytes) {
        // Nearly all text is UTF-8 already.
        constexpr std::string_view byteOrderMark = "\uFEFF";
        if (QByteArrayView(bytes).isValidUtf8())
            return std::move(bytes.erase(0, bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0));
        return QTextStream(QByteArray::fromStdString(bytes)).readAll().toStdString();
    });
}

Result<void> writeAtomically(const std::string& path, std::string_view bytes) {
    if (isFolder(path))
        return failure(code::unwritableFile, {path}, phrase("this is a folder, not a file"));
    if (!isFolder(folderOf(path)))
        return failure(code::unwritableFile, {path}, phrase("cannot write the file: its folder does not exist"));
    const QIODevice::OpenMode mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    // A device or a pipe is written to, never replaced.
    if (QFile device(qtPath(path)); device.exists() && !isFile(path))
        return device.open(mode) && writeWhole(device, bytes) ? Result<void>() : writeFailure(path, device);
    const Patience patience;
    do {
        // The file would take the letter case of the name that it is saved under.
        QSaveFile file(qtPath(os::isWindows ? absolutePath(path) : path));
        if (file.open(mode) && writeWhole(file, bytes) && file.commit())
            return {};
        if (!os::isWindows || file.error() != QFileDevice::RenameError || !isFile(path))
            return writeFailure(path, file);
    } while (patience.wait());
    return overwriteHeld(path, bytes);
}

bool isEmbedded(std::string_view path) {
    return path.starts_with(":/");
}

bool isFile(const std::string& path) {
    return QFileInfo(qtPath(path)).isFile();
}

bool isFolder(const std::string& path) {
    return QFileInfo(qtPath(path)).isDir();
}

bool isInside(std::string_view path, std::string_view folder) {
    if (folder.ends_with('/'))
        folder.remove_suffix(1);
    return path.size() > folder.size() && path.starts_with(folder) && path[folder.size()] == '/';
}

std::string absolutePath(const std::string& path) {
    const QString whole = QDir::current().absoluteFilePath(QDir::fromNativeSeparators(qtPath(path)));
    return os::spellingOnDisk(QDir::cleanPath(whole).toStdString());
}

std::string folderOf(const std::string& path) {
    return QFileInfo(qtPath(path)).path().toStdString();
}

std::string fileNameOf(const std::string& path) {
    return QFileInfo(qtPath(path)).fileName().toStdString();
}

std::string extensionOf(const std::string& path) {
    return QFileInfo(qtPath(path)).suffix().toLower().toStdString();
}

bool isShaderLabFile(const std::string& path) {
    return extensionOf(path) == shaderLabExtension;
}

std::string resolvePath(const std::string& folder, std::string_view path) {
    return QDir::cleanPath(QDir(qtPath(folder)).filePath(qtPath(path).replace('\\', '/'))).toStdString();
}

std::string relativePath(const std::string& folder, const std::string& path) {
    if (isEmbedded(folder) != isEmbedded(path))
        return path;
    // The paths within a .unitypackage start with a slash, and must not be given a drive.
    const QString whole = qtPath(QDir::isAbsolutePath(qtPath(path)) ? path : absolutePath(path));
    return QDir(qtPath(folder)).relativeFilePath(whole).toStdString();
}

std::optional<std::string> findFile(const std::string& folder, std::string_view path) {
    const std::optional<QString> found = matchIgnoringCase(qtPath(resolvePath(folder, path)));
    if (!found || !QFileInfo(*found).isFile())
        return std::nullopt;
    return QDir::cleanPath(*found).toStdString();
}

} // namespace sheen
