#pragma once

#include "render/assets/mesh/fbx/fbx_document.h"

namespace sheen::assets::fbx {

/// The three vectors of a node that can be animated: translation, Euler angles in degrees, and scaling.
using Channels = std::array<glm::vec3, 3>;
constexpr std::string_view channelProperties[] = {"Lcl Translation", "Lcl Rotation", "Lcl Scaling"};

/// FBX places a node by ten transforms. Unity keeps three, and has the node's origin where its rotation pivot was.
class Placement {
public:
    Placement(const Object& node, glm::vec3 parentPivot);

    const Channels& rest() const { return m_rest; }
    glm::vec3 pivot() const { return m_pivot; }
    NodePose pose(const Channels& channels) const;
    /// From the space of the node's vertices to that of its pose.
    const glm::mat4& geometry() const { return m_geometry; }

private:
    Channels m_rest;
    glm::vec3 m_pivot;
    glm::vec3 m_offset;
    glm::vec3 m_scalingPivot;
    glm::vec3 m_scalingOffset;
    glm::quat m_before{1, 0, 0, 0};
    glm::quat m_after{1, 0, 0, 0};
    int m_order = 0;
    glm::mat4 m_geometry;
};

} // namespace sheen::assets::fbx
