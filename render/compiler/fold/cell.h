#pragma once

#include <cstdint>
#include <vector>

namespace sheen::fold {

/// Stands for the inputs that a value follows from. See Bases.
enum class Basis : std::int32_t { Unknown = -1, CodeAlone = 0 };

/// One scalar while a stage is being run ahead of time. For a texture, the value is its number among the inputs.
struct Cell {
    double value = 0;
    Basis basis = Basis::Unknown;

    bool isKnown() const { return basis != Basis::Unknown; }
    bool operator==(const Cell&) const = default;
};

/// Every scalar of a value in order. Empty when none is known, which is the usual case.
using Cells = std::vector<Cell>;

inline Cell cellAt(const Cells& cells, std::size_t index) {
    return index < cells.size() ? cells[index] : Cell();
}

/// What holds whichever of the two a value is.
Cells eitherOf(Cells first, const Cells& second);

/// Sets of inputs, each kept as the union of two earlier ones.
class Bases {
public:
    Basis ofInput(std::size_t input);
    /// Unknown if either is.
    Basis ofBoth(Basis first, Basis second);

    /// Every input that one of `bases` holds, in ascending order.
    std::vector<std::size_t> inputsOf(std::vector<Basis> bases) const;

private:
    struct Node {
        Basis first = Basis::CodeAlone;
        Basis second = Basis::CodeAlone;
        std::ptrdiff_t input = -1;
    };

    Basis add(Node node);

    std::vector<Node> m_nodes{Node()};
};

} // namespace sheen::fold
