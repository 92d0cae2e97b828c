#include "render/assets/mesh/model.h"

namespace sheen::assets {

NodePose NodePose::of(const glm::mat4& matrix) {
    NodePose pose{.position = matrix[3]};
    glm::mat3 axes(matrix);
    for (int axis = 0; axis < 3; ++axis)
        pose.scale[axis] = glm::length(axes[axis]);
    if (glm::determinant(axes) < 0)
        pose.scale.x = -pose.scale.x;
    if (pose.scale.x * pose.scale.y * pose.scale.z == 0)
        return pose;
    for (int axis = 0; axis < 3; ++axis)
        axes[axis] /= pose.scale[axis];
    pose.rotation = glm::normalize(glm::quat_cast(axes));
    return pose;
}

glm::mat4 NodePose::matrix() const {
    glm::mat4 matrix = glm::scale(glm::mat4_cast(rotation), scale);
    matrix[3] = glm::vec4(position, 1);
    return matrix;
}

NodePose Track::at(float time, const NodePose& rest) const {
    return {position.at(time, rest.position), rotation.at(time, rest.rotation), scale.at(time, rest.scale)};
}

std::vector<float> Track::weightsAt(float time, std::vector<float> weights) const {
    weights.resize(std::max(weights.size(), shapeWeights.size()));
    for (std::size_t shape = 0; shape < shapeWeights.size(); ++shape)
        weights[shape] = shapeWeights[shape].at(time, weights[shape]);
    return weights;
}

const Clip* Model::clip(std::string_view name) const {
    const auto found = std::ranges::find(clips, name, &Clip::name);
    return found == clips.end() ? nullptr : &*found;
}

int Model::rootBoneOf(int node) const {
    const std::vector<int>& bones = nodes[node].bones;
    int root = bones.empty() ? node : bones.front();
    for (int bone : bones) {
        // The later of two nodes cannot hold the other.
        while (bone != root) {
            int& later = bone > root ? bone : root;
            later = nodes[later].parent;
        }
    }
    return root;
}

std::vector<int> Model::materialsInUse() const {
    std::vector<int> used;
    std::vector<bool> isSeen(materials.size());
    for (const Node& node : nodes) {
        for (const int material : node.materials) {
            if (!isSeen[material])
                used.push_back(material);
            isSeen[material] = true;
        }
    }
    return used;
}

} // namespace sheen::assets
