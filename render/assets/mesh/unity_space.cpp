#include "render/assets/mesh/unity_space.h"

#include "render/assets/mesh/bulk_work.h"

#include <fmt/format.h>

#include <set>

namespace sheen::assets {

namespace {

using Source = ModelImportSettings::Source;

template <class Vector>
void zeroWhatIsNotFinite(std::vector<Vector>& vectors) {
    forEachIndex(vectors.size(), [&](std::size_t index) {
        // Infinity times 0 is NaN too.
        if (std::isnan(glm::dot(vectors[index], Vector(0))))
            vectors[index] = Vector(0);
    });
}

void provideNormals(Mesh& mesh, const ModelImportSettings& settings, bool hasSmoothingGroups) {
    if (settings.normals == Source::None)
        return mesh.normals.assign(mesh.positions.size(), {0, 0, 1});
    const bool keepsAny = settings.normals == Source::Import;
    const bool hasAll = std::ranges::count(mesh.normals, glm::vec3(0)) == 0;
    if (keepsAny && hasAll)
        return;

    // Corners are in one smoothing group exactly where the file gives them one normal.
    const bool byGroups = settings.prefersSmoothingGroups && hasSmoothingGroups && hasAll;
    const std::vector<std::uint32_t> firsts = byGroups ? firstOfEqual(mesh.normals) : std::vector<std::uint32_t>();
    std::vector<std::int64_t> groups(mesh.normals.size());
    for (std::size_t vertex = 0; vertex < groups.size(); ++vertex) {
        if (mesh.normals[vertex] == glm::vec3(0))
            mesh.normals[vertex] = {0, 1, 0};
        else if (keepsAny)
            groups[vertex] = -1;
        else if (byGroups)
            groups[vertex] = firsts[vertex];
    }
    calculateNormals(mesh, groups, byGroups ? 180 : settings.smoothingAngle, settings.normalWeight);
}

void importMesh(Mesh& mesh, const glm::mat4& toUnity, const ModelImportSettings& settings, bool hasSmoothingGroups) {
    mesh.normals.resize(mesh.positions.size(), glm::vec3(0));
    transformMesh(mesh, toUnity);
    zeroWhatIsNotFinite(mesh.positions);
    zeroWhatIsNotFinite(mesh.colors);
    std::ranges::for_each(mesh.uvs, zeroWhatIsNotFinite<glm::vec2>);
    for (glm::mat4& bindPose : mesh.bindPoses)
        bindPose = toUnity * bindPose * glm::inverse(toUnity);
    if (settings.swapsUvs && !mesh.uvs[1].empty())
        std::swap(mesh.uvs[0], mesh.uvs[1]);
    mesh.uvs[0].resize(mesh.positions.size(), glm::vec2(0));
    if (settings.tangents != Source::Import)
        mesh.tangents.clear();
    if (!settings.importsBlendShapes) {
        mesh.shapes.clear();
        mesh.points.clear();
    }

    provideNormals(mesh, settings, hasSmoothingGroups);
    weldVertices(mesh);
    if (settings.tangents == Source::None)
        mesh.tangents.assign(mesh.positions.size(), {1, 0, 0, 1});
    else if (mesh.tangents.empty())
        calculateTangents(mesh, settings.tangentSeams, Welded::Yes);
    completeMesh(mesh);
}

/// Calls `position`, `rotation` and `scale` on those of a node's pose and of all its keys.
void changePoses(Model& model, std::size_t node, auto position, auto rotation, auto scale) {
    NodePose& pose = model.nodes[node].pose;
    pose = {position(pose.position), rotation(pose.rotation), scale(pose.scale)};
    for (std::vector<Track>& take : model.takes) {
        Track& track = take[node];
        std::ranges::transform(track.position.values, track.position.values.begin(), position);
        std::ranges::transform(track.rotation.values, track.rotation.values.begin(), rotation);
        std::ranges::transform(track.scale.values, track.scale.values.begin(), scale);
    }
}

/// `basis` only swaps and mirrors axes.
void changeBasis(Model& model, std::size_t node, const glm::mat3& basis, float scale) {
    changePoses(
        model, node, [&](glm::vec3 position) { return basis * position * scale; },
        [&](glm::quat rotation) { return glm::quat_cast(basis * glm::mat3_cast(rotation) * glm::transpose(basis)); },
        [&](glm::vec3 factors) { return glm::matrixCompMult(basis, basis) * factors; });
}

void turnNode(Model& model, std::size_t node, const glm::mat3& axes) {
    const NodePose turn = NodePose::of(glm::mat4(axes));
    if (turn.scale.x < 0)
        changeBasis(model, node, glm::mat3(glm::scale(glm::mat4(1), turn.scale)), 1);
    changePoses(
        model, node, [&](glm::vec3 position) { return turn.rotation * position; },
        [&](glm::quat rotation) { return turn.rotation * rotation; },
        [&](glm::vec3 factors) { return factors * turn.scale; });
}

/// Makes the root's only child the root.
void dropRoot(Model& model) {
    model.nodes.erase(model.nodes.begin());
    for (std::vector<Track>& take : model.takes)
        take.erase(take.begin());
    for (Model::Node& node : model.nodes) {
        --node.parent;
        for (int& bone : node.bones)
            bone = std::max(bone - 1, 0);
    }
}

/// Numbers a name that comes again within a scope, as Unity does: "Arm", "Arm 1".
class NameGiver {
public:
    void makeUnique(std::string& name, int scope = 0) {
        const std::string wanted = name;
        int& repeats = m_repeats[{scope, wanted}];
        while (!m_taken.emplace(scope, name).second)
            name = fmt::format("{} {}", wanted, ++repeats);
    }

private:
    std::set<std::pair<int, std::string>> m_taken;
    std::map<std::pair<int, std::string>, int> m_repeats;
};

void giveUniqueNames(Model& model) {
    NameGiver nodes;
    for (Model::Node& node : model.nodes)
        nodes.makeUnique(node.name, node.parent);
    const auto nameAll = [](auto& things, const char* whenEmpty) {
        NameGiver names;
        for (auto& thing : things) {
            if (thing.name.empty())
                thing.name = whenEmpty;
            names.makeUnique(thing.name);
        }
    };
    nameAll(model.meshes, "Mesh");
    nameAll(model.materials, "No Name");
    nameAll(model.clips, "Take");
}

void cutClips(Model& model, const ModelImportSettings& settings, float framesPerSecond) {
    std::vector<Clip> clips;
    for (const ModelImportSettings::ClipRange& range : settings.clips) {
        if (const Clip* whole = model.clip(range.take))
            clips.push_back({range.name, whole->take, range.firstFrame / framesPerSecond,
                             (range.lastFrame - range.firstFrame) / framesPerSecond});
    }
    if (!clips.empty())
        model.clips = std::move(clips);
}

} // namespace

Model inUnitySpace(SourceModel source, const std::string& name, Format format, const ModelImportSettings& settings) {
    Model& model = source.model;
    const float scale =
        settings.scale * (settings.convertsUnits.value_or(format != Format::Fbx) ? source.metresPerUnit : 1);
    const bool mirrorsZ = settings.bakesAxisConversion || source.facesMinusZ;
    glm::mat3 basis(glm::scale(glm::mat4(1), mirrorsZ ? glm::vec3(1, 1, -1) : glm::vec3(-1, 1, 1)));
    if (settings.bakesAxisConversion)
        basis *= source.axes;

    for (std::size_t index = 1; index < model.nodes.size(); ++index) {
        Model::Node& node = model.nodes[index];
        if (node.parent == 0 && !settings.bakesAxisConversion)
            turnNode(model, index, source.axes);
        changeBasis(model, index, basis, scale);
        node.visible |= !settings.importsVisibility;
        if (!settings.importsBlendShapes)
            node.shapeWeights.clear();
    }
    for (Mesh& mesh : model.meshes)
        importMesh(mesh, glm::mat4(basis * scale), settings, source.hasSmoothingGroups);

    if (format != Format::Obj && format != Format::Gltf && !settings.preservesHierarchy &&
        std::ranges::count(model.nodes, 0, &Model::Node::parent) == 1)
        dropRoot(model);
    model.nodes.front().name = name;
    cutClips(model, settings, source.framesPerSecond);
    giveUniqueNames(model);
    for (const Model::Node& node : model.nodes) {
        for (std::size_t submesh = 0; submesh < node.materials.size(); ++submesh)
            model.meshes[node.mesh].submeshes[submesh].name = model.materials[node.materials[submesh]].name;
    }
    return std::move(model);
}

} // namespace sheen::assets
