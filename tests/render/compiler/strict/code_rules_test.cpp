#include "render/compiler/strict/codes.h"
#include "tests/render/compiler/passes/scratch_shaders.h"
#include "tests/render/compiler/strict/code_cases.h"
#include "tests/support/registry.h"

namespace sheen::test {
namespace {

std::string shaderWithSnippet(Snippet snippet) {
    const bool isOfVertex = snippet.starts_with("vertex:");
    snippet.remove_prefix(isOfVertex ? snippet.find(':') + 1 : 0);
    const std::size_t gap = snippet.find("@@");
    const bool hasGlobals = gap != Snippet::npos;
    return shaderWith(
        fmt::format("Pass {{ HLSLPROGRAM\n#pragma vertex vert\n#pragma fragment frag\n#pragma target 4.0\n"
                    "float _U; int _N; float4 _V; sampler2D _T; Texture2D _X; SamplerState sampler_X;\n{}\n"
                    "float4 f(float4 p) {{ {} }}\n"
                    "float4 vert(float4 p : POSITION) : SV_POSITION {{ return {}(p); }}\n"
                    "float4 frag(float4 p : SV_POSITION) : SV_Target {{ return {}(p); }}\nENDHLSL }}",
                    hasGlobals ? snippet.substr(0, gap) : "", hasGlobals ? snippet.substr(gap + 2) : snippet,
                    isOfVertex ? "f" : "", isOfVertex ? "" : "f"));
}

std::string listed(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& found : diagnostics)
        text += toString(found) + '\n';
    return text;
}

} // namespace

class CodeRulesTest : public QObject {
    Q_OBJECT

    Diagnostics check(const std::string& text) {
        const passes::ShaderPtr shader = m_shaders.load(text);
        Diagnostics found = shader->diagnostics;
        passes::compileVariants(*shader, passes::VariantChoice::Default, found);
        return found;
    }

    static std::string textAt(const std::string& text, const Location& place) {
        const SourceFile file("", text);
        return text.substr(file.offsetAt(place.line, place.column), static_cast<std::size_t>(place.length));
    }

    static std::string fixed(const Fix& fix) { return applyEdits(fix.file->text(), fix.edits); }

    ScratchShaders m_shaders;

private slots:
    void faultsAreFoundAndFixed_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(faultyCode()); ++index)
            QTest::newRow(std::string(faultyCode()[static_cast<std::size_t>(index)].snippet).c_str()) << index;
    }

    void faultsAreFoundAndFixed() {
        QFETCH(int, index);
        const CodeCase& expected = faultyCode()[static_cast<std::size_t>(index)];
        const std::string text = shaderWithSnippet(expected.snippet);
        const Diagnostics all = check(text);
        QVERIFY2(all.size() == 1, listed(all).c_str());
        const Diagnostic& found = all.front();
        QCOMPARE(std::string(found.code.name).c_str(), std::string(expected.code).c_str());
        QVERIFY(found.severity == Severity::Warning);
        QVERIFY(found.isAboutUnity);
        QCOMPARE(found.isRefusedByUnity, expected.verdict == cg::Verdict::Refused);
        QCOMPARE(found.message.starts_with("Unity warns"), expected.verdict == cg::Verdict::Warned);
        QCOMPARE(textAt(text, found.location).c_str(), std::string(expected.place).c_str());
        QCOMPARE(std::ssize(found.fixes), expected.fixes);
        for (const Fix& fix : found.fixes) {
            // [loop] leaves a warning.
            const Diagnostics left = check(fixed(fix));
            QVERIFY2(left.empty() ||
                         (fix.title.ends_with("[loop]") && !hasErrors(left) && !left.front().isRefusedByUnity),
                     (listed(left) + fixed(fix)).c_str());
        }
    }

    void soundCodeIsLeftAlone() {
        std::string complaints;
        for (const Snippet snippet : soundCode()) {
            if (const Diagnostics found = check(shaderWithSnippet(snippet)); !found.empty())
                complaints += fmt::format("{}\n{}", snippet, listed(found));
        }
        QVERIFY2(complaints.empty(), complaints.c_str());
    }

    void aSurfaceShadersVertexFunctionMustFillItsInput() {
        const Diagnostics found = check(shaderWith(
            programWith("#pragma surface surf Lambert vertex:vert\nstruct Input { float2 uv_MainTex; float3 extra; };\n"
                        "void vert(inout appdata_full v, out Input o) {\n    o.extra = v.normal;\n}\n"
                        "void surf(Input i, inout SurfaceOutput o) { o.Albedo = i.extra; }")));
        QCOMPARE(found.size(), 1);
        QVERIFY(found.front().isRefusedByUnity && found.front().message.ends_with("leaves 'o.uv_MainTex' unset"));
        const std::string text = fixed(found.front().fixes.at(0));
        QVERIFY(text.find("{\n    o = (Input)0;\n    o.extra") != std::string::npos);
        QCOMPARE(listed(check(text)).c_str(), "");
    }

    void aSurfaceFunctionMustNotOutputWhatIsUnset() {
        const Diagnostics found = check(
            shaderWith(programWith("#pragma surface surf Lambert\nstruct Input { float2 uv_MainTex; };\n"
                                   "void surf(Input i, inout SurfaceOutput o) { float3 c; c.r = 1; o.Albedo = c; }")));
        QCOMPARE(found.size(), 1);
        QVERIFY(found.front().message.starts_with("Unity refuses this: 'c.y' is never set"));
        QCOMPARE(listed(check(fixed(found.front().fixes.at(0)))).c_str(), "");
    }

    void aConstantOfTheLibraryIsAMacroAlready() {
        const Diagnostics found = check(shaderWith(passWith("#include \"UnityCG.cginc\"\n#define UNITY_PI 3.14")));
        QCOMPARE(found.size(), 1);
        QVERIFY(found.front().code == code::macroRedefined);
    }

    void aVertexThatIsAppendedMustBeComplete() {
        const Diagnostics found = check(
            shaderWith("Pass { " +
                       programWith("#pragma vertex vert\n#pragma geometry geom\n#pragma fragment frag\n"
                                   "struct V { float4 p : SV_POSITION; float2 uv : TEXCOORD0; };\n"
                                   "V vert() { return (V)0; }\nfloat4 frag() : SV_Target { return 1; }\n"
                                   "[maxvertexcount(3)] void geom(triangle V i[3], inout TriangleStream<V> stream) {\n"
                                   "V o; for (int k = 0; k < 3; k++) { o.p = i[k].p; stream.Append(o); } }") +
                       " }"));
        QCOMPARE(found.size(), 1);
        QCOMPARE(found.front().message.c_str(), "Unity refuses this: 'o.uv' is used before it is set");
    }

    void aFindingInTheLibraryStandsAtTheAuthorsCall() {
        const std::string text =
            shaderWith("Pass { " +
                       programWith("#pragma vertex vert\n#pragma fragment frag\n#include \"UnityCG.cginc\"\n"
                                   "float4 vert(float4 p : POSITION) : SV_POSITION { return "
                                   "UNITY_SAMPLE_TEXCUBE(unity_SpecCube0, p.xyz); }\n"
                                   "float4 frag() : SV_Target { float3 a; return Luminance(a); }") +
                       " }");
        const Diagnostics found = check(text);
        QCOMPARE(found.size(), 2);
        QCOMPARE(textAt(text, found[0].location).c_str(), "UNITY_SAMPLE_TEXCUBE(unity_SpecCube0, p.xyz)");
        QVERIFY(found[0].isRefusedByUnity);
        QCOMPARE(check(fixed(found[0].fixes.at(0))).size(), 1);
        QCOMPARE(textAt(text, found[1].location).c_str(), "Luminance(a)");
    }

    void aUniformOfTheLibraryCannotBeDeclaredAgain() {
        const Diagnostics found = check(shaderWith(passWith("#include \"Lighting.cginc\"\nfloat4 _LightColor0;")));
        QCOMPARE(found.size(), 1);
        QVERIFY(found.front().isRefusedByUnity && found.front().code == code::redefinition);
    }

    void aReadOfLevelZeroKeepsItsPosition() {
        const std::string text = fixed(check(shaderWithSnippet("vertex: return tex2D(_T, p + 1);")).at(0).fixes.at(0));
        QVERIFY2(text.find("tex2Dlod(_T, float4((p + 1).xy, 0, 0))") != std::string::npos, text.c_str());
    }

    void fixesFollowAnEditToAComment() {
        std::string text = shaderWithSnippet("vertex: float3 c = p; return tex2D(_T, c.xy + _U);");
        const Diagnostics before = check(text);
        QCOMPARE(before.size(), 2);
        text.replace(text.find("c.xy + _U"), 9, "c.xy /* shifted */ + _U");
        text.insert(0, "// A first line\n");
        const Diagnostics after = check(text);
        QCOMPARE(textAt(text, after.at(1).location).c_str(), "tex2D(_T, c.xy /* shifted */ + _U)");
        QCOMPARE(after[0].fixes.at(0).file->text(), text);
        QVERIFY(fixed(after[0].fixes.at(0)).find("c = p.xyz;") != std::string::npos);
        QVERIFY(fixed(after[1].fixes.at(0)).find("tex2Dlod(_T, float4(c.xy /* shifted */ + _U, 0, 0))") !=
                std::string::npos);
    }

    void deepLoopsAndLongChainsOfCallsAreGivenUp() {
        std::string chain = "float g0(float a) { return a; }\n";
        for (int link = 1; link <= 250; ++link)
            chain += fmt::format("float g{}(float a) {{ return g{}(a); }}\n", link, link - 1);
        std::string loops;
        for (int depth = 0; depth < 40; ++depth)
            loops += fmt::format("for (int i{0} = 0; i{0} < _N; i{0}++) ", depth);
        QCOMPARE(listed(check(shaderWithSnippet(chain + "@@ return g250(p.x);"))).c_str(), "");
        for (int link = 251; link <= 2000; ++link)
            chain += fmt::format("float g{}(float a) {{ return g{}(a); }}\n", link, link - 1);
        const Diagnostics tooDeep = check(shaderWithSnippet(chain + "@@ return g2000(p.x);"));
        QCOMPARE(tooDeep.size(), 1U);
        QCOMPARE(tooDeep.front().message.c_str(), "calls are nested deeper than the limit of 256");
        QCOMPARE(listed(check(shaderWithSnippet(loops + "p += 1; return p;"))).c_str(), "");
    }

    void aMisspellingHasAFix_data() {
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::newRow("variable") << "return _Tint"
                                  << "return _Tnit";
        QTest::newRow("function") << "saturate("
                                  << "saturat(";
        QTest::newRow("type") << "float2 uv"
                              << "flaot2 uv";
        QTest::newRow("GLSL") << "frac("
                              << "fract(";
        QTest::newRow("member") << "s.colour"
                                << "s.color";
        QTest::newRow("method") << "SampleLevel"
                                << "SampleLevl";
        QTest::newRow("directive") << "# define"
                                   << "# defien";
        QTest::newRow("include") << "UnityCG.cginc"
                                 << "UnityGC.cginc";
        QTest::newRow("semicolon") << "(S)0;\n"
                                   << "(S)0\n";
        QTest::newRow("full width") << "uv, 0"
                                    << "uv\uff0c 0";
        QTest::newRow("command") << "ZWrite"
                                 << "ZWirte";
        QTest::newRow("argument") << "Front"
                                  << "Fornt";
    }

    void aMisspellingHasAFix() {
        QFETCH(QString, right);
        QFETCH(QString, wrong);
        const std::string sound = shaderWith(
            passWith("#include \"UnityCG.cginc\"\n# define A\nfloat4 _Tint; Texture2D _X; SamplerState sampler_X;\n"
                     "struct S { float4 colour; };\nfloat4 g(float2 uv) { S s = (S)0;\n"
                     "return _Tint * saturate(frac(s.colour)) * _X.SampleLevel(sampler_X, uv, 0); }",
                     "ZWrite Off\nCull Front"));
        const Diagnostics found = check(QString::fromStdString(sound).replace(right, wrong).toStdString());
        QVERIFY(hasErrors(found));
        QCOMPARE(found.front().fixes.size(), 1);
        QCOMPARE(fixed(found.front().fixes.front()).c_str(), sound.c_str());
    }
};

SHEEN_SUITE(CodeRulesTest);

} // namespace sheen::test

#include "code_rules_test.moc"
