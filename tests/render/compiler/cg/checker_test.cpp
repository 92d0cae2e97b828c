#include "render/compiler/cg/module.h"
#include "render/compiler/cg/walk.h"
#include "tests/render/compiler/cg/cg_input.h"
#include "tests/support/registry.h"
#include "tests/support/translate_cg.h"

#include <cmath>
#include <numbers>

namespace sheen::test {

/// The types, values and callees that expressions are given.
class CheckerTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<double>;

    cg::ModulePtr m_module;

    /// Null if there is an error.
    const cg::Expr* checked(std::string_view declarations, std::string_view expression) {
        m_module = cg::analyse(cgInput(fmt::format("{}\nvoid main() {{ {}; }}", declarations, expression)));
        if (hasErrors(m_module->diagnostics))
            return nullptr;
        const cg::Block& body = *m_module->findFunction("main")->body->as<cg::Block>();
        return body.statements.back()->as<cg::Evaluate>()->expression;
    }

    /// Empty if the value is not known when compiling.
    Numbers folded(std::string_view declaration) {
        m_module =
            cg::analyse(cgInput(fmt::format("struct S {{ int a; float2 b; }}; struct D : S {{ bool c; }}; float u;"
                                            "static const float2x3 m = {{1, 2, 3, 4, 5, 6}};"
                                            "static const S s[2] = {{1, 2, 3, 4, 5, 6}}; static const {};",
                                            declaration)));
        if (hasErrors(m_module->diagnostics)) {
            QTest::qFail(qPrintable(describeErrors(m_module->diagnostics)), __FILE__, __LINE__);
            return {};
        }
        const std::span<const double> value = m_module->findGlobal("x")->constant;
        return {value.begin(), value.end()};
    }

    static void foldRow(const char* declaration, const Numbers& wanted) { QTest::newRow(declaration) << wanted; }

    static void addLiteralRows() {
        foldRow("float4 x = {0x1F, 017, 'A', 3u}", {0x1F, 017, 'A', 3});
        foldRow("float4 x = {.5, 2., 25e-2f, 1.5h}", {0.5, 2, 0.25, 1.5});
        foldRow("uint x = 0x1FFFFFFFF", {0xFFFFFFFF});
        foldRow("float x = 4294967296", {0x1p32});
        foldRow("float2 x = {1e999, 1e-999}", {INFINITY, 0});
    }

    static void addOperatorRows() {
        foldRow("int4 x = {2 + 3 * 4, 10 - 4 - 3, 1 << 2 + 1, 6 | 5 ^ 3 & 9}", {14, 3, 1 << 3, 6 | (5 ^ (3 & 9))});
        foldRow("float4 x = {-7 / 2, -7 / 2.0, -7 % 3, 7.5 % -2}", {-3, -3.5, -1, 1.5});
        foldRow("int3 x = {2147483647 + 1, 65536 * 65536, -2147483647 - 2}", {-0x1p31, 0, 0x1p31 - 1});
        foldRow("uint3 x = {0u - 1, -2 / 2u, ~0u >> 28}", {0xFFFFFFFF, 0x7FFFFFFF, 15});
        foldRow("int3 x = {-16 >> 2, 1 << 33, ~5}", {-4, 2, ~5});
        foldRow("float x = 16777216.0 + 1", {16777216});
        foldRow("bool4 x = {1 < 2, 2 <= 1, -1 > 0u, 2 >= 2}", {1, 0, 1, 1});
        foldRow("bool4 x = {1 == 1.0, 1 != 1, 0.5 && 2, 0 || !3}", {1, 0, 1, 0});
        foldRow("int2 x = {true + true, -true}", {2, -1});
        foldRow("float3 x = float3(1, 2, 3) > 1.5 ? 7 : float3(4, 5, 6)", {4, 7, 7});
        foldRow("S x = m._11 == 0 ? s[0] : s[1]", {4, 5, 6});
    }

    static void addConversionRows() {
        foldRow("int3 x = float3(1.9, -1.9, 0.5)", {1, -1, 0});
        foldRow("bool2 x = float2(0.25, 0)", {1, 0});
        foldRow("uint x = -1", {0xFFFFFFFF});
        foldRow("int x = 0x80000000", {-0x1p31});
        foldRow("float2x2 x = 3", {3, 3, 3, 3});
        foldRow("float2 x = float4(1, 2, 3, 4)", {1, 2});
        foldRow("float2x2 x = m", {1, 2, 4, 5});
        foldRow("float4 x = (float2x2)m", {1, 2, 4, 5});
        foldRow("float2x2 x = float4(1, 2, 3, 4)", {1, 2, 3, 4});
        foldRow("D x = (D)2.5", {2, 2.5, 2.5, 1});
        foldRow("S x = (D)2.5", {2, 2.5, 2.5});
        foldRow("float4 x = (float4)s", {1, 2, 3, 4});
        foldRow("int3 x[] = {s[1], m[0].zy, 0.5}", {4, 5, 6, 3, 2, 0});
        foldRow("float4 x = {m._m12_m00, m[1][0], s.Length}", {6, 1, 4, 2});
        foldRow("float3 x = s[1].b.yxy", {6, 5, 6});
    }

    static void addUnknownRows() {
        for (const char* declaration : {"float x = u", "int x = 1 / 0", "float x = 1 % 0.0", "float x = sqrt(-1)",
                                        "float x = log(0)", "float x = m[1 + 1][0]", "float x = ddx(1)"})
            foldRow(declaration, {});
    }

private slots:
    void folds_data() {
        QTest::addColumn<Numbers>("wanted");
        addLiteralRows();
        addOperatorRows();
        addConversionRows();
        addUnknownRows();
    }

    void folds() {
        QFETCH(Numbers, wanted);
        QCOMPARE(folded(QTest::currentDataTag()), wanted);
    }

    void foldsIntrinsics() {
        constexpr double pi = std::numbers::pi;
        const std::pair<const char*, double> calls[] = {{"abs(-2)", 2},
                                                        {"acos(0.5)", pi / 3},
                                                        {"asin(0.5)", pi / 6},
                                                        {"atan(1)", pi / 4},
                                                        {"atan2(1, -1)", pi * 3 / 4},
                                                        {"ceil(-1.5)", -1},
                                                        {"clamp(0, 3, 2)", 2},
                                                        {"cos(radians(60))", 0.5},
                                                        {"degrees(0.5)", 90 / pi},
                                                        {"exp(1)", std::numbers::e},
                                                        {"exp2(3)", 8},
                                                        {"floor(-1.5)", -2},
                                                        {"fmod(-7, 3)", -1},
                                                        {"frac(-0.25)", 0.75},
                                                        {"lerp(2, 4, 1.5)", 5},
                                                        {"log(2)", std::numbers::ln2},
                                                        {"log10(1000)", 3},
                                                        {"log2(8)", 3},
                                                        {"max(1, float2(0, 2)).y", 2},
                                                        {"min(1, float2(2, 0)).y", 0},
                                                        {"pow(2, -2)", 0.25},
                                                        {"round(2.5)", 2},
                                                        {"rsqrt(4)", 0.5},
                                                        {"saturate(1.5)", 1},
                                                        {"sign(-0.5)", -1},
                                                        {"sin(radians(30))", 0.5},
                                                        {"sqrt(9)", 3},
                                                        {"step(2, 2)", 1},
                                                        {"tan(radians(45))", 1},
                                                        {"trunc(-1.5)", -1}};
        for (const auto& [call, wanted] : calls) {
            const Numbers value = folded(fmt::format("float x = {}", call));
            QVERIFY2(value.size() == 1 && static_cast<float>(std::abs(value[0] - wanted)) < 1e-5F, call);
        }
    }

    void expressionsHaveTypes() {
        const std::pair<const char*, const char*> types[] = {{"b + b", "int"},
                                                             {"i + u", "uint"},
                                                             {"i * h", "half3"},
                                                             {"h * 2.0", "half3"},
                                                             {"h * f", "float3"},
                                                             {"h + m[0].xy", "float2"},
                                                             {"i << u", "int"},
                                                             {"h < f", "bool3"},
                                                             {"!h", "bool3"},
                                                             {"-b", "int"},
                                                             {"i *= 0.5", "int"},
                                                             {"h > 0 ? i : 1", "int3"},
                                                             {"f.xx", "float2"},
                                                             {"m[0]", "float4"},
                                                             {"m * (float4x2)1", "float3x2"},
                                                             {"mul(m, f.xxxx)", "float3"},
                                                             {"mul(h, m)", "float4"},
                                                             {"mul(h, h)", "half"},
                                                             {"mul(m, transpose(m))", "float3x3"},
                                                             {"abs(i)", "int"},
                                                             {"sqrt(i)", "float"},
                                                             {"max(h, 0.0)", "half3"},
                                                             {"sign(h)", "int3"},
                                                             {"isnan(h)", "bool3"},
                                                             {"any(m)", "bool"},
                                                             {"asuint(h)", "uint3"},
                                                             {"length(h)", "half"},
                                                             {"t.Load(0)", "uint2"},
                                                             {"t.Gather(s, 0)", "uint4"},
                                                             {"(vector<int, 2>)f", "int2"},
                                                             {"(unsigned int)f", "uint"}};
        for (const auto& [expression, type] : types) {
            const cg::Expr* value = checked(
                "bool b; int i; uint u; float f; half3 h; float3x4 m; Texture2D<uint2> t; SamplerState s;", expression);
            QVERIFY2(value && toString(value->type) == type, expression);
        }
    }

    void convertsOnlyWhatFits() {
        struct Case {
            const char* from;
            const char* to;
            bool implicitly;
            bool byCast;
        };
        const Case cases[] = {{"bool", "float4x4", true, true},
                              {"float4", "int2", true, true},
                              {"float2", "float3", false, false},
                              {"float4x4", "float3x2", true, true},
                              {"float2x3", "float3x2", false, false},
                              {"float4", "float2x2", true, true},
                              {"float1x4", "float3", true, true},
                              {"float3x3", "float3", false, false},
                              {"float", "A", false, true},
                              {"float4", "A", false, true},
                              {"A", "float2", false, true},
                              {"A", "float3", false, false},
                              {"B", "A", true, true},
                              {"A", "B", false, false},
                              {"A", "C", true, true},
                              {"sampler2D", "SamplerState", true, true},
                              {"sampler", "samplerCUBE", true, true},
                              {"sampler2D", "sampler3D", false, false},
                              {"Texture2D", "sampler2D", false, false}};
        for (const Case& each : cases) {
            const std::string declarations =
                fmt::format("struct A {{ float2 a; }}; struct B : A {{ float b; }}; struct C {{ int c, d; }};"
                            "{} given; void take({} value) {{}}",
                            each.from, each.to);
            const std::string cast = fmt::format("({})given", each.to);
            QVERIFY2((checked(declarations, "take(given)") != nullptr) == each.implicitly, declarations.c_str());
            QVERIFY2((checked(declarations, cast) != nullptr) == each.byCast, declarations.c_str());
        }
    }

    void theCheaperOverloadWinsInEitherOrder() {
        // An argument's type, and then parameters from the best fit to the worst.
        const std::vector<std::string_view> rankings[] = {
            {"half", "half", "float", "fixed", "int", "bool", "half2", "half3"},
            {"int", "int", "uint", "float", "half", "bool", "int2"},
            {"float4", "float4", "int4", "float2x2", "float3", "float2", "float"},
            {"sampler2D", "sampler2D", "SamplerState"},
            {"float", "out float", "out half", "out int"}};
        for (const std::vector<std::string_view>& ranking : rankings) {
            for (std::size_t rank = 1; rank + 1 < ranking.size(); ++rank) {
                const std::string better = fmt::format("void f({} better) {{}}", ranking[rank]);
                const std::string worse = fmt::format("void f({} worse) {{}}", ranking[rank + 1]);
                for (const std::string& overloads : {better + worse, worse + better}) {
                    QVERIFY(checked(fmt::format("{} given; {}", ranking[0], overloads), "f(given)"));
                    QVERIFY2(m_module->findFunction("main")->callees[0]->parameters[0]->name == "better",
                             overloads.c_str());
                }
            }
        }
    }

    void oneChangeOfSizeOutweighsManyOfKind() {
        const cg::Expr* call = checked(
            "void f(float2 a, float b, float c) {} int f(bool a, bool b, bool c) { return 1; }", "f(1.0, 1.0, 1.0)");
        QCOMPARE(toString(call->type), "int");
    }

    void ofEqualOverloadsTheFirstWins() {
        const cg::Expr* call = checked("void f(int a, float b) {} void f(float c, int d) {}", "f(1, 1)");
        QCOMPARE(call->as<cg::Call>()->function->parameters[0]->name, "a");
    }

    void aFunctionHidesAnIntrinsicOnlyAtItsOwnSize() {
        const char* own = "float2 v; float sin(float a) { return sin(a); }";
        QVERIFY(checked(own, "sin(1)")->as<cg::Call>());
        QVERIFY(checked(own, "sin(v)")->as<cg::IntrinsicCall>());
        QVERIFY(m_module->findFunction("sin")->callees.empty());
    }

    void aLibraryKeepsItsOwnNames() {
        const cg::ModulePtr module = cg::analyse(
            cgInput("#include \"lib/a\"\nfloat shared; int f() { return 2; } void main() { f(); g(); }",
                    {{"lib/a", "float shared; float f() { return 1; } void g() { f(); } void idle() { nonsense }"}}));
        QCOMPARE(describeErrors(module->diagnostics), "");
        QCOMPARE(module->globals.size(), 1U);
        const std::vector<const cg::Function*> versions = module->overloads("f");
        const cg::Function* main = module->findFunction("main");
        const cg::Function* g = module->findFunction("g");
        QCOMPARE(cg::reachableFunctions(*main), (std::vector{versions[0], g, versions[1], main}));
    }

    void walksReachEveryPartInOrder() {
        QVERIFY(checked("struct S { float2x2 m; }; Texture2D t; S make(float a, float b) { return (S)0; }",
                        "float x = 1, list[2] = {2, 3}; if (4) x = 5; else x = -6; for (x = 7; 8; x += 9) { 10; }"
                        "do 11; while (12); switch (13) { default: (14, 15); } make(16, 17).m._m00_m11.y;"
                        "18 ? float2(19, 20)[0] : max(21, 22 + 23); t.Load(24)"));
        Numbers literals;
        cg::forEachExpression(*m_module->findFunction("main")->body, [&](const cg::Expr& part) {
            if (part.as<cg::Literal>())
                literals.push_back(part.as<cg::Literal>()->value);
        });
        // A statement's own expressions come before those of the statements within it. Conditions become bools.
        QCOMPARE(literals,
                 (Numbers{1, 2, 3, 1, 5, 6, 1, 9, 7, 10, 1, 11, 13, 14, 15, 16, 17, 1, 19, 20, 0, 21, 22, 23, 24}));
    }

    void writtenPlacesAreKnown() {
        const std::pair<const char*, const char*> cases[] = {{"a = b", "a"},
                                                             {"--a", "a"},
                                                             {"-a", ""},
                                                             {"sincos(a, b, c)", "bc"},
                                                             {"modf(a, b)", "b"},
                                                             {"frexp(a, b)", "b"},
                                                             {"lerp(a, b, c)", ""},
                                                             {"own(a, b, c)", "bc"},
                                                             {"InterlockedAdd(i, j)", "i"},
                                                             {"InterlockedMax(i, j, k)", "ik"},
                                                             {"InterlockedCompareStore(i, j, k)", "i"},
                                                             {"InterlockedCompareExchange(i, 1, j, k)", "ik"},
                                                             {"t.GetDimensions(i, j)", "ij"},
                                                             {"t.GetDimensions(0, i, j, k)", "ijk"}};
        for (const auto& [expression, wanted] : cases) {
            const cg::Expr* value =
                checked("float a, b, c; uint i, j, k; Texture2D t; void own(float x, out float y, inout float z) {}",
                        expression);
            std::string names;
            for (const cg::Expr* place : cg::writtenPlaces(*value))
                names += cg::rootVariable(*place)->name;
            QVERIFY2(names == wanted, expression);
        }
    }
};

SHEEN_SUITE(CheckerTest);

} // namespace sheen::test

#include "checker_test.moc"
