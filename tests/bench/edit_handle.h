#pragma once

#include "tests/bench/editor_session.h"

#include <optional>

namespace sheen::bench {

/// A factor that is put after a number in the drawn code. Retyping its last letter is an edit that gives a new program
/// whatever the shader, and retyping one of its digits changes a literal. Nothing is saved.
class EditHandle {
public:
    enum class Place { FirstProgram, LargestProgram };

    /// Nothing if no fragment stage of the frame has a number of the author's that takes one.
    static std::optional<EditHandle> insert(EditorSession& session, Place place);

    // Each gives the seconds from the key to its picture.
    /// `letter` is y, z or w.
    double retypeCode(char letter) const;
    double retypeDigit(char digit) const;

private:
    EditHandle(EditorSession& session, editor::CodeEditor& code, int begin)
        : m_session(session), m_code(code), m_begin(begin) {}

    double retype(std::size_t offset, char key) const;

    EditorSession& m_session;
    editor::CodeEditor& m_code;
    int m_begin;
};

/// From asking for the same frame again to its picture.
double secondsToRedraw(EditorSession& session);

} // namespace sheen::bench
