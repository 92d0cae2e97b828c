#include "render/compiler/cg/module.h"
#include "render/compiler/cg/number_format.h"
#include "tests/render/language/cg_runner.h"
#include "tests/render/language/narrow_expression.h"
#include "tests/support/registry.h"
#include "tests/support/seeds.h"

#include <cmath>

namespace sheen::test {

class PrecisionTest : public QObject {
    Q_OBJECT

    CgRunner m_runner;

    static constexpr const char* declarations = R"(
        float odd, big, one; half narrow, table[2], written; fixed low; half2x2 grid; int whole;
        sampler2D plain; sampler2D_half halves; sampler2D_float floats;
        Texture2D bare; Texture2D<half4> ofHalves; Texture2D<float4> ofFloats; SamplerState point_clamp;
        struct Mixed { half h; float f; fixed x; half2 pair[2]; };
        struct Wide { float a, b, c, d[4]; };
        float take(half h) { return h; }
        half give(float f) { return f; }
        void put(out float f) { f = odd; }
        void keep(inout half h) {}
        float second(half list[2]) { return list[1]; }
        float which(half h) { return 1; }
        float which(float f) { return 2; }
    )";

    static gl::Uniforms uniforms() {
        gl::Uniforms values;
        for (const char* name : {"odd", "narrow", "written", "whole"})
            values.set(gl::UniformName(name), 2049.0f);
        values.set("big", 300.0f);
        values.set("one", 1.0f);
        values.set("low", 5.0f);
        values.set("table", std::span<const float>(std::array{0.0f, 2049.0f}));
        values.set("grid", glm::mat4(2049));
        assets::Image texel = assets::Image::blank(1, 1, assets::PixelFormat::Rgba32F);
        texel.setPixel(0, 0, glm::vec4(2049));
        const auto texture = std::make_shared<const assets::Texture>(assets::Texture{.layers = {texel}, .srgb = false});
        for (const char* name : {"plain", "halves", "floats", "bare", "ofHalves", "ofFloats"})
            values.setTexture(gl::UniformName(name), texture);
        return values;
    }

private slots:
    void eachRuleHolds_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<glm::dvec3>("wanted");
        // On the desktop, in half mode and in fixed mode. From 2048 on, a half holds only even numbers.
        const auto row = [](const char* name, const char* body, glm::dvec3 wanted = {2049, 2048, 2048}) {
            QTest::newRow(name) << body << wanted;
        };
        const glm::dvec3 exact(2049);
        row("initialiser", "half h = odd; return h;");
        row("min16float", "min16float h = odd; return h;");
        row("typedef", "typedef half real; real h = odd; return h;");
        row("float stays", "float f = odd; return f;", exact);
        row("cast", "return (half)odd;");
        row("cutting cast", "return ((half2)odd.xxx).y + (half)odd.xx - 2048;", {2050, 2048, 2048});
        row("from int", "half h = whole; return h;");
        row("constructor", "return half3(0, odd.xx).z;");
        row("matrix", "half2x2 m = float2x2(0, 0, odd, 0); return m[1][0];");
        row("sum", "half h = 2048 * one; return h + 1;");
        row("literals have no precision", "half h = 2048 * one; return h - -(0.5 + 0.5);");
        row("a suffix makes a float", "half h = 2048 * one; return h + 1.0h;", exact);
        row("a cast makes a float", "half h = 2048 * one; return h + (float)1;", exact);
        row("a float widens", "half h = 2048 * one; return h + one;", exact);
        row("a float constructor widens", "half2 h = 2048 * one; return (float2(h) + 1).x;", exact);
        row("choice", "half h = 2048 * one; return (one > 0 ? h : 0.0) + 1;");
        row("overflow", "half h = big; return h * h;", {90000, INFINITY, INFINITY});
        row("underflow", "half h = one / 8192; return h * h * one * 67108864;", {1, 0, 0});
        row("compound", "half h = 2048; h += one; return h;");
        row("compound rounds once", "half h = 1; h += odd; return h;", glm::dvec3(2050));
        row("compound on an int", "int i = whole; i *= (half)one; return i;");
        row("compound indexes once", "half a[2] = {2048, 0}; int i = 0; a[i++] += one; return a[0] * one + i - 1;");
        row("increment", "half h = 2048 * one; return ++h;");
        row("post-increment", "half h = 2047 * one; float before = h++; h++; return h * one + before - 2047;");
        row("cast as a target", "half3 h = 0; (float2)h = odd; return h.y;");
        row("parts as a target", "half a; float b; half2(b, a) = odd; return a;");
        row("cells", "half2x2 m = 2048; m._m00_m11 += one; return m[1][1];");
        row("parameter", "return take(odd);");
        row("result", "return give(odd);");
        row("out", "half h; put(h); return h;");
        row("inout", "float f = odd; keep(f); return f;");
        row("overloads", "return which(1.0) * 10 + which((half)one * 2);", glm::dvec3(21));
        row("member", "Mixed m; m.h = odd; return m.h;");
        row("filled struct", "Mixed m = (Mixed)odd; return m.f + m.h + m.pair[1].y;", {6147, 6145, 6145});
        row("filled fixed", "return ((Mixed)big).x;", {300, 300, 2});
        row("regrouped struct", "Wide w = (Wide)odd; return ((Mixed)w).pair[0].x;");
        row("array", "float f[2] = {0, odd}; return second(f);");
        row("uniform", "return narrow;");
        row("uniform matrix", "return grid[0][0];");
        row("uniform element", "return table[(int)one];");
        row("uniform array", "return second(table);");
        row("written uniform", "float f = written; written = 0; return f;");
        row("constant", "static const half h = 2049; return h;");
        row("constant table", "static const half list[2] = {0, 2049}; return list[(int)one];");
        row("folded branch", "const half h = 2048; if (h + 1 == h) return 1; return 0;", {0, 1, 1});
        row("dot", "half2 h = half2(2048, one); return dot(h, 1);");
        row("mad", "return mad((half)one, 2048, 1);");
        row("mul", "half2x2 m = one; return mul(m, half2(2048, 1)).x;");
        row("cross", "return cross(half3(one, -1, 0), half3(1, 2048, 0)).z;");
        row("determinant", "return determinant(half2x2(2048, -1, one, 1));");
        row("out of an intrinsic", "float s, c; sincos((half)one, s, c); return round(s * 8192);", {6893, 6892, 6892});
        row("length", "return round(length(half2(big, 0)));", {300, INFINITY, INFINITY});
        row("normalize", "return round(normalize(half2(big, 0)).x);", {1, 0, 0});
        row("sampler", "return tex2D(plain, 0).x;");
        row("sampler_half", "return tex2Dlod(halves, 0).x;");
        row("sampler_float", "return tex2D(floats, 0).x;", exact);
        row("texture", "return bare.Sample(point_clamp, 0).x;");
        row("texture of halves", "return ofHalves.Load(0).x;");
        row("texel", "return ofHalves[uint2(0, 0)].x;");
        row("texture of floats", "return ofFloats.Sample(point_clamp, 0).x;", exact);
        row("fixed clamps", "fixed x = -big; return x;", {-300, -300, -2});
        row("fixed steps", "fixed x = one * 5 / 1024; return x * one * 1024;", {5, 5, 4});
        row("fixed uniform", "return low;", {5, 5, 2});
        row("fixed sum", "fixed x = 1.5 * one; return x + x - x;", {1.5, 1.5, 0.5});
        row("fixed times a large number", "fixed x = one / 8; return x * 8;", glm::dvec3(1));
        row("fixed against a large number", "return max((fixed)one, 8);", {8, 8, 2});
        row("fixed and half", "fixed x = one; half h = big; return x * h;", glm::dvec3(300));
    }

    void eachRuleHolds() {
        QFETCH(QString, body);
        QFETCH(glm::dvec3, wanted);
        for (const Precision precision : {Precision::Desktop, Precision::Half, Precision::Fixed}) {
            m_runner.precision = precision;
            const auto colors = m_runner.run(
                fmt::format("{} float4 pixel(int column) {{ {} }}", declarations, body.toStdString()), 1, uniforms());
            QVERIFY2(colors, colors ? "" : qPrintable(colors.error()));
            const int mode = static_cast<int>(precision);
            QVERIFY2(colors->front().x == wanted[mode], fmt::format("mode {}: {}", mode, colors->front().x).c_str());
        }
    }

    /// Each half, the tie between it and the next, and the floats on either side of that tie.
    void everyHalfAndEveryTieRounds() {
        const std::vector<double>& halves = allHalves();
        constexpr int width = 2048;
        m_runner.precision = Precision::Half;
        for (std::size_t first = 0; first < halves.size(); first += width) {
            const auto count = static_cast<int>(std::min<std::size_t>(width, halves.size() - first));
            assets::Image given = assets::Image::blank(count, 1, assets::PixelFormat::Rgba32F);
            for (int x = 0; x < count; ++x) {
                const std::size_t at = first + static_cast<std::size_t>(x);
                const auto tie =
                    static_cast<float>((halves[at] + (at + 1 < halves.size() ? halves[at + 1] : 65536)) / 2);
                const glm::vec4 sizes(halves[at], tie, std::nextafter(tie, 0.0f), std::nextafter(tie, INFINITY));
                given.setPixel(x, 0, x % 3 == 0 ? -sizes : sizes);
            }
            gl::Uniforms values;
            values.setTexture(
                "given", std::make_shared<const assets::Texture>(assets::Texture{.layers = {given}, .srgb = false}));
            const auto colors = m_runner.run(
                "Texture2D<float4> given; float4 pixel(int x) { return (half4)given[int2(x, 0)]; }", count, values);
            QVERIFY2(colors, colors ? "" : qPrintable(colors.error()));
            for (int place = 0; place < 4 * count; ++place) {
                const double value = given.pixel(place / 4, 0)[place % 4];
                const double drawn = (*colors)[static_cast<std::size_t>(place / 4)][place % 4];
                if (drawn != nearestHalf(value) || cg::roundTo(cg::NumberFormat::Half, value) != drawn)
                    QFAIL(fmt::format("{} became {}, not {}", value, drawn, nearestHalf(value)).c_str());
            }
        }
    }

    void randomExpressionsAgreeWithTheCpu_data() { addSeedRows(10); }

    /// Once over uniforms, for the driver, and once over constants, for the compiler's own folding.
    void randomExpressionsAgreeWithTheCpu() {
        QFETCH(unsigned, seed);
        constexpr int count = 25;
        m_runner.precision = seed % 3 == 0 ? Precision::Fixed : Precision::Half;
        NarrowExpressions random(seed, m_runner.precision);
        std::string drawn;
        std::string folded;
        gl::Uniforms values;
        for (const auto& [name, kind, value] : random.variables()) {
            drawn += fmt::format("{} {};\n", NarrowExpressions::typeName(kind), name);
            folded += fmt::format("static const {} {} = {};\n", NarrowExpressions::typeName(kind), name, value);
            values.set(gl::UniformName(name), static_cast<float>(value));
        }
        std::vector<NarrowExpressions::Known> expressions;
        drawn += "float4 pixel(int x) {\n";
        for (int x = 0; x < count; ++x) {
            drawn += fmt::format("if (x == {}) return {};\n", x, expressions.emplace_back(random.make(3)).text);
            folded += fmt::format("static const float e{} = {};\n", x, expressions.back().text);
        }
        const auto colors = m_runner.run(drawn + "return 0; }", count, values);
        QVERIFY2(colors, colors ? "" : qPrintable(colors.error()));
        const cg::ModulePtr module = cg::analyse(
            {.sources = {{std::make_shared<SourceFile>("test.cginc", folded)}}, .precision = m_runner.precision});
        for (std::size_t x = 0; x < expressions.size(); ++x) {
            const auto& [text, kind, wanted] = expressions[x];
            const std::span<const double> constant = module->findGlobal(fmt::format("e{}", x))->constant;
            QVERIFY2(constant.size() == 1, text.c_str());
            QVERIFY2(
                (*colors)[x].x == wanted && constant[0] == wanted,
                fmt::format("{} drew {} and folded to {}, not {}", text, (*colors)[x].x, constant[0], wanted).c_str());
        }
    }
};

SHEEN_SUITE(PrecisionTest);

} // namespace sheen::test

#include "precision_test.moc"
