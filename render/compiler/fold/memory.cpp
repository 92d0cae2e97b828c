#include "render/compiler/fold/memory.h"

namespace sheen::fold {

bool isFollowed(const cg::Type& type) {
    return cg::flatSize(type) <= 2048;
}

Place Place::part(std::size_t offset, std::size_t size) const {
    if (isVague || count == 0)
        return *this;
    return {address(offset), size};
}

Place Place::picked(const std::array<std::uint8_t, 4>& offsets, std::size_t size) const {
    if (isVague || count == 0)
        return *this;
    std::array<std::uint8_t, 4> composed{};
    for (std::size_t index = 0; index < size; ++index)
        composed[index] = picks ? (*picks)[offsets[index]] : offsets[index];
    return {first, size, composed};
}

Place Memory::placeOf(const cg::Variable& variable) {
    const auto [entry, isNew] = m_places.try_emplace(&variable);
    if (isNew && isFollowed(variable.type)) {
        entry->second = {m_cells.size(), static_cast<std::size_t>(cg::flatSize(variable.type))};
        m_cells.resize(m_cells.size() + entry->second.count);
    }
    return entry->second;
}

Place Memory::hold(const Cells& value) {
    const Place place{m_cells.size(), value.size()};
    m_cells.resize(m_cells.size() + value.size());
    write(place, value);
    return place;
}

Cells Memory::read(const Place& place) const {
    Cells value;
    for (std::size_t index = 0; index < place.count && !place.isVague; ++index) {
        if (const Cell cell = m_cells[place.address(index)]; cell.isKnown()) {
            value.resize(place.count);
            value[index] = cell;
        }
    }
    return value;
}

void Memory::write(const Place& place, const Cells& value) {
    for (std::size_t index = 0; index < place.count; ++index)
        set(place.address(index), place.isVague ? Cell() : cellAt(value, index));
}

void Memory::clear(const Place& place) {
    write(place, Cells(place.count, {0, Basis::CodeAlone}));
}

void Memory::set(std::size_t address, Cell cell) {
    Cell& held = m_cells[address];
    if (held == cell)
        return;
    m_changed.push_back(address);
    m_knownCells += static_cast<std::size_t>(cell.isKnown()) - static_cast<std::size_t>(held.isKnown());
    held = cell;
}

void Memory::forgetChangesSince(Mark mark) {
    for (const std::size_t address : std::span(m_changed).subspan(mark)) {
        m_knownCells -= m_cells[address].isKnown();
        m_cells[address] = {};
    }
}

} // namespace sheen::fold
