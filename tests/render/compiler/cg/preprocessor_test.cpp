#include "render/compiler/cg/module.h"
#include "tests/render/compiler/cg/cg_input.h"
#include "tests/support/registry.h"

namespace sheen::test {

class PreprocessorTest : public QObject {
    Q_OBJECT

    static std::string textOf(const cg::Input& input) {
        const cg::Preprocessed result = cg::preprocess(input);
        return hasErrors(result.diagnostics) ? toString(result.diagnostics.front()) : result.text;
    }

private slots:
    void expands_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("wanted");
        const auto row = [](const char* name, const char* source, const char* wanted) {
            QTest::newRow(name) << source << wanted;
        };
        row("the longest token wins", "a+++b<<=c...1.e+5f 1.xx 0xe+1 'A'",
            "a ++ + b <<= c ... 1.e+5f 1 . xx 0xe + 1 'A'");
        row("comments and pasted blanks part tokens", "a/* x\ny */b// c\nd\u00A0e\u3000f\u200Bg", "a b d e f g");
        row("a backslash continues a line", "#define A 1 \\  \n 2\nA", "1 2");
        row("a # within a line is no directive", "a #define b", "a # define b");
        row("macros are looked up on use", "#define A B\n#define B 1\nA\n#undef B\nA", "1 B");
        row("the later definition holds", "#define A 1\n#define A 2\nA", "2");
        row("a macro does not expand itself", "#define A B + A\n#define B A\nA", "A + A");
        row("nor when it is handed on", "#define A A + 1\n#define ID(x) x\nID(ID(A))", "A + 1");
        row("a space makes a bracket part of the body", "#define A (x) x\nA(1)", "( x ) x ( 1 )");
        row("without a bracket there is no call", "#define F(x) x\nF + F\n(1)", "F + 1");
        row("brackets shelter commas", "#define F(a, b) b a\nF((1, 2), 3)", "3 ( 1 , 2 )");
        row("a result takes what follows", "#define F(x) x x\n#define G F\nG(1)", "1 1");
        row("arguments may be empty", "#define F(a, b) [a b]\n#define G() g\nF(,) G()", "[ ] g");
        row("further arguments", "#define F(a, ...) a(__VA_ARGS__)\nF(f, 1, 2) F(g)", "f ( 1 , 2 ) g ( )");
        row("quoting", "#define Q(x) #x\nQ( a  +b )", "\"a +b\"");
        row("a pasted name expands", "#define P(a, b) a##b\n#define XY 1\nP(X, Y) P(, Z) P(+, =)", "1 Z +=");
        row("arguments expand before pasting", "#define P(a) t##a\n#define N 3\nP(N)", "t3");
        row("what makes no token stays two", "#define P(a) o.##a\nP(x)", "o . x");
        row("the line of the use", "#define L __LINE__\n\nL", "3");
        row("the first true branch", "#if 0\na\n#elif 2\nb\n#elif 1\nc\n#else\nd\n#endif", "b");
        row("ifdef and ifndef", "#define A 0\n#ifdef A\na\n#endif\n#ifndef A\nb\n#else\nc\n#endif", "a c");
        row("what is left out may be anything", "#if 0\n#if (\n#else\n#bad 'x\n#endif\n#error\n#endif\na", "a");
        row("directives among arguments", "#define F(x) x\nF(\n#if 0\na\n#else\nb\n#endif\n)", "b");
        row("empty and line directives", "#\n#line 7\na", "a");
    }

    void expands() {
        QFETCH(QString, source);
        QFETCH(QString, wanted);
        QCOMPARE(textOf(cgInput(source.toStdString())), wanted.toStdString());
    }

    void conditionsHaveTheValuesOfC() {
        const std::pair<const char*, long long> conditions[] = {{"2 + 3 * 4", 2 + 3 * 4},
                                                                {"10 - 4 - 3", 10 - 4 - 3},
                                                                {"-7 / 2", -7 / 2},
                                                                {"-7 % 3", -7 % 3},
                                                                {"1 << 2 + 1", 1 << (2 + 1)},
                                                                {"-16 >> 2", -16 >> 2},
                                                                {"1 << 40", 1LL << 40},
                                                                {"6 | 5 ^ 3 & 9", 6 | (5 ^ (3 & 9))},
                                                                {"4 & 4 == 4", 4 & 1},
                                                                {"-1 < 0 == 2 >= 3", 0},
                                                                {"2 > 1 != 2 <= 1", 1},
                                                                {"1 || 0 && 0", 1},
                                                                {"!5 + ~5 + +1", ~5 + 1},
                                                                {"0 ? 1 : 0 ? 2 : 3", 3},
                                                                {"0x1F + 010 + 'A' + 1u", 0x1F + 010 + 'A' + 1},
                                                                {"true + false + UNKNOWN", 1},
                                                                {"TWO * TWO", 1 + 1 * 1 + 1},
                                                                {"defined TWO + defined(UNKNOWN) + HAS_TWO", 2},
                                                                {"7 / 0 + 7 % 0", 0},
                                                                {"(1 << 63) / -1 + (1 << 63) % -1 - (1 << 63)", 0}};
        for (const auto& [condition, value] : conditions) {
            const std::string text = fmt::format("#define TWO 1 + 1\n#define HAS_TWO defined(TWO)\n"
                                                 "#if ({0}) == {1}\nright\n#endif\n#if ({0}) == {1} + 1\nwrong\n#endif",
                                                 condition, value);
            QVERIFY2(textOf(cgInput(text)) == "right", condition);
        }
    }

    void includesAreSpliced() {
        const std::string text =
            "#define NAME \"a\"\n#include NAME\n#include <a>\n#include \"once\"\n#include \"once\"\nX";
        QCOMPARE(textOf(cgInput(text, {{"a", "a\n#define X x"}, {"once", "#pragma once\no"}})), "a a o x");
    }

    void aConditionalEndsWithItsFile() {
        QCOMPARE(textOf(cgInput("#include \"a\"\n#endif", {{"a", "#if 1"}})),
                 "a:1:1: error: this #if is never closed by an #endif");
        cg::Input joined = cgInput("#if 0\na");
        joined.sources.push_back({std::make_shared<SourceFile>("second", "b\n#endif\nc")});
        QCOMPARE(textOf(joined), "c");
    }

    void recordsWhatTheResultDependsOn() {
        cg::Input input = cgInput("#if A || defined(B)\n#pragma left out\n#ifdef C\n#endif\n#endif\n"
                                  "#pragma surface USED vertex:vert // note\nUSED");
        input.defines = {{"USED", "5"}, {"IDLE"}};
        const cg::Preprocessed result = cg::preprocess(input);
        QCOMPARE(result.text, "5");
        QCOMPARE(result.record.testedMacros, (std::vector<std::string_view>{"A", "B", "USED"}));
        QCOMPARE(result.record.pragmas.size(), 1U);
        std::vector<std::string_view> words;
        for (const Span& word : result.record.pragmas[0].words)
            words.push_back(word.text());
        QCOMPARE(words, (std::vector<std::string_view>{"surface", "USED", "vertex:vert"}));
    }
};

SHEEN_SUITE(PreprocessorTest);

} // namespace sheen::test

#include "preprocessor_test.moc"
