#include "render/assets/unity/unity_file.h"

#include "render/assets/base/version_control.h"
#include "render/assets/unity/binary_asset.h"
#include "render/assets/unity/yaml.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"

#include <algorithm>

namespace sheen::assets {

Result<UnityFile> UnityFile::open(std::string_view bytes, const std::string& path) {
    if (isLfsPointer(bytes))
        return lfsPointerFailure({path});
    if (isBinaryAsset(bytes))
        return openBinaryAsset(bytes, path);
    if (const std::optional<std::size_t> conflict = findMergeConflict(bytes))
        return failure(code::mergeConflict, locateOffset(bytes, path, *conflict),
                       phrase("the file has an unresolved merge conflict"));
    return openYamlAsset(bytes, path);
}

const UnityFile::Object* UnityFile::find(std::int64_t fileId, std::span<const int> classIds) const {
    const Object* first = nullptr;
    for (const Object& object : m_objects) {
        if (std::ranges::count(classIds, object.classId) == 0)
            continue;
        if (object.fileId == (fileId == 0 ? mainObjectId(object.classId) : fileId))
            return &object;
        if (fileId == 0 && !first)
            first = &object;
    }
    return first;
}

Result<LoadedUnityFile> LoadedUnityFile::read(const std::string& path) {
    return readBytes(path, limits::unitySceneBytes).and_then([&](std::string bytes) {
        return of(std::move(bytes), path);
    });
}

Result<LoadedUnityFile> LoadedUnityFile::of(std::string bytes, const std::string& path) {
    convertToUtf8(bytes);
    const auto held = std::make_shared<const std::string>(std::move(bytes));
    return UnityFile::open(*held, path).map([&](UnityFile file) { return LoadedUnityFile{held, std::move(file)}; });
}

QStringConverter::Encoding convertToUtf8(std::string& bytes) {
    const auto marked = isBinaryAsset(bytes) ? std::nullopt : QStringConverter::encodingForData(bytes);
    const QStringConverter::Encoding encoding = marked.value_or(QStringConverter::Utf8);
    if (encoding != QStringConverter::Utf8)
        bytes = QString(QStringDecoder(encoding, QStringConverter::Flag::ConvertInitialBom)(bytes)).toStdString();
    return encoding;
}

} // namespace sheen::assets
