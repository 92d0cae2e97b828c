#include "render/assets/values/lighting_data.h"

#include <algorithm>
#include <cmath>

namespace sheen::assets {

HarmonicWeights ProbeMesh::at(glm::vec3 point) const {
    const auto distanceTo = [&](glm::vec3 position) { return glm::distance(position, point); };
    const auto nearest = std::ranges::min_element(positions, {}, distanceTo);
    glm::ivec4 corners(static_cast<int>(nearest - positions.begin()));
    glm::vec4 shares(0.25f);
    float gap = distanceTo(*nearest);
    for (const glm::ivec4& cell : tetrahedra) {
        const glm::mat4x3 places(positions[cell.x], positions[cell.y], positions[cell.z], positions[cell.w]);
        const glm::mat3 edges(places[0] - places[3], places[1] - places[3], places[2] - places[3]);
        const glm::vec3 along = glm::inverse(edges) * (point - places[3]);
        const glm::vec4 exact(along, 1 - along.x - along.y - along.z);
        glm::vec4 inside = glm::max(exact, 0.0f);
        const bool holdsPoint = inside == exact;
        inside /= inside.x + inside.y + inside.z + inside.w;
        // A flat cell gives NaN, and so is passed over.
        if (const float distance = distanceTo(places * inside); distance < gap) {
            corners = cell;
            shares = inside;
            gap = distance;
            if (holdsPoint)
                break;
        }
    }
    HarmonicWeights blend{};
    for (int corner = 0; corner < 4; ++corner) {
        for (std::size_t term = 0; term < blend.size(); ++term)
            blend[term] += light[corners[corner]][term] * shares[corner];
    }
    return blend;
}

std::vector<TextureSource> LightingData::textures() const {
    std::vector<TextureSource> all = {skyReflection};
    for (const Lightmap& lightmap : lightmaps)
        all.insert(all.end(), {lightmap.light, lightmap.direction});
    return all;
}

} // namespace sheen::assets
