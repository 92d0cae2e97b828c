#include "render/compiler/cg/module.h"
#include "tests/render/compiler/cg/cg_input.h"
#include "tests/render/compiler/cg/finding_table.h"
#include "tests/support/registry.h"

namespace sheen::test {
namespace {

/// Statements in a function that has a value of each common type.
std::string inCgBody(const std::string& statements) {
    return "struct S { float alpha; };\n"
           "void main(float f, int i, bool b, float2 v2, float4 v4, float3x3 m, S s, sampler2D map, Texture2D t) {\n" +
           statements + "\n}";
}

MarkedFindings cgCharacterFindings() {
    return {
        {"float a«；»", "error stray-character", "'；' is a full-width or typographic character; type ';' instead"},
        {"/* 光 */ float a«光线»;", "error stray-character",
         "'光' cannot be part of code; names use A-Z, 0-9 and _, and comments start with //"},
        {"float a; «\x01»", "error stray-character", "the control character 1 cannot be part of code"},
        {"float a; «\"»", "error unclosed-string", "this '\"' is never closed"},
        {"float a;\n«/*» float b;", "error unclosed-comment", "this comment is never closed by '*/'"},
        {"// C:«\\»\nfloat a;", "warning continued-comment",
         "this comment ends in a backslash, so the next line is part of it"},
        {"// \uFFFD«\\»\nfloat a;", "warning continued-comment",
         "the last character of this comment ends in the byte of a backslash, so Unity may take the next line as part "
         "of the comment; save the file as UTF-8, or add a full stop"},
        {"float a = «2pi»;", "error malformed-number", "'2pi' is not a number, and a name cannot start with a digit"},
    };
}

MarkedFindings cgDirectiveFindings() {
    return {
        {"«#defin A 1»", "error unknown-directive", "unknown directive '#defin'; did you mean 'define'?"},
        {"«#define 1»", "error malformed-directive", "this directive needs the name of a macro"},
        {"«#include file»", "error malformed-directive",
         "#include takes a file name in straight quotes, such as \"UnityCG.cginc\""},
        {"#if «defined»(1)\n#endif", "error malformed-directive", "'defined' takes one name, as in defined(NAME)"},
        {"«#if 1 +»\n#endif", "error malformed-directive", "the condition of this #if is incomplete"},
        {"#if 1 + «*»\n#endif", "error malformed-directive", "'*' cannot stand here in the condition of an #if"},
        {"«#ifdef A»\nfloat a;", "error unbalanced-conditional", "this #if is never closed by an #endif"},
        {"float a;\n«#endif»", "error unbalanced-conditional", "this #endif has no #if before it"},
        {"#if 1\n#else\n«#elif 1»\n#endif", "error unbalanced-conditional",
         "this #elif comes after the #else of its #if"},
        {"«#error too old» // why", "error error-directive", "#error too old"},
        {"  «#warning slow»", "warning warning-directive", "#warning slow"},
        {"#define M(a)\n«M»(1", "error wrong-macro-arguments", "the '(' after the macro 'M' is never closed"},
        {"#define M(a)\n«M(1, (2, 3))»", "error wrong-macro-arguments",
         "the macro 'M' takes 1 argument(s), but is given 2"},
        {"#include «\"gone.cg\"»\nfloat a = fromThere;", "error missing-include", "no gone.cg"},
    };
}

MarkedFindings cgSyntaxFindings() {
    return {
        {"float «a»\nfloat b;", "error missing-semicolon", "a ';' is missing after 'a'"},
        {"struct A { float a; «}»\nfloat b;", "error missing-semicolon", "a ';' is missing after '}'"},
        {"float a «b»;", "error syntax-error", "expected ';' before 'b'"},
        {"float a = (1 + «2»", "error syntax-error", "expected ')' before the end of the program"},
        {"float a, «=» 1;", "error syntax-error", "expected a name before '='"},
        {"float «default»;", "error syntax-error", "'default' is a keyword, so it cannot be used as a name"},
        {"«5» a;", "error syntax-error", "expected a type, such as float4, before '5'"},
        {"float a = «;»", "error syntax-error", "expected a value before ';'"},
        {"float a = max(1 «2»);", "error syntax-error", "expected ',' or ')' before '2'"},
        {"float«[»4] a;", "error syntax-error", "an array's [ ] go after its name, as in float values[4]"},
        {"struct A { float a «=» 1; };", "error syntax-error", "a member of a struct cannot have an initial value"},
        {"void f(«InputPatch» p);", "error syntax-error",
         "a patch needs a type and a count, as in InputPatch<appdata, 3>"},
        {"void f() {}\n«}»", "error unbalanced-bracket", "this '}' has no '{' before it"},
        {"float a = 1«)»;", "error unbalanced-bracket", "this ')' has no '(' before it"},
        {"void f() «{»\nvoid g() {}", "error unbalanced-bracket", "this '{' is never closed by a '}'"},
        {"float a : register«(»c0;", "error unbalanced-bracket", "this '(' is never closed by a ')'"},
        {"«return» 1;", "error misplaced-statement",
         "this statement is outside any function; is there a '}' too many above?"},
        {"float a;\n«a» += 1;", "error misplaced-statement",
         "this statement is outside any function; is there a '}' too many above?"},
        {inCgBody("if (b); f = 1; «else» f = 2;"), "error misplaced-statement",
         "this 'else' has no 'if' before it; look for a stray ';' or missing { } after the 'if'"},
        {inCgBody("«break»;"), "error misplaced-statement", "'break' is not inside a loop"},
        {inCgBody("switch (i) { case 1: «continue»; }"), "error misplaced-statement",
         "'continue' is not inside a loop"},
        {inCgBody("switch (i) { ‹case 2:› break; «case 1 + 1:» break; }"), "error duplicate-case",
         "this switch already has such a case"},
    };
}

MarkedFindings cgNameFindings() {
    return {
        {"«flaot4» a;", "error unknown-type", "unknown type 'flaot4'; did you mean 'float4'?"},
        {"«vec3» a;", "error unknown-type", "unknown type 'vec3'; that is GLSL, and Cg calls it 'float3'"},
        {"float _Color;\nfloat a = «_Colr»;", "error unknown-variable",
         "'_Colr' is not declared; did you mean '_Color'?"},
        {"float a = «later»;\nfloat later;", "error unknown-variable", "'later' is not declared"},
        {"#define TWICE(x) (x + missing)\nfloat a = «TWICE(1)»;", "error unknown-variable",
         "'missing' is not declared"},
        {"float a = «saturat»(1);", "error unknown-function", "unknown function 'saturat'; did you mean 'saturate'?"},
        {"float a = «mix»(0, 1, 2);", "error unknown-function",
         "unknown function 'mix'; that is GLSL, and Cg calls it 'lerp'"},
        {"float a = «float3»;", "error not-a-value", "'float3' is a type, but a value is needed here"},
        {"float a = «sin»;", "error not-a-value", "'sin' is a function; call it as sin(...)"},
        {inCgBody("s.«alpah»;"), "error unknown-member", "'S' has no member named 'alpah'; did you mean 'alpha'?"},
        {inCgBody("map.«x»;"), "error unknown-member", "'sampler2D' has no member named 'x'"},
        {inCgBody("v4.«xg»;"), "error unknown-member",
         "'float4' has no member named 'xg'; pick up to four components, all from xyzw or all from rgba"},
        {inCgBody("v2.«rb»;"), "error unknown-member", "'float2' has no component 'b'; it has only rg"},
        {inCgBody("m.«_m33»;"), "error unknown-member",
         "'float3x3' has no member named '_m33'; its cells are _m00 to _m22"},
        {inCgBody("t.«Laod»(0);"), "error unknown-member",
         "'Texture2D<float4>' has no method named 'Laod'; did you mean 'Load'?"},
        {inCgBody("map.«Sample»(v2);"), "error unknown-member",
         "a 'sampler2D' has no methods; read it with tex2D() or its kin"},
        {"struct A { void f(); };\nvoid A::«f»(int a) {}", "error unknown-member",
         "'A' declares no such method without a body"},
        {"float ‹a›;\nint «a»;", "error redefinition", "'a' is already declared, on line 1 of main.cg"},
        {inCgBody("float ‹a›; float «a»;"), "error redefinition", "'a' is already declared, on line 3 of main.cg"},
        {"void ‹f›(int a) {}\nvoid «f»(int b) {}", "error redefinition",
         "'f' is already declared, on line 1 of main.cg"},
        {"struct A { float ‹a›, «a»; };", "error redefinition", "this struct already has a member named 'a'"},
        {"typedef float ‹A›;\nstruct «A» {};", "error redefinition", "the type 'A' is already defined"},
        {"void «f»();\nvoid main() { f(); }", "error missing-body",
         "'f' is used, but is only declared: it has no body"},
        {"void f();\nvoid g() { «f()»; }\nvoid f() { g(); }", "error recursive-call",
         "'f' ends up calling itself, and shaders allow no recursion; use a loop"},
    };
}

MarkedFindings cgTypeFindings() {
    return {
        {"void «a»;", "error invalid-type", "'a' cannot be of type void"},
        {"float «a»[];", "error invalid-type", "the array 'a' needs a size, as in a[4]"},
        {"float a«[2][]»;", "error invalid-type", "the elements of an array need a size"},
        {"float a[«1 - 1»];", "error invalid-type", "this size is 0, but must be from 1 to the limit of 65536"},
        {"vector<float, «5»> a;", "error invalid-type", "this size is 5, but must be from 1 to the limit of 4"},
        {"Texture2D<«float4x4»> a;", "error invalid-type", "a 'float4x4' cannot be the element here"},
        {"struct A { A «inner»[2]; };", "error invalid-type", "a struct cannot contain itself"},
        {"int n;\nfloat a[«n»];", "error not-constant",
         "this size must be known when compiling: use a number or a 'static const'"},
        {inCgBody("[unroll(«i»)] while (b) {}"), "error not-constant", "this number must be known when compiling"},
        {inCgBody("switch (1) { case «i»: break; }"), "error not-constant", "this number must be known when compiling"},
        {inCgBody("v4 = «v2»;"), "error type-mismatch",
         "cannot convert from 'float2' to 'float4', which has more components; add the rest, as in float4(value, 0, "
         "0)"},
        {inCgBody("s = «0»;"), "error type-mismatch", "cannot convert from 'int' to 'S' without a cast; write (S)0"},
        {inCgBody("f = «(float)map»;"), "error type-mismatch", "cannot convert from 'sampler2D' to 'float'"},
        {inCgBody("f = «clip(f)»;"), "error type-mismatch", "this gives no value, but a 'float' is needed"},
        {inCgBody("«float2(f, map)»;"), "error type-mismatch", "a 'float2' cannot be made from (float, sampler2D)"},
        {inCgBody("«float3(f)»;"), "error wrong-component-count",
         "'float3' needs 3 numbers, but is given 1; to repeat one, write (float3)value"},
        {"float2 a[2] = «{1, 2, 3}»;", "error wrong-component-count", "'float2[2]' needs 4 numbers, but is given 3"},
        {inCgBody("«f & i»;"), "error wrong-operands", "'&' works on int and uint, not on 'float' and 'int'"},
        {inCgBody("«f <<= 1»;"), "error wrong-operands", "'<<' works on int and uint, not on 'float' and 'int'"},
        {inCgBody("«m * v4»;"), "error wrong-operands",
         "'*' cannot combine 'float3x3' and 'float4'; for a matrix product, write mul(a, b)"},
        {inCgBody("«s == s»;"), "error wrong-operands", "'==' cannot combine 'S' and 'S'"},
        {inCgBody("«b++»;"), "error wrong-operands", "this operator works on numbers, not on 'bool'"},
        {inCgBody("«~f»;"), "error wrong-operands", "'~' works on int and uint, not on 'float'"},
        {inCgBody("«b ? s : f»;"), "error wrong-operands", "'?:' cannot choose between 'S' and 'float' by a 'bool'"},
        {inCgBody("«s[0]»;"), "error wrong-operands", "a 'S' has no elements to pick with [ ]"},
        {inCgBody("m[«3»];"), "error index-out-of-range",
         "index 3 is outside 'float3x3', whose elements are numbered 0 to 2"},
        {inCgBody("«v2.xx» = 1;"), "error not-assignable", "a swizzle that repeats a component cannot be assigned to"},
        {inCgBody("«t[v2]» = 1;"), "error not-assignable", "a 'Texture2D<float4>' can only be read"},
        {inCgBody("modf(f, «f + 1»);"), "error not-assignable",
         "this is a value, not a variable, so it cannot be changed"},
        {inCgBody("const float2 c = 1; «c.x»++;"), "error not-assignable", "'c' is const, so it cannot be changed"},
    };
}

MarkedFindings cgCallFindings() {
    return {
        {inCgBody("«sin(f, f)»;"), "error wrong-arguments", "'sin' takes 1 argument, but is given 2"},
        {inCgBody("«lerp(f)»;"), "error wrong-arguments", "'lerp' takes 3 arguments, but is given 1"},
        {inCgBody("«t.Sample(v2)»;"), "error wrong-arguments", "'Sample' takes 2 to 3 arguments, but is given 1"},
        {inCgBody("«length(m)»;"), "error wrong-arguments", "'length' cannot take (float3x3)"},
        {inCgBody("«InterlockedAdd(f, 1)»;"), "error wrong-arguments", "'InterlockedAdd' cannot take (float, int)"},
        {inCgBody("«tex2D(t, v2)»;"), "error wrong-arguments",
         "'tex2D' takes a sampler; read a texture object with .Sample()"},
        {inCgBody("tex2Dlod(map, «v2»);"), "error wrong-arguments",
         "'tex2Dlod' needs a 'float4' as argument 2, but is given a 'float2'"},
        {"int ‹f›(int a, int b = 1);\nint c = «f()»;", "error wrong-arguments",
         "'f' takes 1 to 2 arguments, but is given 0"},
        {"struct A { int ‹f›(int a); } a;\nint c = «a.f()»;", "error wrong-arguments",
         "'f' takes 1 argument, but is given 0"},
        {"int ‹f›(float3 n);\nint c = «f(float2(1, 2))»;", "error wrong-arguments",
         "'f' needs a 'float3' for its parameter 'n', but is given a 'float2'"},
        {"int ‹f›(out half a);\nint ‹f›(inout int a);\nint c = «f(1, 2.0)»;", "error wrong-arguments",
         "no version of 'f' takes (int, float); its versions include: int f(out half a); int f(inout int a)"},
        {"float «main»() {}", "error wrong-return", "'main' must return a 'float', but has no 'return'"},
        {"float f() { «return»; }", "error wrong-return", "'f' must return a 'float'"},
        {"void f() { return «1»; }", "error wrong-return", "'f' is void, so it cannot return a value"},
    };
}

MarkedFindings cgLimitFindings() {
    const std::string tooDeep = "the code is nested deeper than the limit of 256";
    return {
        {"float a = " + repeatedText("(", 256) + "«(»1", "error over-limit", tooDeep},
        {"#if " + repeatedText("!", 256) + "«!»1", "error over-limit", tooDeep},
        {"typedef float T0;" + numberedText("typedef T{0} T{1}[1];", 256) + "T256 a«[1]»;", "error over-limit",
         tooDeep},
        {"float a = «1" + repeatedText("+1", 1024) + "»;", "error over-limit",
         "this expression chains more than the limit of 1024 operations"},
        {"float4x4 a«[32769]»;", "error over-limit", "this type holds more than the limit of 524288 numbers"},
        {"struct A {" + numberedText("int a{0};", 4096) + "int «last»; };", "error over-limit",
         "a struct has more than the limit of 4096 members"},
        {"void «f»(" + repeatedText("int, ", 256) + "int);", "error over-limit",
         "a function has more than the limit of 256 parameters"},
        {numberedText("void f(int a[{1}]);", 256) + "void «f»();", "error over-limit",
         "'f' has more than the limit of 256 overloads"},
        // Each reading of the table counts its 524,288 numbers.
        {"float4x4 a[32768];" + numberedText("const float4x4 c{0}[32768] = a;", 30) + "const float4x4 c[32768] = «a»;",
         "error over-limit", "constants hold more than the limit of 16000000 numbers"},
        // Each character of a pasted name counts a quarter, so the eleventh doubling, from within, is too much.
        {"#define GROW(a) a##a\nGROW(«" + repeatedText("GROW(", 11) + std::string(4096, 'x') + repeatedText(")", 11) +
             "»)",
         "error over-limit", "macros and includes expand to more than the limit of 4 million tokens"},
    };
}

} // namespace

/// Every message of the Cg front end.
class CgMessagesTest : public QObject {
    Q_OBJECT

    static Diagnostic lastFinding(const cg::Input& input) { return cg::analyse(input)->diagnostics.back(); }

private slots:
    void reports_data() {
        addFindingRows({cgCharacterFindings(), cgDirectiveFindings(), cgSyntaxFindings(), cgNameFindings(),
                        cgTypeFindings(), cgCallFindings(), cgLimitFindings()});
    }

    void reports() {
        checkFindingRow([](const std::string& text) { return cg::analyse(cgInput(text))->diagnostics; });
    }

    void readsOnPastEachMistake() {
        const cg::ModulePtr module = cg::analyse(cgInput("float a = ;\n"
                                                         "struct S { float 1; float kept; };\n"
                                                         "void f(S s) { for (int i = ; i < 2; i++) { a = 1; }\n"
                                                         "s.kept = nowhere * 2 + a; }\n"
                                                         "void last() {}"));
        std::vector<int> lines;
        for (const Diagnostic& found : module->diagnostics)
            lines.push_back(found.location.line);
        QCOMPARE(lines, (std::vector{1, 2, 3, 4}));
        QVERIFY(module->findFunction("last"));
    }

    void relatedPlacesSayWhatIsThere() {
        QCOMPARE(lastFinding(cgInput("#include \"a.cg\"\nint a;", {{"a.cg", "float a;"}})).related,
                 (std::vector<RelatedPlace>{{{"a.cg", 1, 7, 1}, "'a' is declared here"}}));
        QCOMPARE(lastFinding(cgInput("void f() { switch (1) { default: default: } }")).related.at(0).message,
                 "the earlier case is here");
    }

    void withoutAResolverNoIncludeIsFound() {
        cg::Input input = cgInput("#include <a.cg>");
        input.resolveInclude = nullptr;
        QVERIFY(lastFinding(input) ==
                Diagnostic::error(code::missingInclude, {"main.cg", 1, 10, 6}, "cannot find the include file 'a.cg'"));
    }

    void errorsEndAtTheLimit() {
        const Diagnostics found = cg::analyse(cgInput(repeatedText("#error\n", 200)))->diagnostics;
        QCOMPARE(found.size(), 101U);
        QVERIFY(found.back() ==
                Diagnostic::error(code::overLimit, {"main.cg", 101, 1, 6}, "stopped after the limit of 100 errors"));
    }

    void includesEndAtTheLimit() {
        const std::string text = "#include \"a.cg\"";
        QVERIFY(lastFinding(cgInput(text, {{"a.cg", text}})) ==
                Diagnostic::error(code::overLimit, {"a.cg", 1, 10, 6},
                                  "includes are nested deeper than the limit of 64; does 'a.cg' include itself?"));
    }
};

SHEEN_SUITE(CgMessagesTest);

} // namespace sheen::test

#include "cg_messages_test.moc"
