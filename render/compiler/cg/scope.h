#pragma once

#include "render/compiler/cg/name_table.h"
#include "render/compiler/cg/tree.h"

#include <map>
#include <variant>
#include <vector>

namespace sheen::cg {

/// A place in the preprocessed text.
struct Place {
    std::size_t position = 0;
    bool isLibrary = false;
    Word qualifier = Word::None; ///< See TokenCursor::qualifierOf.
    Span span;                   ///< Of the name that stands there, if one does.
};

/// What names mean. Variables, types and functions do not hide each other, as in Microsoft's compiler.
/// A name is seen only after its place, and where both a library and the author declare it, each sees their own.
/// A name in a namespace or a struct is seen everywhere, but gives way to one that C++ would find.
class Scope {
public:
    struct Binding {
        Word name;
        std::variant<Variable*, const Type*, Function*> meaning;
        Place place;
        int depth = 0;
        int space = 0;
        bool followsItsLoop = false; ///< A `for` declared it, and has ended.
        std::uint32_t earlier = 0;   ///< The previous binding of the name; 0 for none.
    };

    explicit Scope(const NameTable& names) : m_names(names), m_latest(names.size()), m_bindings(1) {}

    void open() { m_marks.push_back(m_bindings.size()); }
    void close();
    int depth() const { return static_cast<int>(m_marks.size()); }

    /// The namespace or struct that declarations go into.
    int space() const { return m_space; }
    void setSpace(int space) { m_space = space; }
    /// The one of that name within the present one.
    int innerSpace(Word name);

    void bind(Word name, std::variant<Variable*, const Type*, Function*> meaning, Place place);

    /// For marking the variables of a `for` header, which stay in the block around the loop.
    std::span<Binding> bindings() { return m_bindings; }

    /// Null if there is none. It is valid until the next binding is made.
    const Binding* findVariable(Word name, Place from) const { return find<Variable*>(name, from); }
    const Type* findType(Word name, Place from) const;

    /// What a new declaration at `place` would clash with: the author's own, of the same block.
    template <class Meaning>
    const Binding* findRival(Word name, Place place) const {
        const Binding* binding = find<Meaning>(name, place);
        const bool isBeside = binding && binding->depth == depth() && binding->space == m_space;
        return isBeside && !binding->place.isLibrary && !place.isLibrary ? binding : nullptr;
    }

    /// The preferred ones come first.
    std::vector<const Function*> findFunctions(Word name, Place from) const;

    /// Those that a new declaration in the present space may repeat.
    std::vector<Function*> functionsBeside(Word name, Place place) const;

    /// The spellings of all that has a meaning of that kind.
    template <class Meaning>
    std::vector<std::string_view> namesOf(Place from) const {
        std::vector<std::string_view> names;
        for (std::size_t index = m_bindings.size(); index-- > 1;) {
            const Binding& binding = m_bindings[index];
            if (std::holds_alternative<Meaning>(binding.meaning) && binding.place.position <= from.position)
                names.push_back(m_names.spelling(binding.name));
        }
        return names;
    }

private:
    struct Space {
        Word name;
        int outer;
    };

    static constexpr int outOfReach = 1 << 20;

    template <class Meaning>
    const Binding* find(Word name, Place from) const {
        const Binding* best = nullptr;
        int bestRank = 0;
        for (std::uint32_t index = m_latest[indexOf(name)]; index != 0; index = m_bindings[index].earlier) {
            const Binding& binding = m_bindings[index];
            if (!std::holds_alternative<Meaning>(binding.meaning) || !isVisible(binding, from))
                continue;
            const int rank = rankOf(binding, from);
            if (rank == 0)
                return &binding;
            if (!best || rank < bestRank) {
                best = &binding;
                bestRank = rank;
            }
        }
        return best;
    }

    /// The lower, the likelier that the binding is the one meant.
    int rankOf(const Binding& binding, Place from) const;

    static bool isVisible(const Binding& binding, Place from) {
        return binding.depth > 0 || binding.place.position <= from.position;
    }

    const NameTable& m_names;
    std::vector<std::uint32_t> m_latest; ///< By word.
    std::vector<Binding> m_bindings;
    std::vector<std::size_t> m_marks;
    std::vector<Space> m_spaces{{Word::ColonColon, 0}};
    std::map<std::pair<int, Word>, int> m_innerSpaces;
    int m_space = 0;
};

/// Makes a namespace or struct the present one while it lives.
class SpaceScope {
public:
    SpaceScope(Scope& scope, int space) : m_scope(scope), m_outer(scope.space()) { scope.setSpace(space); }
    ~SpaceScope() { m_scope.setSpace(m_outer); }
    SpaceScope(const SpaceScope&) = delete;
    SpaceScope& operator=(const SpaceScope&) = delete;

private:
    Scope& m_scope;
    int m_outer;
};

/// Holds a block open while it lives.
class BlockScope {
public:
    explicit BlockScope(Scope& scope) : m_scope(scope) { scope.open(); }
    ~BlockScope() { m_scope.close(); }
    BlockScope(const BlockScope&) = delete;
    BlockScope& operator=(const BlockScope&) = delete;

private:
    Scope& m_scope;
};

} // namespace sheen::cg
