#include "render/assets/base/file_tree.h"

#include "render/compiler/source/files.h"

#include <QDir>
#include <QFileInfo>

namespace sheen::assets {

Result<void> createFolders(const std::string& folder) {
    if (QDir().mkpath(QString::fromStdString(folder)))
        return {};
    const std::string cause = qt_error_string().toStdString();
    if (isFile(folder))
        return failure(code::unwritableFile, {folder}, phrase("this is a file, not a folder"));
    return failure(code::unwritableFile, {folder}, phrase("cannot create the folder: {}", cause), Fault::Machine);
}

Result<void> writeWithFolders(const std::string& path, std::string_view bytes) {
    return createFolders(folderOf(path)).and_then([&] { return writeAtomically(path, bytes); });
}

bool staysInside(const std::string& path, const std::string& folder) {
    if (!isInside(path, folder))
        return false;
    for (std::string step = path; isInside(step, folder); step = folderOf(step)) {
        if (const QFileInfo info(QString::fromStdString(step)); info.isSymLink() || info.isJunction())
            return false;
    }
    return true;
}

std::string stemOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).completeBaseName().toStdString();
}

} // namespace sheen::assets
