#pragma once

#include "render/compiler/source/source_file.h"

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace sheen::passes {

/// Builds generated Cg, indenting it by its braces.
class CodeWriter {
public:
    /// Adds one or more lines as they are.
    void text(std::string_view lines);

    template <class... Args>
    void line(fmt::format_string<Args...> format, Args&&... arguments) {
        text(fmt::format(format, std::forward<Args>(arguments)...));
    }

    /// Ends a paragraph, unless none is open.
    void blank();

    /// The text as a file that is named after the block it was generated for.
    SourceFilePtr finish(const Location& block, std::string_view what) const;

private:
    std::string m_text;
    std::size_t m_depth = 0;
};

} // namespace sheen::passes
