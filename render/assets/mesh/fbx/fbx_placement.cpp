#include "render/assets/mesh/fbx/fbx_placement.h"

namespace sheen::assets::fbx {

namespace {

constexpr std::string_view rotationOrders[] = {"xyz", "xzy", "yzx", "yxz", "zxy", "zyx"};

glm::quat rotationOf(glm::vec3 degrees, int order = 0) {
    glm::quat rotation(1, 0, 0, 0);
    for (const char axis : rotationOrders[order])
        rotation = glm::angleAxis(glm::radians(degrees[axis - 'x']), glm::mat3(1)[axis - 'x']) * rotation;
    return rotation;
}

} // namespace

Placement::Placement(const Object& node, glm::vec3 parentPivot)
    : m_rest{node.vector(channelProperties[0], glm::vec3(0)), node.vector(channelProperties[1], glm::vec3(0)),
             node.vector(channelProperties[2], glm::vec3(1))},
      m_pivot(node.vector("RotationPivot", glm::vec3(0))),
      m_offset(node.vector("RotationOffset", glm::vec3(0)) + m_pivot - parentPivot),
      m_scalingPivot(node.vector("ScalingPivot", glm::vec3(0))),
      m_scalingOffset(node.vector("ScalingOffset", glm::vec3(0))),
      m_geometry(NodePose{node.vector("GeometricTranslation", glm::vec3(0)) - m_pivot,
                          rotationOf(node.vector("GeometricRotation", glm::vec3(0))),
                          node.vector("GeometricScaling", glm::vec3(1))}
                     .matrix()) {
    if (node.number("RotationActive", 0) == 0)
        return;
    m_before = rotationOf(node.vector("PreRotation", glm::vec3(0)));
    m_after = glm::inverse(rotationOf(node.vector("PostRotation", glm::vec3(0))));
    if (const double order = node.number("RotationOrder", 0); order > 0 && order < std::ssize(rotationOrders))
        m_order = static_cast<int>(order);
}

NodePose Placement::pose(const Channels& channels) const {
    const auto& [translation, angles, scaling] = channels;
    const glm::quat rotation = m_before * rotationOf(angles, m_order) * m_after;
    const glm::vec3 scaledPivot = m_scalingOffset + m_scalingPivot + scaling * (m_pivot - m_scalingPivot);
    return {translation + m_offset + rotation * (scaledPivot - m_pivot), rotation, scaling};
}

} // namespace sheen::assets::fbx
