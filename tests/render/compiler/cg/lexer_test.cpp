#include "render/compiler/cg/lexer.h"
#include "tests/support/registry.h"
#include "tests/support/seeds.h"

#include <QRandomGenerator>

namespace sheen::test {
namespace {

/// Each of these changes how the text around it is cut.
// clang-format off
constexpr std::string_view lexerScraps[] = {
    "\n", "\n", "\n", "\n", "\n", " ", " ", "\t", "a", "bc", "if", "x1", "1", ".", "5e", "-", "1.#INF", "=", "<", ";",
    "(", ")", "/", "*", "//", "/*", "*/", "*/", "\\", "\\\n", "\uFFFD\\\n", "\"", "'", "#", "##", "\n#if a",
    "\n#else", "\n#endif", "\n#define ", "\n#odd", "\u00A0", "\u5149"};
// clang-format on

std::string randomScraps(QRandomGenerator& random, int most) {
    std::string text;
    for (int count = random.bounded(most + 1); count > 0; --count)
        text += lexerScraps[random.bounded(static_cast<int>(std::size(lexerScraps)))];
    return text;
}

std::string describeLexed(const cg::LexedText& lexed) {
    std::string text;
    for (const auto* tokens : {&lexed.tokens, &lexed.operands}) {
        for (const cg::Token& token : *tokens)
            text += fmt::format("{} {} {}-{} {} {}\n", cg::indexOf(token.word), lexed.names.spelling(token.word),
                                token.begin, token.end, static_cast<int>(token.kind), bool{token.followsSpace});
    }
    for (const auto& [name, position, first, last, branchEnd] : lexed.directives)
        text += fmt::format("#{} {} {}-{} {}\n", lexed.names.spelling(name), position, first, last, branchEnd);
    for (const auto& [backslash, isHalfOfCharacter] : lexed.continuedComments)
        text += fmt::format("//{} {}\n", backslash, isHalfOfCharacter);
    return text + fmt::format("{} names, /*{}", lexed.names.size(), lexed.unclosedComment.value_or(UINT32_MAX));
}

} // namespace

class LexerTest : public QObject {
    Q_OBJECT

private slots:
    void marksAreAsLongAsTheyCanBe() {
        const cg::LexedText lexed = cg::lex("<<=>>>=...++=--|||&=^=!===:::a##b%=*=/=..");
        std::string cut;
        for (const cg::Token& token : lexed.tokens)
            cut.append(lexed.names.spelling(token.word)).append(" ");
        QCOMPARE(cut, "<<= >> >= ... ++ = -- || | &= ^= != == :: : a ## b %= *= /= . .  ");
    }

    void editedTextIsLexedAsANewOne() {
        for (int seed = 1; seed <= seedCount(2000); ++seed) {
            QRandomGenerator random(seed);
            const std::string code = randomScraps(random, 80);
            std::string edited = code;
            for (int edits = random.bounded(3); edits > 0; --edits)
                edited.replace(random.bounded(static_cast<int>(edited.size()) + 1), random.bounded(4),
                               randomScraps(random, 2));
            // What stands before the code moves it.
            const std::string leads[] = {randomScraps(random, 2), randomScraps(random, 2)};
            const auto beginOf = [&](int index) { return static_cast<std::uint32_t>(leads[index].size()); };
            std::string before = leads[0] + code;
            const std::string after = leads[1] + edited;
            const cg::LexedText lexed =
                cg::lexEdited(after, beginOf(1), {before, beginOf(0), cg::lex(before, beginOf(0))});
            std::ranges::fill(before, '?'); // Nothing may point there.
            QVERIFY2(describeLexed(lexed) == describeLexed(cg::lex(after, beginOf(1))),
                     fmt::format("seed {}:\n{}\nbecame\n{}", seed, code, edited).c_str());
        }
    }
};

SHEEN_SUITE(LexerTest);

} // namespace sheen::test

#include "lexer_test.moc"
