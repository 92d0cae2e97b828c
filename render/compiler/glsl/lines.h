#pragma once

#include "render/compiler/glsl/program.h"

#include <string>
#include <string_view>
#include <vector>

namespace sheen::glsl {

/// Indented GLSL that remembers where each line came from.
class Lines {
public:
    explicit Lines(int depth = 0) : m_depth(depth) {}

    /// `text` may hold several lines, which share the origin.
    void add(std::string_view text, LineOrigin origin = {});
    void addLoopGuard(std::string_view text) { add(text, {.isLoopGuard = true}); }
    void append(const Lines& other);

    /// Adds "HEADER {" and indents until close().
    void open(std::string_view header, LineOrigin origin = {});
    void close(std::string_view text = "}", LineOrigin origin = {});
    /// Closes a block and opens the next on one line, as "} else {" does.
    void reopen(std::string_view header, LineOrigin origin = {});

    bool empty() const { return m_origins.empty(); }

    StageCode finish(Stage stage) const;

    /// Wraps a float so that finish() lists it among the stage's literals.
    static std::string markLiteral(std::string_view text, NumberPlace place);

private:
    std::string m_text;
    std::vector<LineOrigin> m_origins;
    int m_depth;
};

} // namespace sheen::glsl
