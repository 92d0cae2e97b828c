#include "render/compiler/cg/name_table.h"

#include <xxhash.h>

#include <iterator>

namespace sheen::cg {
namespace {

// clang-format off
constexpr std::string_view fixedSpellings[] = {
    "",
    "(", ")", "[", "]", "{", "}", ",", ";", "?", "~",
    ".", "...", ":", "::", "#", "##", "!", "++", "--",
    "+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^",
    "<", ">", "<=", ">=", "==", "!=", "&&", "||",
    "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=",
    "|=", "^=", "=",
    "if", "else", "for", "while", "do", "switch", "case", "default", "break", "continue", "discard", "return",
    "struct", "typedef", "true", "false",
    "const", "static", "uniform", "in", "out", "inout", "groupshared", "nointerpolation", "noperspective", "centroid",
    "sample", "point", "line", "triangle", "lineadj", "triangleadj",
    "linear", "inline", "extern", "shared", "volatile", "precise", "row_major", "column_major", "snorm", "unorm",
    "globallycoherent",
    "unsigned", "vector", "matrix", "class", "interface", "namespace", "cbuffer", "tbuffer", "register", "packoffset",
    "sampler_state", "this",
    "define", "undef", "ifdef", "ifndef", "elif", "endif", "include", "include_with_pragmas", "pragma", "error",
    "warning", "defined", "once", "__VA_ARGS__", "__LINE__",
};
// clang-format on
static_assert(std::size(fixedSpellings) == indexOf(Word::FirstFree));

NameTable::Entry hashed(std::string_view text) {
    return {text, static_cast<std::uint32_t>(XXH3_64bits(text.data(), text.size()))};
}

} // namespace

NameTable NameTable::withFixedWords() {
    static const NameTable prototype = [] {
        NameTable table;
        table.m_entries.emplace_back();
        table.m_slots.resize(1024);
        for (std::size_t index = 1; index < std::size(fixedSpellings); ++index)
            table.intern(fixedSpellings[index]);
        return table;
    }();
    return prototype;
}

std::size_t NameTable::slotFor(const Entry& wanted) const {
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = wanted.hash & mask;
    for (; m_slots[slot] != Word::None; slot = (slot + 1) & mask) {
        const Entry& found = entry(m_slots[slot]);
        if (found.hash == wanted.hash && found.text == wanted.text)
            break;
    }
    return slot;
}

Word NameTable::find(std::string_view text) const {
    return m_slots[slotFor(hashed(text))];
}

Word NameTable::intern(std::string_view text) {
    return intern(hashed(text));
}

Word NameTable::intern(const Entry& wanted) {
    Word& slot = m_slots[slotFor(wanted)];
    if (slot != Word::None)
        return slot;
    const Word word = slot = static_cast<Word>(m_entries.size());
    m_entries.push_back(wanted);
    if (m_entries.size() * 2 > m_slots.size()) {
        m_slots.assign(m_slots.size() * 4, Word::None);
        for (std::size_t index = 1; index < m_entries.size(); ++index)
            m_slots[slotFor(m_entries[index])] = static_cast<Word>(index);
    }
    return word;
}

} // namespace sheen::cg
