#include "render/compiler/glsl/written_glsl.h"

#include "render/compiler/glsl/codes.h"
#include "render/compiler/source/input_limits.h"

#include <algorithm>
#include <charconv>

namespace sheen::glsl {
namespace {

bool isWordCharacter(char c) {
    return c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// How many bytes of white space, comment or line continuation start `rest`.
std::size_t blankLength(std::string_view rest) {
    if (rest.starts_with("//"))
        return std::min(rest.find('\n'), rest.size());
    if (rest.starts_with("/*"))
        return std::min(rest.find("*/", 2), rest.size() - 2) + 2;
    if (rest.starts_with("\\\n") || rest.starts_with("\u00a0"))
        return 2;
    return static_cast<unsigned char>(rest.front()) <= ' ';
}

class GlslReader {
public:
    GlslReader(const cg::Input& input, Draft& draft) : m_input(input), m_draft(draft) {}

    void read(const cg::Source& source, int depth) {
        m_result.files.push_back(source.file);
        const std::string_view text = source.file->text().substr(0, source.end);
        std::vector<WrittenToken> line;
        bool spaced = false;
        for (std::uint32_t at = source.begin; at < text.size();) {
            std::uint32_t end = at + static_cast<std::uint32_t>(blankLength(text.substr(at)));
            if (text[at] == '\n')
                finishLine(line, depth);
            if (end == at) {
                for (++end; isWordCharacter(text[at]) && end < text.size() && isWordCharacter(text[end]);)
                    ++end;
                const bool directive = line.empty() ? text[at] == '#' : line.front().inDirective;
                line.push_back(
                    {{source.file.get(), at, end}, text.substr(at, end - at), line.empty(), spaced, directive});
            }
            spaced = line.empty() || line.back().span.end != end;
            at = end;
        }
        finishLine(line, depth);
    }

    WrittenGlsl take() { return std::move(m_result); }

private:
    void finishLine(std::vector<WrittenToken>& line, int depth) {
        const std::string_view directive = line.size() > 2 && line[0].inDirective ? line[1].text : "";
        if (directive == "include")
            include({line[2].span.file, line[2].span.begin, line.back().span.end}, depth);
        else if (directive == "version")
            raiseVersion(line[2].text, line.back().text == "es");
        else if (directive == "extension")
            m_result.extensions.push_back(fmt::format("#extension {} : enable", line[2].text));
        else if (directive != "pragma")
            m_result.tokens.insert(m_result.tokens.end(), line.begin(), line.end());
        line.clear();
    }

    void raiseVersion(std::string_view number, bool embedded) {
        int version = 0;
        std::from_chars(number.data(), number.data() + number.size(), version);
        m_draft.program.version = std::max(m_draft.program.version, embedded && version >= 310 ? 430 : version);
    }

    void include(const Span& quoted, int depth) {
        if (hasErrors(m_draft.diagnostics))
            return;
        if (depth >= limits::includeDepth)
            return m_draft.error(code::overLimit, quoted,
                                 phrase("includes nest more than {} deep", limits::includeDepth));
        if (std::ssize(m_result.tokens) + std::ssize(m_result.files) * limits::includeDepth > limits::expandedTokens)
            return m_draft.error(code::overLimit, quoted,
                                 phrase("the code grows past {} tokens", limits::expandedTokens));
        const std::string_view name = quoted.text().substr(1, std::max<std::size_t>(quoted.text().size(), 2) - 2);
        if (const auto source = m_input.resolveInclude(name, *quoted.file))
            read(*source, depth + 1);
        else
            m_draft.error(source.error().code, quoted, source.error().message);
    }

    const cg::Input& m_input;
    Draft& m_draft;
    WrittenGlsl m_result;
};

} // namespace

WrittenGlsl readGlsl(const cg::Input& input, Draft& draft) {
    GlslReader reader(input, draft);
    for (const cg::Source& source : input.sources)
        reader.read(source, 0);
    return reader.take();
}

} // namespace sheen::glsl
