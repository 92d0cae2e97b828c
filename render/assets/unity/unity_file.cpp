#include "render/assets/unity/unity_file.h"

#include "render/assets/base/version_control.h"
#include "render/assets/unity/binary_asset.h"
#include "render/assets/unity/yaml.h"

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

} // namespace sheen::assets
