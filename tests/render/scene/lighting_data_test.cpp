#include "render/assets/texture/image_file.h"
#include "render/scene/baking.h"
#include "render/scene/scene_file.h"
#include "tests/render/pipeline/baked_stage.h"
#include "tests/render/scene/unity_project.h"

namespace sheen::test {

class LightingDataTest : public QObject {
    Q_OBJECT

    static constexpr glm::vec3 leftLight{0.25f, 0.5f, 2};
    static constexpr glm::vec3 rightLight{0.5f, 0.125f, 0};

    /// Light that is the same from all sides, and only red.
    static std::string harmonics(float red, const std::string& indent) {
        std::string text;
        for (int term = 0; term < 27; ++term)
            text += fmt::format("{}sh[{:2}]: {}", term == 0 ? "" : "\n" + indent, term, term == 0 ? red : 0);
        return text;
    }

    static std::string staticDrawn(const unity::Entity& of, std::string_view mesh = unity::quadMesh) {
        std::string text = unity::drawn(of, unity::defaultMaterial, mesh);
        return text.insert(text.find("m_Layer"), "m_StaticEditorFlags: 4294967295\n  ");
    }

    static std::string settings(std::string_view more = "m_GIWorkflowMode: 1") {
        return unity::record(157, 3, fmt::format("m_LightingDataAsset: {}\n{}", unity::reference(7, 112000000), more));
    }

    static std::string bakedSun() {
        return unity::entity({.id = 60, .name = "Sun"}) + unity::component(108, 60, 2, "m_Type: 1\nm_Lightmapping: 2");
    }

    /// Its lightmap has two halves. The left is for the renderer 13, and the right for that of the instance 500.
    /// Its probes span a tetrahedron in which red is x / 10.
    struct BakedProject : SceneProject {
        BakedProject() {
            setSettings("ProjectSettings", "m_ActiveColorSpace: 1");
            assets::Image lightmap = assets::Image::blank(8, 8, assets::PixelFormat::Rgba32F);
            for (int texel = 0; texel < 64; ++texel)
                lightmap.setPixel(texel % 8, texel / 8, glm::vec4(texel % 8 < 4 ? leftLight : rightLight, 1));
            QVERIFY(assets::writeImage(lightmap, add("Lightmap.exr", "", 8)));
            std::string probes = "m_Data:\n  m_Tetrahedralization:\n    m_Tetrahedra:\n"
                                 "    - {\"indices[0]\": 0, \"indices[1]\": 1, \"indices[2]\": 2, \"indices[3]\": 3}\n"
                                 "    - {\"indices[0]\": 0, \"indices[1]\": 1, \"indices[2]\": 2, \"indices[3]\": -1}\n"
                                 "  m_Positions:\n  - {x: 0, y: -9, z: -9}\n  - {x: 0, y: 9, z: -9}\n"
                                 "  - {x: 0, y: 0, z: 9}\n  - {x: 10, y: 0, z: 0}\nm_BakedCoefficients:";
            for (const float red : {0.0f, 0.0f, 0.0f, 1.0f})
                probes += "\n- " + harmonics(red, "  ");
            add("LightingData.asset",
                unity::header + unity::record(258, 25800002, probes) +
                    unity::record(1120, 112000000,
                                  "m_Lightmaps:\n- m_Lightmap: " + unity::reference(8, 2800000) +
                                      "\nm_BakedAmbientProbeInLinear:\n  " + harmonics(0.75f, "  ") +
                                      "\nm_LightmappedRendererData:\n"
                                      "- {lightmapIndex: 0, lightmapST: {x: 0.25, y: 1, z: 0.125, w: 0}}\n"
                                      "- {lightmapIndex: 0, lightmapST: {x: 0.25, y: 1, z: 0.625, w: 0}}\n"
                                      "m_LightmappedRendererDataIDs:\n- {targetObject: 13, targetPrefab: 0}\n"
                                      "- {targetObject: 13, targetPrefab: 500}"),
                7);
            addPrefab(20, staticDrawn({.id = 10, .name = "Right", .x = 1}));
        }

        /// The baked light at that place on the x axis.
        glm::vec3 lightAt(float x) {
            scene::Scene scene = loaded.scene;
            scene.camera = {.transform = {.position = {x, 0, -3}}};
            const pipeline::RenderOptions options{
                .width = 33, .height = 33, .floatOutput = true, .showsBakedLight = true};
            return renderer->render(scene, options).value().image.pixel(16, 16);
        }

        std::unique_ptr<pipeline::Renderer> renderer = pipeline::Renderer::open(store).value();
    };

private slots:
    void aSceneAndItsPrefabsUseTheirOwnLightmapsAndProbes() {
        BakedProject project;
        project.open(settings() + staticDrawn({.id = 10, .name = "Left", .x = -1}) + unity::instance(500, 20) +
                     bakedSun() +
                     unity::drawn({.id = 30, .name = "Inside", .x = 4}, unity::defaultMaterial, unity::quadMesh) +
                     unity::drawn({.id = 40, .name = "Outside", .x = 30}, unity::defaultMaterial, unity::quadMesh));
        QCOMPARE(project.messages(), "");
        QVERIFY(!scene::needsBake(project.loaded.scene));
        const auto verify = [&] {
            COMPARE_LIGHT(project.lightAt(-1), leftLight);
            COMPARE_LIGHT(project.lightAt(1), rightLight);
            COMPARE_LIGHT(project.lightAt(4), {0.4f, 0, 0});
            COMPARE_LIGHT(project.lightAt(30), {1, 0, 0});
        };
        verify();

        const std::string saved = project.path("Saved.json");
        QVERIFY(scene::writeScene(project.loaded.scene, saved, project.store));
        project.loaded = scene::loadInput(saved, project.store).value();
        verify();

        project.loaded.scene.baking.usesUnity = false;
        COMPARE_LIGHT(project.lightAt(-1), glm::vec3(1));
    }

    void theAmbientLightIsTheOneThatWasBaked() {
        BakedProject project;
        scene::Scene& scene = project.open(settings() + unity::drawn({.id = 10, .name = "Box"}));
        scene.objects.edit(0).usesLightProbes = false;
        scene.ambient.mode = scene::Ambient::Mode::Sky;
        COMPARE_LIGHT(project.lightAt(0), {0.75f, 0, 0});
    }

    void sheenBakesAMeshWhoseUvsAreNotUnitys() {
        BakedProject project;
        project.open(settings() + unity::instance(500, 20) + bakedSun() +
                     staticDrawn({.id = 10, .name = "Ball", .x = -1},
                                 "{fileID: 10207, guid: 0000000000000000e000000000000000, type: 0}"));
        QVERIFY2(project.messages().contains("Main.unity:3:1: note: Sheen bakes the light of 'Ball'"),
                 qPrintable(project.messages()));
        COMPARE_LIGHT(project.lightAt(-1), glm::vec3(1));
        COMPARE_LIGHT(project.lightAt(1), rightLight);
    }

    void sheenBakesAndSaysWhy_data() {
        QTest::addColumn<QString>("spoilt");
        QTest::addColumn<QString>("bytes");
        QTest::addColumn<int>("workflow");
        QTest::addColumn<QString>("why");
        QTest::addRow("automatic") << ""
                                   << "" << 0 << "automatically";
        QTest::addRow("no data") << "LightingData.asset.meta"
                                 << "guid: 1" << 1 << "lighting data is not in the project";
        QTest::addRow("other data") << "LightingData.asset" << unity::header << 1 << "LightingData.asset: ";
        QTest::addRow("no lightmap") << "Lightmap.exr.meta"
                                     << "guid: 1" << 1 << "lightmaps is not in the project";
        QTest::addRow("damaged lightmap") << "Lightmap.exr"
                                          << "junk" << 1 << "Lightmap.exr: ";
    }
    void sheenBakesAndSaysWhy() {
        QFETCH(QString, spoilt);
        QFETCH(QString, bytes);
        QFETCH(int, workflow);
        QFETCH(QString, why);
        BakedProject project;
        if (!spoilt.isEmpty())
            project.write("Assets/" + spoilt.toStdString(), bytes.toStdString());
        project.open(settings(fmt::format("m_GIWorkflowMode: {}", workflow)) + staticDrawn({.id = 10, .name = "Wall"}) +
                     bakedSun());
        QVERIFY2(project.messages().contains("note: Sheen bakes") && project.messages().contains(why),
                 qPrintable(project.messages()));
        COMPARE_LIGHT(project.lightAt(0), glm::vec3(1));
    }

    void aSceneThatWasNeverBakedIsBakedOnlyForABakedLight() {
        SceneProject project;
        const std::string start = unity::record(157, 3, "m_GIWorkflowMode: 1") +
                                  staticDrawn({.id = 10, .name = "Wall"}) + unity::entity({.id = 60, .name = "Lamp"});
        QVERIFY(!scene::needsBake(project.open(start + unity::component(108, 60, 2, "m_Type: 1\nm_Lightmapping: 1"))));
        QCOMPARE(project.messages(), "");
        const scene::Scene& scene =
            project.open(start + unity::component(108, 60, 2, "m_Type: 3\nm_AreaSize: {x: 2, y: 3}"));
        QVERIFY(scene::needsBake(scene));
        QVERIFY(scene.lights[0].type == scene::LightType::Area && scene.lights[0].size == glm::vec2(2, 3));
    }

    void settingsComeFromTheSceneOrItsLightingAsset() {
        SceneProject project;
        const std::string own =
            "m_GIWorkflowMode: 0\nm_LightmapEditorSettings: {m_BakeResolution: 7, m_PVRBounces: 1, m_MixedBakeMode: 1}";
        const scene::Baking& baking = project.open(unity::record(157, 3, own)).baking;
        QVERIFY(baking.resolution == 7 && baking.bounces == 1 && baking.subtractive && !baking.lightProbes);
        project.add("Main.lighting",
                    unity::header + unity::record(850595691, 48, "m_BakeResolution: 9\nm_LightmapsBakeMode: 0"), 9);
        project.open(unity::record(157, 3, own + "\nm_LightingSettings: " + unity::reference(9, 48)) +
                     unity::entity({.id = 10, .name = "Probes"}) + unity::component(220, 10, 2, "m_Enabled: 1"));
        QVERIFY(baking.resolution == 9 && !baking.directional && !baking.subtractive && baking.lightProbes);
    }

    void onlyChangesToWhatWasBakedOutdateUnitysLightmaps() {
        BakedProject project;
        const scene::Scene before = project.open(settings() + unity::entity({.id = 30, .name = "House"}) +
                                                 staticDrawn({.id = 10, .name = "Wall", .father = 31}) +
                                                 unity::drawn({.id = 40, .name = "Cat"}) + bakedSun());
        const auto outdates = [&](const std::function<void(scene::Scene&)>& change) {
            scene::Scene after = before;
            change(after);
            return scene::changesBakedLight(after, scene::changesBetween(before, after));
        };
        const auto move = [&](std::string_view name) {
            return [index = static_cast<int>(std::distance(
                        before.objects.begin(), std::ranges::find(before.objects, name, &scene::Object::name)))](
                       scene::Scene& scene) { scene.objects.edit(index).transform.position.y = 1; };
        };
        QVERIFY(outdates(move("Wall")));
        QVERIFY(outdates(move("House")));
        QVERIFY(!outdates(move("Cat")));
        QVERIFY(outdates([](scene::Scene& scene) { scene.lights.edit(0).intensity = 2; }));
        QVERIFY(!outdates([](scene::Scene& scene) { scene.lights.edit(0).name = "Moon"; }));
        QVERIFY(outdates([](scene::Scene& scene) { scene.ambient.intensity = 2; }));
        QVERIFY(!outdates([](scene::Scene& scene) { scene.materials.edit(0).values["_Metallic"] = 1.0f; }));
    }
};

SHEEN_SUITE(LightingDataTest);

} // namespace sheen::test

#include "lighting_data_test.moc"
