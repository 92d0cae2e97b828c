#include "render/compiler/passes/code_outline.h"

#include "render/compiler/cg/lexer.h"
#include "render/compiler/source/utf8.h"

#include <xxhash.h>

#include <algorithm>
#include <numeric>

namespace sheen::passes {
namespace {

std::uint32_t afterCharacters(std::string_view text, std::uint32_t offset, int count) {
    for (; offset < text.size() && (count > 0 || continuesUtf8(text[offset])); ++offset)
        count -= continuesUtf8(text[offset]) ? 0 : 1;
    return offset;
}

std::string digestOf(const void* bytes, std::size_t size) {
    const XXH128_hash_t hash = XXH3_128bits(bytes, size);
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

/// A lexer numbers words as they first appear. This does it again with one number for all that are ignored, and adds
/// the others' spellings to `spelt`.
std::vector<std::uint32_t> numbersOfWords(const cg::NameTable& names, Fractions fractions, std::string& spelt) {
    std::vector<std::uint32_t> numbers(names.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    const auto ignored = static_cast<std::uint32_t>(cg::Word::FirstFree);
    std::uint32_t last = ignored;
    for (std::size_t word = cg::indexOf(cg::Word::FirstFree); word < names.size(); ++word) {
        const std::string_view spelling = names.spelling(static_cast<cg::Word>(word));
        const bool isIgnored = fractions == Fractions::Ignored && spelling.find('.') != std::string_view::npos &&
                               cg::kindOfSingleToken(spelling) == cg::TokenKind::Number;
        numbers[word] = isIgnored ? ignored : ++last;
        if (!isIgnored)
            spelt.append(spelling).push_back('\n');
    }
    return numbers;
}

std::size_t countBefore(std::span<const cg::Token> tokens, std::uint32_t offset) {
    return static_cast<std::size_t>(std::ranges::lower_bound(tokens, offset, {}, &cg::Token::begin) - tokens.begin());
}

/// Line breaks count because the GLSL maps back to lines, and spaces because macros can tell.
std::string digestOfTokens(const cg::Source& block, Fractions fractions) {
    const std::shared_ptr<const cg::LexedText> lexed = cg::lexOnce(block);
    const std::string_view text = block.file->text();
    std::string spelt;
    const std::vector<std::uint32_t> numbers = numbersOfWords(lexed->names, fractions, spelt);
    std::vector<std::uint32_t> codes(lexed->tokens.size() + lexed->operands.size() + 2 * lexed->directives.size());
    auto code = codes.begin();
    const auto add = [&](std::span<const cg::Token> tokens, std::size_t lineEnd) {
        for (const cg::Token& token : tokens) {
            const bool startsLine = token.begin >= lineEnd;
            if (startsLine)
                lineEnd = text.find('\n', token.begin);
            *code++ = numbers[cg::indexOf(token.word)] << 3 | (token.kind == cg::TokenKind::Directive ? 4 : 0) |
                      (startsLine ? 2 : 0) | (token.followsSpace ? 1 : 0);
            if (token.word == cg::Word::LineMacro)
                spelt.append(std::to_string(block.file->lineAt(token.begin))).push_back(' ');
        }
    };
    add(std::span(lexed->tokens).first(lexed->tokens.size() - 1), 0);
    for (const cg::Directive& directive : lexed->directives) {
        *code++ = numbers[cg::indexOf(directive.name)];
        *code++ = directive.last - directive.first;
        add(lexed->operandsOf(directive), text.find('\n', lexed->tokens[directive.position].begin));
    }
    // Each has a warning, whose place must move with it.
    for (const auto& [backslash, isHalfOfCharacter] : lexed->continuedComments)
        spelt += fmt::format("//{} {} {}", countBefore(lexed->tokens, backslash),
                             countBefore(lexed->operands, backslash), isHalfOfCharacter);
    if (lexed->unclosedComment)
        spelt += "/*";
    return digestOf(codes.data(), codes.size() * sizeof(std::uint32_t)) + digestOf(spelt.data(), spelt.size());
}

} // namespace

CodeOutline::CodeOutline(const cg::Input& input, const SourceFilePtr& generated, Fractions fractions)
    : key(fmt::format("{}\n", static_cast<int>(input.precision))) {
    for (const cg::Define& define : input.defines)
        key.append(define.name).append("=").append(define.value).append("\n");
    for (const cg::NamedConstant& constant : input.constants)
        key += fmt::format("{}:{}\n", constant.name, constant.value);
    for (const cg::Source& source : input.sources) {
        key += '\0';
        if (source.isLibrary) {
            key += source.file->path();
        } else if (source.file == generated) {
            key += source.file->text();
        } else {
            // A CGINCLUDE block is read before the program even where it follows it in the file.
            const auto isBefore = [&](const cg::Source& block) { return block.begin < source.begin; };
            key += fmt::format("{} {}", digestOfTokens(source, fractions), std::ranges::count_if(blocks, isBefore));
            blocks.push_back(source);
        }
    }
}

PlaceMover::Places::Places(const CodeOutline& outline) : file(outline.blocks.front().file) {
    std::vector<cg::Source> blocks = outline.blocks;
    std::ranges::sort(blocks, {}, &cg::Source::begin);
    for (const cg::Source& block : blocks) {
        const std::shared_ptr<const cg::LexedText> lexed = cg::lexOnce(block);
        const auto merge = [&](const auto& items, auto offsetOf) {
            const auto earlier = std::ssize(offsets);
            std::ranges::transform(items, std::back_inserter(offsets), offsetOf);
            std::inplace_merge(offsets.begin(), offsets.begin() + earlier, offsets.end());
        };
        merge(std::span(lexed->tokens).first(lexed->tokens.size() - 1), &cg::Token::begin);
        merge(lexed->operands, &cg::Token::begin);
        merge(lexed->continuedComments, &cg::ContinuedComment::backslash);
    }
}

PlaceMover::PlaceMover(const CodeOutline& earlier, const CodeOutline& later) : m_earlier(earlier), m_later(later) {}

// Equal keys mean as many tokens in each.
std::uint32_t PlaceMover::offsetOf(std::uint32_t offset) const {
    const std::vector<std::uint32_t>& offsets = m_earlier.offsets;
    const auto nearest = std::min(std::ranges::lower_bound(offsets, offset), offsets.end() - 1);
    return m_later.offsets[static_cast<std::size_t>(nearest - offsets.begin())];
}

/// For an offset within a token or at either end of it.
std::optional<std::uint32_t> PlaceMover::exactOffsetOf(std::uint32_t offset) const {
    const std::vector<std::uint32_t>& offsets = m_earlier.offsets;
    const auto next = std::ranges::upper_bound(offsets, offset);
    if (next == offsets.begin())
        return std::nullopt;
    const std::uint32_t start = m_later.offsets[static_cast<std::size_t>(next - offsets.begin() - 1)];
    const std::uint32_t length = offset - next[-1];
    const bool isSame = m_earlier.file->text().substr(next[-1], length) == m_later.file->text().substr(start, length);
    return isSame ? std::optional(start + length) : std::nullopt;
}

int PlaceMover::lineOf(int line) const {
    return m_earlier.offsets.empty() ? line : m_later.file->lineAt(offsetOf(m_earlier.file->offsetAt(line, 1)));
}

void PlaceMover::move(Location& location) const {
    if (m_earlier.offsets.empty() || location.file != path())
        return;
    const std::uint32_t begin = m_earlier.file->offsetAt(location.line, location.column);
    const std::uint32_t offset = offsetOf(begin);
    // A comment within the place may have changed its length.
    const int length = location.length;
    const std::optional<std::uint32_t> end = exactOffsetOf(afterCharacters(m_earlier.file->text(), begin, length));
    location = m_later.file->locate(offset, end.value_or(offset));
    if (!end)
        location.length = length;
}

bool PlaceMover::move(Fix& fix) const {
    if (fix.file != m_earlier.file)
        return true;
    fix.file = m_later.file;
    for (Edit& edit : fix.edits) {
        const std::optional<std::uint32_t> begin = exactOffsetOf(edit.begin);
        const std::optional<std::uint32_t> end = exactOffsetOf(edit.end);
        if (!begin || !end)
            return false;
        edit.begin = *begin;
        edit.end = *end;
    }
    return true;
}

} // namespace sheen::passes
