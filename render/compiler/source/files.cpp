#include "render/compiler/source/files.h"

#include "render/compiler/source/codes.h"
#include "render/compiler/source/read_log.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

namespace sheen {
namespace {

QString qtPath(std::string_view path) {
    return QString::fromUtf8(path.data(), static_cast<qsizetype>(path.size()));
}

std::optional<QString> matchIgnoringCase(const QString& path) {
    const QFileInfo info(path);
    if (info.exists())
        return path;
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
    if (!file.open(QIODevice::ReadOnly))
        return failure(code::unreadableFile, {path},
                       phrase("cannot read the file: {}", file.errorString().toStdString()));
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
    const auto failureOf = [&](const QFileDevice& file) {
        return failure(code::unwritableFile, {path},
                       phrase("cannot write the file: {}", file.errorString().toStdString()), Fault::Machine);
    };
    if (isFolder(path))
        return failure(code::unwritableFile, {path}, phrase("this is a folder, not a file"));
    if (!isFolder(folderOf(path)))
        return failure(code::unwritableFile, {path}, phrase("cannot write the file: its folder does not exist"));
    const QIODevice::OpenMode mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    // A device or a pipe is written to, never replaced.
    if (QFile device(qtPath(path)); device.exists() && !isFile(path))
        return device.open(mode) && writeWhole(device, bytes) ? Result<void>() : failureOf(device);
    QSaveFile file(qtPath(path));
    return file.open(mode) && writeWhole(file, bytes) && file.commit() ? Result<void>() : failureOf(file);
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
    return QDir::cleanPath(QDir::current().absoluteFilePath(qtPath(path))).toStdString();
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
    return QDir(qtPath(folder)).relativeFilePath(qtPath(absolutePath(path))).toStdString();
}

std::optional<std::string> findFile(const std::string& folder, std::string_view path) {
    const std::optional<QString> found = matchIgnoringCase(qtPath(resolvePath(folder, path)));
    if (!found || !QFileInfo(*found).isFile())
        return std::nullopt;
    return QDir::cleanPath(*found).toStdString();
}

} // namespace sheen
