#include "render/pipeline/planner.h"
#include "tests/render/pipeline/universal_stage.h"

#include <glm/glm.hpp>

#include <random>

namespace sheen::test {

class UniversalLightsTest : public QObject {
    Q_OBJECT

    using Type = scene::LightType;

    static std::string allKeywords() {
        return "#pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE\n#pragma multi_compile _ "
               "_ADDITIONAL_LIGHTS\n"
               "#pragma multi_compile _ _ADDITIONAL_LIGHT_SHADOWS\n#pragma multi_compile _ _SHADOWS_SOFT\n#pragma "
               "multi_compile _ _LIGHT_COOKIES\n";
    }

    /// All the light that arrives, whatever its direction.
    static assets::Material meter(UniversalStage& stage, const std::string& pragmas = allKeywords(),
                                  const std::string& tags = "") {
        const std::string body =
            "InputData inputData = (InputData)0; inputData.positionWS = i.world;\n"
            "Light main = GetMainLight(TransformWorldToShadowCoord(i.world), i.world, 1);\n"
            "float3 sum = main.color * main.distanceAttenuation * main.shadowAttenuation;\n"
            "LIGHT_LOOP_BEGIN(GetAdditionalLightsCount()) Light light = GetAdditionalLight(lightIndex, i.world, 1);\n"
            "sum += light.color * light.distanceAttenuation * light.shadowAttenuation; LIGHT_LOOP_END return sum;";
        return stage.urpShader(UniversalStage::urpPass(body, pragmas, UniversalStage::tagged("UniversalForward")),
                               tags);
    }

    /// A blocker whose shadow falls on the origin, in a light from 45 degrees to the left.
    static scene::Light& addShadow(UniversalStage& stage, Type type) {
        stage.addQuad(stage.stock("Lit"), 0.4f, {-1, 0, -1});
        scene::Light& light = stage.addLamp(type, {-2, 0, -2}, 20);
        light.transform.rotation.y = 45;
        light.spotAngle = 100;
        light.innerSpotAngle = 99;
        light.intensity = type == Type::Directional ? 1 : 8;
        light.shadows = scene::Shadows::Hard;
        return light;
    }

    static assets::TextureSource redThenGreen() {
        return {.origin = assets::Ramp{{{0, {{0, {1, 0, 0, 1}}, {0.49f, {1, 0, 0, 1}}, {0.51f, {0, 1, 0, 1}}}}}},
                .mipmaps = false};
    }

private slots:
    void theSunIsTheMainLightAndElseTheBrightest() {
        UniversalStage stage;
        stage.addQuad(stage.urpShader(UniversalStage::urpPass("return GetMainLight().color;")));
        stage.addSun().intensity = 0.25f;
        stage.addSun().intensity = 0.5f;
        COMPARE_COLOR(stage.centre(), glm::vec3(0.5f));
        stage.scene.lights.edit(0).isSun = true;
        COMPARE_COLOR(stage.centre(), glm::vec3(0.25f));
    }

    void aLightLeavesOutTheLayersThatItsMaskDoes() {
        UniversalStage stage;
        stage.addQuad(meter(stage)).layer = 3;
        stage.addSun().cullingMask = ~8;
        stage.addLamp(Type::Point, {0, 0, -1}, 5).cullingMask = ~8;
        COMPARE_COLOR(stage.centre(), noColor);
    }

    void aSpotLightFadesBetweenItsCones() {
        UniversalStage stage;
        stage.addQuad(meter(stage));
        scene::Light& spot = stage.addLamp(Type::Spot, {0, 0, -1}, 5);
        spot.spotAngle = 80;
        spot.innerSpotAngle = 20;
        spot.transform.rotation.y = 25;
        const float share = (cosineOf(25) - cosineOf(40)) / (cosineOf(10) - cosineOf(40));
        COMPARE_COLOR(stage.centre(), glm::vec3(share * share * universalFalloff(1, 5)));
    }

    void forwardKeepsTheBrightestLightsAndForwardPlusAll() {
        UniversalStage stage;
        stage.addQuad(meter(stage, allKeywords() + "#pragma multi_compile _ _FORWARD_PLUS\n"));
        for (int light = 1; light <= 40; ++light)
            stage.addLamp(Type::Point, {0, 0, -2}, 4).intensity = light / 200.0f;
        stage.urp.lightsPerObject = 3;
        COMPARE_COLOR(stage.centre(), glm::vec3(universalFalloff(2, 4) * (40 + 39 + 38) / 200));
        const std::vector roles = pipeline::pipelineOf(stage.scene).lightRoles(stage.scene, stage.last.objects[0]);
        QCOMPARE(roles[36], pipeline::LightRole::OverLimit);
        QCOMPARE(roles[37], pipeline::LightRole::Additional);
        stage.urp.path = scene::UniversalPath::ForwardPlus;
        COMPARE_COLOR(stage.centre(), glm::vec3(universalFalloff(2, 4) * 820 / 200));
        QCOMPARE(stage.draws("UniversalForward").size(), 1U);
        QVERIFY(stage.draws("UniversalForward")[0].program->guardedLoops.empty());
    }

    void aFloorUnderManyLampsIsDrawnInTilesWithTheSamePicture() {
        std::mt19937 random(1);
        const auto between = [&](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
        UniversalStage stage;
        stage.urp.path = scene::UniversalPath::ForwardPlus;
        stage.scene.msaa = 1;
        stage.addQuad({.shader = stage.store.shaders().find("Universal Render Pipeline/Lit", "")->path}, 8);
        stage.addSun(25).intensity = 0.1f;
        stage.addSun(-40).intensity = 0.05f;
        for (int light = 0; light < 60; ++light) {
            scene::Light& lamp =
                stage.addLamp(light % 3 ? Type::Point : Type::Spot,
                              {between(-2, 2), between(-2, 2), between(-0.3f, -0.1f)}, between(0.3f, 0.8f));
            lamp.intensity = 0.03f;
            lamp.spotAngle = between(30, 170);
        }
        for (const float tilt : {0.0f, 10.0f}) {
            stage.scene.camera.transform.rotation.z = tilt;
            stage.options.traced = false;
            const assets::Image tiled = stage.render().image;
            QVERIFY(stage.draws("UniversalForward").size() > 50);
            stage.options.traced = true;
            QVERIFY(stage.render().image.bytes == tiled.bytes);
            QCOMPARE(stage.draws("UniversalForward").size(), 1U);
        }
    }

    void aShaderWithoutForwardPlusGetsLightsOnlyWhereItStandsForDeferred() {
        UniversalStage stage;
        stage.expectsFaults = true;
        stage.addQuad(meter(stage));
        stage.addLamp(Type::Point, {0, 0, -2}, 4);
        stage.urp.path = scene::UniversalPath::ForwardPlus;
        COMPARE_COLOR(stage.centre(), noColor);
        QVERIFY(stage.reported(Severity::Warning, "_FORWARD_PLUS"));
        stage.scene.path = scene::RenderPath::Deferred;
        COMPARE_COLOR(stage.centre(), glm::vec3(universalFalloff(2, 4)));
        QVERIFY(stage.reported(Severity::Note, "draws as Forward+"));
    }

    void vertexLightsLightASmallQuadAsPixelLightsDo() {
        UniversalStage stage;
        stage.addQuad(stage.stock("Simple Lit"), 0.2f);
        stage.addLamp(Type::Point, {0, 0, -2}, 4);
        stage.urp.additionalLights = scene::AdditionalLights::PerVertex;
        COMPARE_COLOR(stage.centre(), glm::vec3(universalFalloff(2, 4)));
        stage.urp.additionalLights = scene::AdditionalLights::Off;
        COMPARE_COLOR(stage.centre(), noColor);
    }

    void aShadowDarkensOnlyWhatIsBehindItsCaster_data() {
        QTest::addColumn<Type>("type");
        QTest::addColumn<bool>("isSoft");
        QTest::addColumn<int>("cascades");
        for (const Type type : {Type::Directional, Type::Point, Type::Spot}) {
            for (const bool isSoft : {false, true})
                QTest::addRow("light %d, soft %d", static_cast<int>(type), isSoft) << type << isSoft << 1;
        }
        for (const int cascades : {2, 3, 4})
            QTest::addRow("%d cascades", cascades) << Type::Directional << false << cascades;
    }

    void aShadowDarkensOnlyWhatIsBehindItsCaster() {
        QFETCH(Type, type);
        QFETCH(bool, isSoft);
        QFETCH(int, cascades);
        UniversalStage stage;
        stage.scene.shadowCascades = cascades;
        stage.scene.shadowDistance = 12;
        stage.scene.shadowResolution = scene::ShadowResolution::High;
        stage.urp.mainShadowSize = stage.urp.additionalShadowSize = 1024;
        // Transparent, and with no caster of its own, so that only the light's reach puts it in the map's range.
        stage.addQuad(meter(stage, allKeywords(), "\"Queue\" = \"Transparent\""), 4);
        scene::Light& light = addShadow(stage, type);
        light.shadows = scene::Shadows::None;
        const glm::vec3 lit = stage.centre();
        const glm::vec3 beside = stage.at(0.9f, 0.9f);
        QVERIFY(lit.r > 0.9f && beside.r > 0.3f);
        light.shadows = isSoft ? scene::Shadows::Soft : scene::Shadows::Hard;
        light.shadowStrength = 0.75f;
        COMPARE_COLOR(stage.centre(), lit / 4.0f);
        QVERIFY(stage.draws("UniversalForward").back().program->guardedLoops.empty());
        COMPARE_COLOR(stage.at(0.9f, 0.9f), beside);
        stage.urp.transparentShadows = false;
        COMPARE_COLOR(stage.centre(), lit);
    }

    void eachFaceOfAPointLightHasItsShadow() {
        for (int face = 0; face < 6; ++face) {
            UniversalStage stage;
            stage.urp.additionalShadowSize = 512;
            // The whole arrangement turns, and the light's faces stay on the world's axes.
            const glm::vec3 turn[] = {{0, 0, 0}, {0, 90, 0}, {0, 180, 0}, {0, 270, 0}, {90, 0, 0}, {-90, 0, 0}};
            const glm::mat3 axes = scene::Transform{.rotation = turn[face]}.axes();
            stage.scene.camera.transform = {axes * glm::vec3(0, 0, -3), turn[face]};
            stage.addQuad(meter(stage), 4).transform.rotation = turn[face];
            stage.addQuad(stage.stock("Lit"), 0.2f, axes * glm::vec3(-0.4f, 0.3f, -1)).transform.rotation = turn[face];
            stage.addLamp(Type::Point, axes * glm::vec3(-0.8f, 0.6f, -2), 20).shadows = scene::Shadows::Hard;
            COMPARE_COLOR(stage.centre(), noColor);
            QVERIFY(stage.last.image.pixel(48, 16).r > 0.05f);
        }
    }

    void shadersOfEveryVersionGetCascades() {
        for (const char* pragmas :
             {"#pragma multi_compile _ _MAIN_LIGHT_SHADOWS\n#pragma multi_compile _ _MAIN_LIGHT_SHADOWS_CASCADE\n",
              "#pragma multi_compile _ _MAIN_LIGHT_SHADOWS_CASCADE\n"}) {
            UniversalStage stage;
            stage.scene.shadowDistance = 12;
            stage.scene.shadowResolution = scene::ShadowResolution::High;
            stage.addQuad(meter(stage, pragmas), 4);
            addShadow(stage, Type::Directional);
            COMPARE_COLOR(stage.centre(), noColor);
        }
    }

    void shadowsFadeOverTheCascadeBorder() {
        UniversalStage stage;
        stage.addQuad(meter(stage), 4);
        addShadow(stage, Type::Directional);
        stage.scene.shadowDistance = 4;
        stage.urp.cascadeBorder = 0.5f;
        COMPARE_COLOR(stage.centre(), glm::vec3((3.0f * 3 - 2 * 2) / (4 * 4 - 2 * 2)));
    }

    void aCasterDoesNotShadowItselfAndItsMapIsKept() {
        UniversalStage stage;
        stage.addQuad(stage.stock("Simple Lit"), 4);
        stage.addSun(70).shadows = scene::Shadows::Soft;
        COMPARE_COLOR(stage.centre(), glm::vec3(cosineOf(70)));
        QCOMPARE(stage.last.shadowMapsDrawn, 1);
        QCOMPARE(stage.render().shadowMapsDrawn, 0);
    }

    void aCookieColoursItsLight_data() {
        QTest::addColumn<Type>("type");
        QTest::addColumn<bool>("isMain");
        QTest::newRow("main") << Type::Directional << true;
        QTest::newRow("spot") << Type::Spot << false;
        QTest::newRow("second sun") << Type::Directional << false;
    }

    void aCookieColoursItsLight() {
        QFETCH(Type, type);
        QFETCH(bool, isMain);
        UniversalStage stage;
        stage.addQuad(meter(stage));
        if (!isMain) {
            scene::Light& main = stage.addSun();
            main.isSun = true;
            main.intensity = 1e-4f;
        }
        scene::Light& light = stage.addLamp(type, {0, 0, -2}, 20);
        light.spotAngle = 90;
        stage.render();
        const float left = stage.at(-0.5f, 0).r;
        const float right = stage.at(0.5f, 0).r;
        QVERIFY(left > 0.1f);
        light.cookie = redThenGreen();
        stage.render();
        COMPARE_COLOR(stage.at(-0.5f, 0), glm::vec3(left, 0, 0));
        COMPARE_COLOR(stage.at(0.5f, 0), glm::vec3(0, right, 0));
    }

    void aPointLightsCookieIsTheCubeInItsDirection() {
        UniversalStage stage;
        stage.addQuad(meter(stage));
        scene::Light& lamp = stage.addLamp(Type::Point, {0, 0, -1}, 20);
        stage.render();
        const glm::vec3 plain[] = {stage.at(-0.5f, 0.2f), stage.at(0.5f, 0.2f)};
        lamp.cookie = redThenGreen();
        stage.render();
        const glm::vec3 tinted[] = {stage.at(-0.5f, 0.2f), stage.at(0.5f, 0.2f)};

        assets::Material direct = stage.urpShader(UniversalStage::urpPass(
            "return texCUBElod(_Cube, float4(i.world + float3(0, 0, 1), 0)).rgb;", "samplerCUBE _Cube;"));
        direct.values["_Cube"] = assets::TextureSlot{redThenGreen()};
        stage.scene.materials.edit(0) = direct;
        stage.render();
        QVERIFY(glm::distance(stage.at(-0.5f, 0.2f), stage.at(0.5f, 0.2f)) > 1);
        COMPARE_COLOR(tinted[0], plain[0] * glm::vec3(stage.at(-0.5f, 0.2f)));
        COMPARE_COLOR(tinted[1], plain[1] * glm::vec3(stage.at(0.5f, 0.2f)));
    }

    void ambientLightAndFogReachTheStockShaders() {
        UniversalStage stage;
        stage.addQuad(stage.stock("Simple Lit", orangePaint));
        stage.scene.ambient.color = encodedAsSrgb(glm::vec3(0.5f));
        COMPARE_COLOR(stage.centre(), orangePaint / 2.0f);
        stage.scene.fog = scene::Fog{.color = {0, 0, 1}, .start = 0, .end = 6};
        COMPARE_COLOR(stage.centre(), glm::mix(orangePaint / 2.0f, {0, 0, 1}, 0.5f));
    }

    void theEnvironmentsColourIsTheMeanOfTheAmbientLight() {
        UniversalStage stage;
        stage.addQuad(stage.urpShader(UniversalStage::urpPass("return _GlossyEnvironmentColor.rgb;")));
        stage.setSky("0.5 + 0.5 * d.y, 0.25, 0");
        stage.scene.ambient.mode = scene::Ambient::Mode::Sky;
        COMPARE_COLOR(stage.centre(), glm::vec3(0.5f, 0.25f, 0));
    }

    void aBlendedObjectStopsBakedLightByItsMainColour() {
        UniversalStage stage;
        stage.scene.baking = {.size = 32, .samples = 256, .bounces = 0};
        stage.addQuad(stage.stock("Baked Lit")).isStatic = true;
        assets::Material glass =
            stage.shader(R"(Tags { "Queue" = "Transparent" })" + UniversalStage::urpPass("return 0;") + " Pass { " +
                             UniversalStage::tagged("ShadowCaster") + "}",
                         R"([MainColor] _Tint ("Tint", Color) = (1, 1, 1, 0.25))");
        stage.addQuad(glass, 8, {0, 0, -4}).isStatic = true;
        scene::Light& sun = stage.addSun();
        sun.mode = scene::LightMode::Baked;
        sun.shadows = scene::Shadows::Hard;
        COMPARE_COLOR(stage.centre(), glm::vec3(0.75f), 8);
    }

    void aStaticObjectTakesItsLightmap() {
        UniversalStage stage;
        stage.scene.baking = {.size = 32, .samples = 64};
        stage.addQuad(stage.stock("Baked Lit", orangePaint)).isStatic = true;
        stage.addSun(60).mode = scene::LightMode::Baked;
        COMPARE_COLOR(stage.centre(), orangePaint * cosineOf(60), 4);
        QVERIFY(
            pipeline::labelOf(stage.draws("UniversalForwardOnly").at(0)).variant->key.keywords.contains("LIGHTMAP_ON"));
    }
};

SHEEN_SUITE(UniversalLightsTest);

} // namespace sheen::test

#include "universal_lights_test.moc"
