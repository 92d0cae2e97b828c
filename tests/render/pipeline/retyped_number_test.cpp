#include "tests/render/pipeline/stage.h"
#include "tests/support/padding.h"

#include <QTest>

namespace sheen::test {

class RetypedNumberTest : public QObject {
    Q_OBJECT

    /// Replaces the first `from` in the file as an editor would.
    static std::optional<glsl::RetypedNumber> edit(Stage& stage, const std::string& path, std::string_view from,
                                                   std::string_view to) {
        const SourceFilePtr before = stage.store.shaders().read(path).value();
        std::string text(before->text());
        stage.store.shaders().setUnsavedText(path, text.replace(text.find(from), from.size(), to));
        return glsl::numberRetyped(*before, *stage.store.shaders().read(path).value());
    }

    /// Draws the shader as it is now, and keeps to that version from here on.
    static void holdCode(Stage& stage, const std::string& shader) {
        stage.options.retyped.reset();
        stage.options.standIns = {{shader, stage.store.shaders().load(shader)}};
        stage.render();
    }

    static bool isTaken(const Stage& stage, const glsl::RetypedNumber& number) {
        return glsl::takesNumber(*stage.draws("Always").at(0).program, number);
    }

private slots:
    void onlyAChangeWithinOneNumberCounts_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<int>("offset");
        QTest::addColumn<float>("value");
        const auto row = [](const char* before, const char* after, int offset = -1, float value = 0) {
            QTest::addRow("%s to %s", before, after) << before << after << offset << value;
        };
        row("x*0.5;", "x*0.55;", 2, 0.55f);
        row("x*0.55;", "x*0.5;", 2, 0.5f);
        row("x*0.5;", "x*10.5;", 2, 10.5f);
        row("x*2;", "x*2.;", 2, 2);
        row("x*.5f;", "x*.25f;", 2, 0.25f);
        row("x*-1.5", "x*-2.5", 3, 2.5f);
        row("1,1,1", "1,11,1", 2, 11);
        row("x*1e-3;", "x*2e-3;", 2, 2e-3f);
        row("0.5", "0.6", 0, 0.6f);
        row("x*0.5;", "x*0.5;");
        row("x*0.5;", "x*-0.5;");
        row("x*0.5;", "x*;");
        row("x*0.5;", "x*.;");
        row("x*0.5;", "x*f;");
        row("x*0.5;", "x*0.5x;");
        row("x*0.5;", "x*1e99;");
        row("x*0.5;", "x*0.6+y;");
        row("1,2", "3,4");
        row("float2 a;", "float3 a;");
        row("uv1", "uv2");
    }
    void onlyAChangeWithinOneNumberCounts() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(int, offset);
        QFETCH(float, value);
        const auto found = glsl::numberRetyped({"a", before.toStdString()}, {"a", after.toStdString()});
        QCOMPARE(found.has_value(), offset >= 0);
        QVERIFY(!found || *found == (glsl::RetypedNumber{"a", static_cast<std::uint32_t>(offset), value}));
    }

    void theEarlierProgramsDrawTheNewNumber_data() {
        QTest::addColumn<bool>("isFolded");
        QTest::newRow("general") << false;
        QTest::newRow("folded") << true;
    }
    void theEarlierProgramsDrawTheNewNumber() {
        QFETCH(bool, isFolded);
        Stage stage;
        const std::string include = stage.folder.write("blue.cginc", "float blue(float x) { return x * 0.125; }\n");
        const std::string code = "#include \"blue.cginc\"\nfloat _One, _Heavy;\n" + (isFolded ? heavyFunction() : "") +
                                 "float4 shade() {\n" + (isFolded ? "if (_Heavy) return heavy(_One);\n" : "") +
                                 "return float4(0.5 * _One, _One * -0.5 + 1, blue(_One), 1); }\n";
        const assets::Material material =
            stage.shader(Stage::pass("shade()", code), "_One (\"\", Float) = 1 _Heavy (\"\", Float) = 0");
        stage.addQuad(material);
        stage.render();
        // The programs that are kept over this edit must know where their numbers have gone.
        QVERIFY(!edit(stage, material.shader, "float4 shade", "// 注释\nfloat4 shade"));
        QVERIFY(!edit(stage, include, "float blue", "\n\nfloat blue"));
        holdCode(stage, material.shader);
        QCOMPARE(stage.draws("Always").at(0).program->general != nullptr, isFolded);

        stage.options.retyped = edit(stage, material.shader, "-0.5", "-0.25");
        COMPARE_COLOR(stage.centre(), {0.5f, 0.75f, 0.125f});
        stage.options.retyped = edit(stage, material.shader, "-0.25", "-1");
        COMPARE_COLOR(stage.centre(), {0.5f, 0, 0.125f});
        QCOMPARE(stage.last.programsCompiled, 0);

        holdCode(stage, material.shader);
        stage.options.retyped = edit(stage, include, "0.125", "0.875");
        COMPARE_COLOR(stage.centre(), {0.5f, 0, 0.875f});
        holdCode(stage, material.shader);
        COMPARE_COLOR(stage.at(0, 0), {0.5f, 0, 0.875f});
        QCOMPARE(stage.last.programsCompiled, 0);
    }

    // A loop whose rounds can be counted has no guard, and would never end with a step of 0.
    void aNumberThatCountsALoopsRoundsIsLeftToTheCompiler_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<bool>("isSafe");
        const auto row = [](const char* code, bool isSafe) { QTest::newRow(code) << code << isSafe; };
        row("for (float x = 0; x < 1; x += 0.375) sum += uv.x;", false);
        row("for (float x = 0.375; x < 4; x += 1) sum += uv.x;", false);
        row("for (float x = -2; x < 0.375; x += 1) sum += uv.x;", false);
        row("const float s = 0.375; const float t = s * 2; for (float x = 0; x < 1; x += t) sum += uv.x;", false);
        row("int n = 8 * 0.375; for (int k = 0; k < n; ++k) sum += uv.x;", false);
        row("for (int k = 0; k < 3; ++k) sum += uv.x * 0.375;", true);
        row("for (float x = 0; x < uv.x; x += 0.375) sum += uv.x;", true);
    }
    void aNumberThatCountsALoopsRoundsIsLeftToTheCompiler() {
        QFETCH(QString, code);
        QFETCH(bool, isSafe);
        Stage stage;
        const assets::Material material = stage.shader(Stage::pass(
            "shade(i.uv)", "float shade(float2 uv) { float sum = 0; " + code.toStdString() + " return sum; }"));
        stage.addQuad(material);
        stage.render();
        QCOMPARE(isTaken(stage, edit(stage, material.shader, "0.375", "0.0").value()), isSafe);
    }
};

SHEEN_SUITE(RetypedNumberTest);

} // namespace sheen::test

#include "retyped_number_test.moc"
