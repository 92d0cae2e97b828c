#include "render/compiler/fold/fold.h"

#include "tests/render/language/cg_runner.h"
#include "tests/render/language/random_program.h"
#include "tests/support/registry.h"
#include "tests/support/seeds.h"

#include <fmt/ranges.h>

namespace sheen::test {

class FoldingTest : public QObject {
    Q_OBJECT

    using Numbers = std::map<std::string, float>;
    using ProgramPtr = std::shared_ptr<const glsl::Program>;

    CgRunner m_runner;

    /// A name that is not listed is unknown. A texture's number is that of all its channels.
    static fold::Folded folded(const ProgramPtr& general, const Numbers& known) {
        return fold::foldProgram(general, [&](const fold::Input& input) -> std::optional<fold::InputValue> {
            const auto found = known.find(input.name);
            if (found == known.end())
                return std::nullopt;
            return fold::InputValue{found->second, found->second, found->second, found->second};
        });
    }

    std::vector<float> drawn(const ProgramPtr& program, const Numbers& numbers, int width) {
        gl::Uniforms uniforms;
        for (const auto& [name, number] : numbers)
            uniforms.set(gl::UniformName(name), number);
        const auto colors = m_runner.run(*program, width, uniforms);
        if (!colors)
            QTest::qFail(qPrintable(colors.error()), __FILE__, __LINE__);
        std::vector<float> channels;
        for (const glm::vec4& color : colors.value_or(std::vector<glm::vec4>()))
            channels.insert(channels.end(), {color.r, color.g, color.b, color.a});
        return channels;
    }

    static QString assumedBy(const fold::Folded& form) {
        std::set<std::string> names;
        for (const fold::Assumption& assumption : form.assumptions)
            names.insert(assumption.input.name);
        return fmt::format("{}", fmt::join(names, " ")).c_str();
    }

    static QString readBy(const glsl::Program& program) {
        std::set<std::string> names;
        for (const glsl::Uniform& uniform : program.uniforms)
            names.insert(uniform.name);
        for (const glsl::Sampler& sampler : program.samplers)
            names.insert(sampler.textureName);
        return fmt::format("{}", fmt::join(names, " ")).c_str();
    }

private slots:
    void dropsWhatIsSwitchedOff_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<float>("red");
        QTest::addColumn<QString>("assumed");
        QTest::addColumn<QString>("read");
        const auto row = [](const char* name, const QString& functions, const QString& body) -> QTestData& {
            return QTest::newRow(name) << functions + "\nfloat4 pixel(int x) { " + body + " }";
        };
        row("branch", "", "if (off) return dead; return two;") << 2.0f << "off"
                                                               << "two";
        row("choice", "", "return two > 1 ? moving : dead;") << 5.0f << "two"
                                                             << "moving";
        row("unknown condition", "", "return moving > 9 ? dead : two;") << 2.0f << ""
                                                                        << "dead moving two";
        row("one side settles it", "", "if (moving && off) return dead; return 1;") << 1.0f << "off"
                                                                                    << "";
        row("mode of a call",
            "float f(int mode, float a) { switch (mode) { case 2: return a; default: return dead; } }",
            "return f(two, moving);")
            << 5.0f << "two"
            << "moving";
        row("two calls", "float f(float on) { return on ? two : 1; }", "return f(off) + f(moving);") << 3.0f << "off"
                                                                                                     << "moving two";
        row("case that breaks early", "",
            "float r = 1; switch (int(two)) { case 1: r = dead; case 2: "
            "if (moving) break; r = 7; case 3: r++; } return r;")
            << 1.0f << "two"
            << "moving";
        row("variable of a skipped case", "",
            "switch (int(two)) { case 1: float r = dead; case 2: r = 4; return r; }"
            "return 0;")
            << 4.0f << "two"
            << "";
        row("loop without rounds", "", "float r = 1; for (int i = 0; i < off; i++) r += dead; return r + i;")
            << 1.0f << "off"
            << "";
        row("loop with rounds", "",
            "float r = off; for (int i = 0; i < two; i++) { if (r) r += moving; r++; } return r;")
            << 7.0f << ""
            << "moving off two";
        row("index", "", "float list[3] = {1, 2, moving}; return list[two];") << 5.0f << "two"
                                                                              << "moving";
        row("field", "struct S { float a, b; }; void f(inout S s) { s.a = dead; } void g(out S s) { s = (S)two; }",
            "S s; g(s); f(s); return s.b;")
            << 2.0f << ""
            << "two";
        row("effect of a condition", "bool f(inout float r) { r += moving; return off; }",
            "float r = 1; if (f(r)) r = dead; return r;")
            << 6.0f << "off"
            << "moving off";
        row("static", "static float on = two - 2;", "return on ? dead : 1;") << 1.0f << "two"
                                                                             << "";
        row("rounded result", "", "return two / 3 > 0.5 ? 1 : dead;") << 1.0f << ""
                                                                      << "dead two";
        row("texture", "float f(sampler2D s) { return tex2D(s, dead).r; }", "return f(white) * two;")
            << 2.0f << "white"
            << "two unset zero";
        row("size of a texture", "", "int w, h; plain.GetDimensions(w, h); return w > 16 ? dead : 3;")
            << 3.0f << "plain"
            << "";
        row("clip", "", "clip(moving - 9 * two); return 1;") << -99.0f << ""
                                                             << "moving two";
    }

    void dropsWhatIsSwitchedOff() {
        QFETCH(QString, code);
        const auto general = m_runner.translate("float off, two, dead, moving; sampler2D white; Texture2D plain;\n" +
                                                code.toStdString());
        QVERIFY2(general, general ? "" : qPrintable(general.error()));
        const fold::Folded form = folded(*general, {{"off", 0}, {"two", 2}, {"dead", 77}, {"white", 1}, {"plain", 0}});
        QCOMPARE(form.program->general, *general);
        QTEST(assumedBy(form), "assumed");
        QTEST(readBy(*form.program), "read");
        QTEST(drawn(form.program, {{"two", 2}, {"dead", 77}, {"moving", 5}}, 1).at(0), "red");
    }

    void leavesAGlobalWhoseFirstValueHasEffects() {
        const auto general = m_runner.translate("float off; static float count; float next() { return ++count; }"
                                                "static float first = next();"
                                                "float4 pixel(int x) { return off ? first : count; }");
        QCOMPARE(folded(*general, {{"off", 0}}).program, *general);
    }

    void drawsTheSameWhileTheAssumptionsHold_data() { addSeedRows(10); }

    void drawsTheSameWhileTheAssumptionsHold() {
        QFETCH(unsigned, seed);
        const std::string code = RandomProgram(seed).make();
        const auto general = m_runner.translate(code);
        QVERIFY2(general, general ? "" : qPrintable(general.error() + code.c_str()));
        std::mt19937 random(seed);
        Numbers numbers;
        Numbers known;
        for (int index = 0; index < RandomProgram::uniforms; ++index) {
            const auto added = numbers.emplace(fmt::format("_U{}", index), random() % 3).first;
            if (random() % 5 > 0)
                known.insert(*added);
        }
        const fold::Folded form = folded(*general, known);
        QVERIFY(form.program->general);
        for (int round = 0; round < 6; ++round) {
            QVERIFY2(drawn(form.program, numbers, 3) == drawn(*general, numbers, 3),
                     fmt::format("{}\n{}", numbers, code).c_str());
            for (auto& [name, number] : numbers)
                number = assumedBy(form).contains(name.c_str()) ? number : static_cast<float>(random() % 3);
        }
    }
};

SHEEN_SUITE(FoldingTest);

} // namespace sheen::test

#include "folding_test.moc"
