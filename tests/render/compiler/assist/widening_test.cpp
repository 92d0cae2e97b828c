#include "render/compiler/assist/widening.h"

#include "tests/render/compiler/passes/scratch_shaders.h"
#include "tests/support/registry.h"

#include <QRegularExpression>

namespace sheen::test {

class WideningTest : public QObject {
    Q_OBJECT

    static cg::Input inputOf(const passes::Shader& shader) {
        return shader.subShaders.at(0).passes.at(0)->source({.options = {.precision = Precision::Half}}).input;
    }

private slots:
    void theMarkedLineComputesInFloats_data() {
        QTest::addColumn<QString>("code");
        // The line to widen has an @. Each [before|after] is a word that the fix replaces.
        const auto row = [](const char* name, const char* code) { QTest::newRow(name) << code; };
        row("declaration", "void f(float x) {\n@ const [half2|float2] a = x, b = x;\nhalf other = x; }");
        row("target", "void f(float x) { [fixed3|float3] a;\n@ a.x += x; }");
        row("operands", "[half|float] a; half unused; void f([min16float|float] b) {\n@ float c = a * b; }");
        row("only read as a float", "half4 tint; void f(float x) {\n@ [half|float] c = x * tint.r; }");
        row("casts", "void f(float x) {\n@ float2 c = [half2|float2](x, 1) * ([half|float])x; }");
        row("field", "struct S { [half2|float2] uv; half fog; }; void f(S s, float x) {\n@ s.uv = x; }");
        row("interpolator", "struct S { half fog;\n@ [half2|float2] uv : TEXCOORD0; };");
        row("array", "[half|float] list[2]; void f(int i) {\n@ float c = list[i] * 2; }");
        row("result", "[half4|float4] f(float x) {\n@ return x; }");
        row("call", "[half|float] g([half|float] a) { return a; } void f(float x) {\n@ x = g(x); }");
        row("overloads stay", "half g(half a) { return a; } float g(float a) { return a; }\n"
                              "void f() {\n@ [half|float] h = g(([half|float])1); }");
        row("two lines", "void f(float x) { [half|float] a =\n@ x * 2; }");
        row("typedef", "typedef half3 real3; void f(float x) {\n@ [real3|float3] a = x; }");
        row("macro", "#define REAL half\nvoid f(float x) {\n@ [REAL|float] a = x; }");
        row("sampler", "@ [sampler2D|sampler2D_float] a; [samplerCUBE_half|samplerCUBE_float] b;");
        row("texture", "@ Texture2D<[half4|float4]> a; [Texture2D|Texture2D_float] b;");
        row("a sampler that is only read", "sampler2D t; void f(float x) {\n@ [half|float] c = tex2D(t, x).r; }");
        row("comments", "void f(float x) {\n@ [half|float] a = x /* half */ * 2; }");
    }

    void theMarkedLineComputesInFloats() {
        QFETCH(QString, code);
        const QString marked = QString::fromStdString(shaderWith(passWith(code.toStdString())));
        const auto version = [&](const char* word) {
            return QString(marked).remove('@').replace(QRegularExpression("\\[(\\w+)\\|(\\w+)\\]"), word);
        };
        ScratchShaders shaders;
        const int line = static_cast<int>(marked.section('@', 0, 0).count('\n')) + 1;
        const auto fix = assist::widening(inputOf(*shaders.load(version("\\1").toStdString())), {shaders.path, line});
        QVERIFY(fix);
        QCOMPARE(QString::fromStdString(applyEdits(fix->file->text(), fix->edits)), version("\\2"));
    }

    void anIncludeIsWidenedUnlessItIsTheLibrary() {
        ScratchShaders shaders;
        const std::string own = shaders.folder.write("Assets/own.cginc", "half a;\nhalf b, c;\n");
        const cg::Input input = inputOf(
            *shaders.load(shaderWith(passWith("#include \"own.cginc\"\n#include \"UnityLightingCommon.cginc\""))));
        const std::string library = ":/include/UnityLightingCommon.cginc";
        const SourceFilePtr text = readSourceFile(library).value();
        const int declaration = text->lineAt(static_cast<std::uint32_t>(text->text().find("fixed4 _LightColor0")));
        QVERIFY(!assist::widening(input, {library, declaration}));
        const Fix second = assist::widening(input, {own, 2}).value();
        const auto joined =
            assist::joinWidenings(std::array{second, assist::widening(input, {own, 1}).value(), second});
        QCOMPARE(joined.size(), 1U);
        QCOMPARE(applyEdits(joined[0].file->text(), joined[0].edits), "float a;\nfloat b, c;\n");
    }
};

SHEEN_SUITE(WideningTest);

} // namespace sheen::test

#include "widening_test.moc"
