#include "render/compiler/cg/preprocessor.h"

#include "render/compiler/cg/advice.h"
#include "render/compiler/cg/codes.h"
#include "render/compiler/cg/condition.h"
#include "render/compiler/cg/leniencies.h"
#include "render/compiler/cg/macro_expander.h"
#include "render/compiler/cg/verdict.h"
#include "render/compiler/source/input_limits.h"
#include "render/compiler/source/spelling.h"

#include <algorithm>
#include <array>
#include <limits>
#include <map>

namespace sheen::cg {
namespace {

/// What opening a file counts for against the limit on tokens, so that files which only include each other meet it.
constexpr std::size_t includeCost = 64;

std::string describe(const ContinuedComment& comment) {
    if (comment.isHalfOfCharacter)
        return phrase("the last character of this comment ends in the byte of a backslash, so Unity may take the next "
                      "line as part of the comment; save the file as UTF-8, or add a full stop");
    return phrase("this comment ends in a backslash, so the next line is part of it");
}

/// A resolver's fix has no file, and counts from the start of the included name.
std::vector<Fix> placedAt(Span name, const std::vector<Fix>& fixes) {
    if (fixes.empty())
        return {};
    const Edit& edit = fixes.front().edits.front();
    return fixOf(fixes.front().title, name.file, {{name.begin + edit.begin, name.begin + edit.end, edit.text}});
}

class Preprocessor {
public:
    Preprocessor(const Input& input, Context& context, PreprocessorRecord& record)
        : m_input(input), m_context(context), m_record(record), m_macros(context, [this] { return nextInText(); }) {}

    void run(std::vector<Token>& output) {
        predefine();
        for (Token token = m_macros.next(); token.kind != TokenKind::End; token = m_macros.next()) {
            output.push_back(token);
            copyPlainTokens(output);
        }
        closeConditionals(0);
    }

    void finishRecord() {
        std::vector<bool> isListed(m_context.names.size());
        for (const Word name : m_macros.testedNames()) {
            if (!isListed[indexOf(name)])
                m_record.testedMacros.push_back(m_context.names.spelling(name));
            isListed[indexOf(name)] = true;
        }
        std::ranges::sort(m_record.testedMacros);
        m_record.files = m_context.files;
        m_record.spellings = m_context.spellings;
    }

private:
    struct OpenText {
        Reading* reading;
        std::size_t outerConditionals;
        std::uint32_t nextToken = 0;
        std::uint32_t nextDirective = 0;
    };

    struct OpenConditional {
        Token directive;
        bool isActive;
        bool isDecided; ///< A branch was taken, or the whole #if lies in text that is left out.
        bool hadElse = false;
    };

    /// The directive being obeyed.
    struct Line {
        Reading& reading;
        Token whole;
        std::span<const Token> operands;
    };

    bool isActive() const { return m_conditionals.empty() || m_conditionals.back().isActive; }
    void error(Code code, const Token& at, std::string message) {
        m_context.error(code, m_context.spanOf(at), std::move(message));
    }

    Reading& addReading(std::shared_ptr<const LexedText> lexed) {
        Reading& reading = m_readings.emplace_back();
        reading.words.resize(lexed->names.size());
        reading.lexed = std::move(lexed);
        return reading;
    }

    void predefine() {
        std::string text;
        for (const Define& define : m_input.defines)
            text.append("#define ").append(define.name).append(" ").append(define.value).append("\n");
        if (m_input.precision != sheen::Precision::Desktop)
            text.append("#define SHEEN_PHONE_PRECISION 1\n");
        Reading& reading = addReading(std::make_shared<const LexedText>(lex(m_context.keep(std::move(text)))));
        reading.isPredefined = true;
        for (const Directive& directive : reading.lexed->directives) {
            if (const std::span<const Token> operands = reading.lexed->operandsOf(directive); !operands.empty())
                m_macros.define(reading.adopt(operands.front(), m_context.names).word, &reading, operands);
        }
    }

    Reading& readingOf(const Source& source) {
        auto& files = m_context.files;
        const auto [number, isNew] = m_fileNumbers.try_emplace(source.file.get(), files.size());
        if (isNew && files.size() == std::numeric_limits<std::uint16_t>::max())
            m_context.abandon({}, phrase("the program includes more than the limit of {} files", files.size()));
        if (isNew)
            files.push_back(source.file);
        if (isNew && source.isLibrary)
            m_record.libraryFiles.push_back(source.file.get());
        Reading*& reading = m_readingOfText[{source.file.get(), source.begin, source.end, source.isLibrary}];
        if (reading)
            return *reading;
        reading = &addReading(lexOnce(source));
        reading->file = static_cast<std::uint16_t>(number->second);
        reading->isLibrary = source.isLibrary;
        if (const auto begin = reading->lexed->unclosedComment)
            m_context.error(code::unclosedComment, {source.file.get(), *begin, *begin + 2},
                            phrase("this comment is never closed by '*/'"));
        for (const ContinuedComment& comment : reading->lexed->continuedComments)
            m_context.warning(code::continuedComment, {source.file.get(), comment.backslash, comment.backslash + 1},
                              describe(comment));
        return *reading;
    }

    /// A short cut for most of the text: the tokens up to the next macro or directive.
    void copyPlainTokens(std::vector<Token>& output) {
        if (m_open.empty() || !isActive())
            return;
        OpenText& text = m_open.back();
        const std::uint32_t first = text.nextToken;
        for (const Token* token = &text.reading->lexed->tokens[first];
             token->kind != TokenKind::End && token->kind != TokenKind::Directive; ++token, ++text.nextToken) {
            const Token adopted = text.reading->adopt(*token, m_context.names);
            if (!m_macros.passesThrough(adopted))
                break;
            output.push_back(adopted);
        }
        m_macros.spend(text.nextToken - first, output.back());
    }

    Token nextInText() {
        for (;;) {
            if (m_open.empty()) {
                if (m_nextSource == m_input.sources.size())
                    return {};
                m_open.push_back({&readingOf(m_input.sources[m_nextSource++]), 0});
            }
            OpenText& text = m_open.back();
            const LexedText& lexed = *text.reading->lexed;
            const Token& token = lexed.tokens[text.nextToken++];
            if (token.kind != TokenKind::End && token.kind != TokenKind::Directive && isActive()) {
                const Token adopted = text.reading->adopt(token, m_context.names);
                m_macros.spend(1, adopted);
                return adopted;
            }
            if (token.kind == TokenKind::End) {
                // The input's own sources are one text, so an #if may reach from one into the next.
                if (m_open.size() > 1)
                    closeConditionals(text.outerConditionals);
                m_open.pop_back();
            } else if (token.kind == TokenKind::Directive) {
                const Directive& directive = lexed.directives[text.nextDirective++];
                obey(directive.name,
                     {*text.reading, text.reading->adopt(token, m_context.names), lexed.operandsOf(directive)});
                if (!isActive() && directive.branchEnd != 0) {
                    text.nextDirective = directive.branchEnd;
                    text.nextToken = lexed.directives[directive.branchEnd].position;
                }
            }
        }
    }

    void closeConditionals(std::size_t keep) {
        for (; m_conditionals.size() > keep; m_conditionals.pop_back())
            error(code::unbalancedConditional, m_conditionals.back().directive,
                  phrase("this #if is never closed by an #endif"));
    }

    void obey(Word name, const Line& line) {
        m_macros.spend(1 + (name == Word::Define ? 0 : line.operands.size()), line.whole);
        if (name == Word::If || name == Word::IfDef || name == Word::IfNDef) {
            const bool isTaken = isActive() && holds(name, line);
            m_conditionals.push_back({line.whole, isTaken, isTaken || !isActive()});
            return;
        }
        if (name == Word::ElIf || name == Word::Else || name == Word::EndIf)
            return continueConditional(name, line);
        if (!isActive())
            return;
        switch (name) {
        case Word::None:
        case Word::Line: return;
        case Word::Define: return define(line);
        case Word::Undef: return m_macros.undefine(macroName(line));
        case Word::Include:
        case Word::IncludeWithPragmas: return include(line);
        case Word::Pragma: return pragma(line);
        case Word::Error:
            return error(code::errorDirective, line.whole, std::string(m_context.spanOf(line.whole).text()));
        case Word::Warning:
            return m_context.warning(code::warningDirective, m_context.spanOf(line.whole),
                                     std::string(m_context.spanOf(line.whole).text()));
        default: break;
        }
        constexpr std::array<std::string_view, 11> known{"define", "undef", "if",      "ifdef",  "ifndef", "elif",
                                                         "else",   "endif", "include", "pragma", "error"};
        const std::string_view spelling = line.reading.lexed->names.spelling(name);
        const Advice advice = withGuess(phrase("unknown directive '#{}'", spelling), spelling, known);
        error(code::unknownDirective, line.whole, advice.message);
        const Span whole = m_context.spanOf(line.whole);
        if (!advice.meant.empty())
            m_context.diagnostics.back().fixes = respelling(firstWithin(whole, spelling), spelling, advice.meant);
    }

    void define(const Line& line) {
        const Word name = macroName(line);
        if (name != Word::None && !line.reading.isLibrary && m_macros.wouldChange(name, line.reading, line.operands)) {
            const Token written = line.reading.adopt(line.operands.front(), m_context.names);
            m_context.caution(
                Verdict::Warned, code::macroRedefined, m_context.spanOf(written),
                phrase("the macro '{}' is already defined; #undef it first", m_context.spelling(written)));
        }
        m_macros.define(name, &line.reading, line.operands);
    }

    /// Word::None, which no token of a program has, if there is none.
    Word macroName(const Line& line) {
        if (!line.operands.empty() && line.operands.front().kind == TokenKind::Name)
            return line.reading.adopt(line.operands.front(), m_context.names).word;
        error(code::malformedDirective, line.whole, phrase("this directive needs the name of a macro"));
        return Word::None;
    }

    std::vector<Token> adoptedOperands(const Line& line) {
        std::vector<Token> tokens;
        tokens.reserve(line.operands.size());
        for (const Token& token : line.operands)
            tokens.push_back(line.reading.adopt(token, m_context.names));
        return tokens;
    }

    bool holds(Word name, const Line& line) {
        if (name != Word::IfDef && name != Word::IfNDef)
            return evaluateCondition(m_context, m_macros.expandCondition(adoptedOperands(line)), line.whole);
        if (line.operands.size() > 1)
            noteIgnoredWords(m_context, name, adoptedOperands(line));
        return m_macros.test(macroName(line)) == (name == Word::IfDef);
    }

    void continueConditional(Word name, const Line& line) {
        const std::string_view spelling = m_context.names.spelling(name);
        if (m_conditionals.size() == m_open.back().outerConditionals)
            return error(code::unbalancedConditional, line.whole, phrase("this #{} has no #if before it", spelling));
        if (name == Word::EndIf)
            return m_conditionals.pop_back();
        OpenConditional& open = m_conditionals.back();
        if (open.hadElse)
            error(code::unbalancedConditional, line.whole,
                  phrase("this #{} comes after the #else of its #if", spelling));
        if (name == Word::Else && !line.operands.empty())
            noteIgnoredWords(m_context, name, adoptedOperands(line));
        open.hadElse |= name == Word::Else;
        open.isActive = !open.isDecided && (name == Word::Else || holds(name, line));
        open.isDecided |= open.isActive;
    }

    std::optional<std::string_view> includedName(const Line& line) {
        const std::vector<Token> written = adoptedOperands(line);
        if (!written.empty() && written.front().word == Word::Less) {
            const auto close = std::ranges::find(written, Word::Greater, &Token::word);
            if (close != written.end())
                return Span{m_context.spanOf(*close).file, written.front().end, close->begin}.text();
        }
        const std::vector<Token> expanded = m_macros.expandAll(written);
        if (expanded.empty() || expanded.front().kind != TokenKind::String)
            return std::nullopt;
        const std::string_view quoted = m_context.spelling(expanded.front());
        return quoted.substr(1, quoted.size() - 2);
    }

    void include(const Line& line) {
        const Span whole = m_context.spanOf(line.whole);
        const std::optional<std::string_view> name = includedName(line);
        if (!name)
            return error(code::malformedDirective, line.whole,
                         phrase("#include takes a file name in straight quotes, such as \"UnityCG.cginc\""));
        const Span at{whole.file, line.operands.front().begin, whole.end};
        if (m_open.size() > limits::includeDepth) {
            m_context.abandon(at, phrase("includes are nested deeper than the limit of {}; does '{}' include itself?",
                                         limits::includeDepth, *name));
        }
        m_macros.spend(includeCost, line.whole);
        Reading*& reading = m_resolved[{whole.file, *name}];
        if (!reading) {
            const Result<Source> source =
                m_input.resolveInclude
                    ? m_input.resolveInclude(*name, *whole.file)
                    : failure(code::missingInclude, {}, phrase("cannot find the include file '{}'", *name));
            if (!source) {
                m_context.lacksInclude = true;
                m_context.error(source.error().code, at, source.error().message);
                m_context.diagnostics.back().fixes = placedAt(firstWithin(at, *name), source.error().fixes);
                return;
            }
            reading = &readingOf(*source);
        }
        if (std::ranges::find(m_includedOnce, reading) == m_includedOnce.end())
            m_open.push_back({reading, m_conditionals.size()});
    }

    void pragma(const Line& line) {
        if (!line.operands.empty() && line.operands.front().word == Word::Once)
            return m_includedOnce.push_back(&line.reading);
        Pragma& pragma = m_record.pragmas.emplace_back();
        pragma.span = m_context.spanOf(line.whole);
        for (const Token& token : line.operands) {
            if (token.followsSpace || pragma.words.empty())
                pragma.words.push_back({pragma.span.file, token.begin, token.end});
            pragma.words.back().end = token.end;
        }
    }

    const Input& m_input;
    Context& m_context;
    PreprocessorRecord& m_record;
    MacroExpander m_macros;
    std::size_t m_nextSource = 0;
    std::vector<OpenText> m_open;
    std::vector<OpenConditional> m_conditionals;
    std::deque<Reading> m_readings;
    std::map<const SourceFile*, std::size_t> m_fileNumbers;
    std::map<std::tuple<const SourceFile*, std::uint32_t, std::uint32_t, bool>, Reading*> m_readingOfText;
    std::map<std::pair<const SourceFile*, std::string_view>, Reading*> m_resolved;
    std::vector<const Reading*> m_includedOnce;
};

} // namespace

std::vector<Token> runPreprocessor(const Input& input, Context& context, PreprocessorRecord& record) {
    constexpr std::size_t usualTokens = 1 << 14;
    std::vector<Token> tokens;
    std::size_t written = 0;
    for (const Source& source : input.sources)
        written += lexOnce(source)->tokens.size();
    tokens.reserve(usualTokens + written);
    Preprocessor preprocessor(input, context, record);
    try {
        preprocessor.run(tokens);
    } catch (const Abandoned&) {
        tokens.clear();
    }
    preprocessor.finishRecord();
    // An error at the end of the text belongs just after the last thing written.
    const Token last = tokens.empty() ? Token() : tokens.back();
    tokens.push_back({.begin = last.end, .end = last.end, .file = last.file});
    return tokens;
}

} // namespace sheen::cg
