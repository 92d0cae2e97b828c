#include "render/compiler/shaderlab/parser.h"
#include "tests/render/compiler/cg/finding_table.h"
#include "tests/support/registry.h"

#include <random>

namespace sheen::test {
namespace {

std::string inLabShader(const std::string& commands) {
    return "Shader \"A\" { Fallback \"B\"\n" + commands + "\n}";
}

std::string inLabPass(const std::string& commands) {
    return inLabShader("SubShader { Pass {\n" + commands + "\n} }");
}

std::string inLabProperties(const std::string& properties) {
    return inLabShader("Properties {\n" + properties + "\n}");
}

MarkedFindings shaderLabSyntaxFindings() {
    const std::string syntax = "error shaderlab-syntax-error";
    return {
        {"«»", syntax, "a shader starts with Shader \"Name\" {"},
        {"Shader «A» {}", syntax, "expected text in quotation marks, but found 'A'"},
        {inLabPass("Offset «1»"), syntax, "expected ',' after '1'"},
        {inLabPass("Offset 1, «x»"), syntax, "expected a number, but found 'x'"},
        {inLabPass("Cull [«1»]"), syntax, "expected a name, but found '1'"},
        {inLabPass("«5»"), syntax, "expected a command or '}', but found '5'"},
        {inLabProperties("_A (\"A\", Color) = «red»"), syntax,
         "expected four numbers such as (1, 1, 1, 1), but found 'red'"},
        {inLabPass("Offset 1«，» 1"), "error shaderlab-stray-character",
         "'，' is a full-width or typographic character; type ',' instead"},
        {inLabPass("«光»"), "error shaderlab-stray-character",
         "the character '光' may stand only in a comment or between quotation marks"},
        {inLabPass("«/*» a"), "error shaderlab-unclosed", "this comment is never closed with '*/'"},
        {inLabPass("Name «\"A»"), "error shaderlab-unclosed", "this text lacks its closing quotation mark"},
        {inLabPass("«HLSLPROGRAM»"), "error shaderlab-unclosed", "this HLSLPROGRAM has no ENDHLSL"},
        {inLabProperties("«[»HDR _A"), "error shaderlab-unclosed", "this '[' is not closed on its line"},
        {inLabShader("SubShader { Pass «{» Pass {} }"), "error shaderlab-unclosed", "this '{' is never closed"},
        {inLabShader("") + "«}»", "warning text-after-shader",
         "the shader has already ended, so the rest is ignored; is there a '}' too many?"},
    };
}

MarkedFindings shaderLabCommandFindings() {
    const std::string wrongArgument = "error wrong-command-argument";
    return {
        {"Shader «\"A\"» {}", "error missing-subshader", "the shader has no SubShader"},
        {inLabPass("Stencil { «Cmp» Less }"), "error unknown-command",
         "'Cmp' is not a command that can stand in Stencil; did you mean 'Comp'?"},
        {inLabPass("Cull «Frnt»"), wrongArgument, "'Frnt' cannot stand here; did you mean 'Front'?"},
        {inLabPass("ZWrite «Sometimes»"), wrongArgument, "expected one of On, Off, True, False, but found 'Sometimes'"},
        {inLabPass("ColorMask «XY»"), wrongArgument, "expected 0 or some of the letters RGBA, but found 'XY'"},
        {inLabPass("Blend «8» Off"), wrongArgument, "render targets are numbered from 0 to 7"},
        {inLabPass("BlendOp «Screen»"), "warning ignored-command",
         "the blend operation 'Screen' is not supported, so Add is used"},
        {inLabPass("SetTexture [_A] { «Matrix» [_M] }"), "warning ignored-command",
         "texture matrices have had no effect since Unity 5"},
        {inLabProperties("_A (\"A\", 2D) = \"\" { «TexGen» EyeLinear }"), "warning ignored-command",
         "TexGen has had no effect since Unity 5"},
        {inLabProperties("‹_A› (\"\", Int) = 1 «_A» (\"\", Int) = 2 _A (\"\", Int) = 3"), "warning duplicate-property",
         "the property '_A' is already declared, so this one is ignored"},
        {inLabPass("CGPROGRAM ENDCG «CGPROGRAM» ENDCG"), "error duplicate-program", "a pass can have only one program"},
    };
}

MarkedFindings shaderLabLimitFindings() {
    const std::string overLimit = "error over-limit";
    return {
        {inLabPass(repeatedText("SetTexture [_A] ", 8) + "«SetTexture» [_A]"), overLimit,
         "a pass can have at most 8 SetTexture stages"},
        {inLabShader(repeatedText("Category {", 255) + "«Category» {"), overLimit,
         "blocks are nested deeper than the limit of 256"},
        {inLabShader("SubShader {" + repeatedText("Pass {}", 255) + "«Pass» {} }"), overLimit,
         "the shader has more SubShaders and passes than the limit of 256"},
        {inLabShader(repeatedText("CGINCLUDE ENDCG ", 256) + "«CGINCLUDE» ENDCG"), overLimit,
         "the shader has more include blocks than the limit of 256"},
        {"Shader \"A\" { Name \"" + std::string(64 << 10, 'a') + "\" «}»", overLimit,
         "the shader's commands and tags are longer than the limit of 64 KB"},
    };
}

} // namespace

class ShaderLabTest : public QObject {
    Q_OBJECT

    lab::ShaderFile parse(std::string_view text) {
        m_file = std::make_shared<const SourceFile>("a", text);
        return lab::parse(*m_file);
    }

    lab::Scope passScope(const std::string& commands) {
        const lab::ShaderFile file = parse("Shader \"A\" { SubShader { Pass { " + commands + " } } }");
        return file.diagnostics.empty() ? file.subShaders.at(0).passes.at(0).scope : lab::Scope();
    }

    static lab::DrawState stateOf(const lab::Scope& scope) {
        return lab::resolveState(scope.state, [](const std::string& name) { return name == "_Five" ? 5.0f : 999.0f; });
    }

    QStringList messages(std::string_view text) {
        QStringList lines;
        for (const Diagnostic& found : parse(text).diagnostics)
            lines.append(QString::fromStdString(toString(found)));
        return lines;
    }

    SourceFilePtr m_file;

private slots:
    void readsPropertiesOfEveryType() {
        const lab::ShaderFile file = parse(R"(Shader "名字/A" { Properties {
            [Header(Layer 2 and up)] [Enum(1 Tap, 0, 4 Taps, 1)] _Taps ("Taps /* here */", Float) = 1e1
            _Low ("Low", Range (-1, -.5)) = -0.75f;
            [HDR] _Glow ("光", color) = (2, .5, 0)
            _Sky ("Sky", CUBE) = "" {}
            _2Sided ("Two", Int) = 2
            _Layers ("Layers", 2DArray) = "bump"
            } Fallback "B" })");
        QVERIFY(file.diagnostics.empty());
        QCOMPARE(file.name.name, "名字/A");
        QCOMPARE(file.properties.size(), 6u);
        const auto& properties = file.properties;
        QCOMPARE(properties[0].label, "Taps /* here */");
        QCOMPARE(properties[0].defaultValue[0], 10.0f);
        QCOMPARE(*properties[0].attribute("enum"), (lab::Attribute{"Enum", {"1 Tap", "0", "4 Taps", "1"}}));
        QCOMPARE(properties[1].maximum, -0.5f);
        QCOMPARE(properties[1].defaultSpan.text(), "-0.75f");
        QCOMPARE(properties[2].defaultValue, (std::array<float, 4>{2, 0.5f, 0, 1}));
        QCOMPARE(properties[3].type, lab::PropertyType::Cube);
        QCOMPARE(properties[4].type, lab::PropertyType::Int);
        QCOMPARE(properties[5].defaultTexture, "bump");
    }

    void readsRenderState() {
        lab::DrawState expected{.cull = lab::Cull::Front,
                                .depthTest = lab::Compare::Greater,
                                .depthWrite = false,
                                .alphaToMask = true,
                                .offsetFactor = -1,
                                .offsetUnits = 5};
        expected.blend.fill({lab::BlendFactor::SrcAlpha, lab::BlendFactor::One, lab::BlendFactor::Zero,
                             lab::BlendFactor::DstAlpha, lab::BlendOp::Max, lab::BlendOp::Sub, 0b1010});
        expected.blend[2] = {.colorOp = lab::BlendOp::Max, .alphaOp = lab::BlendOp::Sub, .colorMask = 0};
        expected.stencil = {255, 3, 255, {lab::Compare::Equal, lab::StencilOp::Invert}, {lab::Compare::Equal}};
        expected.stencil.back.depthFail = lab::StencilOp::IncrWrap;
        QCOMPARE(stateOf(passScope("cull FRONT ZTest Greater ZWrite Off AlphaToMask On Offset -1, [_Five] "
                                   "Blend [_Five] One, Zero DstAlpha BlendOp Max, Sub ColorMask BR Blend 2 Off "
                                   "ColorMask 0 2 Stencil { Ref [_Huge] ReadMask 3 Comp Equal PassFront [_Five] "
                                   "ZFailBack IncrWrap }")),
                 expected);
    }

    void passesInheritFromEnclosingBlocks() {
        const lab::ShaderFile file = parse(R"(Shader "A" { Category { Cull Off Tags { "Queue" = "Overlay" "K" = "1" }
            SubShader { Pass { ZWrite On Tags { "k" = "2" } } ZWrite Off Lighting On Pass { } } ZTest Less }
            SubShader { Pass { } } })");
        const std::vector<lab::Pass>& passes = file.subShaders.at(0).passes;
        QCOMPARE(stateOf(passes[0].scope), (lab::DrawState{lab::Cull::Off, lab::Compare::Less, true}));
        QCOMPARE(stateOf(passes[1].scope), (lab::DrawState{lab::Cull::Off, lab::Compare::Less, false}));
        QCOMPARE(lab::findTag(passes[0].scope.tags, "K"), "2");
        QCOMPARE(lab::findTag(passes[1].scope.tags, "queue"), "Overlay");
        QCOMPARE(passes[0].scope.fixedFunction.lighting, true);
        QCOMPARE(stateOf(file.subShaders.at(1).passes[0].scope), lab::DrawState());
    }

    void readsCombiners() {
        const lab::Scope scope = passScope("SetTexture [_A] { ConstantColor (1, 1, 1, [_B]) "
                                           "Combine texture lerp (one - constant) previous Double, primary alpha }");
        const lab::TextureStage& stage = scope.fixedFunction.stages.value().at(0);
        QCOMPARE(stage.constant.value().components[3].property, "_B");
        QCOMPARE(stage.color.op, lab::CombineOp::Lerp);
        QCOMPARE(stage.color.scale, 2.0f);
        QVERIFY(stage.color.operands[1].inverted);
        QVERIFY(stage.alpha.value().operands[0].alphaOnly);
    }

    void codeBlocksEndOnlyAtTheirCloser() {
        const lab::ShaderFile file =
            parse("CGINCLUDE a ENDCG Shader \"A\" { SubShader { Pass { CGPROGRAM } // ENDCG\n/* ENDCG */ MY_ENDCG ENDCG"
                  " HLSLINCLUDE b ENDHLSL } } }");
        QVERIFY(file.diagnostics.empty());
        QCOMPARE(file.subShaders.at(0).passes.at(0).program.value().text.text(), " } // ENDCG\n/* ENDCG */ MY_ENDCG ");
        QCOMPARE(file.includes.size(), 2u);
        QCOMPARE(file.includes[1].language, lab::Language::Hlsl);
    }

    void reportsEveryMistakeOnce() {
        QCOMPARE(messages("Shader \"A\" {\n"
                          "Properties {\n"
                          "_A (\"A\", Flot) = 1\n"
                          "_B (\"B\"，Float) = 1\n"
                          "}\n"
                          "SubShader { Pass {\n"
                          "ZWrit Off\n"
                          "Cull Sideways\n"
                          "Offset 1\n"
                          "Pass { CGPROGRAM\n"
                          "} } }"),
                 (QStringList{"a:3:10: error: 'Flot' cannot stand here; did you mean 'Float'?",
                              "a:4:8: error: '，' is a full-width or typographic character; type ',' instead",
                              "a:7:1: error: 'ZWrit' is not a command that can stand in Pass; did you mean 'ZWrite'?",
                              "a:8:6: error: expected one of Back, Front, Off, False, On, but found 'Sideways'",
                              "a:9:8: error: expected ',' after '1'", "a:6:18: error: this '{' is never closed",
                              "a:10:8: error: this CGPROGRAM has no ENDCG"}));
    }

    void keepsWhatFollowsAMistake() {
        const lab::ShaderFile file = parse("Shader \"A\" { Properties { _A (\"A\" Float) = 1\n_B (\"B\", Float) = 2 }\n"
                                           "SubShader { Nonsense { a { b } } Pass { Name \"P\" } } }");
        QCOMPARE(file.diagnostics.size(), 2u);
        QCOMPARE(file.properties.at(0).name, "_B");
        QCOMPARE(file.subShaders.at(0).passes.at(0).scope.name, "P");
    }

    void pastedSpacesAreSpaces() {
        QCOMPARE(messages("\uFEFFShader\u00A0\"A\"\u3000{\u2003SubShader\u200B{ } }"), QStringList());
    }

    void reports_data() {
        addFindingRows({shaderLabSyntaxFindings(), shaderLabCommandFindings(), shaderLabLimitFindings()});
    }

    void reports() {
        checkFindingRow([this](const std::string& text) { return parse(text).diagnostics; });
    }

    void errorsEndAtTheLimit() {
        QCOMPARE(messages("Shader \"A\" {" + repeatedText("?\n", 1000)).size(), lab::maximumErrors);
    }

    void cutOrShuffledTextFailsCleanly() {
        std::string text = R"(Shader "A" { Properties { [Toggle(X)] _A ("A", Range(0, 1)) = 1 _T ("T", 2D) = "" {} }
            Category { SubShader { Tags { "A" = "B" } UsePass "B/C" GrabPass { "G" } Pass { Stencil { Ref 1 }
            Material { Diffuse [_A] } SetTexture [_T] { combine texture * primary } CGPROGRAM x ENDCG } } } })";
        QCOMPARE(messages(text), QStringList());
        for (std::size_t length = 0; length < text.size(); ++length)
            QVERIFY2(hasErrors(parse(text.substr(0, length)).diagnostics), text.substr(0, length).c_str());
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            std::swap(text[random() % text.size()], text[random() % text.size()]);
            for (const Diagnostic& found : parse(text).diagnostics)
                QVERIFY(found.location.line >= 1 && found.location.line <= 3);
        }
    }
};

SHEEN_SUITE(ShaderLabTest);

} // namespace sheen::test

#include "shaderlab_test.moc"
