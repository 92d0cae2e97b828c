#include "render/compiler/source/edit.h"

namespace sheen {

std::string applyEdits(std::string_view text, std::span<const Edit> edits) {
    std::string edited;
    std::size_t copied = 0;
    for (const Edit& edit : edits) {
        edited.append(text.substr(copied, edit.begin - copied)).append(edit.text);
        copied = edit.end;
    }
    return edited.append(text.substr(copied));
}

} // namespace sheen
