#include "render/scene/unity/project_rendering.h"
#include "tests/render/scene/binary_scene_writer.h"
#include "tests/render/scene/universal_project.h"
#include "tests/support/registry.h"

#include <QFile>

namespace sheen::test {

class UniversalImportTest : public QObject {
    Q_OBJECT

    static scene::ProjectRendering renderingOf(SceneProject& project) {
        return scene::renderingOfProjectAround(project.path("Assets/Red.mat"), project.store);
    }

    static std::string shaderNameOf(SceneProject& project, const assets::Material& material) {
        return project.store.shaders().load(material.shader)->name;
    }

    static std::string shaderOfModel(SceneProject& project) {
        const scene::Table<assets::Material>& materials = project.loaded.scene.materials;
        const auto clay = std::ranges::find(materials, "Clay", &assets::Material::name);
        return clay == materials.end() ? "" : shaderNameOf(project, *clay);
    }

    static std::string modelInstance(const SceneProject& project) {
        project.add("Tile.obj", "o Face\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl Clay\nf 1 2 3\n", 7);
        return unity::instance(90, 7);
    }

    static inline const std::string lit = "Universal Render Pipeline/Lit";
    static inline const std::string defaultLit = "{fileID: 2100000, guid: 31321ba15b8f8eb4c954353edc038b1d, type: 2}";

private slots:
    void theSettingsChooseThePipeline_data() {
        const auto level = [](const std::string& asset) {
            return QString::fromStdString("m_CurrentQuality: 1\nm_QualitySettings:\n- customRenderPipeline: " +
                                          urp::asset(20) + "\n- customRenderPipeline: " + asset);
        };
        const auto usual = [](const std::string& asset) {
            return QString::fromStdString("m_CustomRenderPipeline: " + asset);
        };
        const std::string none = "{fileID: 0}";
        QTest::addColumn<QString>("graphics");
        QTest::addColumn<QString>("quality");
        QTest::addColumn<bool>("listsPackage");
        QTest::addColumn<QString>("pipeline");
        QTest::addColumn<QString>("message");
        QTest::addRow("no settings") << ""
                                     << "" << true << ""
                                     << "";
        QTest::addRow("an old project") << "m_Other: 1"
                                        << "" << false << "built-in"
                                        << "";
        QTest::addRow("none named") << usual(none) << level(none) << true << "built-in"
                                    << "";
        QTest::addRow("the default") << usual(urp::asset(20)) << level(none) << false << "urp"
                                     << "";
        QTest::addRow("the level's") << usual(urp::asset(30)) << level(urp::asset(20)) << false << "urp"
                                     << "";
        QTest::addRow("the level's is gone") << usual(urp::asset(20)) << level(urp::asset(31)) << false << "urp"
                                             << "";
        QTest::addRow("another") << usual(urp::asset(20)) << level(urp::asset(30)) << true << ""
                                 << "Hd.asset:3:1: note";
        QTest::addRow("missing") << usual(urp::asset(31)) << "" << false << ""
                                 << "GraphicsSettings.asset: warning";
        QTest::addRow("missing, with the package") << usual(none) << level(urp::asset(31)) << true << "urp"
                                                   << "QualitySettings.asset: warning";
        QTest::addRow("damaged") << usual(urp::asset(32)) << "" << true << "urp"
                                 << "Bad.asset (this is not valid YAML";
    }

    void theSettingsChooseThePipeline() {
        QFETCH(QString, graphics);
        QFETCH(QString, quality);
        QFETCH(bool, listsPackage);
        QFETCH(QString, pipeline);
        QFETCH(QString, message);
        UniversalProject project;
        project.add("Hd.asset", unity::header + unity::record(114, 11400000, "m_RenderPipelineSettings: {a: 1}"), 30);
        project.add("Bad.asset", unity::header + unity::record(114, 11400000, "m_MSAA: {]"), 32);
        QFile::remove(QString::fromStdString(project.path("ProjectSettings/GraphicsSettings.asset")));
        if (!graphics.isEmpty())
            project.setSettings("GraphicsSettings", graphics.toStdString());
        if (!quality.isEmpty())
            project.setSettings("QualitySettings", quality.toStdString());
        if (listsPackage)
            project.write("Packages/manifest.json",
                          R"({"dependencies": {"com.unity.render-pipelines.universal": "14.0.7"}})");

        const scene::Scene& scene = project.open(unity::camera(10));
        QCOMPARE(!scene.pipeline ? "" : scene.isUniversal() ? "urp" : "built-in", pipeline);
        QCOMPARE(scene.urp.has_value(), scene.isUniversal());
        QVERIFY(renderingOf(project).pipeline == scene.pipeline);
        QVERIFY2(message.isEmpty() ? project.messages().isEmpty() : project.messages().contains(message),
                 qPrintable(project.messages()));
    }

    void aProjectIsReadOnceAndAgainAfterAChange() {
        UniversalProject project;
        const std::string renderer = project.setRenderer(0, "m_OpaqueLayerMask: {m_Bits: 2}");
        const std::string asset = project.setAsset("m_AdditionalLightsPerObjectLimit: 3");
        QCOMPARE(renderingOf(project).urp.value().lightsPerObject, 3);
        QCOMPARE(renderingOf(project).urp.value().opaqueLayers, scene::allLayers);
        for (const std::string& file : {asset, renderer, project.path("ProjectSettings/GraphicsSettings.asset"),
                                        project.path("ProjectSettings/QualitySettings.asset")})
            QCOMPARE(std::ranges::count(project.store.dependencies(), file), 1);

        project.setAsset("m_AdditionalLightsPerObjectLimit: 5");
        QCOMPARE(
            scene::renderingOfProjectAround(project.path("Assets/Blue.mat"), project.store).urp.value().lightsPerObject,
            3);
        project.store.invalidate(asset);
        QCOMPARE(renderingOf(project).urp.value().lightsPerObject, 5);
    }

    void whatIsInNoProjectSaysNothing() {
        const ScratchFolder folder;
        assets::AssetStore store;
        for (const std::string& file :
             {folder.path("a.shader"), std::string(":/shaders/a.shader"), std::string("preset:toon"), std::string()})
            QVERIFY(!scene::renderingOfProjectAround(file, store).pipeline);
        QVERIFY(store.dependencies().empty());
    }

    void theAssetTakesThePlaceOfTheQualityLevel() {
        UniversalProject project;
        project.setSettings(
            "QualitySettings",
            "m_QualitySettings:\n- shadows: 0\n  shadowDistance: 7\n  antiAliasing: 8\n  softParticles: 1");
        project.setAsset(
            "m_RequireDepthTexture: 1\nm_RequireOpaqueTexture: 1\nm_OpaqueDownsampling: 3\nm_SupportsHDR: 1\n"
            "m_MSAA: 2\nm_MainLightShadowmapResolution: 1024\nm_AdditionalLightsRenderingMode: 2\n"
            "m_AdditionalLightsPerObjectLimit: 3\nm_AdditionalLightShadowsSupported: 0\n"
            "m_AdditionalLightsShadowmapResolution: 512\nm_ReflectionProbeBoxProjection: 1\n"
            "m_ShadowDistance: 30\nm_ShadowCascadeCount: 3\nm_ShadowCascades: 1\nm_Cascade3Split: {x: 0.2, y: 0.5}\n"
            "m_CascadeBorder: 0.4\nm_ShadowDepthBias: 0.5\nm_ShadowNormalBias: 2\nm_SoftShadowsSupported: 0\n"
            "m_SoftShadowQuality: 3\nm_SupportsLightCookies: 0\nm_AdditionalLightsCookieFormat: 3");
        project.setRenderer(0, "m_OpaqueLayerMask: {m_Bits: 5}\nm_TransparentLayerMask: {m_Bits: "
                               "4294967294}\nm_ShadowTransparentReceive: 0");
        const scene::Scene& scene =
            project.open(urp::camera(10, "m_RendererIndex: -1", "Camera", "m_HDR: 1\nm_RenderingPath: 3") +
                         unity::entity({.id = 20}) + unity::component(108, 20, 2, "m_Shadows: {m_Type: 2}"));
        QCOMPARE(project.messages(), "");
        QVERIFY((project.settings() == scene::Universal{.additionalLights = scene::AdditionalLights::PerVertex,
                                                        .lightsPerObject = 3,
                                                        .cookies = false,
                                                        .additionalShadows = false,
                                                        .softShadows = false,
                                                        .softShadowQuality = 3,
                                                        .transparentShadows = false,
                                                        .mainShadowSize = 1024,
                                                        .additionalShadowSize = 512,
                                                        .depthBias = 0.5f,
                                                        .normalBias = 2,
                                                        .cascadeBorder = 0.4f,
                                                        .opaqueDownsampling = 4,
                                                        .opaqueLayers = 5,
                                                        .transparentLayers = -2}));
        QVERIFY(scene.hdr && scene.msaa == 2 && scene.path == scene::RenderPath::Forward &&
                scene.globalKeywords.empty());
        QVERIFY(scene.shadowDistance == 30 && scene.shadowCascades == 3 && isAt(scene.cascadeSplits, {0.2f, 0.5f, 0}));
        QVERIFY(scene.lights[0].shadows == scene::Shadows::Soft);
    }

    void aScriptMayChooseTheScenesAsset() {
        UniversalProject project;
        project.add("Far.asset",
                    urp::assetWith(urp::scripted(urp::assetScript, "m_ShadowDistance: 90"), "m_RendererDataList", {}),
                    30);
        const auto distanceWith = [&](std::string_view code, bool isActive = true) {
            project.add("Switch.cs", code, 5);
            return project
                .open(unity::camera(10) + unity::entity({.id = 20, .active = isActive}) +
                      unity::component(114, 20, 2, urp::scripted(unity::guid(5), "wanted: " + urp::asset(30))))
                .shadowDistance;
        };
        const std::string setsDefault = "void OnEnable() { GraphicsSettings.defaultRenderPipeline = wanted; }";
        QCOMPARE(distanceWith(setsDefault), 90.0f);
        QCOMPARE(distanceWith(setsDefault, false), 50.0f);
        QCOMPARE(distanceWith("void OnClick() { QualitySettings.renderPipeline = wanted; }"), 50.0f);
        project.setSettings("QualitySettings", "m_QualitySettings:\n- customRenderPipeline: " + urp::asset(20));
        QCOMPARE(distanceWith(setsDefault), 50.0f);
        QCOMPARE(distanceWith("void Awake() { QualitySettings.renderPipeline = wanted; }"), 90.0f);
    }

    void anOldAssetHasItsOwnFields() {
        UniversalProject project;
        project.setAsset(
            "m_ShadowCascades: 2\nm_SupportsHDR: 0\nm_MainLightShadowmapResolution: 3\nm_ShadowDepthBias: 1e9");
        const scene::Scene& scene = project.open(urp::camera(10, "m_Version: 2"));
        QVERIFY(scene.shadowCascades == 4 && !scene.hdr && !project.settings().cookies &&
                !project.settings().boxProjection);
        QVERIFY(project.settings().mainShadowSize == 256 && project.settings().depthBias == 10);
    }

    void eachCameraHasItsOwnRenderer_data() {
        QTest::addColumn<bool>("isBinary");
        QTest::addRow("text") << false;
        QTest::addRow("binary") << true;
    }

    void eachCameraHasItsOwnRenderer() {
        QFETCH(bool, isBinary);
        UniversalProject project;
        project.setAsset(
            "m_RequireDepthTexture: 1\nm_RequireOpaqueTexture: 0\nm_AdditionalLightsRenderingMode: 0\nm_MSAA: 4");
        const auto data = [](int type, int renderer, bool shadows, int depth, int opaque) {
            return fmt::format("m_CameraType: {}\nm_RendererIndex: {}\nm_RenderShadows: {:d}\n"
                               "m_RequiresDepthTextureOption: {}\nm_RequiresOpaqueTextureOption: {}",
                               type, renderer, shadows, depth, opaque);
        };
        const std::string text = unity::header +
                                 urp::camera(10, data(1, 9, true, 2, 2), "Overlay", "m_Depth: 5\nm_AllowMSAA: 1") +
                                 urp::camera(20, data(0, 1, false, 0, 1), "Base", "m_Depth: 0\nm_AllowMSAA: 0");
        project.loaded = project.tryOpen(isBinary ? BinarySceneWriter::convert(text) : text).value();
        const scene::Universal& urp = project.settings();
        QCOMPARE(project.loaded.cameras.at(project.loaded.camera.value()).name, "Base");
        QVERIFY(urp.path == scene::UniversalPath::ForwardPlus &&
                urp.additionalLights == scene::AdditionalLights::PerPixel);
        QVERIFY(!urp.mainLightShadows && !urp.depthTexture && urp.opaqueTexture && project.loaded.scene.msaa == 1);

        scene::useCamera(project.loaded.scene, project.loaded.cameras[0]);
        QVERIFY(urp.path == scene::UniversalPath::Forward && urp.additionalLights == scene::AdditionalLights::Off);
        QVERIFY(urp.mainLightShadows && urp.depthTexture && !urp.opaqueTexture && project.loaded.scene.msaa == 4);
    }

    void aLightTakesItsAdditionalDataOnlyUnderUrp() {
        const std::string lamp =
            unity::entity({.id = 10, .name = "Lamp"}) +
            unity::component(108, 10, 2,
                             "m_Type: 0\nm_InnerSpotAngle: 12\nm_CookieSize: 10\nm_UseColorTemperature: "
                             "1\nm_ColorTemperature: 3000") +
            unity::component(
                114, 10, 3,
                urp::scripted(
                    urp::lightScript,
                    "m_UsePipelineSettings: 0\nm_LightCookieSize: {x: 2, y: 3}\nm_LightCookieOffset: {x: 4, y: 5}"));
        UniversalProject project;
        project.addPrefab(6, lamp);
        const scene::Light light =
            project.open(unity::instance(90, 6, unity::modification(13, "m_LightCookieSize.y", "6"))).lights[0];
        QCOMPARE(project.messages(), "");
        QVERIFY(light.innerSpotAngle == 12 && !light.usesPipelineBias && light.temperature == 3000);
        QVERIFY(light.cookieSize * light.cookieScale == glm::vec2(2, 6) && light.cookieOffset == glm::vec2(4, 5));

        project.setSettings("GraphicsSettings", "m_CustomRenderPipeline: {fileID: 0}");
        const scene::Light plain = project.open(lamp).lights[0];
        QVERIFY(plain.innerSpotAngle == -1 && plain.usesPipelineBias && plain.cookieSize == 10);
    }

    void materialsWithNoFileAreUrps() {
        UniversalProject project;
        project.add("Broken.mat", unity::material(77, "{r: 1}"), 8);
        project.open(unity::drawn({.id = 10, .name = "Default"}, defaultLit) +
                     unity::drawn({.id = 20, .name = "Lost"}, unity::reference(78, 2100000)) +
                     unity::drawn({.id = 30, .name = "Broken"}, unity::reference(8, 2100000)) + modelInstance(project));
        for (const char* name : {"Default", "Lost"})
            QCOMPARE(shaderNameOf(project, project.materialOf(name)), lit);
        QCOMPARE(shaderOfModel(project), lit);
        QVERIFY(project.materialOf("Broken").shader.ends_with("Error.shader"));
        QVERIFY(project.messages().contains("'Lost' is shown without a material") &&
                !project.messages().contains("'Default'"));

        project.loaded = scene::loadInput(project.path("Assets/Tile.obj"), project.store).value();
        QVERIFY(project.loaded.scene.isUniversal() && !project.settings().depthTexture);
        QCOMPARE(shaderOfModel(project), lit);
    }

    void withoutSettingsTheShadersDecide() {
        SceneProject project;
        QVERIFY(!project.open(modelInstance(project)).pipeline);
        QCOMPARE(shaderOfModel(project), "Standard");
        QVERIFY(
            project
                .open(modelInstance(project) + unity::drawn({.id = 10}, defaultLit) + urp::camera(20, "m_Version: 2"))
                .isUniversal());
        QCOMPARE(shaderOfModel(project), lit);
        QCOMPARE(project.messages(), "");
    }

    void whatCannotBeShownIsListed() {
        UniversalProject project;
        project.setRenderer(0, "m_LightBlendStyles: []");
        project.add("Renderer1.asset", "<<<<<<< ours\n=======\n>>>>>>> theirs\n", 22);
        project.add("Blur.cs", "void OnRenderImage(RenderTexture a, RenderTexture b) { Graphics.Blit(a, b, m); }", 5);
        const scene::Scene& scene =
            project.open(urp::camera(10, "m_Cameras:\n- {fileID: 22}") + urp::camera(20, "m_RendererIndex: 1") +
                         unity::component(114, 10, 4, urp::scripted(unity::guid(5), "m: " + redMaterial)));
        QVERIFY(scene.effects.empty());
        for (const char* words :
             {"Renderer0.asset:3:1: note: 'Renderer' is shown without the 2D Renderer's",
              "Pipeline.asset:3:1: warning: default settings stand in for a renderer in Renderer1.asset",
              "its overlay cameras; the script Blur.cs"})
            QVERIFY2(project.messages().count(words) == 1, qPrintable(project.messages()));
    }
};

SHEEN_SUITE(UniversalImportTest);

} // namespace sheen::test

#include "universal_import_test.moc"
