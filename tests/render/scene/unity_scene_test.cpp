#include "render/assets/base/codes.h"
#include "render/scene/geometry.h"
#include "render/scene/scene_file.h"
#include "tests/render/scene/binary_scene_writer.h"
#include "tests/render/scene/unity_project.h"
#include "tests/support/registry.h"

#include <QImage>

#include <random>

namespace sheen::test {

class UnitySceneTest : public QObject {
    Q_OBJECT

    static std::string room() {
        return unity::drawn({.id = 10, .name = "房间", .x = 1, .scale = 2}, redMaterial) +
               unity::drawn({.id = 20, .name = "Chair", .father = 11, .x = 3, .layer = 5}, blueMaterial) +
               unity::entity({.id = 30, .name = "Hidden", .active = false}) +
               unity::drawn({.id = 40, .name = "Inside", .father = 31}, redMaterial) + unity::camera(50);
    }

    static std::string effectScript(std::string_view fields) {
        return unity::camera(50) +
               unity::component(114, 50, 3, fmt::format("m_Script: {}\n{}", unity::reference(5, 11500000), fields));
    }

    static void addEffectFiles(const SceneProject& project, std::string_view body) {
        project.add("Blur.shader",
                    R"(Shader "Hidden/Blur" { Properties { _MainTex ("", 2D) = "" {} _Size ("", Float) = 1
            _EdgeColor ("", Color) = (0, 0, 0, 1) } SubShader { Pass {} Pass {} } })",
                    4);
        project.add("Blur.cs", fmt::format("void OnRenderImage(RenderTexture src, RenderTexture dst) {{ {} }}", body),
                    5);
    }

private slots:
    void theHierarchyIsKeptInEveryFormOfTheFile_data() {
        const std::string text = unity::header + room();
        const QString unicode = QString::fromStdString(text);
        QTest::addColumn<QByteArray>("bytes");
        QTest::addRow("text") << unicode.toUtf8();
        QTest::addRow("CRLF and a BOM") << "\xEF\xBB\xBF" + unicode.toUtf8().replace("\n", "\r\n");
        QTest::addRow("UTF-16") << QByteArray(
            QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(unicode));
        QTest::addRow("binary") << QByteArray::fromStdString(BinarySceneWriter::convert(text));
    }

    void theHierarchyIsKeptInEveryFormOfTheFile() {
        QFETCH(QByteArray, bytes);
        SceneProject project;
        project.loaded = project.tryOpen(bytes.toStdString()).value();
        QCOMPARE(project.messages(), "");
        QVERIFY(isAt(project.placeOf("Chair").position(), {7, 0, 0}));
        QCOMPARE(project.object("Chair").layer, 5);
        QCOMPARE(project.object("Chair").mesh, "cube");
        QCOMPARE(project.materialOf("Chair").origin, project.path("Assets/Blue.mat"));
        QVERIFY(project.object("Inside").enabled && !project.placeOf("Inside").enabled);
        QCOMPARE(project.object("Inside").materials, project.object("房间").materials);
        QVERIFY(isAt(project.loaded.scene.camera.transform.position, {0, 0, -3}));
    }

    void itSurvivesBeingSavedAsASheenScene() {
        SceneProject project;
        const scene::Scene& scene = project.open(room());
        SHEEN_VERIFY_OK(scene::writeScene(scene, project.path("copy.json"), project.store));
        project.loaded = scene::loadInput(project.path("copy.json"), project.store).value();
        QCOMPARE(project.messages(), "");
        QVERIFY(isAt(project.placeOf("Chair").position(), {7, 0, 0}));
        QVERIFY(!project.object("Hidden").hasGeometry() && !project.placeOf("Inside").enabled);
        QCOMPARE(project.materialOf("Chair").origin, project.path("Assets/Blue.mat"));
    }

    void theMainCameraIsChosenAndTheOthersAreOffered() {
        SceneProject project;
        const scene::Scene& scene = project.open(
            unity::camera(10, "m_Depth: 5\northographic: 1", "Map", "Untagged") +
            unity::camera(20, "m_ClearFlags: 2\nm_BackGroundColor: {r: 0, g: 1, b: 0, a: 0}\nfield of view: 35\n"
                              "m_CullingMask:\n  m_Bits: 33\nm_RenderingPath: 3"));
        QCOMPARE(project.loaded.cameras.size(), 2u);
        QCOMPARE(scene.camera.fieldOfView, 35.0f);
        QCOMPARE(scene.camera.cullingMask, 33u);
        QVERIFY(!scene.camera.showsSky);
        QCOMPARE(scene.background, glm::vec3(0, 1, 0));
        QCOMPARE(scene.path, scene::RenderPath::Deferred);
        scene::useCamera(project.loaded.scene, project.loaded.cameras[0]);
        QVERIFY(scene.camera.orthographic && scene.path == scene::RenderPath::Forward);
    }

    void lightsProbesAndSettingsAreTaken() {
        SceneProject project;
        project.setSettings("ProjectSettings", "m_ActiveColorSpace: 1");
        project.setSettings("QualitySettings", "m_CurrentQuality: 1\nm_QualitySettings:\n- pixelLightCount: 0\n"
                                               "- pixelLightCount: 2\n  shadows: 1\n  shadowCascades: 2\n"
                                               "  shadowDistance: 40\n  anisotropicTextures: 1\n  antiAliasing: 0");
        const scene::Scene& scene =
            project.open(unity::record(104, 1,
                                       "m_Fog: 1\nm_FogMode: 1\nm_LinearFogEnd: 70\nm_AmbientMode: 3\n"
                                       "m_AmbientSkyColor: {r: 0.5, g: 0.25, b: 0, a: 1}") +
                         unity::camera(10) + unity::entity({.id = 20, .name = "Lamp", .x = 4}) +
                         unity::component(108, 20, 2,
                                          "m_Type: 2\nm_Range: 7\nm_Shadows:\n  m_Type: 2\nm_ColorTemperature: 3000\n"
                                          "m_UseColorTemperature: 1") +
                         unity::entity({.id = 30, .name = "Probe"}) +
                         unity::component(215, 30, 2, "m_Mode: 1\nm_BoxSize: {x: 2, y: 3, z: 4}\nm_BoxProjection: 1"));
        QCOMPARE(scene.colorSpace, scene::ColorSpace::Linear);
        QVERIFY(scene.pixelLightCount == 2 && scene.shadowCascades == 2 && scene.shadowDistance == 40);
        QVERIFY(scene.msaa == 1 && scene.anisotropy == scene::Anisotropy::PerTexture);
        QVERIFY(scene.fog.value().mode == scene::Fog::Mode::Linear && scene.fog.value().end == 70);
        QCOMPARE(scene.ambient.color, glm::vec3(0.5, 0.25, 0));
        const scene::Light& lamp = scene.lights[0];
        QVERIFY(lamp.type == scene::LightType::Point && lamp.range == 7 && lamp.transform.position.x == 4);
        QVERIFY(lamp.temperature == 3000 && lamp.shadows == scene::Shadows::Hard);
        QVERIFY(scene.probes[0].boxProjection && scene.probes[0].size == glm::vec3(2, 3, 4));
    }

    void aSpriteIsCutFromItsSheet() {
        SceneProject project;
        QImage sheet(8, 4, QImage::Format_RGB32);
        sheet.fill(Qt::white);
        const std::string path =
            project.add("Sheet.png", "", 4,
                        "TextureImporter:\n  spriteMode: 2\n  spritePixelsToUnits: 2\n  spriteSheet:\n    sprites:\n"
                        "    - name: Right\n      rect: {x: 4, y: 0, width: 4, height: 2}\n      alignment: 6\n      "
                        "internalID: 77\n");
        QVERIFY(sheet.save(QString::fromStdString(path)));
        project.open(unity::entity({.name = "Hero"}) +
                     unity::component(212, 10, 2,
                                      fmt::format("m_Sprite: {}\nm_FlipX: 1\nm_SortingOrder: 3\nm_Materials:\n- {}",
                                                  unity::reference(4, 77), redMaterial)));
        QCOMPARE(project.object("Hero").sortingOrder, 3);
        const assets::MeshPtr mesh =
            scene::Geometry(project.loaded.scene, 0, project.store).piecesOf(project.object("Hero")).at(0).mesh;
        QVERIFY(isAt(mesh->bounds.minimum, {-2, 0, 0}) && isAt(mesh->bounds.maximum, {0, 1, 0}));
        for (std::size_t vertex = 0; vertex < mesh->positions.size(); ++vertex)
            QCOMPARE(mesh->uvs[0][vertex],
                     glm::vec2(0.5f - mesh->positions[vertex].x / 4, mesh->positions[vertex].y / 2));
    }

    void meshesThatUnityStoredAreRead() {
        SceneProject project;
        project.add("Old.asset", unity::header + unity::storedTriangle(4300000, 8), 4);
        project.open(unity::drawn({.id = 10, .name = "Asset"}, redMaterial, unity::reference(4, 4300000)) +
                     unity::drawn({.id = 20, .name = "Within"}, redMaterial, "{fileID: 5}") +
                     unity::storedTriangle(5, 14));
        QCOMPARE(project.messages(), "");
        for (const char* name : {"Asset", "Within"}) {
            scene::Object object = project.object(name);
            object.shapeWeights = {50};
            const assets::MeshPtr mesh =
                scene::Geometry(project.loaded.scene, 0, project.store).piecesOf(object).at(0).mesh;
            QVERIFY(isAt(mesh->bounds.maximum, {2, 2.5, 0}));
            QCOMPARE(mesh->uvs[0], (std::vector<glm::vec2>{{0, 0}, {1, 0}, {0, 0.5}}));
        }
    }

    void aCamerasScriptBecomesAnEffectWithItsFields() {
        SceneProject project;
        addEffectFiles(project, R"(mat.SetFloat("_Size", spread); mat.SetMatrix("_Rays", Corners());
            // Graphics.Blit(src, dst, mat, 0);
            Graphics.Blit(src, a); Graphics.Blit(a, b, mat, 0); a = b; Graphics.Blit(a, b, mat, 1); Graphics.Blit(b, dst);)");
        const scene::Scene& scene = project.open(effectScript(
            "shader: " + unity::reference(4, 4800000) + "\nspread: 3\nedgeColor: {r: 1, g: 0, b: 0, a: 1}\nother: 2"));
        QVERIFY(scene.effects.size() == 1 && scene.effects[0].enabled);
        const assets::Material& effect = scene.materials[scene.effects[0].material];
        QVERIFY(effect.values == (assets::Values{{"_Size", 3.0f}, {"_EdgeColor", glm::vec4(1, 0, 0, 1)}}));
        QVERIFY(effect.blits == (std::vector<assets::Blit>{{0, "source", "step1"}, {1, "step1", "destination"}}));
        QVERIFY(project.messages().contains("without the values that Blur.cs works out for _Rays"));
    }

    void anEffectWhosePassesCannotBeToldIsLeftOff() {
        SceneProject project;
        addEffectFiles(project, "Draw(src, dst, mat, Choose());");
        QVERIFY(!project.open(effectScript("shader: " + unity::reference(4, 4800000))).effects[0].enabled);
        QVERIFY(project.messages().contains("the effect of Blur.cs"));
    }

    void whatCannotBeShownIsListedOnceByObject() {
        SceneProject project;
        project.addPrefab(4, unity::entity({.name = "Fire"}) + unity::component(198, 10, 2, "m_Enabled: 1") +
                                 unity::component(218, 10, 3, "m_Enabled: 1"));
        project.open(unity::drawn({.name = "Lost"}, unity::reference(7, 2100000)) + unity::instance(20, 4) +
                     unity::instance(30, 4) + unity::instance(40, 8) + unity::drawn({.id = 50, .name = "Kept"}));
        QCOMPARE(project.loaded.warnings.size(), 3u);
        QVERIFY(!hasErrors(project.loaded.warnings));
        QVERIFY(project.messages().contains(
            "P4.prefab:3:1: warning: 'Fire' is shown without a particle system; a terrain"));
        QVERIFY(
            project.messages().contains("Main.unity:3:1: warning: 'Lost' is shown without a material that is not in"));
        QVERIFY(project.messages().contains("a prefab that is not in the project"));
        QCOMPARE(project.object("Kept").mesh, "cube");
    }

    void damageIsLocatedAndTheRestOpens() {
        SceneProject project;
        const std::string good = unity::drawn({.name = "Kept"});
        const auto lineAfterGood = [&](int more) { return std::ranges::count(good, '\n') + 2 + more; };
        const std::pair<std::string, std::string> cases[] = {
            {unity::record(1, 20, "m_Name: [}"), fmt::format("Main.unity:{}:", lineAfterGood(3))},
            {unity::component(23, 70, 1, "m_Enabled: 1"),
             fmt::format("Main.unity:{}:1: error: the file is damaged or cut short", lineAfterGood(1))},
            {unity::entity({.id = 20, .name = "A", .father = 31}) +
                 unity::entity({.id = 30, .name = "B", .father = 21}),
             "this object is inside itself"}};
        for (const auto& [damage, message] : cases) {
            project.open(good + damage);
            QVERIFY2(project.messages().contains(QString::fromStdString(message)), qPrintable(project.messages()));
            QVERIFY(hasErrors(project.loaded.warnings) && project.object("Kept").hasGeometry());
        }
        SHEEN_VERIFY_FAILS(project.tryOpen(""), "Main.unity: error: the file holds no Unity objects");
        SHEEN_VERIFY_FAILS(project.tryOpen(good + "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> x\n"), "merge conflict");
    }

    void aSpoiltSceneOpensOrIsRefusedByName() {
        SceneProject project;
        std::mt19937 random(1);
        const std::string text = unity::header + room() + unity::storedTriangle(5, 14) +
                                 unity::drawn({.id = 60, .name = "Stored"}, redMaterial, "{fileID: 5}");
        for (const std::string& whole : {text, BinarySceneWriter::convert(unity::header + room())}) {
            for (int round = 0; round < 40; ++round) {
                std::string bytes = whole;
                for (int change = 0; change < 4; ++change)
                    bytes[random() % bytes.size()] = "19-:{\n\xff"[random() % 7];
                const Result<scene::LoadedInput> loaded = project.tryOpen(bytes);
                QVERIFY(loaded ? loaded->scene.objects.size() <= 6
                               : loaded.error().location.file == project.path("Assets/Main.unity"));
            }
        }
    }

    void openingReportsProgressAndCanBeStopped() {
        SceneProject project;
        std::vector<float> heard;
        SHEEN_VERIFY_OK(project.tryOpen(room(), {.progress = [&](float done) { heard.push_back(done); }}));
        QVERIFY(std::ranges::is_sorted(heard) && heard.front() < 0.1f && heard.back() > 0.9f);

        std::stop_source stop;
        int calls = 0;
        const auto stopped = project.tryOpen(room(), {.stop = stop.get_token(), .progress = [&](float) {
                                                          ++calls;
                                                          stop.request_stop();
                                                      }});
        QVERIFY(!stopped && stopped.error().code == code::cancelled && calls == 1);
    }
};

SHEEN_SUITE(UnitySceneTest);

} // namespace sheen::test

#include "unity_scene_test.moc"
