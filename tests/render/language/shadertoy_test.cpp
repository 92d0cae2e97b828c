#include "render/compiler/shadertoy/shadertoy.h"
#include "render/scene/material_slots.h"
#include "tests/render/pipeline/stage.h"
#include "tests/support/registry.h"

#include <QTest>
#include <fmt/format.h>
#include <random>

namespace sheen::test {

class ShadertoyTest : public QObject {
    Q_OBJECT

    /// The picture of the converted code, or of the GLSL itself as the driver understands it.
    assets::Image pictureOf(const std::string& shader) {
        const std::string path = m_stage.folder.write(fmt::format("{}.shader", ++m_count), shader);
        m_stage.scene.effects.clear();
        scene::addEffect(m_stage.scene, {.origin = path, .shader = path});
        m_stage.scene.time = 0.75f;
        m_stage.options = {.width = 13, .height = 9, .floatOutput = true};
        return m_stage.render().image;
    }

    static std::string nativeShader(const std::string& glsl) {
        return R"(Shader "Native" { SubShader { Pass { ZTest Always Cull Off
GLSLPROGRAM
#version 330
#ifdef VERTEX
void main() { gl_Position = vec4(2. * gl_Vertex.xy - 1., 0, 1); }
#endif
#ifdef FRAGMENT
const vec3 iResolution = vec3(13, 9, 1);
const float iTime = 0.75;
)" + glsl + R"(
void main() { vec4 result; mainImage(result, gl_FragCoord.xy); gl_FragColor = vec4(result.rgb, 1); }
#endif
ENDGLSL
} } })";
    }

    Stage m_stage;
    int m_count = 0;

private slots:
    void itDrawsWhatTheGlslDraws_data() {
        QTest::addColumn<QString>("globals");
        QTest::addColumn<QString>("body");
        const auto add = [](const char* name, const char* globals, const char* body) {
            QTest::newRow(name) << globals << body;
        };
        add("mod", "", "c.xyz = mod(vec3(uv, -1.3), 0.37) + mod(uv.x, -0.41);");
        add("names", "",
            "c.xyz = mix(vec3(fract(uv * 1.7), atan(uv.y, uv.x + 0.1)), vec3(atan(uv.x)), inversesqrt(3.));");
        add("constructors", "",
            "vec4 a = vec4(uv, -uv.ts); c.xyz = vec3(a) + vec3(uv.x + 1.).zyx + vec3(0.5) + vec3(1, a.wzy) * "
            "float(a);");
        add("matrix order", "",
            "mat2 m = mat2(1, 2, 3, 4), n = mat2(uv, 0.5, -1); c.xy = m * uv + uv * m * 0.3 + m * n * uv; c.z = "
            "m[0][1] + (2. * m * n)[1].x;");
        add("compound", "", "mat2 m = mat2(vec4(uv, 1, 2)); m *= mat2(0, 1, 2, 3); m *= 0.5; c.xy = uv; c.yx *= m;");
        add("matrix sizes", "",
            "mat3 m = mat3(mat2(1, 2, 3, 4)) + mat3(uv.x); c.xyz = m * vec3(uv, 1) + mat2x3(1, 2, 3, 4, 5, 6) * uv; "
            "c.xy += mat2(m) * uv;");
        add("inverse", "",
            "mat3 m = mat3(3, 1, 0, uv, 2, 0, 4, 1); c.xyz = inverse(m) * vec3(1, 2, 3) + (inverse(mat4(3, 1, 0, 2, 0, "
            "4, uv, 1, 0, 5, 1, 0, 1, 2, 6)) * vec4(1, 2, 3, 4)).xyw; c.xy += inverse(mat2(3, uv, 4)) * uv + "
            "outerProduct(uv, vec2(1, 2)) * uv;");
        add("macros",
            "#define R(a) mat2(cos(a), sin(a), \\\n -sin(a), cos(a))\n#define T (iTime * 2.)\n#define V vec3\n#define "
            "S smoothstep\n#define TURN(p) p *= R(T)\n#define M R(1.)",
            "uv *= R(T); TURN(uv); V v = V(uv * M, 1); c.xyz = v + V(S(0., 1., uv.x));");
        add("lists outside initialisers", "float second(float a[2]) { return a[1]; }",
            "vec2[2]b = vec2[](uv, -uv); float n = float[](.1, .2, .3)[int(uv.x > 0.)];"
            "c.xyz = vec3(n, second(float[2](4., 5.)), b[1].x);");
        add("declared in both branches", "float f(float x) { return x; }",
            "\n#if 1\nfloat f = f(uv.x);\n#else\nfloat f = 2.;\n#endif\nc.x = f;");
        add("macros for lists and statements", "#define TINT .1, .2, .3\n#define SWAP(a, b) t = a; a = b; b = t",
            "c.xyz = vec3(TINT); float SWAP(c.x, c.z);");
        add("one side of a choice", "float f(float x) { return x > 0. ? x = 2. : 2.; }",
            "uv.x > 0. ? c.x = 1. : uv.y > 0. ? c.y++ : c.z = f(uv.x); uv = uv.y < 0. ? uv = vec2(3) : uv; c.xy += "
            "uv;");
        add("structs and arrays",
            "struct Hit { mat2 turn; vec3 point, b; };\nconst float w[3] = float[](1., 2., 3.);\nvec2[2] two = "
            "vec2[2](vec2(1), vec2(2, 3));",
            "Hit h = Hit(mat2(0, 1, -1, 0), vec3(uv, 1), vec3(2)); for (int i = 0; i < w.length(); i++) c.xy += h.turn "
            "* h.point.xy * w[i] + two[1];");
        add("globals",
            "float g = 2.; vec2 q; const float k = 0.5;\nvoid bump(inout float x, out vec2 y) { g += x; y = vec2(g); }",
            "bump(uv.x, q); c.xyz = vec3(q, g * k);");
        add("overloads",
            "mat2 f(float a) { return mat2(a, 1, 2, 3); }\nvec2 f(vec2 a) { return a.yx; }\nfloat saturate(float x) { "
            "return x * 3.; }",
            "c.xy = f(uv) * f(2.) + f(uv) * f(uv); c.z = saturate(uv.x);");
        add("comparisons", "",
            "c.x = floor(uv) == vec2(0) ? 1. : 0.; c.y = float(uv.x > 0.1 ^^ floor(uv) != vec2(-1, 0)); c.z = "
            "float(any(lessThan(uv, vec2(-0.1))));");
        add("scopes", "float map(vec2 p) { return p.x; }",
            "float i = 7., line = 2.; for (int i = 0; i < 2; i++) c.x += 1.; { float line = line * 2.; c.y = line; } "
            "float map = map(uv); c.z = i + map;");
        add("integers", "uint hash(uvec2 v) { v *= 1597334677u; return (v.x ^ v.y >> 3) * 0x9E3779B9u; }",
            "c.x = float(hash(uvec2(p)) >> 24u); c.y = float(int(p.x) / 3 % 2); c.z = gl_FragCoord.y;");
        add("layout",
            "#if 1\nprecision highp float;\n#endif\n/* 高光 ENDXX */ mat2 m = mat2(1, 2, // first\n 3, 4 // last\n);",
            "c.xy = uv // a\n * m\n#ifdef NOT_SET\n + 1.\n#endif\n;");
    }

    void itDrawsWhatTheGlslDraws() {
        QFETCH(QString, globals);
        QFETCH(QString, body);
        const std::string glsl = fmt::format("{}\nvoid mainImage(out vec4 c, in vec2 p) {{\n c = vec4(0);\n vec2 uv = "
                                             "(2. * p - iResolution.xy) / iResolution.y;\n {}\n}}\n",
                                             globals.toStdString(), body.toStdString());
        const std::string converted = shadertoy::convert(glsl).value();
        const assets::Image wanted = pictureOf(nativeShader(glsl));
        const assets::Image drawn = pictureOf(converted);
        for (int y = 0; y < wanted.height; ++y) {
            for (int x = 0; x < wanted.width; ++x)
                QVERIFY2(glm::distance(drawn.pixel(x, y), wanted.pixel(x, y)) <
                             1e-3f * (1 + glm::length(wanted.pixel(x, y))),
                         converted.c_str());
        }
    }

    void itReadsAsItWasWritten() {
        const std::string converted =
            shadertoy::convert("// Turns p.\r\nvec2 turn(vec2 p, mat2 m) {\r\n\treturn m * p;  // ENDCG\r\n}\r\n"
                               "void mainImage(out vec4 c, vec2 p) { float t; c = texture(iChannel1, p); }")
                .value();
        for (const char* part :
             {"// Turns p.\nfloat2 turn(float2 p, float2x2 m) {\n\treturn mul(p, m);  // END_CG\n}\n", "float t = 0;",
              "c = tex2D(iChannel1, p);", "iChannel1 (\"iChannel1\", 2D)"})
            QVERIFY2(converted.find(part) != std::string::npos, part);
        QVERIFY(std::abs(pictureOf(converted).pixel(1, 1).r - 0.5f) < 0.01f);
    }

    void anyTextConvertsOrIsRefused() {
        const char* const pieces[] = {"mainImage",
                                      "(",
                                      ")",
                                      "{",
                                      "}",
                                      "[",
                                      "]",
                                      ",",
                                      ";",
                                      "*",
                                      "=",
                                      "?",
                                      ":",
                                      ".",
                                      "1.",
                                      "x",
                                      "mat2",
                                      "vec3",
                                      "struct",
                                      "for",
                                      "if",
                                      "else",
                                      "const",
                                      "texture",
                                      "length",
                                      "\n#define x ",
                                      "\n#define f(x) ",
                                      "f",
                                      "\n#",
                                      "\n",
                                      "/*",
                                      "//"};
        std::mt19937 random(1);
        for (int round = 0; round < 3000; ++round) {
            std::string text = "mainImage ";
            for (int count = 0; count < 30; ++count)
                text += pieces[random() % std::size(pieces)] + std::string(" ");
            const Result<std::string> converted = shadertoy::convert(text);
            QVERIFY2(converted && converted->find('\0') == std::string::npos, text.c_str());
        }
        QCOMPARE(shadertoy::convert("mainImage" + std::string(100'000, '(')).error().code.name, "over-limit");
    }
};

SHEEN_SUITE(ShadertoyTest);

} // namespace sheen::test

#include "shadertoy_test.moc"
