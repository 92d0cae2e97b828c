#include "tests/render/pipeline/stage.h"

#include <glm/glm.hpp>

namespace sheen::test {

class EnvironmentTest : public QObject {
    Q_OBJECT

    /// Shows `color`, which may read the direction _Toward, in a ForwardBase pass.
    static void addGauge(Stage& stage, const std::string& color, const std::string& properties = "") {
        const std::string pass = Stage::pass("float4((" + color + ").rgb, 1)", "float4 _Toward; samplerCUBE _Cube;",
                                             "Tags { \"LightMode\" = \"ForwardBase\" }");
        stage.addQuad(stage.shader(pass, properties), 0.5f);
    }

    static std::vector<glm::vec3> directions() {
        return {{1, 0, 0},
                {-1, 0, 0},
                {0, 1, 0},
                {0, -1, 0},
                {0, 0, 1},
                {0, 0, -1},
                {0.36f, 0.8f, -0.48f},
                {-0.8f, 0.36f, 0.48f}};
    }

private slots:
    void theSkyIsBehindOpaqueObjectsAndBlendedOverByTransparentOnes() {
        Stage stage;
        stage.setSky("0.5 + 0.5 * d");
        COMPARE_COLOR(stage.centre(), {0.5f, 0.5f, 1});
        stage.addQuad(stage.shader("Tags { \"Queue\" = \"Transparent\" }" +
                                   Stage::pass("0.5", "", "Blend DstColor Zero ZWrite Off")));
        COMPARE_COLOR(stage.centre(), {0.25f, 0.25f, 0.5f});
        stage.addQuad(stage.unlit(orangePaint), 2, {0, 0, 90});
        COMPARE_COLOR(stage.centre(), orangePaint * 0.5f);
    }

    void aGradientGivesItsThreeColors() {
        Stage stage;
        stage.scene.colorSpace = scene::ColorSpace::Linear;
        stage.scene.ambient = {
            scene::Ambient::Mode::Gradient, {0.3f, 0.5f, 0.9f}, {0.5f, 0.5f, 0.4f}, {0.4f, 0.3f, 0.2f}};
        addGauge(stage, "ShadeSH9(_Toward)");
        materialOfObject(stage.scene).values["_Toward"] = glm::vec4(0, 1, 0, 1);
        COMPARE_COLOR(stage.centre(), stage.scene.ambient.color);
        materialOfObject(stage.scene).values["_Toward"] = glm::vec4(0.6f, 0, 0.8f, 1);
        COMPARE_COLOR(stage.centre(), stage.scene.ambient.equator);
        materialOfObject(stage.scene).values["_Toward"] = glm::vec4(0, -1, 0, 1);
        COMPARE_COLOR(stage.centre(), stage.scene.ambient.ground);
    }

    void ambientFromTheSkyIsItsCosineWeightedMean() {
        Stage stage;
        stage.scene.colorSpace = scene::ColorSpace::Linear;
        stage.setSky("0.5 + 0.3 * d");
        stage.scene.ambient.mode = scene::Ambient::Mode::Sky;
        addGauge(stage, "ShadeSH9(_Toward)");
        for (const glm::vec3 direction : directions()) {
            materialOfObject(stage.scene).values["_Toward"] = glm::vec4(direction, 1);
            COMPARE_COLOR(stage.centre(), encodedAsSrgb(0.5f + 0.3f * direction * 2.0f / 3.0f));
        }
    }

    void reflectionsGoFromTheSkyItselfToItsMean() {
        Stage stage;
        stage.scene.colorSpace = scene::ColorSpace::Linear;
        stage.setSky("0.5 + 0.3 * d");
        stage.scene.reflections.emplace();
        addGauge(stage, "UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, _Toward.xyz, _Toward.w)");
        for (const glm::vec3 direction : directions()) {
            materialOfObject(stage.scene).values["_Toward"] = glm::vec4(direction, 0);
            COMPARE_COLOR(stage.centre(), encodedAsSrgb(0.5f + 0.3f * direction));
            // At full roughness the lobe is the cosine; a face of two by two texels follows it loosely.
            materialOfObject(stage.scene).values["_Toward"] = glm::vec4(direction, 6);
            COMPARE_COLOR(stage.centre(), encodedAsSrgb(0.5f + 0.3f * direction * 2.0f / 3.0f), 12);
        }
        materialOfObject(stage.scene).values["_Toward"] = glm::vec4(0, 0, 1, 0);
        stage.setSky("0.1, 0.2, 0.3");
        COMPARE_COLOR(stage.centre(), encodedAsSrgb({0.1f, 0.2f, 0.3f}));
    }

    void anObjectTakesTheNearestProbe() {
        Stage stage;
        stage.addQuad(stage.unlit({1, 0, 0}), 2, {-5, 0, 2});
        stage.addQuad(stage.unlit({0, 1, 0}), 2, {5, 0, 2});
        addGauge(
            stage,
            "0.5 * (texCUBE(_Cube, float3(0, 0, 1)) + UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, float3(0, 0, 1), 0))",
            "_Cube (\"Cube\", Cube) = \"\" {}");
        stage.scene.probes = {{"", {}, {-5, 0, 0}, 16, "_Cube"}, {"", {}, {5, 0, 0}, 16, "_Cube"}};
        stage.scene.objects.edit(2).transform.position.x = -0.1f;
        COMPARE_COLOR(stage.centre(), {1, 0, 0});
        stage.scene.objects.edit(2).transform.position.x = 0.1f;
        COMPARE_COLOR(stage.centre(), {0, 1, 0});
        materialOfObject(stage.scene, 1) = stage.unlit({0, 0, 1});
        COMPARE_COLOR(stage.centre(), {0, 0, 1});
    }

    void aBakedCubeHoldsTheLitSceneInLinearLight() {
        for (const scene::RenderPath path : {scene::RenderPath::Forward, scene::RenderPath::Deferred}) {
            Stage stage;
            stage.scene.path = path;
            stage.scene.background = {0, 0, 1};
            stage.addQuad(stage.lambert(), 1, {0.5f, 0.5f, 0});
            stage.addSun();
            const assets::TexturePtr cube = stage.renderer->bakeCubemap(stage.scene, {0, 0, -1}, 8).value();
            // On the +Z face s runs along +X and t along -Y.
            COMPARE_COLOR(encodedAsSrgb(cube->layers[4].pixel(6, 1)), orangePaint);
            COMPARE_COLOR(cube->layers[4].pixel(1, 1), {0, 0, 1});
            COMPARE_COLOR(cube->layers[4].pixel(6, 6), {0, 0, 1});
            QVERIFY(!stage.renderer->bakeCubemap(stage.scene, {}, 0));
        }
    }
};

SHEEN_SUITE(EnvironmentTest);

} // namespace sheen::test

#include "environment_test.moc"
