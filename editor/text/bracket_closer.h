#pragma once

#include "editor/text/code_view.h"

namespace sheen::editor {

/// Closes brackets and quotes as they are typed. A closer that it has put there is typed over, and goes with its
/// opener. Any other is left alone, so that code typed in full comes out as typed.
class BracketCloser {
public:
    explicit BracketCloser(CodeView& view) : m_view(view) {}

    static bool isBracket(const QString& typed);
    /// Types it at the one selection.
    void type(char bracket);
    /// Whether the caret is between an opener and the closer that came with it.
    bool isInEmptyPair() const;
    void deletePair();
    /// Where that closer is, with only white space between it and the caret; else -1.
    int pendingCloser() const;

private:
    char characterAt(int position) const;
    bool isMine(int position) const;

    CodeView& m_view;
};

} // namespace sheen::editor
