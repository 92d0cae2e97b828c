#include "render/assets/mesh/model_file.h"
#include "tests/bench/benchmarks.h"
#include "tests/render/assets/mesh/sample_models.h"
#include "tests/support/scratch_folder.h"

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <assimp/scene.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace sheen::bench {
namespace {

constexpr unsigned cellsAcross = 1000;
constexpr std::size_t modelTriangles = std::size_t{2} * cellsAcross * cellsAcross;

/// Rolling ground with normals and UVs. It has no tangents, so Sheen must work those out.
aiMesh* makeGround() {
    constexpr unsigned across = cellsAcross + 1;
    auto* mesh = new aiMesh;
    mesh->mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
    mesh->mNumVertices = across * across;
    mesh->mNumUVComponents[0] = 2;
    for (aiVector3D** list : {&mesh->mVertices, &mesh->mNormals, &mesh->mTextureCoords[0]})
        *list = new aiVector3D[mesh->mNumVertices];
    for (unsigned vertex = 0; vertex < mesh->mNumVertices; ++vertex) {
        const unsigned row = vertex / across;
        const float u = static_cast<float>(vertex % across) / cellsAcross;
        const float v = static_cast<float>(row) / cellsAcross;
        mesh->mVertices[vertex] = {u, std::sin(31 * u) * std::sin(23 * v) / 40, v};
        mesh->mNormals[vertex] =
            aiVector3D(-31 * std::cos(31 * u) * std::sin(23 * v), 40, -23 * std::sin(31 * u) * std::cos(23 * v))
                .Normalize();
        mesh->mTextureCoords[0][vertex] = {u, v, 0};
    }
    mesh->mNumFaces = modelTriangles;
    mesh->mFaces = new aiFace[modelTriangles];
    for (unsigned face = 0; face < modelTriangles; ++face) {
        const unsigned corner = face / 2 / cellsAcross * across + face / 2 % cellsAcross;
        mesh->mFaces[face].mNumIndices = 3;
        mesh->mFaces[face].mIndices = face % 2 ? new unsigned[]{corner, corner + across, corner + across + 1}
                                               : new unsigned[]{corner, corner + across + 1, corner + 1};
    }
    return mesh;
}

void fillWithGround(aiScene& scene) {
    scene.mNumMeshes = scene.mNumMaterials = 1;
    scene.mMeshes = new aiMesh* [] { makeGround() };
    scene.mMaterials = new aiMaterial* [] { new aiMaterial };
    scene.mRootNode = new aiNode("Root");
    auto* node = new aiNode("Ground");
    node->mNumMeshes = 1;
    node->mMeshes = new unsigned[]{0};
    scene.mRootNode->addChildren(1, &node);
}

/// As modelling programs write it: normals for each corner, indexed UVs, and deflated arrays. assimp's own FBX writer
/// makes a file that it cannot read back.
std::string fbxOf(const aiMesh& mesh) {
    struct Record {
        std::string name;
        std::vector<std::string> values;
        std::vector<Record> children;

        std::string bytesAt(std::size_t offset) const {
            const std::function within = [this](std::size_t start) {
                std::string bytes;
                for (const Record& child : children)
                    bytes += child.bytesAt(start + bytes.size());
                return bytes;
            };
            return test::fbxRecord(offset, name, values, children.empty() ? nullptr : within);
        }
    };
    const auto text = [](const std::string& words) {
        return 'S' + test::bytesOf({static_cast<std::uint32_t>(words.size())}) + words;
    };
    const auto id = [](std::int64_t number) { return 'L' + test::bytesOf({number}); };
    const auto array = [](const char* name, char type, const auto& numbers) {
        const auto bytes = std::as_bytes(std::span(numbers));
        const QByteArray packed = qCompress(reinterpret_cast<const uchar*>(bytes.data()), std::ssize(bytes), 1).mid(4);
        return Record{name,
                      {type + test::bytesOf({static_cast<int>(numbers.size()), 1, static_cast<int>(packed.size())}) +
                       packed.toStdString()}};
    };
    std::vector<double> points, normals, uvs;
    std::vector<int> corners, uvIndices;
    for (unsigned vertex = 0; vertex < mesh.mNumVertices; ++vertex) {
        points.insert(points.end(), {mesh.mVertices[vertex].x, mesh.mVertices[vertex].y, mesh.mVertices[vertex].z});
        uvs.insert(uvs.end(), {mesh.mTextureCoords[0][vertex].x, mesh.mTextureCoords[0][vertex].y});
    }
    for (std::size_t corner = 0; corner < 3 * modelTriangles; ++corner) {
        const auto vertex = static_cast<int>(mesh.mFaces[corner / 3].mIndices[corner % 3]);
        corners.push_back(corner % 3 == 2 ? ~vertex : vertex);
        uvIndices.push_back(vertex);
        normals.insert(normals.end(), {mesh.mNormals[vertex].x, mesh.mNormals[vertex].y, mesh.mNormals[vertex].z});
    }
    Record geometry{"Geometry",
                    {id(1), text({"Ground\0\1Geometry", 16}), text("Mesh")},
                    {array("Vertices", 'd', points), array("PolygonVertexIndex", 'i', corners)}};
    const std::string zero = 'I' + test::bytesOf({0});
    Record used{"Layer", {zero}};
    const auto addLayer = [&](const char* name, const char* reference, std::vector<Record> contents) {
        contents.push_back({"MappingInformationType", {text("ByPolygonVertex")}});
        contents.push_back({"ReferenceInformationType", {text(reference)}});
        geometry.children.push_back({name, {zero}, std::move(contents)});
        used.children.push_back({"LayerElement", {}, {{"Type", {text(name)}}, {"TypedIndex", {zero}}}});
    };
    addLayer("LayerElementNormal", "Direct", {array("Normals", 'd', normals)});
    addLayer("LayerElementUV", "IndexToDirect", {array("UV", 'd', uvs), array("UVIndex", 'i', uvIndices)});
    geometry.children.push_back(used);
    const Record version{"FBXVersion", {'I' + test::bytesOf({7400})}};
    const Record model{"Model", {id(2), text({"Ground\0\1Model", 13}), text("Mesh")}, {version}};
    std::string file = std::string("Kaydara FBX Binary  \0\x1a\0", 23) + test::bytesOf({7400});
    for (const Record& record :
         {Record{"FBXHeaderExtension", {}, {version}},
          {"Objects", {}, {geometry, model}},
          {"Connections", {}, {{"C", {text("OO"), id(2), id(0)}}, {"C", {text("OO"), id(1), id(2)}}}}})
        file += record.bytesAt(file.size());
    return file + std::string(13, '\0');
}

/// Neither side's time includes freeing what it has read.
Figure loadingOver(const char* key, const std::string& path) {
    Timings timings;
    for (int round = 0; round < 3; ++round) {
        assets::Model model;
        const double ours = secondsOf([&] { model = orThrow(assets::readModel(path, {})); });
        if (model.meshes.at(0).indices.size() != 3 * modelTriangles)
            throw std::runtime_error("triangles were lost from " + path);
        model = {};
        Assimp::Importer importer;
        timings.add(ours, secondsOf([&] { importer.ReadFile(path, 0); }));
        if (!importer.GetScene())
            throw std::runtime_error(importer.GetErrorString());
    }
    return timings.ratio(key);
}

} // namespace

Figures measureModelLoading() {
    struct Format {
        const char* key;
        const char* exporter;
        const char* file;
    };
    aiScene scene;
    fillWithGround(scene);
    Figures figures;
    for (const Format& format : {Format{"modelLoad.obj", "obj", "ground.obj"},
                                 {"modelLoad.fbx", nullptr, "ground.fbx"},
                                 {"modelLoad.glb", "glb2", "ground.glb"},
                                 {"modelLoad.ply", "plyb", "ground.ply"},
                                 {"modelLoad.stl", "stlb", "ground.stl"}}) {
        const test::ScratchFolder folder;
        const std::string path = folder.path(format.file);
        Assimp::Exporter exporter;
        if (!format.exporter)
            folder.write(format.file, fbxOf(*scene.mMeshes[0]));
        else if (exporter.Export(&scene, format.exporter, path) != aiReturn_SUCCESS)
            throw std::runtime_error(exporter.GetErrorString());
        figures.push_back(loadingOver(format.key, path));
    }
    const Figure worst = std::ranges::max(figures, {}, &Figure::value);
    figures.push_back({"modelLoad", worst.value, worst.key});
    return figures;
}

} // namespace sheen::bench
