#include "render/pipeline/renderer.h"
#include "render/scene/material_slots.h"
#include "tests/support/registry.h"
#include "tests/support/scratch_folder.h"

#include <epoxy/gl.h>

#include <algorithm>
#include <array>

namespace sheen::test {

/// Loop guards and live literals, from ShaderLab text to pixels.
class LiveProgramTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    assets::AssetStore m_store;
    std::unique_ptr<pipeline::Renderer> m_renderer;

    /// Uses every stage. The statements go into the one whose name they follow, and may change the float `x`.
    static std::string shaderWith(const std::string& stage, const std::string& statements) {
        QString text = R"(Shader "A" { SubShader { Pass { CGPROGRAM
            #pragma vertex vert
            #pragma hull hull
            #pragma domain domain
            #pragma geometry geom
            #pragma fragment frag
            float _Zero;
            struct V { float4 p : SV_POSITION; float x : TEXCOORD0; };
            struct Factors { float edge[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
            V vert(float4 p : POSITION) { float x = 0; /*vertex*/
                V v = { UnityObjectToClipPos(p), x }; return v; }
            Factors factors(InputPatch<V, 3> v) { float x = 0; /*patch*/
                Factors f = { 1, 1, 1, 1 + x * _Zero }; return f; }
            [domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
            [patchconstantfunc("factors")]
            V hull(InputPatch<V, 3> v, uint i : SV_OutputControlPointID) { float x = v[i].x; /*hull*/
                V o = { v[i].p, x }; return o; }
            [domain("tri")]
            V domain(Factors f, OutputPatch<V, 3> v, float3 b : SV_DomainLocation) { float x = v[0].x; /*domain*/
                V o = { v[0].p * b.x + v[1].p * b.y + v[2].p * b.z, x }; return o; }
            [maxvertexcount(3)]
            void geom(triangle V v[3], inout TriangleStream<V> stream) { float x = v[0].x; /*geometry*/
                for (int k = 0; k < 3; k++) { V o = { v[k].p, x }; stream.Append(o); } }
            float4 frag(V v) : SV_Target { float x = v.x; /*fragment*/
                return x; }
            ENDCG } } })";
        return text
            .replace(QString::fromStdString("/*" + stage + "*/"), QString::fromStdString('\n' + statements + '\n'))
            .toStdString();
    }

    static int markedLine(const std::string& text) {
        return 1 + static_cast<int>(std::ranges::count(text.substr(0, text.find("// here")), '\n'));
    }

    pipeline::Rendering draw(const std::string& text) {
        const std::string path = m_folder.path("a.shader");
        m_store.shaders().setUnsavedText(path, text);
        scene::Scene scene;
        scene.msaa = 1;
        scene::addObject(scene, {.transform = {.scale = glm::vec3(9)}}, {.shader = path});
        return m_renderer->render(scene, {.width = 16, .height = 16, .floatOutput = true}).value();
    }

    /// The first message, else the value drawn.
    static QString outcomeOf(const pipeline::Rendering& rendering) {
        if (hasErrors(rendering.diagnostics))
            return QString::fromStdString(toString(rendering.diagnostics.front()));
        return QString::number(rendering.image.pixel(8, 8).r, 'g', 4);
    }

    void verifyStopped(const std::string& text) {
        const pipeline::Rendering rendering = draw(text);
        QVERIFY2(outcomeOf(rendering).contains("this loop was stopped"), qPrintable(outcomeOf(rendering)));
        QCOMPARE(rendering.diagnostics.front().location.line, markedLine(text));
    }

    static bool hasStorageBuffers() { return epoxy_has_gl_extension("GL_ARB_shader_storage_buffer_object"); }

    /// A GLSLPROGRAM whose statements count the float `x` up from 0 to `N`.
    static std::string glslCountingTo(const char* bound, const QString& macros, const QString& statements) {
        return fmt::format(R"(Shader "A" {{ SubShader {{ Pass {{ GLSLPROGRAM
            uniform float _Zero;
            #define N ({} + _Zero)
            {}
            #ifdef VERTEX
            void main() {{ gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex; }}
            #endif
            #ifdef FRAGMENT
            void main() {{ float x = 0.0;
                {}
                gl_FragColor = vec4(x); }}
            #endif
            ENDGLSL }} }} }})",
                           bound, macros.toStdString(), statements.toStdString());
    }

private slots:
    void initTestCase() {
        qputenv("SHEEN_NO_PROGRAM_CACHE", "1");
        m_renderer = pipeline::Renderer::open(m_store).value();
    }

    void cleanupTestCase() {
        m_renderer.reset();
        qunsetenv("SHEEN_NO_PROGRAM_CACHE");
    }

    // These loops would end by themselves, so that a broken guard cannot freeze the machine that runs the tests.
    void enormousLoopIsStoppedAtItsLine_data() {
        QTest::addColumn<QString>("stage");
        QTest::addColumn<QString>("statements");
        for (const char* stage : {"vertex", "patch", "hull", "domain", "geometry", "fragment"})
            QTest::newRow(stage) << stage << "while (x < 9e6 + _Zero) x += 1; // here";
        const std::pair<const char*, const char*> loops[] = {
            {"constant bound", "for (int i = 0; i < 9000000; i++) x = sin(x) + i; // here"},
            {"do", "do { // here\n x += 1; if (x > _Zero) continue; } while (x < 9e6);"},
            {"inner", "for (int i = 0; i < 100; i++)\n for (int j = 0; j < 9e4 + _Zero; j++) x = sin(x) + j; // here"},
            {"outer",
             "for (int i = 0; i < 2e5 + _Zero; i++) // here\n for (int j = 0; j < 40 + _Zero; j++) x = sin(x) + j;"},
            {"second", "for (int i = 0; i < 50 + _Zero; i++) x += 1;\n while (x < 9e6) x += 1; // here"},
            {"then clip", "while (x < 9e6 + _Zero) x += 1; // here\n clip(-x);"},
            {"counter cut to an int", "for (float k = 0; (int)k <= 0; k += 2e-7) x = sin(x) + k; // here"}};
        for (const auto& [name, statements] : loops)
            QTest::newRow(name) << "fragment" << statements;
    }

    void enormousLoopIsStoppedAtItsLine() {
        QFETCH(QString, stage);
        QFETCH(QString, statements);
        const std::string text = shaderWith(stage.toStdString(), statements.toStdString());
        if (stage == "fragment" || hasStorageBuffers())
            return verifyStopped(text);
        // There the other stages have no way to report, but their loops still run, and still end.
        const pipeline::Rendering rendering = draw(text);
        QVERIFY(!hasErrors(rendering.diagnostics));
        const float rounds = rendering.image.pixel(8, 8).r;
        QVERIFY(stage == "patch" || (rounds > 19'999 && rounds < 2'000'001));
    }

    void aLoopBehindAStaticVariableIsGuarded() {
        std::string text = shaderWith("fragment", "x += counted;");
        text.insert(text.find("struct V"), "float count() { float x = 0;\nwhile (x < 9e6 + _Zero) x += 1; // here\n"
                                           "return x; }\nstatic float counted = count();\n");
        verifyStopped(text);
    }

    void glslProgramsAreGuardedToo_data() {
        QTest::addColumn<QString>("macros");
        QTest::addColumn<QString>("statements");
        const std::array<const char*, 3> rows[] = {
            {"while", "", "while (x < N) x += 1.0; // here"},
            {"empty body after a block", "", "{ } while (++x < N); // here"},
            {"do without braces", "", "do x += 1.0; while (x < N); // here"},
            {"while in a macro", "#define UNTIL_N while (x < N || x < 0.0) // here", "UNTIL_N { x += 1.0; }"},
            {"for in a macro", "#define UP(v, n) for (; v < n; v += 1.0) // here", "UP(x, N);"},
            {"whole loops in a macro", "#define ALL do { do { x += 1.0; } while (x < N); } while (false) // here",
             "if (x == 0.0) ALL; else x = -1.0;"},
            {"half a header", "#define FROM_ZERO for (x = 0.0; // here", "FROM_ZERO x < N; x += 1.0) {}"},
            {"keyword", "#define REPEAT while\n#define AGAIN REPEAT", "AGAIN (x < N) x += 1.0; // here"}};
        for (const auto& [name, macros, statements] : rows)
            QTest::newRow(name) << macros << statements;
    }

    void glslProgramsAreGuardedToo() {
        QFETCH(QString, macros);
        QFETCH(QString, statements);
        QCOMPARE(outcomeOf(draw(glslCountingTo("50.0", macros, statements))), "50");
        verifyStopped(glslCountingTo("9e6", macros, statements));
    }

    void longHonestLoopsRunToTheirEndEvenAfterAStop() {
        draw(shaderWith("fragment", "while (x < 9e6 + _Zero) x += 1;"));
        const std::string marcher = R"(for (int step = 0; step < 512 + _Zero; step++) {
                for (int octave = 0; octave < 8; octave++) x += 1;
                for (int shadow = 0; shadow < 10 + _Zero; shadow++) x += 1;
            })";
        QCOMPARE(outcomeOf(draw(shaderWith("fragment", marcher))), "9216");
    }

    void derivativesAfterAGuardedLoopHoldAtATrianglesEdge() {
        const pipeline::Rendering rendering =
            draw(shaderWith("fragment", "for (int i = 0; i < 8 + _Zero; i++) x += v.p.x;\nx = ddx(x);"));
        for (int pixel = 0; pixel < 16 * 16; ++pixel)
            QCOMPARE(rendering.image.pixel(pixel % 16, pixel / 16).r, 8.0f);
    }

    void aRetypedNumberCompilesOnceAndThenNever() {
        for (const char* stage : {"vertex", "geometry", "fragment"}) {
            QList<int> compiled;
            for (const char* number : {"0.5", "0.25", "0.125", "-3", "7", "0.5"}) {
                const pipeline::Rendering rendering = draw(shaderWith(stage, fmt::format("x += {};", number)));
                QCOMPARE(outcomeOf(rendering), number);
                compiled << rendering.programsCompiled;
            }
            QCOMPARE(compiled, (QList{1, 1, 0, 0, 0, 0}));
        }
    }

    void numbersThatMustBeConstantMayBeRetyped() {
        for (const char* number : {"2", "3", "4"}) {
            const std::string statements =
                fmt::format("static const float kept = {0}.0; const float count = {0}.0; float all[(int)kept];\n"
                            "for (float i = 0; i < {0}.0; i++) all[(int)i] = count / kept;\n"
                            "for (int j = 0; j < kept; j++) x += all[j];",
                            number);
            QCOMPARE(outcomeOf(draw(shaderWith("fragment", statements))), number);
        }
    }

    void aRetypedBoundIsStillGuarded() {
        const auto countingTo = [](const char* bound) {
            return shaderWith("fragment", fmt::format("for (float i = 0; i < {}; i++) x += 1; // here", bound));
        };
        QCOMPARE(outcomeOf(draw(countingTo("90.0"))), "90");
        QCOMPARE(outcomeOf(draw(countingTo("900.0"))), "900");
        verifyStopped(countingTo("9000000.0"));
    }

    void commentsCostTheDriverNothingButMoveItsMessages() {
        const std::string loop = "while (x < 8e6 + _Zero) x += 1; // here";
        draw(shaderWith("fragment", loop));
        const std::string moved = shaderWith("fragment", "// A comment.\n\n" + loop);
        QCOMPARE(draw(moved).programsCompiled, 0);
        verifyStopped(moved);
    }
};

SHEEN_SUITE(LiveProgramTest);

} // namespace sheen::test

#include "live_program_test.moc"
