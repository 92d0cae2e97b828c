#pragma once

#include "render/compiler/source/diagnostic.h"
#include "render/compiler/source/input_limits.h"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sheen {

/// Immutable UTF-8 text whose lines all end in '\n'.
class SourceFile : public std::enable_shared_from_this<SourceFile> {
public:
    /// `text` may have any line ends. It is copied into the memory of `room`, if that is enough.
    SourceFile(std::string path, std::string_view text, std::string room = {});

    const std::string& path() const { return m_path; }
    std::string_view text() const { return m_text; }

    Location locate(std::uint32_t begin, std::uint32_t end) const;
    int lineAt(std::uint32_t offset) const;
    std::uint32_t offsetAt(int line, int column) const;

private:
    std::string m_path;
    std::string m_text;
    std::vector<std::uint32_t> m_lineStarts;
};

using SourceFilePtr = std::shared_ptr<const SourceFile>;

/// Bytes [begin, end) of a file. Whatever holds a span keeps the file alive.
struct Span {
    const SourceFile* file = nullptr;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    std::string_view text() const { return file ? file->text().substr(begin, end - begin) : std::string_view(); }
    Location location() const { return file ? file->locate(begin, end) : Location(); }
    bool operator==(const Span&) const = default;
};

/// Reads UTF-8, or UTF-16 with a byte order mark. Bytes that fit neither become U+FFFD.
Result<SourceFilePtr> readSourceFile(const std::string& path, std::int64_t limit = limits::sourceBytes);

} // namespace sheen
