#include "render/pipeline/trace.h"
#include "tests/render/pipeline/stage.h"

#include <glm/glm.hpp>
#include <nlohmann/json.hpp>

namespace sheen::test {

class RendererTest : public QObject {
    Q_OBJECT

    static assets::Material tinted(Stage& stage, const std::string& attribute = "") {
        return stage.shader(Stage::pass("_Tint", "float4 _Tint;"),
                            attribute + "_Tint (\"Tint\", Color) = (0.8, 0.4, 0.2, 1)");
    }

private slots:
    void aBrokenShaderIsMagentaUntilOneStandsInForIt() {
        Stage stage;
        stage.expectsFaults = true;
        const assets::Material broken = stage.shader(Stage::pass("undeclared"));
        stage.addQuad(broken);
        COMPARE_COLOR(stage.centre(), {1, 0, 1});
        QVERIFY(stage.reported(Severity::Error, "undeclared"));
        stage.options.standIns[broken.shader] = stage.store.shaders().load(stage.unlit(orangePaint).shader);
        COMPARE_COLOR(stage.centre(), orangePaint);
        QVERIFY(stage.last.diagnostics.empty());
    }

    void aNewValueCompilesNothing() {
        Stage stage;
        stage.addQuad(tinted(stage));
        COMPARE_COLOR(stage.centre(), orangePaint);
        QVERIFY(!stage.last.animated);
        materialOfObject(stage.scene).values["_Tint"] = glm::vec4(0, 1, 0, 1);
        COMPARE_COLOR(stage.centre(), {0, 1, 0});
        QCOMPARE(stage.last.programsCompiled, 0);
    }

    void linearSpaceDecodesColorsButNotHdrOnes() {
        Stage stage;
        stage.scene.colorSpace = scene::ColorSpace::Linear;
        stage.addQuad(tinted(stage));
        COMPARE_COLOR(stage.centre(), orangePaint);
        materialOfObject(stage.scene) = tinted(stage, "[HDR]");
        COMPARE_COLOR(stage.centre(), encodedAsSrgb(orangePaint));
    }

    void globalsSupplyOnlyWhatTheMaterialLacks() {
        Stage stage;
        stage.addQuad(stage.shader(Stage::pass("float4(_Own, _Shared, 0, 1)", "float _Own, _Shared;"),
                                   "_Own (\"Own\", Float) = 0.2"));
        stage.scene.globals = {{"_Own", 1.0f}, {"_Shared", 0.6f}};
        COMPARE_COLOR(stage.centre(), {0.2f, 0.6f, 0});
    }

    void driversFollowTime() {
        Stage stage;
        scene::Object& quad = stage.addQuad(tinted(stage), 0.5f);
        materialOfObject(stage.scene).drivers["_Tint"] = {.curve = assets::Driver::Curve::Ramp, .period = 10};
        quad.positionDriver = {assets::Driver::Curve::Ramp, glm::vec4(0), glm::vec4(2, 0, 0, 0), 10};
        stage.scene.time = 4;
        COMPARE_COLOR(stage.centre(), noColor);
        COMPARE_COLOR(stage.at(0.8f, 0), glm::vec3(0.4f));
        QVERIFY(stage.last.animated);
    }

    void theMaximumLodChoosesTheSubShader() {
        Stage stage;
        stage.addQuad(
            stage.shader("LOD 300 " + Stage::pass("1"), "", "SubShader { LOD 100 " + Stage::pass("0.4") + "}"));
        COMPARE_COLOR(stage.centre(), glm::vec3(1));
        stage.scene.maximumLod = 200;
        COMPARE_COLOR(stage.centre(), glm::vec3(0.4f));
    }

    void aFrameCanBeSteppedDrawByDraw() {
        Stage stage;
        stage.scene.msaa = 4;
        stage.scene.background = {0, 0, 1};
        stage.addQuad(stage.lambert());
        stage.addSun(60);
        stage.addLamp(scene::LightType::Point, {0, 0, -1}, 5);
        setEffects(stage.scene, {stage.effect({"1 - c"})});
        const glm::vec3 steps[] = {stage.scene.background, orangePaint * 0.5f, orangePaint, 1.0f - orangePaint};
        for (int limit = 0; limit < 4; ++limit) {
            stage.options.drawLimit = limit;
            COMPARE_COLOR(stage.centre(), steps[limit]);
            QCOMPARE(stage.draws("ImageEffect").size(), 1u);
        }
    }

    void everyBufferCanBeShown() {
        Stage stage;
        stage.scene.path = scene::RenderPath::Deferred;
        stage.addQuad(stage.lambert());
        stage.addLamp(scene::LightType::Point, {0, 0, -1}, 5).shadows = scene::Shadows::Hard;
        // Depths are shown by their logarithm, from white at the near plane to black at the far one.
        using enum pipeline::TargetRole;
        const std::pair<pipeline::TargetLabel, glm::vec3> buffers[] = {
            {{Diffuse}, orangePaint},
            {{GBufferNormals}, {0.5f, 0.5f, 0}},
            {{DepthTexture}, glm::vec3(1 - std::log(3 / 0.01f) / std::log(100 / 0.01f))},
            {{ShadowMap, 0}, glm::vec3(1 - std::log(1 / 0.2f) / std::log(5 / 0.2f))}};
        for (const auto& [label, color] : buffers) {
            stage.options.showTarget = label;
            COMPARE_COLOR(stage.centre(), color);
        }
    }

    void theTraceListsEachDrawWithItsTime() {
        Stage stage;
        stage.options.timeDraws = true;
        stage.addQuad(stage.lambert());
        stage.addLamp(scene::LightType::Point, {9, 0, 0}, 5);
        stage.addLamp(scene::LightType::Spot, {0, 0, -1}, 5);
        stage.render();
        const nlohmann::json draws =
            nlohmann::json::parse(pipeline::traceJson(*stage.last.frame, stage.last.drawSeconds))["draws"];
        QCOMPARE(draws.size(), 2u);
        QVERIFY(draws[0]["lightMode"] == "ForwardBase" && draws[0]["light"].is_null());
        QVERIFY(draws[1]["lightMode"] == "ForwardAdd" && draws[1]["light"] == 1 && draws[1]["object"] == 0);
        QVERIFY(draws[1]["keywords"] == nlohmann::json::array({"SPOT"}));
        QVERIFY(draws[1].contains("seconds"));
    }
};

SHEEN_SUITE(RendererTest);

} // namespace sheen::test

#include "renderer_test.moc"
