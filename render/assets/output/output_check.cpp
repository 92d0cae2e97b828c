#include "render/assets/output/output_check.h"

#include "render/assets/base/formats.h"
#include "render/assets/base/version_control.h"
#include "render/assets/json/json.h"
#include "render/compiler/source/files.h"
#include "render/os/system.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStorageInfo>

#include <set>

namespace sheen::assets {
namespace {

bool isFromNewerSheen(const std::string& path, const std::string& text) {
    // A newer format need not be JSON that this program can parse, but it starts with its version.
    static const QRegularExpression opening(R"(\A\s*\{\s*"version"\s*:\s*(\d+))");
    if (opening.match(QString::fromStdString(text.substr(0, 256))).captured(1).toDouble() > fileVersion)
        return true;
    if (text.find("\"version\"") == std::string::npos)
        return false;
    const Result<Json> json = parseJson(path, text);
    return json && interpretJson([&] { return json->at("version").number() > fileVersion; }).value_or(false);
}

Result<void> checkReplacedContents(const std::string& path) {
    constexpr std::int64_t longestText = 256 << 20;
    const std::string text = readText(path, longestText).value_or("");
    if (const std::optional<std::size_t> conflict = findMergeConflict(text)) {
        const SourceFile before(path, std::string_view(text).substr(0, *conflict));
        return failure(code::mergeConflict, {path, before.lineAt(static_cast<std::uint32_t>(*conflict)), 1},
                       phrase("the file has an unresolved merge conflict, so it was not overwritten"));
    }
    if (isFromNewerSheen(path, text))
        return failure(code::newerFormat, {path},
                       phrase("the file has a format version from a newer Sheen, so it was not overwritten"));
    return {};
}

/// `place` is the file itself, or the folder in which it or its folders will be made.
Result<void> checkWritable(const std::string& path, const std::string& place) {
    // Windows marks Documents and other folders with icons of their own as read-only, and means nothing by it.
    if (QFileInfo(QString::fromStdString(place)).isWritable() || (os::isWindows && isFolder(place)))
        return {};
    const std::string cause = QStorageInfo(QString::fromStdString(place)).isReadOnly() ? phrase("the disk is read-only")
                              : place == path                                          ? phrase("it is read-only")
                                              : phrase("there is no permission to write in '{}'", place);
    return failure(code::unwritableFile, {path}, phrase("cannot write the file: {}", cause), Fault::Machine);
}

Result<void> checkFolderOf(const std::string& path, MissingFolders folders) {
    const std::string own = folderOf(writtenPathOf(path));
    std::string folder = own;
    while (!QFileInfo::exists(QString::fromStdString(folder)) && folder != folderOf(folder))
        folder = folderOf(folder);
    if (!isFolder(folder))
        return failure(code::unwritableFile, {folder}, phrase("this is a file, not a folder"));
    if (folder != own && folders == MissingFolders::Refused)
        return failure(code::unwritableFile, {path}, phrase("cannot write the file: its folder does not exist"));
    return checkWritable(path, folder);
}

Result<void> checkOutput(const Output& output, const InputFiles& inputs, MissingFolders folders) {
    const std::string& path = output.path;
    if (isFolder(path))
        return failure(code::unwritableFile, {path}, phrase("cannot write the file: a folder has its name"));
    if (isUnityHierarchy(path))
        return failure(code::outputConflict, {path},
                       phrase("Sheen never writes a Unity scene or prefab; choose another name"));
    if (!isFile(path))
        return checkFolderOf(path, folders);
    if (!output.isInPlace && inputs.contains(path))
        return failure(code::outputConflict, {path},
                       phrase("the file is one of the inputs, so it was not overwritten; choose another name "
                              "or folder"));
    return checkReplacedContents(path).and_then([&] { return checkWritable(path, path); }).and_then([&] {
        return checkFolderOf(path, folders);
    });
}

} // namespace

Result<void> checkOutputs(const std::vector<Output>& outputs, const InputFiles& inputs, MissingFolders folders) {
    std::set<QString> written;
    for (const Output& output : outputs) {
        // A device or a pipe has nothing to lose.
        if (const QFileInfo info(QString::fromStdString(output.path)); info.exists() && !info.isFile() && !info.isDir())
            continue;
        const QString file = QString::fromStdString(writtenPathOf(output.path));
        if (!written.insert(os::isWindows ? file.toCaseFolded() : file).second)
            return failure(code::outputConflict, {output.path},
                           phrase("two of the outputs would be this one file, so nothing was written"));
        if (Result<void> checked = checkOutput(output, inputs, folders); !checked)
            return checked;
    }
    return {};
}

} // namespace sheen::assets
