#include "render/pipeline/frame/texture_units.h"
#include "tests/render/pipeline/stage.h"

#include <QImage>
#include <QVector3D>

namespace sheen::test {

/// What shipped shaders do and tutorials do not.
class ProductionShadersTest : public QObject {
    Q_OBJECT

    static constexpr glm::vec3 green{0, 1, 0};

    static int lineOf(const Stage& stage, std::string_view words) {
        for (const Diagnostic& found : stage.last.diagnostics) {
            if (found.message.find(words) != std::string::npos)
                return found.location.line;
        }
        return 0;
    }

    /// Sums `count` textures that default to black, and adds a quarter of a white one in red.
    static assets::Material manyTextures(Stage& stage, int count) {
        std::string properties = "_White (\"\", 2D) = \"white\" {}\n";
        std::string declarations = "Texture2D _White; SamplerState sampler_White;";
        std::string sum = "_White.Sample(sampler_White, i.uv) * float4(0.25, 0, 0, 0)";
        for (int index = 0; index < count; ++index) {
            properties += fmt::format("_T{} (\"\", 2D) = \"black\" {{}}\n", index);
            declarations += fmt::format("Texture2D _T{};", index);
            sum += fmt::format(" + _T{}.Sample(sampler_White, i.uv)", index);
        }
        return stage.shader(Stage::pass(sum, declarations), properties);
    }

private slots:
    void shaderLabAsItIsWritten_data() {
        QTest::addColumn<QString>("properties");
        QTest::addColumn<QString>("body");
        const QString paint = "Pass { Color (0, 1, 0, 1) }";
        QTest::newRow("label over lines") << "_A (\"one\n{two:'x'}\n\", Float) = 1" << paint;
        QTest::newRow("nested comment") << "/* a /* b */ c */" << paint;
        QTest::newRow("opener within a comment") << "/* a /* b */" << paint;
        QTest::newRow("SetTexture without a block") << "_T (\"\", 2D) = \"white\" {}"
                                                    << "Pass { Color (0, 1, 0, 1) SetTexture [_T] }";
        QTest::newRow("placeholder pass")
            << ""
            << paint + "Pass { HLSLPROGRAM\n#pragma vertex v\n#pragma fragment f\nvoid v() {} void f() {}\nENDHLSL }";
    }

    void shaderLabAsItIsWritten() {
        QFETCH(QString, properties);
        QFETCH(QString, body);
        Stage stage;
        stage.addQuad(stage.shader(body.toStdString(), properties.toStdString()));
        COMPARE_COLOR(stage.centre(), green);
    }

    void aForgottenQuotationMarkIsStillReportedOnItsLine() {
        Stage stage;
        stage.expectsFaults = true;
        stage.addQuad(stage.shader("Pass {}", "_A (\"one, Float) = 1\n_B (\"two\", Float) = 1"));
        stage.render();
        QCOMPARE(lineOf(stage, "closing quotation mark"), 3);
    }

    void subShadersKeepTheirOwnIncludeBlocks() {
        Stage stage;
        const auto subShader = [](const char* color) {
            return fmt::format("CGINCLUDE\nfloat4 paint() {{ return float4({}, 1); }}\nENDCG\n", color) +
                   Stage::pass("paint()");
        };
        stage.addQuad(stage.shader(subShader("0, 1, 0"), "", "SubShader {" + subShader("1, 0, 0") + "}"));
        COMPARE_COLOR(stage.centre(), green);
    }

    void keywordsAreValues_data() {
        QTest::addColumn<QString>("pragma");
        QTest::addColumn<QStringList>("enabled");
        QTest::addColumn<QVector3D>("wanted");
        // Red is A, green is B, and blue says whether A is a macro.
        QTest::newRow("off") << "multi_compile _ A B" << QStringList() << QVector3D(0, 0, 0);
        QTest::newRow("the first by default") << "multi_compile A B" << QStringList() << QVector3D(1, 0, 1);
        QTest::newRow("on") << "shader_feature_local A B" << QStringList{"B"} << QVector3D(0, 1, 0);
        QTest::newRow("dynamic, off") << "dynamic_branch A B" << QStringList() << QVector3D(0, 0, 0);
        QTest::newRow("dynamic, on") << "dynamic_branch_local _ A B" << QStringList{"A", "B"} << QVector3D(1, 1, 0);
    }

    void keywordsAreValues() {
        QFETCH(QString, pragma);
        QFETCH(QStringList, enabled);
        QFETCH(QVector3D, wanted);
        Stage stage;
        assets::Material material = stage.shader(Stage::pass("paint()", "#pragma " + pragma.toStdString() + R"(
            float4 paint() {
                float4 color = float4(0, B ? 1 : 0, 0, 1);
                if (A) color.r = 1;
            #if defined(A) || !defined(A_KEYWORD_DECLARED)
                color.b = 1;
            #endif
                return color;
            })"));
        for (const QString& keyword : enabled)
            material.keywords.insert(keyword.toStdString());
        stage.addQuad(material);
        COMPARE_COLOR(stage.centre(), {wanted.x(), wanted.y(), wanted.z()});
    }

    void theVersionMacroFollowsTheProject_data() {
        QTest::addColumn<QString>("version");
        QTest::addColumn<int>("macro");
        QTest::newRow("none") << "" << 201940;
        QTest::newRow("5") << "5.6.1f1" << 561;
        QTest::newRow("2022") << "2022.3.22f1" << 202239;
        QTest::newRow("6") << "6000.2.3f1" << 60020003;
    }

    void theVersionMacroFollowsTheProject() {
        QFETCH(QString, version);
        QFETCH(int, macro);
        Stage stage;
        if (!version.isEmpty())
            stage.folder.write("ProjectSettings/ProjectVersion.txt",
                               "m_EditorVersion: " + version.toStdString() + "\n");
        const std::string pass = Stage::pass(fmt::format("float4(0, UNITY_VERSION == {}, 0, 1)", macro));
        stage.addQuad({.shader = stage.folder.write("Assets/v.shader", "Shader \"V\" { SubShader {" + pass + "} }")});
        COMPARE_COLOR(stage.centre(), green);
    }

    void aCommentThatSwallowsALineIsReportedWhereverItMoves() {
        Stage stage;
        stage.expectsFaults = true;
        const std::string pass =
            Stage::pass("paint()", "float4 paint() { float4 c = float4(0, 1, 0, 1); // C:\\\nc = 1;\nreturn c; }");
        const std::string path = stage.folder.write("a.shader", "Shader \"A\" { SubShader {" + pass + "} }");
        stage.addQuad({.shader = path});
        COMPARE_COLOR(stage.centre(), green);
        QCOMPARE(lineOf(stage, "ends in a backslash"), 7);
        stage.store.shaders().setUnsavedText(path, "\n\nShader \"A\" { SubShader {" + pass + "} }");
        stage.render();
        QCOMPARE(lineOf(stage, "ends in a backslash"), 9);
    }

    void halfOfAGbkCharacterSwallowsNothingButIsReported() {
        Stage stage;
        stage.expectsFaults = true;
        stage.addQuad(
            stage.shader(Stage::pass("paint()", "float4 paint() { float4 c = 1; // \x95\\\nc.rb = 0;\nreturn c; }")));
        COMPARE_COLOR(stage.centre(), green);
        QVERIFY(stage.reported(Severity::Warning, "byte of a backslash"));
    }

    void aVertexStageWithoutAPositionDrawsNothing() {
        Stage stage;
        stage.expectsFaults = true;
        stage.addQuad(stage.shader(R"(Pass { Color (0, 1, 0, 1) } Pass { CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            float4 vert(float4 p : POSITION) : TEXCOORD0 { return p; }
            float4 frag() : SV_Target { return 1; }
            ENDCG })"));
        COMPARE_COLOR(stage.centre(), green);
        QVERIFY(stage.reported(Severity::Warning, "outputs no position"));
    }

    void twoStagesReadOneBufferOfStructs() {
        Stage stage;
        stage.expectsFaults = true;
        stage.addQuad(stage.shader(R"(Pass { CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            struct Wave { float height; };
            struct Cascade { Wave wave; float scale; };
            StructuredBuffer<Cascade> _Cascades;
            float4 vert(float4 p : POSITION) : SV_POSITION { return UnityObjectToClipPos(p + _Cascades[0].scale); }
            float4 frag() : SV_Target { return float4(_Cascades[1].wave.height, 1, 0, 1); }
            ENDCG })"));
        const glm::vec3 drawn = stage.centre();
        if (stage.reported(Severity::Error, "needs OpenGL 4.3"))
            QSKIP("The driver has no storage buffers.");
        COMPARE_COLOR(drawn, green);
    }

    void aVideoTextureOfAndroidIsAnOrdinaryOne() {
        Stage stage;
        stage.addQuad(stage.shader(R"(Pass { GLSLPROGRAM
            #extension GL_OES_EGL_image_external : require
            #ifdef VERTEX
            void main() { gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex; }
            #else
            uniform samplerExternalOES _MainTex;
            void main() { gl_FragColor = texture2D(_MainTex, vec2(0.5)) * vec4(0, 1, 0, 1); }
            #endif
            ENDGLSL })",
                                   "_MainTex (\"\", 2D) = \"white\" {}"));
        COMPARE_COLOR(stage.centre(), green);
    }

    void texturesAtTheirDefaultsTakeNoUnitOfTheirOwn() {
        Stage stage;
        stage.addQuad(manyTextures(stage, 200));
        COMPARE_COLOR(stage.centre(), {0.25f, 0, 0});

        QImage picture(1, 1, QImage::Format_RGB32);
        picture.fill(QColor(0, 51, 0));
        const std::string path = stage.folder.path("green.png");
        QVERIFY(picture.save(QString::fromStdString(path)));
        for (const char* name : {"_T0", "_T77", "_T199"})
            materialOfObject(stage.scene).values[name] = assets::TextureSlot{{assets::ImageFile{path}}};
        COMPARE_COLOR(stage.centre(), {0.25f, 0.6f, 0});
        stage.render();
        QCOMPARE(stage.last.programsCompiled, 0);

        const passes::ShaderPtr shader = stage.store.shaders().load(materialOfObject(stage.scene).shader);
        const auto general = shader->subShaders[0].passes[0]->variant({})->program;
        QCOMPARE(pipeline::fitToTextureUnits(general, *shader, materialOfObject(stage.scene))->hash,
                 stage.draws("Always").at(0).program->hash);
    }

    void aSamplerReassignedAfterItsReadInALoopIsRefused() {
        Stage stage;
        stage.expectsFaults = true;
        stage.addQuad(stage.shader(
            Stage::pass("sum()", "sampler2D _A, _B; float4 sum() { float4 c = 0; sampler2D s = _A; "
                                 "for (int k = 0; k < 2; k++) { c += tex2D(s, 0); s = _B; } return c; }")));
        stage.render();
        QVERIFY(stage.reported(Severity::Error, "which texture"));
    }

    void callsTooDeepForTheDriverAreRefused_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("next");
        QTest::newRow("through results") << "float f0(float a) { return sin(a) + g; }"
                                         << "float f%1(float a) { return f%2(f%2(a)); }";
        QTest::newRow("through a static") << "float f0(float a) { g = sin(g) + a; return g; }"
                                          << "float f%1(float a) { f%2(a); return f%2(a); }";
    }

    void callsTooDeepForTheDriverAreRefused() {
        QFETCH(QString, first);
        QFETCH(QString, next);
        QString code = "static float g;" + first;
        for (int depth = 1; depth <= 14; ++depth)
            code += next.arg(depth).arg(depth - 1);
        Stage stage;
        stage.expectsFaults = true;
        stage.addQuad(stage.shader(Stage::pass("f14(i.uv.x)", code.toStdString())));
        stage.render();
        QVERIFY(stage.reported(Severity::Error, "chains more than the limit"));
    }

    void aTagForbidsShadowsButNotDepth() {
        Stage stage;
        stage.addSun(45).shadows = scene::Shadows::Hard;
        stage.addQuad(stage.lambert(), 4);
        stage.addQuad(stage.unlit(orangePaint), 0.5f, {-1, 0, -1});
        const glm::vec3 shaded = stage.centre();
        const std::size_t casters = stage.draws("ShadowCaster").size();
        materialOfObject(stage.scene, 1) = stage.unlit(orangePaint, "\"ForceNoShadowCasting\" = \"True\"");
        QVERIFY(stage.centre().r > shaded.r + 0.3f);
        const std::vector<gl::Draw> left = stage.draws("ShadowCaster");
        QVERIFY(left.size() < casters);
        QCOMPARE(std::ranges::count(left, 1, [](const gl::Draw& draw) { return pipeline::labelOf(draw).object; }), 1);
    }

    void withNoLightItsDirectionIsZeroAndStandardKeepsItsAmbient() {
        Stage stage;
        stage.addQuad(stage.shader(
            Stage::pass("float4(any(_WorldSpaceLightPos0), 1, 0, 1)", "", "Tags { \"LightMode\" = \"ForwardBase\" }")));
        COMPARE_COLOR(stage.centre(), green);
        materialOfObject(stage.scene) = stage.standard(0, 0.5f);
        stage.scene.ambient.color = glm::vec3(0.5f);
        const glm::vec3 unlit = stage.centre();
        stage.addSun().color = noColor;
        QVERIFY(unlit.r > 0.2f);
        COMPARE_COLOR(stage.centre(), unlit);
    }

    void interfaceShadersTestDepthUnlessAGlobalSaysOtherwise() {
        Stage stage;
        stage.addQuad(stage.unlit(orangePaint));
        stage.addQuad(stage.shader("Tags { \"Queue\" = \"Transparent\" }" +
                                   Stage::pass("float4(0, 1, 0, 1)", "", "ZTest [unity_GUIZTestMode]")),
                      2, {0, 0, 1});
        COMPARE_COLOR(stage.centre(), orangePaint);
        stage.scene.globals["unity_GUIZTestMode"] = 8.0f;
        COMPARE_COLOR(stage.centre(), green);
    }

    void anAlphaTestedSurfaceLeavesAlphaAlone() {
        Stage stage;
        stage.addQuad(stage.lambert("alphatest:_Cutoff"));
        stage.render();
        QCOMPARE(stage.draws("ForwardBase").at(0).state.blend[0].colorMask, 0b1110);
    }
};

SHEEN_SUITE(ProductionShadersTest);

} // namespace sheen::test

#include "production_shaders_test.moc"
