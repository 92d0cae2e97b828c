#include "render/assets/mesh/builtin_meshes.h"
#include "render/assets/mesh/mesh_geometry.h"
#include "render/assets/mesh/model_file.h"
#include "tests/render/assets/sample_project.h"
#include "tests/support/registry.h"

#include <glm/geometric.hpp>

namespace sheen::test {

class MeshTest : public QObject {
    Q_OBJECT

    static bool windsWithItsNormals(const assets::Mesh& mesh) {
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const auto corner = [&](int index) { return mesh.positions[mesh.indices[first + index]]; };
            const glm::vec3 facing = glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
            if (!(glm::dot(facing, mesh.normals[mesh.indices[first]]) > 0.9f))
                return false;
        }
        return true;
    }

private slots:
    // Large enough for the work to be shared among threads. Its UVs are mirrored at x = 0.
    void aLargeGridIsWeldedAndSplitAtItsMirror() {
        constexpr int half = 200;
        assets::Mesh mesh;
        for (int cell = 0; cell < 4 * half * half; ++cell) {
            for (const glm::ivec2 corner : {glm::ivec2(0, 0), {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}) {
                const glm::vec2 at = glm::ivec2(cell % (2 * half), cell / (2 * half)) + corner - half;
                mesh.indices.push_back(static_cast<std::uint32_t>(mesh.positions.size()));
                mesh.positions.emplace_back(at, 0);
                mesh.uvs[0].emplace_back(std::abs(at.x), at.y);
            }
        }
        mesh.normals.resize(mesh.positions.size());
        assets::calculateNormals(mesh, std::vector<std::int64_t>(mesh.positions.size()), 60,
                                 assets::NormalWeight::AreaAndAngle);
        assets::weldVertices(mesh);
        constexpr std::size_t across = 2 * half + 1;
        QCOMPARE(mesh.positions.size(), across * across);
        assets::calculateTangents(mesh, assets::TangentSeams::Split, assets::Welded::Yes);
        QCOMPARE(mesh.positions.size(), across * across + across);
        int wrong = 0;
        for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
            const float side = corner / 6 % (across - 1) < half ? -1 : 1;
            const std::uint32_t vertex = mesh.indices[corner];
            wrong += glm::distance(mesh.normals[vertex], glm::vec3(0, 0, -1)) > 1e-5f ||
                     glm::distance(mesh.tangents[vertex], glm::vec4(side, 0, 0, -side)) > 1e-5f;
        }
        QCOMPARE(wrong, 0);
    }

    void builtinTangentsFollowTheirUvs() {
        for (const std::string_view name : assets::builtinMeshNames()) {
            const assets::Mesh mesh = assets::builtinMesh(name).value();
            QVERIFY2(windsWithItsNormals(mesh), name.data());
            assets::Mesh derived = mesh;
            derived.tangents.clear();
            assets::completeMesh(derived);
            for (const std::uint32_t vertex : mesh.indices)
                QVERIFY2(glm::distance(mesh.tangents[vertex], derived.tangents[vertex]) < 0.2f, name.data());
        }
    }

    void primitivesHaveUnitysSizes() {
        const std::pair<const char*, glm::vec3> sizes[] = {{"sphere", {1, 1, 1}},   {"cube", {1, 1, 1}},
                                                           {"plane", {10, 0, 10}},  {"quad", {1, 1, 0}},
                                                           {"cylinder", {1, 2, 1}}, {"capsule", {1, 2, 1}}};
        for (const auto& [name, size] : sizes)
            QVERIFY2(glm::distance(assets::builtinMesh(name)->bounds.extents() * 2.0f, size) < 1e-4f, name);
    }

    void roundMeshesHaveUnitysUvs() {
        const struct {
            const char* name;
            glm::vec3 position;
            glm::vec2 uv;
        } cases[] = {{"sphere", {0.5, 0, 0}, {0.5, 0.5}},
                     {"sphere", {0, 0, -0.5}, {0.25, 0.5}},
                     {"capsule", {0, 0.5, 0.5}, {0.25, 0.746}},
                     {"cylinder", {0, 1, 0.5}, {0.5, 1}},
                     {"cylinder", {0, 1, -0.5}, {0.5, 1}}};
        for (const std::string prefix : {"", "unity-"}) {
            for (const auto& [name, position, uv] : cases) {
                const assets::Mesh mesh = assets::builtinMesh(prefix + name).value();
                std::size_t vertex = 0;
                while (glm::distance(mesh.positions.at(vertex), position) > 1e-4f || mesh.normals[vertex].y > 0.5f)
                    ++vertex;
                QVERIFY2(glm::distance(mesh.uvs[0][vertex], uv) < 0.003f, name);
            }
        }
        QCOMPARE(assets::builtinMesh("unity-sphere").value().indices.size(), 768u * 3);
        QCOMPARE(assets::builtinMesh("unity-capsule").value().indices.size(), 832u * 3);
    }

    void aModelIsMirroredAndCompleted() {
        const ScratchFolder folder;
        folder.write("模型.mtl", "newmtl red\nnewmtl blue\n");
        const auto model = assets::readModel(folder.write(
            "模型.OBJ", "mtllib 模型.mtl\nv 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
                        "usemtl red\nf 1/1 2/2 3/3 4/4\nusemtl blue\nf 1/1 2/2 3/3\n"));
        SHEEN_VERIFY_OK(model);
        const assets::Mesh* mesh = &model->meshes.at(0);
        QCOMPARE(mesh->bounds.minimum, glm::vec3(-2, 0, 0));
        QCOMPARE(mesh->normals[0], glm::vec3(0, 0, 1));
        QCOMPARE(mesh->tangents[0], glm::vec4(-1, 0, 0, -1));
        QVERIFY(windsWithItsNormals(*mesh));
        QCOMPARE(mesh->submeshes.size(), 2u);
        QVERIFY(model->materials.at(model->nodes.back().materials.at(1)).name == "blue" &&
                mesh->submeshes[1].firstIndex == 6 && mesh->submeshes[1].indexCount == 3);
    }

    void vertexColoursAndImportScaleAreKept() {
        SampleProject project;
        const auto model = assets::readModel(
            project.writeAsset("a.ply",
                               "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty "
                               "float z\nproperty uchar red\n"
                               "property uchar green\nproperty uchar blue\nelement face 1\nproperty list uchar int "
                               "vertex_indices\nend_header\n"
                               "0 0 0 255 0 0\n1 0 0 0 255 0\n0 1 0 0 0 255\n3 0 1 2\n",
                               std::string(32, '1'), "ModelImporter:\n  meshes:\n    globalScale: 3\n"));
        SHEEN_VERIFY_OK(model);
        const assets::Mesh* mesh = &model->meshes.at(0);
        QCOMPARE(mesh->colors.at(1), glm::vec4(0, 1, 0, 1));
        QCOMPARE(mesh->bounds.maximum.y, 3.0f);
    }

    void faultsNameTheFile() {
        const ScratchFolder folder;
        assets::AssetStore store;
        SHEEN_VERIFY_FAILS(store.mesh(folder.write("a.fbx", "not a model at all")),
                           "a.fbx: error: cannot read the model");
        SHEEN_VERIFY_FAILS(store.mesh(folder.write("b.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2\n")), "no triangles");
        SHEEN_VERIFY_FAILS(store.mesh("shpere"), "did you mean 'sphere'");
    }
};

SHEEN_SUITE(MeshTest);

} // namespace sheen::test

#include "mesh_test.moc"
