#pragma once

#include "editor/text/code_view.h"

namespace sheen::editor {

/// Selects the word at the caret. With a selection, adds its next occurrence as another.
void selectNextOccurrence(CodeView& view);
void selectAllOccurrences(CodeView& view);
/// Adds a caret on the line above the first (-1) or below the last (1).
void addCaretOnLine(CodeView& view, int step);
/// Adds one at the position, or removes the one that is there.
void toggleCaret(CodeView& view, int position);
/// Runs `edit` with each selection as the only one, as one undo step, and keeps the selections that it leaves.
void forEachCaret(CodeView& view, const std::function<void()>& edit);

} // namespace sheen::editor
