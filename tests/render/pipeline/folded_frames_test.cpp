#include "render/compiler/fold/fold.h"
#include "tests/render/pipeline/debugger_stage.h"
#include "tests/support/padding.h"
#include "tests/support/production_shader.h"

#include <QImage>

namespace sheen::test {

class FoldedFramesTest : public QObject {
    Q_OBJECT

    /// Code that is large enough to fold, and whose `shade` gives `color` unless _Heavy is set.
    static std::string largeCode(const std::string& color) {
        return "float _Heavy, _Gate, _Level, _Unset; sampler2D _Mask; float4 _Mask_TexelSize;\n" + heavyFunction() +
               "float4 shade(float2 uv) { if (_Heavy) return heavy(uv.x);\nreturn float4(" + color + ", 1); }\n";
    }

    static assets::Material large(Stage& stage, const std::string& color) {
        return stage.shader(Stage::pass("shade(i.uv)", largeCode(color)),
                            "_Heavy (\"\", Float) = 0 _Gate (\"\", Float) = 0 _Level (\"\", Float) = 0.5\n"
                            "_Mask (\"\", 2D) = \"white\" {}");
    }

    static void set(Stage& stage, const std::string& name, assets::Value value, std::size_t material = 0) {
        stage.scene.materials.edit(material).values[name] = std::move(value);
    }

    static std::shared_ptr<const glsl::Program> programOf(const Stage& stage) {
        const auto draws = pipeline::drawsOf(*stage.last.frame);
        return std::ranges::find_if(draws, [](const auto& bound) { return bound.label->showsObject(); })->draw->program;
    }

    static bool reads(const Stage& stage, std::string_view uniform) {
        return std::ranges::count(programOf(stage)->uniforms, uniform, &glsl::Uniform::name) > 0;
    }

private slots:
    void aSwitchChangesTheProgramAndASliderDoesNot() {
        Stage stage;
        stage.addQuad(large(stage, "_Gate > 0.25, _Level, 0"));
        set(stage, "_Gate", 0.0f);
        COMPARE_COLOR(stage.centre(), {0, 0.5f, 0});
        QVERIFY(!reads(stage, "_Heavy"));
        const auto first = programOf(stage);
        set(stage, "_Level", 0.25f);
        COMPARE_COLOR(stage.centre(), {0, 0.25f, 0});
        QCOMPARE(programOf(stage), first);
        set(stage, "_Heavy", 1.0f);
        stage.render();
        QVERIFY(!reads(stage, "_Level"));
        set(stage, "_Heavy", 0.0f);
        COMPARE_COLOR(stage.centre(), {0, 0.25f, 0});
        QCOMPARE(programOf(stage), first);
    }

    void aDraggedValueStaysAUniform() {
        Stage stage;
        stage.addQuad(large(stage, "_Gate > 0.25 ? 1 : _Level, 0, 0"));
        COMPARE_COLOR(stage.centre(), {0.5f, 0, 0});
        QVERIFY(!reads(stage, "_Gate"));
        stage.options.folding.moving = {"_Gate"};
        stage.render();
        const auto dragged = programOf(stage);
        set(stage, "_Gate", 0.5f);
        COMPARE_COLOR(stage.centre(), {1, 0, 0});
        stage.options.folding.moving.clear();
        stage.render();
        QCOMPARE(programOf(stage), dragged);
    }

    void aDrivenValueStaysAUniform() {
        Stage stage;
        assets::Material material = large(stage, "_Gate > 0.25 ? 1 : _Level, 0, 0");
        material.drivers["_Gate"] = {};
        stage.addQuad(material);
        stage.render();
        QVERIFY(reads(stage, "_Gate") && !reads(stage, "_Heavy"));
    }

    void followsGlobalsAndTextures() {
        Stage stage;
        stage.addQuad(large(stage, "_Unset ? 1 : 0, tex2D(_Mask, uv).g, _Mask_TexelSize.z > 1 ? 1 : 0"));
        COMPARE_COLOR(stage.centre(), {0, 1, 0});
        QVERIFY(programOf(stage)->samplers.empty() && !reads(stage, "_Unset"));
        stage.scene.globals["_Unset"] = 1.0f;
        COMPARE_COLOR(stage.centre(), {1, 1, 0});
        QImage picture(2, 2, QImage::Format_RGB32);
        picture.fill(QColor(0, 51, 0));
        const std::string path = stage.folder.path() + "/mask.png";
        QVERIFY(picture.save(path.c_str()));
        set(stage, "_Mask", assets::TextureSlot{{assets::ImageFile{path}}});
        COMPARE_COLOR(stage.centre(), {1, 0.2f, 1});
    }

    void aDivisionByZeroGivesTheSame() {
        Stage stage;
        stage.addQuad(large(stage, "smoothstep(_Level, _Gate, tex2D(_Mask, uv).r), 0, 0"));
        set(stage, "_Gate", 0.5f);
        const glm::vec3 folded = stage.centre();
        stage.options.folding.isOn = false;
        COMPARE_COLOR(folded, stage.centre());
    }

    void leavesWhatTheEngineSets() {
        Stage stage;
        stage.addQuad(large(stage, "_Time.y > 1 ? 1 : 0, 0, 0"));
        COMPARE_COLOR(stage.centre(), {0, 0, 0});
        const auto first = programOf(stage);
        stage.scene.time = 2;
        COMPARE_COLOR(stage.centre(), {1, 0, 0});
        QCOMPARE(programOf(stage), first);
    }

    void materialsShareOneFormEvenOutOfView() {
        Stage stage;
        assets::Material material = large(stage, "_Gate ? 1 : 0, _Level, 0");
        stage.addQuad(material, 1);
        material.values["_Gate"] = 1.0f;
        stage.addQuad(material, 1, {100, 0, 0});
        COMPARE_COLOR(stage.centre(), {0, 0.5f, 0});
        const auto first = programOf(stage);
        stage.scene.objects.edit(1).transform.position.x = 1;
        stage.render();
        QCOMPARE(programOf(stage), first);
        COMPARE_COLOR(stage.at(0.8f, 0), {1, 0.5f, 0});
        QVERIFY(!reads(stage, "_Heavy"));
    }

    void aProductionShaderLooksTheSame() {
        Stage stage;
        stage.addQuad({.shader = stage.folder.write("toon.shader", productionShader({.lines = 4000, .features = 40}))});
        stage.addSun(30);
        const assets::Image folded = stage.render().image;
        QVERIFY(programOf(stage)->stages.back().text.size() <
                fold::generalOf(*programOf(stage)).stages.back().text.size());
        stage.options.folding.isOn = false;
        const assets::Image general = stage.render().image;
        QVERIFY(!programOf(stage)->general);
        for (int at = 0; at < general.width; ++at)
            COMPARE_COLOR(folded.pixel(at, at), general.pixel(at, at), 1);
    }

    void aTraceKeepsItsSteps() {
        DebuggerStage stage;
        stage.addShaded(largeCode("0.25, 0.5, 1") + "float4 shade(v2f i) { return shade(i.uv); }");
        stage.debug();
        QVERIFY(programOf(stage)->general);
        const QString folded = stage.told();
        QVERIFY2(folded.contains("false; return"), qPrintable(folded));
        stage.options.folding.isOn = false;
        stage.debug();
        QCOMPARE(stage.told(), folded);
    }
};

SHEEN_SUITE(FoldedFramesTest);

} // namespace sheen::test

#include "folded_frames_test.moc"
