#include "render/assets/base/file_tree.h"

#include "render/compiler/source/files.h"

#include <QFileInfo>

#include <filesystem>

namespace sheen::assets {

Result<void> createFolders(const std::string& folder) {
    std::error_code error;
    std::filesystem::create_directories(std::u8string(folder.begin(), folder.end()), error);
    if (isFolder(folder))
        return {};
    if (isFile(folder))
        return failure(code::unwritableFile, {folder}, phrase("this is a file, not a folder"));
    return failure(code::unwritableFile, {folder}, phrase("cannot create the folder: {}", error.message()),
                   Fault::Machine);
}

Result<void> writeWithFolders(const std::string& path, std::string_view bytes) {
    return createFolders(folderOf(path)).and_then([&] { return writeAtomically(path, bytes); });
}

bool staysInside(const std::string& path, const std::string& folder) {
    if (!isInside(path, folder))
        return false;
    for (std::string step = path; isInside(step, folder); step = folderOf(step)) {
        if (QFileInfo(QString::fromStdString(step)).isSymLink())
            return false;
    }
    return true;
}

std::string stemOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).completeBaseName().toStdString();
}

} // namespace sheen::assets
