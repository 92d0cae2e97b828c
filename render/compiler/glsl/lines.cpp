#include "render/compiler/glsl/lines.h"

#include <algorithm>
#include <charconv>

namespace sheen::glsl {
namespace {

constexpr char literalMark = '\x01';

} // namespace

void Lines::add(std::string_view text, LineOrigin origin) {
    std::size_t begin = 0;
    do {
        const std::size_t end = std::min(text.find('\n', begin), text.size());
        if (end > begin)
            m_text.append(static_cast<std::size_t>(m_depth) * 4, ' ').append(text, begin, end - begin);
        m_text += '\n';
        m_origins.push_back(origin);
        begin = end + 1;
    } while (begin <= text.size());
}

void Lines::append(const Lines& other) {
    m_text += other.m_text;
    m_origins.insert(m_origins.end(), other.m_origins.begin(), other.m_origins.end());
}

void Lines::open(std::string_view header, LineOrigin origin) {
    add(header.empty() ? "{" : std::string(header) + " {", origin);
    ++m_depth;
}

void Lines::close(std::string_view text, LineOrigin origin) {
    --m_depth;
    add(text, origin);
}

void Lines::reopen(std::string_view header, LineOrigin origin) {
    --m_depth;
    open("} " + std::string(header), origin);
}

StageCode Lines::finish(Stage stage) const {
    StageCode code{.stage = stage, .origins = m_origins};
    code.text.reserve(m_text.size());
    std::size_t begin = 0;
    for (std::size_t mark; (mark = m_text.find(literalMark, begin)) != std::string::npos;) {
        const std::size_t end = m_text.find(literalMark, mark + 1);
        if (end == std::string::npos)
            break;
        code.text.append(m_text, begin, mark - begin);
        LiteralSite site{static_cast<std::uint32_t>(code.text.size())};
        const char* const last = &m_text[end];
        const char* next = std::from_chars(&m_text[mark + 1], last, site.value).ptr;
        site.length = static_cast<std::uint32_t>(next - &m_text[mark + 1]);
        next = std::from_chars(next + 1, last, site.place.file).ptr;
        std::from_chars(next + 1, last, site.place.offset);
        code.literals.push_back(site);
        code.text.append(m_text, mark + 1, site.length);
        begin = end + 1;
    }
    code.text.append(m_text, begin);
    return code;
}

std::string Lines::markLiteral(std::string_view text, NumberPlace place) {
    return fmt::format("{0}{1}@{2}@{3}{0}", literalMark, text, place.file, place.offset);
}

} // namespace sheen::glsl
