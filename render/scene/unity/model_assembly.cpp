#include "render/scene/unity/model_assembly.h"
#include <fmt/format.h>

namespace sheen::scene::unity {

namespace {

constexpr std::string_view rootName = "//RootNode";

template <int size>
UnityNode vectorField(std::string key, glm::vec<size, float> value) {
    UnityNode field{UnityNode::Kind::Map, std::move(key)};
    for (int axis = 0; axis < size; ++axis)
        field.children.push_back(scalarField({"xyzw"[axis]}, fmt::to_string(value[axis])));
    return field;
}

int addRecord(Assembly& assembly, Class kind, const std::string& file, std::vector<UnityNode> fields) {
    assembly.records.push_back(
        {kind, 0, std::make_shared<const UnityNode>(UnityNode{UnityNode::Kind::Map, "", "", std::move(fields)}),
         &file});
    return static_cast<int>(assembly.records.size()) - 1;
}

/// Each node has its GameObject at twice its number, and then its Transform.
int transformOf(int node) {
    return 2 * node + 1;
}

void addNode(Assembly& assembly, const std::string& file, const assets::Model::Node& node) {
    const int self = addRecord(assembly, Class::GameObject, file, {scalarField("m_Name", node.name)}) + 1;
    const glm::quat& turn = node.pose.rotation;
    std::vector<UnityNode> fields = {linkField("m_GameObject", self, self - 1),
                                     vectorField("m_LocalPosition", node.pose.position),
                                     vectorField("m_LocalRotation", glm::vec4(turn.x, turn.y, turn.z, turn.w)),
                                     vectorField("m_LocalScale", node.pose.scale)};
    if (node.parent >= 0)
        fields.push_back(linkField("m_Father", self, transformOf(node.parent)));
    addRecord(assembly, Class::Transform, file, std::move(fields));
}

class ModelAssembler {
public:
    explicit ModelAssembler(const ImportedModel& imported) : m_imported(imported), m_model(*imported.model) {}

    Assembly assemble() {
        for (int index = 0; index < std::ssize(m_model.nodes); ++index) {
            const assets::Model::Node& node = m_model.nodes[index];
            m_paths.push_back(index == 0 ? "//RootNode/root" : m_paths[node.parent] + '/' + node.name);
            // Before Unity 2019.3 a name told a node from all others.
            std::string name(index == 0 ? rootName : node.name);
            if (const int repeats = m_repeats[name]++; repeats > 0)
                name += fmt::format(" {}", repeats);
            m_names.push_back(std::move(name));
            addNode(m_assembly, m_imported.path, node);
            identify(transformOf(index) - 1, index, "GameObject");
            identify(transformOf(index), index, "Transform");
        }
        for (int node = 0; node < std::ssize(m_model.nodes); ++node) {
            if (m_model.nodes[node].mesh >= 0)
                addRenderer(node);
        }
        if (!m_model.clips.empty())
            addComponent(0, Class::Animator, "Animator", {partField("m_Avatar", m_imported.path, "")});
        for (const auto& [id, listed] : m_imported.listedIds)
            addListed(id, listed);
        return std::move(m_assembly);
    }

private:
    void identify(int place, int node, std::string_view className) {
        const Class kind = m_assembly.records[place].kind;
        const std::string path =
            kind == Class::GameObject ? m_paths[node] : fmt::format("{}/{}", m_paths[node], className);
        m_assembly.places.emplace(assets::hashedFileId(className, path), place);
        m_assembly.places.emplace(assets::hashedFileId(className, m_names[node]), place);
        m_placesByName.emplace(std::pair(kind, m_names[node]), place);
    }

    void addListed(std::int64_t id, const assets::ListedObject& listed) {
        const auto kind = static_cast<Class>(listed.classId);
        const bool isNode = kind == Class::GameObject || kind == Class::Transform;
        for (const std::string& name : {listed.name, isNode ? "" : uncutName(listed.name)}) {
            if (const auto found = m_placesByName.find({kind, name}); found != m_placesByName.end())
                m_assembly.places.emplace(id, found->second);
        }
    }

    int nextPlace() const { return static_cast<int>(m_assembly.records.size()); }

    void addComponent(int node, Class kind, std::string_view className, std::vector<UnityNode> fields) {
        fields.push_back(linkField("m_GameObject", nextPlace(), transformOf(node) - 1));
        identify(addRecord(m_assembly, kind, m_imported.path, std::move(fields)), node, className);
    }

    void addRenderer(int index) {
        const assets::Model::Node& node = m_model.nodes[index];
        const assets::Mesh& mesh = m_model.meshes[node.mesh];
        const UnityNode meshField = partField("m_Mesh", m_imported.path, mesh.name);
        const UnityNode enabled = scalarField("m_Enabled", node.visible ? "1" : "0");
        UnityNode materials{UnityNode::Kind::List, "m_Materials"};
        for (const int material : node.materials)
            materials.children.push_back(partField("", m_imported.path, m_model.materials[material].name));
        if (node.bones.empty() && mesh.shapes.empty()) {
            addComponent(index, Class::MeshFilter, "MeshFilter", {meshField});
            return addComponent(index, Class::MeshRenderer, "MeshRenderer", {enabled, materials});
        }

        UnityNode bones{UnityNode::Kind::List, "m_Bones"};
        for (const int bone : node.bones)
            bones.children.push_back(linkField("", nextPlace(), transformOf(bone)));
        UnityNode weights{UnityNode::Kind::List, "m_BlendShapeWeights"};
        for (const float weight : node.shapeWeights)
            weights.children.push_back(scalarField("", fmt::to_string(weight)));
        addComponent(index, Class::SkinnedMeshRenderer, "SkinnedMeshRenderer",
                     {enabled, materials, meshField, bones, weights,
                      linkField("m_RootBone", nextPlace(), transformOf(m_model.rootBoneOf(index)))});
    }

    const ImportedModel& m_imported;
    const assets::Model& m_model;
    Assembly m_assembly{.guessesIds = true};
    std::vector<std::string> m_paths;
    std::vector<std::string> m_names;
    std::map<std::string, int> m_repeats;
    std::map<std::pair<Class, std::string>, int> m_placesByName;
};

} // namespace

Assembly assembleModel(const ImportedModel& imported) {
    return ModelAssembler(imported).assemble();
}

Assembly assemblePlaceholder(const std::string& file, int line) {
    Assembly assembly{.guessesIds = true};
    addNode(assembly, file, {.name = phrase("Missing prefab")});
    for (Record& record : assembly.records)
        record.line = line;
    return assembly;
}

} // namespace sheen::scene::unity
