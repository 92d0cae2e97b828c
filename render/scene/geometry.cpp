#include "render/scene/geometry.h"

#include <glm/gtc/matrix_inverse.hpp>

namespace sheen::scene {

namespace {

/// As in Unity, a skinned mesh's object space is its root bone's, with no scale.
glm::mat4 withoutScale(const glm::mat4& matrix) {
    assets::NodePose pose = assets::NodePose::of(matrix);
    pose.scale = glm::vec3(1);
    return pose.matrix();
}

} // namespace

Piece Geometry::posed(const assets::MeshPtr& mesh, const Object& object, const Placement& placement) {
    Piece piece{.matrix = placement.matrix, .moves = placement.moves};
    assets::MeshPose pose{.shapeWeights = object.shapeWeights};
    if (placement.playing)
        pose.shapeWeights = placement.playing->track().weightsAt(placement.playing->clip->takeTime(hierarchy.time()),
                                                                 pose.shapeWeights);
    if (!object.bones.empty() && !mesh->boneWeights.empty()) {
        // A bone may have been deleted.
        const auto placeBone = [&](ObjectId bone) {
            return m_scene.objects.find(bone) ? hierarchy.spaceOf(bone) : placement;
        };
        piece.matrix = withoutScale(placeBone(object.rootBone).matrix);
        const glm::mat4 toObject = glm::affineInverse(piece.matrix);
        for (const ObjectId bone : object.bones) {
            const Placement placed = placeBone(bone);
            pose.bones.push_back(toObject * placed.matrix);
            piece.moves |= placed.moves;
        }
    }
    piece.mesh = m_store.posed(mesh, pose);
    return piece;
}

std::vector<Piece> Geometry::piecesOfModel(const assets::ModelPtr& model, const Placement& placement) {
    const assets::Clip* clip =
        placement.playing && placement.playing->model == model.get() ? placement.playing->clip : nullptr;
    const float time = clip ? clip->takeTime(hierarchy.time()) : 0;
    const assets::Track still;
    const auto trackOf = [&](std::size_t node) -> const assets::Track& {
        return clip ? model->takes[clip->take][node] : still;
    };
    std::vector<glm::mat4> matrices;
    for (const assets::Model::Node& node : model->nodes)
        matrices.push_back((node.parent < 0 ? placement.matrix : matrices[node.parent]) *
                           trackOf(matrices.size()).at(time, node.pose).matrix());

    const std::vector<int> materials = model->materialsInUse();
    std::vector<Piece> pieces;
    for (int index = 0; index < std::ssize(model->nodes); ++index) {
        const assets::Model::Node& node = model->nodes[index];
        if (node.mesh < 0 || !node.visible)
            continue;
        Piece piece{.matrix = node.bones.empty() ? matrices[index] : withoutScale(matrices[model->rootBoneOf(index)]),
                    .moves = placement.moves,
                    .modelSlots = static_cast<int>(materials.size())};
        assets::MeshPose pose{.shapeWeights = trackOf(index).weightsAt(time, node.shapeWeights)};
        for (const int bone : node.bones)
            pose.bones.push_back(glm::affineInverse(piece.matrix) * matrices[bone]);
        piece.mesh = m_store.posed({model, &model->meshes[node.mesh]}, pose);
        for (const int material : node.materials)
            piece.submeshSlots.push_back(static_cast<int>(std::ranges::find(materials, material) - materials.begin()));
        pieces.push_back(std::move(piece));
    }
    return pieces;
}

Result<std::vector<Piece>> Geometry::piecesOf(const Object& object, const Placement& placement) {
    if (!object.visible || !object.hasGeometry())
        return {};
    if (object.sprite)
        return std::vector{
            posed(m_store.meshOf(*object.sprite, m_scene.colorSpace == ColorSpace::Linear), object, placement)};
    auto known = m_meshes.find({object.mesh, object.part});
    if (known == m_meshes.end()) {
        if (isWholeModel(object))
            return m_store.model(object.mesh).map([&](const assets::ModelPtr& model) {
                return piecesOfModel(model, placement);
            });
        known = m_meshes.insert({{object.mesh, object.part}, m_store.mesh(object.mesh, object.part)}).first;
    }
    return known->second.map([&](const assets::MeshPtr& mesh) { return std::vector{posed(mesh, object, placement)}; });
}

std::vector<Piece> Geometry::piecesOf(const Object& object) {
    const Placement placement = hierarchy.place(object);
    return placement.enabled ? piecesOf(object, placement).value_or(std::vector<Piece>()) : std::vector<Piece>();
}

std::optional<Ball> ballAround(const Scene& scene, ObjectId object, assets::AssetStore& store) {
    Geometry geometry(scene, scene.time, store);
    std::vector<Piece> pieces;
    for (const ObjectId id : scene.objects.ids()) {
        if (!object || isWithin(scene, id, object))
            std::ranges::move(geometry.piecesOf(scene.objects[id]), std::back_inserter(pieces));
    }
    if (pieces.empty())
        return std::nullopt;

    assets::Bounds bounds = pieces.front().bounds();
    for (const Piece& piece : pieces)
        bounds = bounds.joined(piece.bounds());
    constexpr std::size_t mostPiecesMeasured = 256;
    Ball ball{bounds.center(), pieces.size() > mostPiecesMeasured ? glm::length(bounds.extents()) : 0};
    for (const Piece& piece : pieces.size() > mostPiecesMeasured ? std::span<Piece>() : pieces) {
        for (const glm::vec3 position : piece.mesh->positions)
            ball.radius =
                std::max(ball.radius, glm::distance(glm::vec3(piece.matrix * glm::vec4(position, 1)), ball.center));
    }
    return ball.radius > 0 && std::isfinite(ball.radius) ? std::optional(ball) : std::nullopt;
}

} // namespace sheen::scene
