#include "render/assets/mesh/posing.h"

#include "render/assets/mesh/mesh_geometry.h"

#include <algorithm>

namespace sheen::assets {

namespace {

void addFrame(std::vector<BlendShape::Offset>& sums, const BlendShape::Frame& frame, float share) {
    for (const BlendShape::Offset& offset : frame.offsets) {
        if (offset.point < sums.size()) {
            sums[offset.point].position += offset.position * share;
            sums[offset.point].normal += offset.normal * share;
        }
    }
}

void addShapes(Mesh& posed, const Mesh& mesh, const std::vector<float>& weights) {
    if (mesh.points.empty())
        return;
    std::vector<BlendShape::Offset> sums(std::size_t{std::ranges::max(mesh.points)} + 1);
    for (std::size_t shape = 0; shape < std::min(weights.size(), mesh.shapes.size()); ++shape) {
        const std::vector<BlendShape::Frame>& frames = mesh.shapes[shape].frames;
        if (weights[shape] == 0 || frames.empty())
            continue;
        std::size_t next = 0;
        while (next + 1 < frames.size() && frames[next].weight < weights[shape])
            ++next;
        const float from = next == 0 ? 0 : frames[next - 1].weight;
        const float share = frames[next].weight == from ? 1 : (weights[shape] - from) / (frames[next].weight - from);
        addFrame(sums, frames[next], share);
        if (next > 0)
            addFrame(sums, frames[next - 1], 1 - share);
    }
    for (std::size_t vertex = 0; vertex < mesh.points.size(); ++vertex) {
        posed.positions[vertex] += sums[mesh.points[vertex]].position;
        posed.normals[vertex] += sums[mesh.points[vertex]].normal;
    }
}

void bend(Mesh& posed, const Mesh& mesh, const std::vector<glm::mat4>& bones) {
    std::vector<glm::mat4> moves;
    for (std::size_t bone = 0; bone < std::min(bones.size(), mesh.bindPoses.size()); ++bone)
        moves.push_back(bones[bone] * mesh.bindPoses[bone]);
    for (std::size_t vertex = 0; !moves.empty() && vertex < mesh.boneWeights.size(); ++vertex) {
        glm::mat4 move(0);
        for (int slot = 0; slot < 4; ++slot) {
            if (const float weight = mesh.boneWeights[vertex][slot];
                weight > 0 && mesh.boneIndices[vertex][slot] < moves.size())
                move += moves[mesh.boneIndices[vertex][slot]] * weight;
        }
        // The corner holds the sum of the weights. As in Unity, a vertex with none follows the first bone.
        move = move[3][3] > 0 ? move / move[3][3] : moves.front();
        posed.positions[vertex] = move * glm::vec4(posed.positions[vertex], 1);
        posed.normals[vertex] = glm::mat3(move) * posed.normals[vertex];
        posed.tangents[vertex] = {glm::normalize(glm::mat3(move) * glm::vec3(posed.tangents[vertex])),
                                  posed.tangents[vertex].w};
    }
}

} // namespace

bool MeshPose::changes(const Mesh& mesh) const {
    return (!bones.empty() && !mesh.boneWeights.empty()) ||
           (!mesh.shapes.empty() && std::ranges::any_of(shapeWeights, [](float weight) { return weight != 0; }));
}

Mesh posedMesh(const Mesh& mesh, const MeshPose& pose) {
    Mesh posed{mesh.name,   mesh.positions, mesh.normals, mesh.tangents,
               mesh.colors, mesh.uvs,       mesh.indices, mesh.submeshes};
    addShapes(posed, mesh, pose.shapeWeights);
    bend(posed, mesh, pose.bones);
    for (glm::vec3& normal : posed.normals)
        normal /= std::max(glm::length(normal), 1e-20f);
    completeMesh(posed);
    return posed;
}

} // namespace sheen::assets
