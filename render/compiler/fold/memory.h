#pragma once

#include "render/compiler/cg/tree.h"
#include "render/compiler/fold/cell.h"

#include <unordered_map>

namespace sheen::fold {

/// Where some scalars of a variable lie in a Memory. With no `count`, they are not followed.
struct Place {
    std::size_t first = 0;
    std::size_t count = 0;
    std::optional<std::array<std::uint8_t, 4>> picks; ///< Of a swizzle: offsets from `first`.
    bool isVague = false;                             ///< An unknown index chooses somewhere among the scalars.

    std::size_t address(std::size_t index) const { return first + (picks ? (*picks)[index] : index); }
    Place part(std::size_t offset, std::size_t size) const;
    Place picked(const std::array<std::uint8_t, 4>& offsets, std::size_t size) const;
};

/// What is known of each variable at one point of a run. Cg has no recursion, so a variable has one place.
class Memory {
public:
    /// Its scalars start unknown.
    Place placeOf(const cg::Variable& variable);
    /// A place for a value that is in no variable, so that parts can be taken of it.
    Place hold(const Cells& value);

    Cells read(const Place& place) const;
    void write(const Place& place, const Cells& value);
    void clear(const Place& place);

    using Mark = std::size_t;
    Mark mark() const { return m_changed.size(); }
    /// Keeps only what has held at every moment since the mark, as after code that may or may not have run.
    void forgetChangesSince(Mark mark);

    std::size_t knownCells() const { return m_knownCells; }

private:
    void set(std::size_t address, Cell cell);

    std::vector<Cell> m_cells;
    std::unordered_map<const cg::Variable*, Place> m_places;
    std::vector<std::size_t> m_changed; ///< Addresses, in order of time.
    std::size_t m_knownCells = 0;
};

/// Whether a value of the type is small enough to follow.
bool isFollowed(const cg::Type& type);

} // namespace sheen::fold
