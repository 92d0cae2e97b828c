#include "render/assets/unity/node.h"

#include "render/assets/base/version_control.h"
#include "render/assets/unity/binary_asset.h"
#include "render/assets/unity/yaml.h"

#include <QByteArray>

#include <algorithm>
#include <cmath>
#include <limits>

namespace sheen::assets {

const UnityNode& UnityNode::operator[](std::string_view name) const {
    static const UnityNode missing;
    const auto found = std::ranges::find(children, name, &UnityNode::key);
    return found == children.end() ? missing : *found;
}

float UnityNode::number(float fallback) const {
    if (text == "Infinity" || text == "-Infinity")
        return (text.front() == '-' ? -1.0f : 1.0f) * std::numeric_limits<float>::infinity();
    bool isNumber = false;
    const float value = QByteArray::fromStdString(text).toFloat(&isNumber);
    return isNumber && !std::isnan(value) ? value : fallback;
}

std::int64_t UnityNode::integer(std::int64_t fallback) const {
    bool isNumber = false;
    const std::int64_t value = QByteArray::fromStdString(text).toLongLong(&isNumber);
    return isNumber ? value : fallback;
}

int ObjectChoice::rankOf(int classId, std::int64_t id) const {
    if (std::ranges::count(classIds, classId) == 0 || (fileId != 0 && id != fileId))
        return 0;
    return id == mainObjectId(classId) ? 2 : 1;
}

Result<UnityNode> parseUnityObject(std::string_view bytes, const std::string& path, const ObjectChoice& choice) {
    if (isLfsPointer(bytes))
        return lfsPointerFailure({path});
    if (isBinaryAsset(bytes))
        return parseBinaryObject(bytes, path, choice);
    if (const std::optional<std::size_t> conflict = findMergeConflict(bytes))
        return failure(code::mergeConflict, locateOffset(bytes, path, *conflict),
                       phrase("the file has an unresolved merge conflict"));
    return parseYamlObject(bytes, path, choice);
}

} // namespace sheen::assets
