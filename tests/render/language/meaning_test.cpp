#include "tests/render/language/cg_runner.h"
#include "tests/support/registry.h"

#include <QVector4D>

#include <numeric>

namespace sheen::test {

/// What Cg means where GLSL means something else, or has no such thing.
class MeaningTest : public QObject {
    Q_OBJECT

    CgRunner m_runner;

    static void row(const char* name, const char* declarations, const char* body, QVector4D wanted) {
        QTest::newRow(name) << QString(declarations) << QString(body) << wanted;
    }

    static void addOperatorRows() {
        row("remainder keeps the left sign", "",
            "return float4(fmod(-7 * one, 3), -7 * one % 3, -7 * (int)one % 3, 7 * one % -3);", {-1, -1, -1, 1});
        row("integer division truncates", "", "int n = 7 * one; return float4(n / 2, -n / 2, n / 2.0, 1 / 2);",
            {3, -3, 3.5, 0});
        row("vectors compare by component", "", "return counting > 2;", {0, 0, 1, 1});
        row("logic works by component", "", "return counting > 1 && counting < 4 || !(counting - 4);", {0, 1, 1, 1});
        row("logic evaluates both sides", "", "int n = 0; bool b = one < 0 && ++n > 0; return float4(n, b, 0, 0);",
            {1, 0, 0, 0});
        row("choice by component", "", "int4 n = counting > 2 ? 7 : int4(counting); return counting < 2 ? -1 : n;",
            {-1, 2, 7, 7});
        row("bools are numbers", "", "bool b = one; return float4(b + b, -b, b * 0.5, (bool)0.25);", {2, -1, 0.5, 1});
        row("compound assignment converts", "",
            "int n = 5; n *= 0.5; float f = 7; f %= 4; uint u = 1; u <<= 3; u |= 1; return float4(n, f, u, 0);",
            {2, 3, 9, 0});
        row("double negation", "", "return float4(- -one, 1 - -one, -(-2), +one);", {1, 2, 2, 1});
        row("comma", "", "float a = (one, 2); return (1, 2, 3, a);", {2, 2, 2, 2});
        row("scalar swizzles", "", "float s = one; s.x += 1; return float4(s.xx, 0.5.xx);", {2, 2, 0.5, 0.5});
        row("truncation", "",
            "float2 a = counting; float b = counting.wzyx; return float4(a, b, (counting.zyx + a).y);", {1, 2, 4, 4});
    }

    static void addMatrixRows() {
        const char* m = "static float2x2 m = {1, 2, 3, 4}; static float2x3 wide = {1, 2, 3, 4, 5, 6};";
        row("rows and cells", m, "return float4(m[1], m._m01, wide._23);", {3, 4, 2, 6});
        row("products with vectors", m, "return float4(mul(m, counting.xy), mul(counting.xy, m));", {5, 11, 7, 10});
        row("star is by component", m, "return float4(m * m);", {1, 4, 9, 16});
        row("matrix product", m, "return float4(mul(m, transpose(m)));", {5, 11, 11, 25});
        row("oblong products", m, "return float4(mul(wide, counting.xyz), mul(m, wide)[1].yz);", {14, 32, 26, 33});
        row("scalar fills a matrix", "", "float2x2 all = one; return float4(all + 1);", {2, 2, 2, 2});
        row("cell swizzles are assignable", m, "m._m00_m11 = m._12_21 * 10; return float4(m);", {20, 2, 3, 30});
        row("corner of a matrix", m, "return float4((float2x2)wide);", {1, 2, 4, 5});
        row("functions of matrices", m, "return float4(abs(m - 3) + (m > 2));", {2, 1, 1, 2});
        row("integer matrices", "", "int2x2 n = int2x2(counting); n = n * n % 5; return float4(n);", {1, 4, 4, 1});
        row("uniform matrices are in rows", "float4x4 shift;", "return mul(shift, float4(1, 1, 1, 1));",
            {11, 21, 31, 1});
    }

    static void addIntrinsicRows() {
        row("rounding", "", "return float4(round(2.5 * one), round(-1.5 * one), trunc(-1.7 * one), frac(-0.25 * one));",
            {2, -2, -1, 0.75});
        row("crossed bounds", "",
            "return float4(clamp(0, 3 * one, 2), clamp(5 * one, 3, 2), smoothstep(2, one, 1.5), smoothstep(1, 0, 0));",
            {2, 2, 0.5, 1});
        row("whole powers of negatives", "",
            "return float4(pow(-2 * one, 2), pow(-2 * one, 3), pow(4 * one, 0.5), pow(one * 3, 1));", {4, -8, 2, 3});
        row("smoothstep between equal edges", "", "return max(smoothstep(2, 2, counting), 0);", {0, 0, 1, 1});
        row("smoothstep runs backwards", "", "return smoothstep(one * 4, 0, counting);", {0.84375, 0.5, 0.15625, 0});
        row("step and saturate", "", "return step(2, counting) + saturate(counting - 2.5);", {0, 1, 1.5, 2});
        row("out parameters", "",
            "float s, c, whole; sincos(one - 1, s, c); float part = modf(2.5 * one, whole); return float4(s, c, whole, "
            "part);",
            {0, 1, 2, 0.5});
        row("any and all", "", "return float4(any(counting - 1), all(counting - 1), any(0), all(one));", {1, 0, 0, 1});
        row("bits", "",
            "return float4(asuint(one) >> 23, countbits(7u), firstbithigh(8u), f16tof32(f32tof16(0.5 * one)));",
            {127, 3, 3, 0.5});
        row("lit", "", "return lit(0.5 * one, 0.5, 2);", {1, 0.5, 0.25, 1});
        row("logarithms", "", "return float4(log10(100 * one), ldexp(3, 2 * one), rcp(4 * one), atan2(0, one));",
            {2, 12, 0.25, 0});
        row("clip discards", "", "clip(counting - 2); return 1;", {-99, -99, -99, -99});
    }

    static void addStatementRows() {
        row("uniforms are writable", "void bump() { one += 1; }", "bump(); counting.x = 9; return counting * one;",
            {18, 4, 6, 8});
        row("unset values are zero", "struct S { float a; float2 b[2]; };",
            "S s; float f; S t = (S)3; return float4(s.a, f, t.a, t.b[1].y);", {0, 0, 3, 3});
        row("unroll with a count caps a loop", "",
            "float4 n = 0; [unroll(3)] while (one > 0) n.x++; [unroll(4)] for (int i = 0; i < 9; i++) n.y++; "
            "[unroll(9)] for (int j = 0; j < 2 * one; j++) n.z++; [unroll] do n.w++; while (n.w < 5); return n;",
            {3, 4, 2, 5});
        row("arrays start at zero", "static float2 s[3]; void f(out float o[2]) { o[0] = 1; }",
            "float a[40]; float o[2]; f(o); a[one] = 2; s[one].y = 3; return float4(a[1] + a[39], s[1].y + s[2].x, o);",
            {2, 3, 1, 0});
        row("loop variables outlive the loop", "", "for (int i = 0; i < 3; i++) {} return i;", {3, 3, 3, 3});
        row("out arguments convert", "void give(out float4 v) { v = counting; }", "int2 n; give(n); return n.xyxy;",
            {1, 2, 1, 2});
        row("defaults and overloads",
            "float f(float a, float b = 10) { return a + b; } float f(float2 a) { return -1; }",
            "return float4(f(one), f(one, 2), f(counting.xy), 0);", {11, 3, -1, 0});
        row("switch falls through", "",
            "float n = 0; switch ((int)one) { case 1: n += 1; case 2: n += 2; break; default: n = 9; } return n;",
            {3, 3, 3, 3});
        row("flat initialisers", "static const float2 points[] = {1, 2, float2(3, 4)};",
            "return float4(points[(int)one], points[0]);", {3, 4, 1, 2});
        row("methods", "struct C { float n; void add(float k) { n += k; } float get() { return n; } };",
            "C c = (C)1; c.add(2); return c.get();", {3, 3, 3, 3});
        row("static locals persist", "float next() { static float n = 0; return ++n; }", "next(); return next();",
            {2, 2, 2, 2});
        row("statics read uniforms", "static float twice = one * 2; static float more = twice + 1;", "return more;",
            {3, 3, 3, 3});
        row("names that GLSL reserves", "float mix(float input) { return input; } float gl_x, a__b;",
            "float output = 1, texture = 2, vec3 = 3, main = 4; return float4(mix(output), texture + gl_x + a__b, "
            "vec3, lerp(0, main, 1));",
            {1, 2, 3, 4});
        row("shadowing", "", "float a = 1; { float one = 5; a += one; } float sin = 2; return a + one + sin;",
            {9, 9, 9, 9});
        row("do while", "", "int n = 0; do { if (++n == 2) continue; } while (n < 4 * one); return n;", {4, 4, 4, 4});
    }

    static void addNameRows() {
        row("character literals", "", "return float4('B' - 'A', ' ', '\\n' + '\\x41', '\\'' - '\\0');",
            {1, 32, 75, 39});
        row("a lone ## is an empty argument",
            "#define TWO(id) static float a##id = 1; static float b##id##c = 2;\nTWO(##) TWO(x##y)",
            "return float4(a, bc, axy, bxyc);", {1, 2, 1, 2});
        row("a variable is known in its initialiser", "",
            "float k = k = 3; float one = one + 1; return float4(k, one, 0, 0);", {3, 2, 0, 0});
        row("static members",
            "struct A { static const uint N = 2; float v[N]; static float k; static A make() { A a; a.v[1] = N; return "
            "a; } };"
            "struct B { static const uint N = 5; float get() { return N; } }; static float A::k = 7;",
            "B b; return float4(A::N, b.get(), A::make().v[1], A::k);", {2, 5, 2, 7});
        row("methods defined after the struct",
            "struct C { float n; float plus(float k = 2); }; float C::plus(float k) { return n + k; }",
            "C c = (C)1; return float4(c.plus(), c.plus(5), 0, 0);", {3, 6, 0, 0});
        row("structs inherit",
            "struct A { float x; void add(float k) { x += k; } float id() { return 1; } }; struct B : A { float y; "
            "float id() { return 2; } }; float get(A a) { return a.x; }",
            "B b = (B)3; b.add(2); A a = b; return float4(get(b), b.id(), a.id(), b.y);", {5, 2, 1, 3});
        row("a cast can be assigned to", "void fill(out float3 v) { v = 7; }",
            "float4 v = 0; fill((float3)v); (float2)v = 2; return v;", {2, 2, 7, 0});
        row("a constructor can be assigned to", "",
            "float2 a = 1; float b = 2, c = 3; float4(c, a, b) = float4(a.y, b, c, 9); float2(b, c) += 10; return "
            "float4(a, b, c);",
            {2, 3, 19, 11});
        row("a constructor takes a result", "void grow(inout float4 v) { v *= v.w; }",
            "float4 a = 1; float b = 3; grow(float4(a.xyz, b)); return float4(a.yzw, b);", {3, 3, 1, 9});
        row("namespaces keep names apart",
            "float f() { return 1; } namespace P { struct S { float x; }; float f() { return 2; } float g() { return "
            "f() + ::f(); } }"
            "namespace Q { namespace R { struct S { float2 y; }; float f() { return 4; } } }",
            "Q::R::S s = (Q::R::S)2; P::S t = (P::S)3; return float4(f(), P::g(), Q::R::f(), s.y.y * t.x);",
            {1, 3, 4, 6});
    }

    /// `map` holds 2 and 6, and `other` holds 10 and 30.
    static void addObjectRows() {
        const char* two = "sampler2D map, other; float at(sampler2D s) { return tex2D(s, 0.25).x; }";
        row("a sampler assigned under a branch", two,
            "sampler2D a = map, b = map, c; if (one > 0) a = other; if (one < 0) b = other; if (one > 0) c = map; else "
            "c = other; "
            "sampler2D d = a; a = map; return float4(at(d), at(b), tex2D(c, 0.75).x, at(a));",
            {10, 2, 6, 2});
        row("a sampler chosen by ?: and by an index", two,
            "sampler2D all[2] = {map, other}; float4 r = float4(at(one > 0 ? map : other), at(one < 0 ? map : other), "
            "0, 0); "
            "for (int i = 0; i < 2; i++) r[2 + i] = at(all[i]); return r;",
            {2, 10, 2, 10});
        row("a sampler assigned in a switch and a loop", two,
            "sampler2D a = map, b = map; switch ((int)one) { case 1: a = other; break; case 2: a = map; } "
            "for (int i = 0; i < one - 1; i++) b = other; return float4(at(a), at(b), 0, 0);",
            {10, 2, 0, 0});
        row("functions give textures back",
            "Texture2D map, other; struct T { Texture2D t; float k; float get() { return t.Load(0).x * k; } };"
            "T make(Texture2D t) { T r; r.t = t; r.k = 2; return r; } Texture2D pick(bool b) { if (b) return map; "
            "return other; }"
            "void swap(inout Texture2D t, bool b) { if (b) return; t = other; }",
            "T t = make(other); Texture2D u = map, v = map; swap(u, one > 0); swap(v, one < 0); "
            "return float4(t.get(), make(map).get(), pick(one > 0).Load(0).x + pick(one < 0).Load(0).x, u.Load(0).x - "
            "v.Load(0).x);",
            {20, 4, 12, -8});
        row("texels by level", "Texture2D map;", "return map.mips[0][uint2(1, 0)];", {6, 6, 6, 6});
        row("an out texture that is handed on",
            "Texture2D map, other; void set(out Texture2D t) { t = other; } void maybe(inout Texture2D t, bool b) { if "
            "(b) set(t); }",
            "Texture2D u = map, v = map; maybe(u, one > 0); maybe(v, one < 0); return float4(u.Load(0).xy, "
            "v.Load(0).xy);",
            {10, 10, 2, 2});
        row("a bare sampler",
            "Texture2D map; SamplerState point_clamp; sampler other; float4 get(Texture2D t, sampler s) { return "
            "t.Sample(s, 0.75); }",
            "return float4(get(map, point_clamp).xy, tex2D(other, 0.75).xy);", {6, 6, 30, 30});
        row("a SamplerState read as a texture",
            "SamplerState map, other; float at(sampler2D s) { return tex2D(s, 0.25).x; }",
            "return float4(tex2D(map, 0.75).x, tex2Dlod(other, float4(0.75, 0, 0, 0)).x, at(map), at(other));",
            {6, 30, 2, 10});
        row("texel offsets from a loop", "Texture2D map; SamplerState point_clamp;",
            "float4 r; [unroll] for (int k = 0; k < 2; k++) { r[k] = map.Sample(point_clamp, 0.25, int2(k, 0)).x; "
            "r[2 + k] = map.SampleLevel(point_clamp, 0.75, 0, int2(-k, 0)).x; } return r;",
            {2, 6, 6, 2});
    }

    static void addTextureRows() {
        row("samplers as arguments",
            "sampler2D map; float4 look(sampler2D s, float u) { return tex2D(s, float2(u, 0)); }",
            "return float4(look(map, 0.25).x, look(map, 0.75).x, tex2Dlod(map, 0.75).x, tex2Dproj(map, float4(1, 0, 0, "
            "4)).x);",
            {2, 6, 6, 2});
        row("inline sampler states", "Texture2D map; SamplerState linear_clamp, point_repeat;",
            "return float4(map.Sample(linear_clamp, 0.5).x, map.SampleLevel(point_repeat, 1.25, 0).x, map.Load(int3(1, "
            "0, 0)).x, map[uint2(0, 0)].x);",
            {4, 2, 6, 2});
        row("texture sizes", "Texture2D<float> map;", "float w, h; map.GetDimensions(w, h); return float4(w, h, 0, 0);",
            {2, 1, 0, 0});
        row("samplers in structs",
            "sampler2D map; struct S { sampler2D s; float u; }; float4 look(S a) { return tex2D(a.s, a.u); }",
            "S a; a.s = map; a.u = 0.75; return look(a);", {6, 6, 6, 6});
        row("unbound buffers are zero", "struct P { float3 at; int id; }; StructuredBuffer<P> points;",
            "return float4(points[1000].at, points[0].id) + one;", {1, 1, 1, 1});
    }

    static gl::Uniforms knownUniforms() {
        gl::Uniforms uniforms;
        uniforms.set(gl::UniformName("one"), 1.0F);
        uniforms.set(gl::UniformName("counting"), glm::vec4(1, 2, 3, 4));
        glm::mat4 shift(1);
        shift[3] = {10, 20, 30, 1};
        uniforms.set(gl::UniformName("shift"), shift);
        for (const auto& [name, scale] : {std::pair("map", 1.0F), std::pair("other", 5.0F)}) {
            assets::Image image = assets::Image::blank(2, 1, assets::PixelFormat::Rgba32F);
            image.setPixel(0, 0, glm::vec4(2 * scale));
            image.setPixel(1, 0, glm::vec4(6 * scale));
            uniforms.setTexture(gl::UniformName(name),
                                std::make_shared<assets::Texture>(
                                    assets::Texture{.layers = {image},
                                                    .srgb = false,
                                                    .sampling = {.filter = assets::Filter::Point, .mipmaps = false}}));
        }
        return uniforms;
    }

private slots:
    void computes_data() {
        QTest::addColumn<QString>("declarations");
        QTest::addColumn<QString>("body");
        QTest::addColumn<QVector4D>("wanted");
        addOperatorRows();
        addMatrixRows();
        addIntrinsicRows();
        addStatementRows();
        addNameRows();
        addTextureRows();
        addObjectRows();
    }

    void uniformsBeyondTheDriversRegistersKeepTheirValues() {
        gl::Uniforms uniforms = knownUniforms();
        std::vector<float> counted(3 * 1000 * 4);
        std::iota(counted.begin(), counted.end(), 0.0F);
        std::string code = "float one;";
        for (const auto& [type, name, length] : {std::tuple("float", "a", 2000), std::tuple("int2", "b", 2000),
                                                 std::tuple("float2x3", "c", 700), std::tuple("float4", "d", 3000)}) {
            code += fmt::format("{} {}[{}];", type, name, length);
            uniforms.set(gl::UniformName(name), std::span<const float>(counted));
        }
        code += "float4 pixel(int x) { int k = 699 * one; return float4(a[k], b[k].y, c[k]._23, d[k].w); }";
        const auto colors = m_runner.run(code, 1, uniforms);
        QVERIFY2(colors, colors ? "" : qPrintable(colors.error()));
        QCOMPARE(colors->front(), glm::vec4(699, 699 * 4 + 1, 699 * 16 + 6, 699 * 4 + 3));
    }

    void computes() {
        QFETCH(QString, declarations);
        QFETCH(QString, body);
        QFETCH(QVector4D, wanted);
        const QString code = "float one; float4 counting;\n" + declarations + "\nfloat4 pixel(int x) { " + body + " }";
        const auto colors = m_runner.run(code.toStdString(), 1, knownUniforms());
        if (!colors && colors.error().contains("this program needs OpenGL 4.3"))
            QSKIP("The driver is older than this part of the language.");
        QVERIFY2(colors, colors ? "" : qPrintable(colors.error()));
        const QVector4D actual(colors->front().x, colors->front().y, colors->front().z, colors->front().w);
        if (!((actual - wanted).length() < 1e-3F))
            QCOMPARE(actual, wanted);
    }
};

SHEEN_SUITE(MeaningTest);

} // namespace sheen::test

#include "meaning_test.moc"
