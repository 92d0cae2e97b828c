#include "render/compiler/fold/cell.h"

#include <algorithm>

namespace sheen::fold {

Cells eitherOf(Cells first, const Cells& second) {
    for (std::size_t index = 0; index < first.size(); ++index) {
        if (first[index] != cellAt(second, index))
            first[index] = {};
    }
    return first;
}

Basis Bases::add(Node node) {
    m_nodes.push_back(node);
    return static_cast<Basis>(m_nodes.size() - 1);
}

Basis Bases::ofInput(std::size_t input) {
    return add({.input = static_cast<std::ptrdiff_t>(input)});
}

Basis Bases::ofBoth(Basis first, Basis second) {
    if (first == Basis::Unknown || second == Basis::Unknown)
        return Basis::Unknown;
    if (first == second || first == Basis::CodeAlone || second == Basis::CodeAlone)
        return std::max(first, second);
    return add({first, second});
}

std::vector<std::size_t> Bases::inputsOf(std::vector<Basis> bases) const {
    std::vector<std::size_t> inputs;
    std::vector<bool> seen(m_nodes.size());
    while (!bases.empty()) {
        const auto index = static_cast<std::size_t>(bases.back());
        bases.pop_back();
        if (seen[index])
            continue;
        seen[index] = true;
        const Node& node = m_nodes[index];
        if (node.input >= 0)
            inputs.push_back(static_cast<std::size_t>(node.input));
        bases.insert(bases.end(), {node.first, node.second});
    }
    std::ranges::sort(inputs);
    return inputs;
}

} // namespace sheen::fold
