#include "render/assets/mesh/model_file.h"
#include "render/assets/mesh/model_reply.h"
#include "render/compiler/source/read_log.h"
#include "tests/render/assets/mesh/sample_models.h"
#include "tests/render/assets/sample_project.h"
#include "tests/support/registry.h"

#include <QBuffer>
#include <glm/geometric.hpp>

#include <random>

namespace sheen::test {

class ModelImportTest : public QObject {
    Q_OBJECT

    SampleProject m_project;

    /// `settings` are the fields of one section of the .meta file.
    assets::Model loadModel(const std::string& name, std::string_view bytes, std::string_view section,
                            std::string_view settings) {
        const Result<assets::Model> model = assets::readModel(m_project.writeAsset(
            name, bytes, std::string(32, '1'), fmt::format("ModelImporter:\n  {}: {{{}}}\n", section, settings)));
        if (!model)
            throw std::runtime_error(toString(model.error()));
        return *model;
    }

    assets::Mesh load(const std::string& name, std::string_view bytes, std::string_view section,
                      std::string_view settings) {
        return loadModel(name, bytes, section, settings).meshes.at(0);
    }

    static bool isNear(glm::vec3 a, glm::vec3 b) { return glm::distance(a, b) < 1e-4f; }

private slots:
    void axesAndUnitsBecomeUnitys() {
        const std::string zUp = fbxAxis("Up", 2, 1) + fbxAxis("Front", 1, -1);
        const struct {
            const char* name;
            std::string model;
            const char* settings;
            glm::vec3 corner;
        } cases[] = {
            {"a.fbx", fbxTriangle(), "", {-0.1, 0.2, 0.3}},
            {"a.fbx", fbxTriangle(zUp), "", {-0.1, 0.3, -0.2}},
            {"a.fbx", fbxTriangle(zUp), "bakeAxisConversion: 1", {0.1, 0.3, 0.2}},
            {"a.fbx",
             fbxTriangle(fbxAxis("Up", 2, 1) + fbxAxis("Front", 1, 1) + fbxAxis("Coord", 0, -1)),
             "",
             {0.1, 0.3, 0.2}},
            {"a.fbx", fbxTriangle(fbxAxis("Up", 0, 1)), "", {-0.1, 0.2, 0.3}},
            {"a.fbx", fbxTriangle(), "globalScale: 2, useFileScale: 1", {-0.2, 0.4, 0.6}},
            {"a.fbx", fbxTriangle(), "globalScale: 2, useFileScale: 0", {-2, 4, 6}},
            {"a.fbx", fbxTriangle(), "globalScale: .5", {-0.5, 1, 1.5}},
            {"a.dae", colladaTriangle, "globalScale: 1", {-0.1, 0.3, -0.2}},
            {"a.dae", colladaTriangle, "globalScale: 1, useFileScale: 0", {-1, 3, -2}},
        };
        for (const auto& [name, model, settings, corner] : cases) {
            const assets::Model read = loadModel(name, model, "meshes", settings);
            const assets::Mesh& mesh = read.meshes.at(0);
            QCOMPARE(read.nodes.size(), 1u);
            QVERIFY2(isNear(read.nodes[0].pose.matrix() * glm::vec4(mesh.positions[mesh.indices[0]], 1), corner),
                     (model + settings).c_str());
        }
    }

    void normalsFollowTheSettings() {
        const std::string smooth = "normalImportMode: 1, normalSmoothAngle: 91, normalCalculationMode: ";
        const std::pair<std::string, glm::vec3> cases[] = {
            {"normalImportMode: 0", {-1, 0, 0}},
            {"normalImportMode: 1, normalSmoothAngle: 89", {0, 0, 1}},
            {"normalImportMode: 1, normalSmoothAngle: 180", {0, 1, 1}},
            {"normalImportMode: 1, normalSmoothAngle: 0, normalSmoothingSource: 3", {0, 1, 1}},
            {smooth + "1", {0, 1, 1}},
            {smooth + "2", {0, 1, 4}},
            {smooth + "3", {0, 1, 2}},
            {smooth + "4", {0, 1, 8}},
            {"normalImportMode: 2", {0, 0, 1}},
        };
        for (const auto& [settings, normal] : cases) {
            const assets::Mesh mesh = load("a.obj", objFold, "tangentSpace", settings);
            QVERIFY2(isNear(mesh.normals[mesh.indices[0]], glm::normalize(normal)), settings.c_str());
        }
        QCOMPARE(load("a.obj", objFold, "tangentSpace", "normalImportMode: 1").positions.size(), 6u);
    }

    void smoothingGroupsOutweighTheAngle() {
        std::string fold =
            replaced(fbxTriangle({}, "LayerElementSmoothing: 0 {\nSmoothing: *2 {\na: 1,1\n}\n}\n" +
                                         fbxLayer("Normal", "Normals", 0, 6, "1,0,0,1,0,0,1,0,0,1,0,0,1,0,0,1,0,0")),
                     "1,2,3,0,0,0,0,1,0", "0,0,0,1,0,0,0,1,0,0,0,1");
        fold = replaced(replaced(replaced(fold, "*9", "*12"), "*3 ", "*6 "), "0,1,-3", "0,1,-3,0,3,-2");
        const auto normalWith = [&](int source) {
            const assets::Mesh mesh = load("a.fbx", fold, "tangentSpace",
                                           fmt::format("normalImportMode: 1, normalSmoothingSource: {}", source));
            return mesh.normals[mesh.indices[0]];
        };
        QVERIFY(isNear(normalWith(0), glm::normalize(glm::vec3(0, 1, 1))));
        QVERIFY(isNear(normalWith(2), {0, 0, 1}));
    }

    void uvsAreSwappedAndTangentsFollowTheSettings() {
        const std::string model = replaced(
            fbxTriangle({}, fbxLayer("Normal", "Normals", 0, 3, "0,0,1,0,0,1,0,0,1") +
                                fbxLayer("Tangent", "Tangents", 0, 3, "0,-1,0,0,-1,0,0,-1,0") +
                                fbxLayer("Binormal", "Binormals", 0, 3, "1,0,0,1,0,0,1,0,0") +
                                fbxLayer("UV", "UV", 0, 2, "0,0,1,0,0,1") + fbxLayer("UV", "UV", 1, 2, "0,0,0,2,2,0")),
            "1,2,3,0,0,0,0,1,0", "0,0,0,1,0,0,0,1,0");
        const auto tangentWith = [&](std::string_view settings) {
            return glm::vec3(load("a.fbx", model, "tangentSpace", settings).tangents[0]);
        };
        QVERIFY(isNear(tangentWith("tangentImportMode: 0"), {0, -1, 0}));
        QVERIFY(isNear(tangentWith("tangentImportMode: 3"), {-1, 0, 0}));
        QVERIFY(isNear(tangentWith("tangentImportMode: 2"), {1, 0, 0}));
        QVERIFY(isNear(tangentWith("tangentImportMode: 3}\n  meshes: {swapUVChannels: 1"), {0, 1, 0}));
        const assets::Mesh swapped = load("a.fbx", model, "meshes", "swapUVChannels: 1");
        QCOMPARE(swapped.uvs[0][1], glm::vec2(0, 2));
        QCOMPARE(swapped.uvs[1][1], glm::vec2(1, 0));
    }

    void tangentsSplitAtSeamsAndMirrors() {
        const std::string corners =
            "v 0 0 0\nv 1 0 0\nv 0 1 0\nv -1 0 0\nvt 0 0\nvt 1 0\nvt 0 1\nvt 1 1\nf 1/1 2/2 3/3\n";
        const auto tangentsAtOrigin = [&](const char* face, std::string_view settings) {
            const assets::Mesh mesh = load("a.obj", corners + face, "tangentSpace", settings);
            return std::pair(mesh.tangents[mesh.indices[0]], mesh.tangents[mesh.indices[3]]);
        };
        const auto [own, mirrored] = tangentsAtOrigin("f 1/1 3/3 4/2\n", "tangentImportMode: 3");
        QCOMPARE(own, glm::vec4(-1, 0, 0, -1));
        QCOMPARE(mirrored, glm::vec4(1, 0, 0, 1));
        // On this chart, u grows along Y.
        const char* turned = "vt 2 1\nvt 1 2\nf 1/4 3/5 4/6\n";
        for (const char* split : {"tangentImportMode: 4", "tangentImportMode: 1, splitTangentsAcrossUV: 1"})
            QVERIFY(isNear(tangentsAtOrigin(turned, split).first, {-1, 0, 0}));
        QVERIFY(isNear(tangentsAtOrigin(turned, "tangentImportMode: 1").first, glm::normalize(glm::vec3(-1, 1, 0))));
    }

    void aFaultyAnimationDoesNoHarmAndSideFilesAreLogged() {
        const float corners[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
        const std::string side =
            m_project.write("模 型%41/Corners.bin", {reinterpret_cast<const char*>(corners), sizeof corners});
        const ReadLog log;
        const Result<assets::Model> model =
            assets::readModel(m_project.write("模 型%41/a.gltf", gltfTriangle(emptyAnimation)));
        SHEEN_VERIFY_OK(model);
        QCOMPARE(model->meshes.at(0).bounds.minimum, glm::vec3(-1, 0, 0));
        QCOMPARE(std::ranges::count(log.files(), side), 1);
        QCOMPARE(load("a.fbx", fbxWithEmptyCurve(), "meshes", "").indices.size(), 3u);
    }

    void faultsNameTheirCause() {
        const auto read = [&](const char* name, std::string_view bytes) {
            return assets::readModel(m_project.write(name, bytes));
        };
        using namespace std::string_view_literals;
        SHEEN_VERIFY_FAILS(read("b.fbx", "Kaydara FBX Binary  \0\x1a\0\xd4\x17\0\0\xff\xff"sv), "b.fbx: error");
        SHEEN_VERIFY_FAILS(read("b.glb", "version https://git-lfs.github.com/spec/v1\n"), "git lfs pull");
        const std::string ply = "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"
                                "property float z\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n"
                                "0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n";
        SHEEN_VERIFY_FAILS(read("b.ply", replaced(ply, "3 0 1 2", "3 0 1 900000")), "b.ply: error");
        SHEEN_VERIFY_FAILS(read("b.fbx", QByteArray("A: {\n").repeated(200'000).toStdString()),
                           "b.fbx: error: cannot read");
    }

    void aSpoiltModelGivesAMeshOrAnErrorThatNamesIt() {
        std::mt19937 random(1);
        for (int round = 0; round < 8; ++round) {
            std::string model = round % 2 == 0 ? fbxTriangle() : colladaTriangle;
            for (int change = 0; change < 2; ++change)
                model[model.find_first_of("0123456789", random() % (model.size() / 2))] = "9-,{"[random() % 4];
            const std::string path = m_project.write(round % 2 == 0 ? "c.fbx" : "c.dae", model);
            const Result<assets::Model> read = assets::readModel(path);
            QVERIFY(read ? read->meshes.at(0).indices.size() == 3 : read.error().location.file == path);
        }
    }

    void aReplyThatIsCutOrInconsistentIsRefused() {
        assets::Model model = loadModel("a.fbx", fbxTriangle(), "meshes", "");
        const auto arrives = [&](qsizetype lost) {
            QBuffer written;
            written.open(QIODevice::WriteOnly);
            written.write("a library's chatter");
            assets::writeModelReply({model}, written);
            QByteArray bytes = written.data().chopped(lost);
            QBuffer device(&bytes);
            device.open(QIODevice::ReadOnly);
            return assets::readModelReply(device).has_value();
        };
        QVERIFY(arrives(0));
        for (qsizetype lost = 1; lost < 190; ++lost)
            QVERIFY(!arrives(lost));
        model.meshes[0].indices[2] = 3;
        QVERIFY(!arrives(0));
        model.meshes[0].indices[2] = 2;
        model.nodes[0].mesh = 1;
        QVERIFY(!arrives(0));
    }
};

SHEEN_SUITE(ModelImportTest);

} // namespace sheen::test

#include "model_import_test.moc"
