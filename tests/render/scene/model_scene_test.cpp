#include "render/assets/texture/image_file.h"
#include "render/scene/geometry.h"
#include "render/scene/scene_file.h"
#include "tests/render/assets/mesh/sample_models.h"
#include "tests/render/scene/unity_project.h"
#include "tests/support/graph_builder.h"
#include "tests/support/registry.h"

namespace sheen::test {

class ModelSceneTest : public QObject {
    Q_OBJECT

    /// The same as fbxArm, with a green picture inside it.
    static std::string glbArm() {
        const float half = std::sqrt(0.5f);
        const std::string picture = assets::encodeImage(imageOf(1, {{0, 1, 0, 1}}), "a.png").value();
        const std::pair<std::string, const char*> arrays[] = {
            {bytesOf<float>({0, 0, 0, 1, 0, 0, 0, 2, 0}), R"(5126, "count": 3, "type": "VEC3")"},
            {bytesOf<std::uint16_t>({0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0}), R"(5123, "count": 3, "type": "VEC4")"},
            {bytesOf<float>({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}), R"(5126, "count": 3, "type": "VEC4")"},
            {bytesOf<float>({0, 0, 0, 0, 0, 0, 0, 1, 0}), R"(5126, "count": 3, "type": "VEC3")"},
            {bytesOf<float>({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}) +
                 bytesOf<float>({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1}),
             R"(5126, "count": 2, "type": "MAT4")"},
            {bytesOf<float>({0, 1}), R"(5126, "count": 2, "type": "SCALAR")"},
            {bytesOf<float>({0, 0, 0, 1, 0, 0, half, half}), R"(5126, "count": 2, "type": "VEC4")"},
            {picture, R"(5121, "count": 1, "type": "SCALAR")"}};
        std::string data;
        std::vector<std::string> views;
        std::vector<std::string> accessors;
        for (const auto& [bytes, type] : arrays) {
            accessors.push_back(fmt::format(R"({{"bufferView": {}, "componentType": {}}})", views.size(), type));
            views.push_back(
                fmt::format(R"({{"buffer": 0, "byteOffset": {}, "byteLength": {}}})", data.size(), bytes.size()));
            data += bytes;
        }
        std::string json = R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1]}],
            "nodes": [{"name": "Arm", "mesh": 0, "skin": 0}, {"name": "Shoulder", "children": [2]},
                      {"name": "Elbow", "translation": [0, 1, 0], "rotation": [0, 0, 0.70710678, 0.70710678]}],
            "meshes": [{"extras": {"targetNames": ["Long"]}, "primitives": [{"material": 0,
                "attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}, "targets": [{"POSITION": 3}]}]}],
            "skins": [{"joints": [1, 2], "inverseBindMatrices": 4}],
            "animations": [{"name": "Wave", "samplers": [{"input": 5, "output": 6}],
                            "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}]}],
            "materials": [{"name": "Skin", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
            "textures": [{"source": 0}], "images": [{"bufferView": 7, "mimeType": "image/png"}], )" +
                           fmt::format(R"("accessors": [{}], "bufferViews": [{}], "buffers": [{{"byteLength": {}}}]}})",
                                       fmt::join(accessors, ","), fmt::join(views, ","), data.size());
        json.append(-json.size() % 4, ' ');
        data.append(-data.size() % 4, '\0');
        const auto size = [](std::size_t bytes) { return bytesOf({static_cast<std::uint32_t>(bytes)}); };
        return "glTF" + size(2) + size(28 + json.size() + data.size()) + size(json.size()) + "JSON" + json +
               size(data.size()) + std::string("BIN\0", 4) + data;
    }

    static void open(SceneProject& project, const std::string& name, std::string_view bytes,
                     std::string_view more = "") {
        const std::string importer = "ModelImporter:\n  meshes: {useFileScale: 1}\n" + std::string(more);
        const std::string path = project.add(name, bytes, 4, importer);
        project.store.invalidate(path);
        Result<scene::LoadedInput> loaded = scene::loadInput(path, project.store);
        if (!loaded)
            throw std::runtime_error(toString(loaded.error()));
        project.loaded = std::move(*loaded);
    }

    static bool hasCorner(SceneProject& project, const scene::Object& object, float time, glm::vec3 wanted) {
        const scene::Piece piece = scene::Geometry(project.loaded.scene, time, project.store).piecesOf(object).at(0);
        return std::ranges::any_of(piece.mesh->positions, [&](glm::vec3 position) {
            return glm::distance(glm::vec3(piece.matrix * glm::vec4(position, 1)), wanted) < 1e-3f;
        });
    }

private slots:
    void aSkinFollowsItsPoseItsShapesAndItsClip_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addRow("Arm.fbx") << QByteArray(fbxArm);
        QTest::addRow("Arm.glb") << QByteArray::fromStdString(glbArm());
        QTest::addRow("Arm.vrm") << QByteArray::fromStdString(glbArm());
    }

    void aSkinFollowsItsPoseItsShapesAndItsClip() {
        QFETCH(QByteArray, bytes);
        SceneProject project;
        open(project, std::string("Whole") + QTest::currentDataTag(), bytes.toStdString());
        QCOMPARE(project.messages(), "");
        scene::Object arm = project.object("Arm");
        const assets::MeshPtr mesh = project.store.mesh(arm.mesh, arm.part).value();
        QCOMPARE(mesh->submeshes.at(0).name, "Skin");
        QCOMPARE(mesh->shapes.at(0).name, "Long");
        const float half = std::sqrt(0.5f);
        QVERIFY(hasCorner(project, arm, 0, {0, 2, 0}) && hasCorner(project, arm, 0.5f, {half, 1 + half, 0}));
        QVERIFY(hasCorner(project, arm, 0.5f, {-1, 0, 0}));

        SHEEN_VERIFY_OK(scene::writeScene(project.loaded.scene, project.path("copy.json"), project.store));
        project.loaded = scene::loadInput(project.path("copy.json"), project.store).value();
        arm = project.object("Arm");
        QVERIFY(hasCorner(project, arm, 1.5f, {half, 1 + half, 0}));

        project.loaded.scene.objects.edit(0).animation.value().clip.clear();
        QVERIFY(hasCorner(project, arm, 0, {1, 1, 0}));
        arm.shapeWeights = {50};
        QVERIFY(hasCorner(project, arm, 0, {1.5, 1, 0}));
    }

    void theMetaFileCutsClips() {
        SceneProject project;
        open(project, "Whole.fbx", fbxArm,
             "  animations:\n    clipAnimations:\n    - {name: End, takeName: Wave, firstFrame: 15, lastFrame: 30}\n");
        QCOMPARE(project.object("Whole").animation.value().clip, "End");
        QVERIFY(hasCorner(project, project.object("Arm"), 0, {std::sqrt(0.5f), 1 + std::sqrt(0.5f), 0}));
    }

    void slotsAreFilledByRemappingThenByNameThenFromTheFile() {
        SceneProject project;
        open(project, "Whole.fbx", fbxArm);
        QCOMPARE(std::get<glm::vec4>(project.materialOf("Arm").values.at("_Color")), glm::vec4(1, 0.5, 0, 1));
        const std::string named = project.add("Materials/Skin.mat", unity::material(1, "{r: 0, g: 1, b: 0, a: 1}"), 5);
        open(project, "Whole.fbx", fbxArm);
        QCOMPARE(project.materialOf("Arm").origin, named);
        open(project, "Whole.fbx", fbxArm,
             "  externalObjects:\n  - first: {type: 'UnityEngine:Material', name: Skin}\n    second: " + blueMaterial);
        QCOMPARE(project.materialOf("Arm").origin, project.path("Assets/Blue.mat"));
        const std::string graph = project.add("Skin.shadergraph", GraphBuilder().text(), 6);
        open(project, "Whole.fbx", fbxArm,
             "  externalObjects:\n  - first: {type: 'UnityEngine:Material', name: Skin}\n    second: " +
                 unity::reference(6, -876546973899608171));
        QCOMPARE(project.materialOf("Arm").shader, graph);
    }

    void aPictureWithinTheModelIsUsed() {
        SceneProject project;
        open(project, "Whole.glb", glbArm());
        const auto& slot = std::get<assets::TextureSlot>(project.materialOf("Arm").values.at("_MainTex"));
        QCOMPARE(project.store.texture(slot.source, glsl::TextureShape::Flat).value()->layers[0].pixel(0, 0),
                 glm::vec4(0, 1, 0, 1));
    }

    void oldAndBinaryFbxFilesAreRead() {
        SceneProject project;
        open(project, "Old.fbx", oldFbxTriangle);
        QVERIFY(hasCorner(project, project.object("Old"), 0, {0.01, 0, 0.03}));
        // As in Unity, object space starts at the pivot.
        QVERIFY(isAt(project.placeOf("Old").position(), {-0.01, 0, 0}));
        open(project, "Binary.fbx", binaryFbxTriangle());
        QVERIFY(hasCorner(project, project.object("Binary"), 0, {-0.01, 0.02, 0.03}));
    }

    void objectSpaceIsTheNodesOwn() {
        SceneProject project;
        open(project, "Scaled.fbx",
             replaced(fbxTriangle(), "Version: 232",
                      "Properties70: {\nP: \"Lcl Scaling\", \"\", \"\", \"A\",100,100,100\n}"));
        const scene::Object& object = project.object("Scaled");
        QVERIFY(isAt(object.transform.scale, glm::vec3(100)));
        QVERIFY(isAt(project.store.mesh(object.mesh, object.part).value()->bounds.maximum, {0, 0.2, 0.3}));
    }
};

SHEEN_SUITE(ModelSceneTest);

} // namespace sheen::test

#include "model_scene_test.moc"
