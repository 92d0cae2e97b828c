#include "render/assets/mesh/model_import.h"

#include "render/assets/base/formats.h"
#include "render/assets/base/version_control.h"
#include "render/assets/mesh/assimp_model.h"
#include "render/assets/mesh/model_settings.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"

#include <QRegularExpression>
#include <QtEndian>
#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace sheen::assets {
namespace {

/// assimp converts an FBX file's animations even when told not to, and fails on many. It skips objects of unknown type.
void hideFbxAnimations(std::string& bytes) {
    constexpr std::string_view type = "AnimationStack";
    for (std::size_t at = bytes.find(type); at != std::string::npos; at = bytes.find(type, at))
        bytes[at] = '_';
}

/// Has assimp read a model's files as all others are read: in any letter case, and never from a device or a pipe.
class ModelFiles : public Assimp::IOSystem {
public:
    explicit ModelFiles(WorkNotice notice) : m_notice(std::move(notice)) {}

    Result<std::string>& read(const std::string& path) {
        const auto [file, isNew] = m_files.try_emplace(path);
        if (isNew) {
            file->second = readBytes(isFile(path) ? path : findFile(".", path).value_or(path));
            m_notice(file->second ? std::ssize(*file->second) : 0);
        }
        return file->second;
    }

    bool Exists(const char* path) const override { return isFile(path) || findFile(".", path); }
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

tl::unexpected<ModelFault> modelFault(ModelFault::Kind kind, std::string detail = {}) {
    return tl::unexpected(ModelFault{kind, std::move(detail)});
}

tl::unexpected<ModelFault> faultOf(const Assimp::Importer& importer) {
    const std::string reason = importer.GetErrorString();
    return modelFault(reason.ends_with(std::bad_alloc().what()) ? ModelFault::Kind::OutOfMemory
                                                                : ModelFault::Kind::Unreadable,
                      reason);
}

/// 6100 for FBX 6.1, and 0 if the file does not say.
int fbxVersionOf(std::string_view bytes) {
    constexpr std::size_t versionOffset = 23;
    if (bytes.starts_with("Kaydara FBX Binary") && bytes.size() >= versionOffset + sizeof(qint32))
        return qFromLittleEndian<qint32>(bytes.data() + versionOffset);
    const QString header = QString::fromLatin1(bytes.data(), std::min<qsizetype>(std::ssize(bytes), 4096));
    return QRegularExpression("FBXVersion:\\s*(\\d+)").match(header).captured(1).toInt();
}

/// assimp's own validation also refuses a file for its animations, lights or cameras, none of which is used here.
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

/// An FBX file states its unit in centimetres.
float metresPerFbxUnit(const aiMetadata& facts) {
    float single = 0;
    double precise = 0;
    if (facts.Get("UnitScaleFactor", single) && single > 0)
        return single / 100;
    if (facts.Get("UnitScaleFactor", precise) && precise > 0)
        return static_cast<float>(precise / 100);
    return 1;
}

/// Turns the axes that an FBX file calls right, up and front into X, Y and Z.
glm::mat3 fbxAxes(const aiMetadata& facts) {
    glm::mat3 turn(0);
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        std::int32_t axis = row;
        std::int32_t sign = 1;
        facts.Get(name, axis);
        facts.Get(name + "Sign", sign);
        turn[std::clamp(axis, 0, 2)][row++] = sign < 0 ? -1 : 1;
    }
    return glm::determinant(turn) == 0 ? glm::mat3(1) : turn;
}

/// From the space of the root node's children to Unity's.
glm::mat4 rootTransform(const aiScene& scene, Format format, const ModelImportSettings& settings) {
    glm::mat4 root = glm::transpose(glm::make_mat4(scene.mRootNode->mTransformation[0]));
    float scale = settings.scale;
    if (format == Format::Fbx && scene.mMetaData) {
        // An FBX file's root has no transform of its own. From 5.4 on, assimp puts its axis correction there.
        root = glm::mat4(fbxAxes(*scene.mMetaData));
        scale *= settings.convertsUnits.value_or(false) ? metresPerFbxUnit(*scene.mMetaData) : 1;
    } else if (format == Format::Collada && !settings.convertsUnits.value_or(true)) {
        scale /= glm::length(glm::vec3(root[0]));
    }
    // A mirror takes a right-handed file into Unity's space.
    const glm::vec3 mirror = settings.bakesAxisConversion ? glm::vec3(1, 1, -1) : glm::vec3(-1, 1, 1);
    return glm::scale(glm::mat4(1), mirror * scale) * root;
}

} // namespace

tl::expected<Mesh, ModelFault> importModel(const std::string& path, const WorkNotice& notice) {
    constexpr int fbx2011 = 7100;
    constexpr std::int64_t bytesPerTriangle = 16;
    Assimp::Importer importer;
    auto* files = new ModelFiles(notice);
    importer.SetIOHandler(files);
    Result<std::string>& bytes = files->read(path);
    if (!bytes)
        return modelFault(ModelFault::Kind::Unreadable, bytes.error().message);
    if (isLfsPointer(*bytes))
        return modelFault(ModelFault::Kind::LfsPointer);
    const Format format = formatOf(path);
    if (const int version = format == Format::Fbx ? fbxVersionOf(*bytes) : 0; version > 0 && version < fbx2011)
        return modelFault(ModelFault::Kind::OldFbx, fmt::format("{}.{}", version / 1000, version / 100 % 10));

    if (format == Format::Fbx)
        hideFbxAnimations(*bytes);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_WEIGHTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_TEXTURES, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(path, 0);
    if (!scene || !scene->mRootNode)
        return faultOf(importer);
    if (!hasSoundGeometry(*scene))
        return modelFault(ModelFault::Kind::Damaged);
    const std::int64_t triangles = countTriangles(*scene);
    if (triangles == 0)
        return modelFault(ModelFault::Kind::NoTriangles);
    if (triangles > limits::meshTriangles)
        return modelFault(ModelFault::Kind::TooManyTriangles);

    // Nodes can place one mesh many times, so the file's size does not tell.
    notice(triangles * bytesPerTriangle);
    scene = importer.ApplyPostProcessing(aiProcess_Triangulate);
    if (!scene)
        return faultOf(importer);
    const ModelImportSettings settings = readModelImportSettings(path);
    Model model = modelOf(*scene, rootTransform(*scene, format, settings));
    model.hasSmoothingGroups = format == Format::Fbx && bytes->find("LayerElementSmoothing") != std::string::npos;
    importer.FreeScene();
    Mesh mesh = flatten(model, settings);
    if (mesh.indices.empty())
        return modelFault(ModelFault::Kind::NoTriangles);
    return mesh;
}

} // namespace sheen::assets
