#pragma once

#include <glm/vec2.hpp>

#include <vector>

namespace sheen::pipeline {

/// Spreads the texels that are known into those beside them, by `rounds` texels. `fill(place, neighbours)` is given the
/// places of the known ones that touch it.
template <class Fill>
void dilate(glm::ivec2 size, std::vector<bool> isKnown, int rounds, Fill fill) {
    std::vector<int> neighbours;
    for (int round = 0; round < rounds; ++round) {
        const std::vector<bool> wasKnown = isKnown;
        for (int place = 0; place < size.x * size.y; ++place) {
            if (wasKnown[place])
                continue;
            neighbours.clear();
            const int x = place % size.x;
            for (const int other :
                 {x > 0 ? place - 1 : -1, x + 1 < size.x ? place + 1 : -1, place - size.x, place + size.x}) {
                if (other >= 0 && other < size.x * size.y && wasKnown[other])
                    neighbours.push_back(other);
            }
            if (!neighbours.empty()) {
                fill(place, neighbours);
                isKnown[place] = true;
            }
        }
    }
}

} // namespace sheen::pipeline
