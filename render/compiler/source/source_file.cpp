#include "render/compiler/source/source_file.h"

#include "render/compiler/source/codes.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/utf8.h"

#include <algorithm>

namespace sheen {

SourceFile::SourceFile(std::string path, std::string_view text, std::string room)
    : m_path(std::move(path)), m_text(std::move(room)), m_lineStarts{0} {
    m_text.clear();
    m_text.reserve(text.size());
    // Whole runs at a time, since the editor makes one of these at each keystroke, of megabytes in a large shader.
    for (std::size_t end = text.find('\r'); end != std::string_view::npos; end = text.find('\r')) {
        m_text.append(text.substr(0, end));
        text.remove_prefix(end + 1);
        if (!text.starts_with('\n'))
            m_text += '\n';
    }
    m_text.append(text);
    m_lineStarts.reserve(m_text.size() / 32);
    for (std::size_t end = m_text.find('\n'); end != std::string::npos; end = m_text.find('\n', end + 1))
        m_lineStarts.push_back(static_cast<std::uint32_t>(end + 1));
}

int SourceFile::lineAt(std::uint32_t offset) const {
    return static_cast<int>(std::ranges::upper_bound(m_lineStarts, offset) - m_lineStarts.begin());
}

Location SourceFile::locate(std::uint32_t begin, std::uint32_t end) const {
    begin = std::min(begin, static_cast<std::uint32_t>(m_text.size()));
    const int line = lineAt(begin);
    const std::uint32_t lineStart = m_lineStarts[line - 1];
    return {m_path, line, 1 + characterCount(text().substr(lineStart, begin - lineStart)),
            characterCount(text().substr(begin, std::max(begin, end) - begin))};
}

std::uint32_t SourceFile::offsetAt(int line, int column) const {
    std::uint32_t offset = m_lineStarts[std::clamp(line, 1, static_cast<int>(m_lineStarts.size())) - 1];
    for (; offset < m_text.size() && m_text[offset] != '\n'; ++offset) {
        if (continuesUtf8(m_text[offset]))
            continue;
        if (column <= 1)
            break;
        --column;
    }
    return offset;
}

Result<SourceFilePtr> readSourceFile(const std::string& path, std::int64_t limit) {
    return readText(path, limit).and_then([&](const std::string& text) -> Result<SourceFilePtr> {
        // Some editors pad a file with zeros, and those do no harm.
        if (text.find('\0') < text.find_last_not_of('\0') + 1)
            return failure(code::notText, {path},
                           phrase("this is not text in UTF-8, or in UTF-16 with a byte order mark"));
        return std::make_shared<const SourceFile>(path, text);
    });
}

} // namespace sheen
