#include "render/compiler/passes/code_writer.h"

#include "render/compiler/source/text.h"

#include <algorithm>

namespace sheen::passes {

void CodeWriter::text(std::string_view lines) {
    while (!lines.empty()) {
        const std::size_t end = std::min(lines.find('\n'), lines.size());
        const std::string_view content = trimmed(lines.substr(0, end));
        lines.remove_prefix(std::min(end + 1, lines.size()));
        if (content.starts_with('}')) {
            --m_depth;
            if (m_text.ends_with("\n\n"))
                m_text.pop_back();
        }
        if (!content.empty())
            m_text.append(4 * m_depth, ' ').append(content);
        m_text += '\n';
        if (content.ends_with('{'))
            ++m_depth;
    }
}

void CodeWriter::blank() {
    if (!m_text.ends_with("\n\n") && !m_text.ends_with("{\n"))
        m_text += '\n';
}

SourceFilePtr CodeWriter::finish(const Location& block, std::string_view what) const {
    return std::make_shared<const SourceFile>(fmt::format("{} (generated {})", block.file, what), m_text);
}

} // namespace sheen::passes
