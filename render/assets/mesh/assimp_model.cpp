#include "render/assets/mesh/assimp_model.h"

#include "render/assets/base/byte_reader.h"
#include "render/assets/mesh/assimp_parts.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

namespace sheen::assets {

namespace {

/// Has assimp read a model's files as all others are read: in any letter case, and never from a device or a pipe.
class ModelFiles : public Assimp::IOSystem {
public:
    explicit ModelFiles(WorkNotice notice) : m_notice(std::move(notice)) {}

    void provide(const std::string& path, std::string bytes) { m_files[path] = std::move(bytes); }

    Result<std::string>& read(const std::string& path) {
        const auto [file, isNew] = m_files.try_emplace(path);
        if (isNew) {
            file->second = readBytes(isFile(path) ? absolutePath(path) : findFile(".", path).value_or(path));
            m_notice(file->second ? std::ssize(*file->second) : 0);
        }
        return file->second;
    }

    bool Exists(const char* path) const override {
        return m_files.contains(path) || isFile(path) || findFile(".", path);
    }
    char getOsSeparator() const override { return '/'; }

    Assimp::IOStream* Open(const char* path, const char* /*mode*/) override {
        const Result<std::string>& bytes = read(path);
        if (!bytes)
            return nullptr;
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size());
    }

    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    WorkNotice m_notice;
    std::map<std::string, Result<std::string>> m_files;
};

ModelFault faultOf(const Assimp::Importer& importer) {
    const std::string reason = importer.GetErrorString();
    return {reason.ends_with(std::bad_alloc().what()) ? ModelFault::Kind::OutOfMemory : ModelFault::Kind::Unreadable,
            reason};
}

/// assimp's own validation also refuses a file for faults in its lights or cameras, which are not used here.
bool hasSoundGeometry(const aiScene& scene) {
    const auto isSound = [](const aiMesh* mesh) {
        if (!mesh || (mesh->mNumVertices > 0 && !mesh->mVertices) || (mesh->mNumFaces > 0 && !mesh->mFaces))
            return false;
        return std::ranges::all_of(std::span(mesh->mFaces, mesh->mNumFaces), [&](const aiFace& face) {
            return std::ranges::all_of(std::span(face.mIndices, face.mNumIndices),
                                       [&](unsigned vertex) { return vertex < mesh->mNumVertices; });
        });
    };
    for (std::vector<const aiNode*> waiting{scene.mRootNode}; !waiting.empty();) {
        const aiNode& node = *waiting.back();
        waiting.pop_back();
        if (std::ranges::any_of(std::span(node.mMeshes, node.mNumMeshes),
                                [&](unsigned mesh) { return mesh >= scene.mNumMeshes; }))
            return false;
        waiting.insert(waiting.end(), node.mChildren, node.mChildren + node.mNumChildren);
    }
    return std::ranges::all_of(std::span(scene.mMeshes, scene.mNumMeshes), isSound);
}

/// Unity divides an OBJ file by its groups, and takes no notice of its objects.
void hideObjObjects(std::string& text) {
    for (std::size_t at = text.find('o'); at != std::string::npos; at = text.find('o', at + 1)) {
        if ((at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r') && (text[at + 1] == ' ' || text[at + 1] == '\t'))
            text[at] = '#';
    }
}

/// The length of a .glb file's JSON stands at byte 12, and the JSON begins at byte 20.
bool describesOldVrm(std::string_view glb) {
    if (glb.size() < 20)
        return false;
    const std::string_view json = glb.substr(20, ByteReader(glb.substr(12), ByteReader::Order::Little).u32());
    return json.find("\"exporterVersion\"") != std::string_view::npos && json.find("\"VRM\"") != std::string_view::npos;
}

class AssimpConverter {
public:
    AssimpConverter(const aiScene& scene, Format format) : m_scene(scene), m_format(format) {}

    SourceModel convert() {
        addNodes();
        for (const aiMaterial* material : std::span(m_scene.mMaterials, m_scene.mNumMaterials))
            m_model.materials.push_back(materialOf(*material, m_scene, m_format));
        m_model.materials.emplace_back();
        // A height of 0 marks the bytes of a file.
        for (const aiTexture* texture : std::span(m_scene.mTextures, m_scene.mNumTextures))
            m_model.images.emplace_back(reinterpret_cast<const char*>(texture->pcData),
                                        texture->mHeight == 0 ? texture->mWidth : 0);
        for (const aiAnimation* animation : std::span(m_scene.mAnimations, m_scene.mNumAnimations))
            addTake(*animation);
        return std::move(m_source);
    }

private:
    /// Depth first, as the file lists them.
    void addNodes() {
        m_model.nodes.emplace_back();
        const aiNode& root = *m_scene.mRootNode;
        std::vector<std::pair<const aiNode*, int>> waiting;
        const auto addChildren = [&](const aiNode& node) {
            for (unsigned index = node.mNumChildren; index > 0; --index)
                waiting.emplace_back(node.mChildren[index - 1], static_cast<int>(m_model.nodes.size()) - 1);
        };
        // assimp makes up a root, unless the file has just one top node or none.
        if (root.mNumMeshes > 0 || (m_format == Format::Gltf && root.mName != aiString("ROOT"))) {
            waiting.emplace_back(&root, 0);
        } else {
            const glm::mat3 correction(matrixOf(root.mTransformation));
            m_source.metresPerUnit = glm::length(correction[0]);
            m_source.axes = correction / m_source.metresPerUnit;
            addChildren(root);
        }

        std::vector<const aiNode*> sources = {nullptr};
        while (!waiting.empty()) {
            const auto [node, parent] = waiting.back();
            waiting.pop_back();
            const std::string name = node->mName.C_Str();
            if (m_format == Format::Obj && node->mNumMeshes == 0)
                continue;
            m_nodesByName.emplace(name, m_model.nodes.size());
            m_model.nodes.push_back({m_format == Format::Obj && name == "defaultobject" ? "default" : name, parent,
                                     NodePose::of(matrixOf(node->mTransformation))});
            sources.push_back(node);
            addChildren(*node);
        }
        for (std::size_t index = 1; index < sources.size(); ++index)
            addMesh(m_model.nodes[index],
                    {sources[index]->mMeshes, sources[index]->mMeshes + sources[index]->mNumMeshes});
    }

    int nodeCalled(const std::string& name) const { return m_nodesByName.contains(name) ? m_nodesByName.at(name) : 0; }

    void addMesh(Model::Node& node, const std::vector<unsigned>& meshes) {
        const auto [found, isNew] = m_placed.try_emplace(meshes);
        Model::Node& first = found->second;
        if (JoinedMesh joined = isNew ? joinMeshes(m_scene, meshes) : JoinedMesh(); !joined.mesh.indices.empty()) {
            first.mesh = static_cast<int>(m_model.meshes.size());
            first.materials = std::move(joined.materials);
            first.shapeWeights = std::move(joined.shapeWeights);
            for (const std::string& bone : joined.bones)
                first.bones.push_back(nodeCalled(bone));
            joined.mesh.name = node.name;
            m_model.meshes.push_back(std::move(joined.mesh));
        }
        node = {node.name, node.parent, node.pose, first.mesh, first.materials, first.bones, first.shapeWeights};
    }

    void addTake(const aiAnimation& animation) {
        const auto seconds = [&](double ticks) {
            return static_cast<float>(ticks / (animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 25));
        };
        const auto addKeys = [&](Curve<glm::vec3>& curve, std::span<const aiVectorKey> keys) {
            for (const aiVectorKey& key : keys)
                curve.add(seconds(key.mTime), {key.mValue.x, key.mValue.y, key.mValue.z});
        };
        m_model.clips.push_back({animation.mName.C_Str(), static_cast<std::uint32_t>(m_model.takes.size()), 0,
                                 seconds(animation.mDuration)});
        std::vector<Track>& take = m_model.takes.emplace_back(m_model.nodes.size());
        for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
            Track& track = take[nodeCalled(channel->mNodeName.C_Str())] = {};
            addKeys(track.position, {channel->mPositionKeys, channel->mNumPositionKeys});
            addKeys(track.scale, {channel->mScalingKeys, channel->mNumScalingKeys});
            for (const aiQuatKey& key : std::span(channel->mRotationKeys, channel->mNumRotationKeys))
                track.rotation.add(seconds(key.mTime), {key.mValue.w, key.mValue.x, key.mValue.y, key.mValue.z});
        }
        for (const aiMeshMorphAnim* channel :
             std::span(animation.mMorphMeshChannels, animation.mNumMorphMeshChannels)) {
            const int node = nodeCalled(channel->mName.C_Str());
            std::vector<Curve<float>>& curves = take[node].shapeWeights;
            curves.assign(m_model.nodes[node].shapeWeights.size(), {});
            for (const aiMeshMorphKey& key : std::span(channel->mKeys, channel->mNumKeys)) {
                for (unsigned index = 0; index < key.mNumValuesAndWeights; ++index) {
                    if (key.mValues[index] < curves.size())
                        curves[key.mValues[index]].add(seconds(key.mTime),
                                                       static_cast<float>(key.mWeights[index] * 100));
                }
            }
        }
        // What names no node has ended up here.
        take.front() = {};
    }

    const aiScene& m_scene;
    Format m_format;
    SourceModel m_source;
    Model& m_model = m_source.model;
    std::map<std::string, int> m_nodesByName;
    std::map<std::vector<unsigned>, Model::Node> m_placed;
};

} // namespace

SourceModel readWithAssimp(std::string bytes, const std::string& path, const WorkNotice& notice) {
    const Format format = formatOf(path);
    const bool isBinaryGltf = format == Format::Gltf && bytes.starts_with("glTF");
    const bool isOldVrm = isBinaryGltf && describesOldVrm(bytes);
    if (format == Format::Obj)
        hideObjObjects(bytes);

    // assimp picks its reader by the extension, and does not know VRM's.
    const std::string name = isBinaryGltf ? path + ".glb" : path;
    const auto kept = std::make_shared<Assimp::Importer>();
    Assimp::Importer& importer = *kept;
    auto* files = new ModelFiles(notice);
    importer.SetIOHandler(files);
    files->provide(name, std::move(bytes));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    const aiScene* scene = importer.ReadFile(name, 0);
    if (!scene || !scene->mRootNode)
        throw faultOf(importer);
    if (!hasSoundGeometry(*scene))
        throw ModelFault{ModelFault::Kind::Damaged};
    scene = importer.ApplyPostProcessing(aiProcess_Triangulate);
    if (!scene)
        throw faultOf(importer);

    SourceModel source = AssimpConverter(*scene, format).convert();
    source.facesMinusZ = isOldVrm;
    source.remains = kept;
    return source;
}

} // namespace sheen::assets
