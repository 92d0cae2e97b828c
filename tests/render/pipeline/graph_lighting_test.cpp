#include "render/scene/default_scenes.h"
#include "tests/render/pipeline/target_stage.h"

namespace sheen::test {

class GraphLightingTest : public QObject {
    Q_OBJECT

    static constexpr const char* paint = "o.baseColor = float3(0.8, 0.4, 0.2); o.metallic = 0.3; o.smoothness = 0.6;";
    static constexpr float closeEnough = 0.01f;

    /// Lit or Standard, with the values of `paint`.
    static assets::Material stockPaint(TargetStage& stage, const std::string& name = "Lit") {
        assets::Material material =
            stage.isBuiltIn ? scene::builtinMaterial("Standard", stage.store) : stage.stock(name, orangePaint);
        material.values["_Color"] = glm::vec4(encodedAsSrgb(orangePaint), 1);
        material.values["_Metallic"] = stage.isBuiltIn ? encodedAsSrgb(glm::vec3(0.3f)).r : 0.3f;
        material.values[stage.isBuiltIn ? "_Glossiness" : "_Smoothness"] = 0.6f;
        return material;
    }

    /// A ball before a wall, under the sun and ambient light.
    static void furnish(TargetStage& stage, const assets::Material& material) {
        stage.addQuad(material, 4, {0, 0, 1});
        stage.addQuad(material, 1).mesh = "sphere";
        stage.addSun(35).shadows = scene::Shadows::Soft;
        stage.scene.shadowDistance = 8;
        stage.scene.shadowResolution = scene::ShadowResolution::Low;
        stage.scene.ambient = {.color = glm::vec3(0.3f)};
    }

    static float changeWith(TargetStage& stage, const assets::Material& material) {
        const assets::Image before = stage.render().image;
        for (std::size_t index = 0; index < stage.scene.objects.size(); ++index)
            materialOfObject(stage.scene, index) = material;
        stage.render();
        return stage.distanceFrom(before);
    }

    /// A sun from the left, and a wall that shows at (1, 0) the shadow of a small quad at (0, 0, -1).
    static float sunlightBehind(TargetStage& stage, const assets::Material& caster) {
        stage.scene.objects.clear();
        stage.scene.lights.clear();
        stage.addQuad(stage.target({"Lit", "o.baseColor = 1; o.smoothness = 0;"}), 4);
        stage.addQuad(caster, 0.5f, {0, 0, -1});
        stage.addSun(45).shadows = scene::Shadows::Hard;
        stage.scene.shadowDistance = 8;
        stage.scene.shadowResolution = scene::ShadowResolution::Low;
        stage.render();
        return stage.at(1, 0).r / stage.at(-1, 0).r;
    }

private Q_SLOTS:
    void litIsTheStockShader_data() {
        QTest::addColumn<bool>("isBuiltIn");
        QTest::addColumn<bool>("takesOtherPath");
        QTest::newRow("Forward") << false << false;
        QTest::newRow("Forward+") << false << true;
        QTest::newRow("built-in forward") << true << false;
        QTest::newRow("built-in deferred") << true << true;
    }
    void litIsTheStockShader() {
        QFETCH(bool, isBuiltIn);
        QFETCH(bool, takesOtherPath);
        TargetStage stage(isBuiltIn);
        if (takesOtherPath) {
            stage.urp.path = scene::UniversalPath::ForwardPlus;
            stage.scene.path = isBuiltIn ? scene::RenderPath::Deferred : scene::RenderPath::Forward;
        }
        furnish(stage, stockPaint(stage));
        stage.addLamp(scene::LightType::Spot, {0.5f, 0.3f, -2}, 8).shadows = scene::Shadows::Hard;
        stage.addLamp(scene::LightType::Point, {-1, -1, -0.5f}, 4).importance = scene::LightImportance::NotImportant;
        stage.scene.fog = scene::Fog{.end = 12};
        QVERIFY(changeWith(stage, stage.target({"Lit", paint})) < closeEnough);
        QVERIFY(stage.at(0, 0).r > 0.3f);
    }

    void theSpecularWorkflowTheCoatAndGlassAreTheStockShaders() {
        TargetStage stage;
        assets::Material stock = stockPaint(stage, "Complex Lit");
        stock.values["_SpecColor"] = glm::vec4(encodedAsSrgb({0.1f, 0.3f, 0.5f}), 1);
        std::get<glm::vec4>(stock.values["_BaseColor"]).a = 0.5f;
        for (const auto& [name, value] :
             {std::pair("_WorkflowMode", 0.0f), {"_ClearCoat", 1}, {"_ClearCoatMask", 0.7f}, {"_Surface", 1}})
            stage.tune(stock, name, value);
        furnish(stage, stock);
        const TargetCase glass{"Lit",
                               std::string(paint) +
                                   "o.specular = float3(0.1, 0.3, 0.5); o.coatMask = 0.7; o.alpha = 0.5;",
                               {{"m_WorkflowMode", 0},
                                {"m_ClearCoat", true},
                                {"m_SurfaceType", 1},
                                {"m_CastShadows", false},
                                {"m_BlendModePreserveSpecular", true}}};
        QVERIFY(changeWith(stage, stage.target(glass)) < closeEnough);
    }

    void aBakeSeesTheSurface_data() { addBothPipelines(); }
    void aBakeSeesTheSurface() {
        QFETCH(bool, isBuiltIn);
        TargetStage stage(isBuiltIn);
        stage.scene.baking = {.resolution = 4, .samples = 16, .bounces = 1, .directional = false, .lightProbes = false};
        stage.addQuad(stage.target({"Lit", "o.baseColor = 0.5; o.smoothness = 0;"}), 2).isStatic = true;
        // It is behind the camera, and fills nearly all of the first quad's sky.
        scene::Object& glow =
            stage.addQuad(stage.target({"Lit", "o.baseColor = 0; o.emission = float3(1, 0.5, 0);"}), 80, {0, 0, -3.5f});
        glow.isStatic = true;
        glow.lightmapScale = 0.05f;
        glow.transform.rotation.y = 180;
        COMPARE_COLOR(stage.centre(), glm::vec3(1, 0.5f, 0) * 0.5f * 0.96f, 6);
    }

    void theNormalIsInTheChosenSpace() {
        TargetStage stage;
        scene::Object& quad = stage.addQuad({});
        quad.transform.rotation.z = 90;
        stage.addSun(60);
        // The quad's tangent is its X axis, which is turned to the world's Y. Each normal faces the sun.
        for (const auto& [space, code] : {std::pair(0, "o.normalTS = float3(0, 0.866, 0.5);"),
                                          {1, "o.normalOS = float3(0, 0.866 * 2, -0.5);"},
                                          {2, "o.normalWS = float3(-1.732, 0, -1);"}}) {
            materialOfObject(stage.scene) = stage.target(
                {"Lit", std::string("o.baseColor = 0.5; o.smoothness = 0;") + code, {{"m_NormalDropOffSpace", space}}});
            COMPARE_COLOR(stage.centre(), glm::vec3(0.5f * 0.96f + 0.01f), 3);
        }
    }

    void shadowsFollowClippingAndVertices_data() { addBothPipelines(); }
    void shadowsFollowClippingAndVertices() {
        QFETCH(bool, isBuiltIn);
        TargetStage stage(isBuiltIn);
        const QJsonObject clips{{"m_AlphaClip", true}};
        QVERIFY(sunlightBehind(stage, stage.target({"Unlit", "o.alpha = 0.6;", clips})) < 0.05f);
        QVERIFY(sunlightBehind(stage, stage.target({"Unlit", "o.alpha = 0.4;", clips})) > 0.8f);
        QVERIFY(sunlightBehind(stage, stage.target({.vertex = "o.position.y += 2;"})) > 0.8f);
        QVERIFY(stage.at(1, 1).r < 0.05f);
        const TargetCase byPass{"Unlit", "o.alpha = SHADERPASS != SHADERPASS_SHADOWCASTER;", clips};
        QVERIFY(sunlightBehind(stage, stage.target(byPass)) > 0.8f);
    }

    void shadowsCanBeSwitchedOff() {
        TargetStage stage;
        QVERIFY(sunlightBehind(stage, stage.target({.settings = {{"m_CastShadows", false}}})) > 0.8f);
        assets::Material overridable = stage.target({.settings = {{"m_AllowMaterialOverride", true}}});
        QVERIFY(sunlightBehind(stage, overridable) < 0.05f);
        materialOfObject(stage.scene) = stage.target({"Lit", "o.baseColor = 1;", {{"m_ReceiveShadows", false}}});
        stage.render();
        QVERIFY(stage.at(1, 0).r > 0.6f);
        stage.tune(overridable, "_CastShadows", 0);
        QVERIFY(sunlightBehind(stage, overridable) > 0.8f);
    }

    void aGraphMayDeclareTheShadowKeywords() {
        TargetStage stage;
        sunlightBehind(stage, stage.target({}));
        const std::string lit = "GetMainLight(TransformWorldToShadowCoord(i.positionWS)).shadowAttenuation;";
        const std::string keywords = "#pragma multi_compile _ _MAIN_LIGHT_SHADOWS\n"
                                     "#pragma multi_compile _ _MAIN_LIGHT_SHADOWS_CASCADE\n"
                                     "#pragma multi_compile _ _SHADOWS_SOFT";
        const auto shade = [&](const TargetCase& target) {
            materialOfObject(stage.scene) = stage.target(target);
            stage.render();
            return glm::vec3(stage.at(-1, 0).r, stage.at(1, 0).r, 0);
        };
        COMPARE_COLOR(shade({"Unlit", "o.baseColor = " + lit}), glm::vec3(1, 1, 0));
        COMPARE_COLOR(shade({.surface = "o.baseColor = " + lit, .head = keywords}), glm::vec3(1, 0, 0));
        COMPARE_COLOR(
            shade(
                {.kind = "Lit", .surface = "o.baseColor = 0; o.smoothness = 0; o.emission = " + lit, .head = keywords}),
            glm::vec3(1, 0, 0), 4);
    }

    void unlitReadsFogButDoesNotApplyIt_data() { addBothPipelines(); }
    void unlitReadsFogButDoesNotApplyIt() {
        QFETCH(bool, isBuiltIn);
        TargetStage stage(isBuiltIn);
        stage.scene.fog = scene::Fog{.end = 12};
        stage.scene.ambient = {.color = encodedAsSrgb(glm::vec3(0.5f))};
        stage.addSun(60);
        stage.addQuad(
            stage.target({"Unlit", "o.baseColor = float3(GraphFogDensity(i.positionOS), GraphMainLightDirection().x,"
                                   "SHADERGRAPH_BAKED_GI(i.positionWS, i.normalWS, 0, 0, true).b);"}));
        COMPARE_COLOR(stage.centre(), glm::vec3(0.25f, cosineOf(30), 0.5f));
    }
};

SHEEN_SUITE(GraphLightingTest);

} // namespace sheen::test

#include "graph_lighting_test.moc"
