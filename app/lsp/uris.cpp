#include "app/lsp/uris.h"

#include "render/assets/output/input_files.h"
#include "render/compiler/source/files.h"
#include "render/os/user_folders.h"

#include <QDir>
#include <QUrl>

namespace sheen::app::lsp {
namespace {

std::string cacheFolder(std::string_view name) {
    return fmt::format("{}/{}", absolutePath(os::cacheFolder()), name);
}

Result<std::string> copyOfEmbedded(const std::string& path) {
    const std::string copy = cacheFolder("library") + path.substr(1);
    const Result<std::string> bytes = readBytes(path);
    if (!bytes || bytes == readBytes(copy))
        return bytes.map([&](const std::string&) { return copy; });
    const QString name = QString::fromStdString(copy);
    QDir().mkpath(QString::fromStdString(folderOf(copy)));
    QFile::setPermissions(name, QFile::ReadOwner | QFile::WriteOwner);
    const Result<void> written = writeAtomically(copy, *bytes);
    QFile::setPermissions(name, QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther);
    return written.map([&] { return copy; });
}

} // namespace

std::optional<std::string> pathOfUri(const std::string& uri) {
    QUrl url(QString::fromStdString(uri));
    if (url.host() == "localhost")
        url.setHost({});
    if (!url.isLocalFile())
        return std::nullopt;
    const std::string path = absolutePath(url.toLocalFile().toStdString());
    // An editor may have followed a link in the way to the copy.
    const std::string real = assets::writtenPathOf(path);
    const std::string library = assets::writtenPathOf(cacheFolder("library"));
    const std::string embedded = isInside(real, library) ? ':' + real.substr(library.size()) : "";
    return !embedded.empty() && isFile(embedded) ? embedded : path;
}

Result<std::string> uriOfPath(const std::string& path) {
    return (isEmbedded(path) ? copyOfEmbedded(path) : path).map([](const std::string& file) {
        return QUrl::fromLocalFile(QString::fromStdString(file)).toEncoded().toStdString();
    });
}

std::string untitledFolder(std::size_t number) {
    return cacheFolder(fmt::format("untitled/{}", number));
}

} // namespace sheen::app::lsp
