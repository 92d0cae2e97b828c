#pragma once

#include "render/compiler/cg/token.h"

#include <string_view>
#include <vector>

namespace sheen::cg {

/// Gives each spelling a small number. It does not own the text.
class NameTable {
public:
    struct Entry {
        std::string_view text;
        std::uint32_t hash = 0;
    };

    /// A table that knows the fixed words.
    static NameTable withFixedWords();

    Word intern(std::string_view text);
    Word intern(const Entry& entry);

    /// Word::None if the spelling is new.
    Word find(std::string_view text) const;

    const Entry& entry(Word word) const { return m_entries[indexOf(word)]; }
    std::string_view spelling(Word word) const { return entry(word).text; }
    std::size_t size() const { return m_entries.size(); }

private:
    NameTable() = default;
    std::size_t slotFor(const Entry& entry) const;

    std::vector<Entry> m_entries;
    std::vector<Word> m_slots; ///< Open addressing; the size is a power of two.
};

} // namespace sheen::cg
