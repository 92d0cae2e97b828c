#include "render/compiler/source/characters.h"

#include <utility>

namespace sheen {

std::size_t unicodeBlankSize(std::string_view text) {
    for (const std::string_view blank : {"\u00A0", "\u3000", "\uFEFF", "\u202F", "\u205F", "\u2060"}) {
        if (text.starts_with(blank))
            return blank.size();
    }
    // U+2000 to U+200F: typographic spaces, and marks of no width.
    return text.size() >= 3 && text.starts_with("\xE2\x80") && (text[2] & 0xF0) == 0x80 ? 3 : 0;
}

std::optional<char> plainFormOf(std::string_view character) {
    constexpr std::pair<std::string_view, char> lookalikes[] = {{"。", '.'}, {"、", ','}, {"【", '['}, {"】", ']'},
                                                                {"《", '<'}, {"》", '>'}, {"–", '-'},  {"—", '-'},
                                                                {"−", '-'},  {"×", '*'},  {"“", '"'},  {"”", '"'}};
    for (const auto& [fancy, plain] : lookalikes) {
        if (character == fancy)
            return plain;
    }
    if (character.size() != 3 || character[0] != '\xEF')
        return std::nullopt;
    // U+FF01 to U+FF5E are ASCII at full width.
    const int offset = ((character[1] & 0x3F) << 6 | (character[2] & 0x3F)) - 0xF00;
    return offset >= 1 && offset <= 0x5E ? std::optional(static_cast<char>(' ' + offset)) : std::nullopt;
}

} // namespace sheen
