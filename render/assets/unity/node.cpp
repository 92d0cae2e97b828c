#include "render/assets/unity/node.h"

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

} // namespace sheen::assets
