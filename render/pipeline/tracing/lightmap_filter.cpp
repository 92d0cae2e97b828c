#include "render/pipeline/tracing/lightmap_filter.h"

#include "render/assets/mesh/lightmap_uvs.h"
#include "render/assets/values/parallel_rows.h"

namespace sheen::pipeline {
namespace {

/// The four texels of a bilinear read.
struct BilinearTaps {
    BilinearTaps(glm::vec2 point, glm::ivec2 size) {
        const glm::vec2 low = glm::floor(point - 0.5f);
        const glm::vec2 share = point - 0.5f - low;
        for (int tap = 0; tap < 4; ++tap) {
            const glm::ivec2 step(tap & 1, tap >> 1);
            const glm::ivec2 texel = glm::clamp(glm::ivec2(low) + step, glm::ivec2(0), size - 1);
            const glm::vec2 weight = glm::mix(1.0f - share, share, glm::vec2(step));
            places[tap] = texel.y * size.x + texel.x;
            weights[tap] = weight.x * weight.y;
        }
    }

    Gathered read(const std::vector<Gathered>& light) const {
        Gathered sum(0);
        for (int tap = 0; tap < 4; ++tap)
            sum += light[places[tap]] * weights[tap];
        return sum;
    }

    void add(std::vector<Gathered>& light, const Gathered& change) const {
        for (int tap = 0; tap < 4; ++tap)
            light[places[tap]] += change * weights[tap];
    }

    glm::ivec4 places{0};
    glm::vec4 weights{0};
};

/// The corners on the two sides of each smooth edge at which the lightmap UVs part.
std::vector<std::pair<int, int>> seamsOf(const assets::Mesh& mesh) {
    const auto uvAt = [&](int corner) { return mesh.uvs[1][mesh.indices[corner]]; };
    const std::vector<int> opposites = assets::oppositeCorners(mesh);
    std::vector<std::pair<int, int>> seams;
    for (int corner = 0; corner < std::ssize(opposites); ++corner) {
        const int opposite = opposites[corner];
        // A triangle with no area is in no chart, and has its UVs at the origin or at those of its neighbours.
        const auto hasArea = [&](int any) {
            const int next = assets::nextCorner(any);
            const auto at = [&](int one) { return mesh.positions[mesh.indices[one]]; };
            return glm::cross(at(next) - at(any), at(assets::nextCorner(next)) - at(any)) != glm::vec3(0);
        };
        if (opposite > corner &&
            (uvAt(corner) != uvAt(assets::nextCorner(opposite)) ||
             uvAt(assets::nextCorner(corner)) != uvAt(opposite)) &&
            assets::isSmoothEdge(mesh, corner, opposite) && hasArea(corner) && hasArea(opposite))
            seams.emplace_back(corner, opposite);
    }
    return seams;
}

} // namespace

void blurAlongSurfaces(std::vector<Gathered>& light, glm::ivec2 size, const std::vector<Texel>& texels,
                       const std::vector<bool>& isUsable, float sigma, BlurEdges edges) {
    std::vector<float> weights;
    for (int step = 1; static_cast<float>(step) <= 2.5f * sigma; ++step)
        weights.push_back(std::exp(static_cast<float>(-step * step) / (2 * sigma * sigma)));
    for (int axis = 0; axis < 2 && !weights.empty(); ++axis) {
        const std::vector<Gathered> before = light;
        const int stride = axis == 0 ? 1 : size.x;
        const auto reachOf = [&](int place, int step) {
            int count = 0;
            for (int at = place; count < std::ssize(weights); at += step, ++count) {
                if (at + step < 0 || !texels[std::min(at, at + step)].links[axis] || !isUsable[at + step])
                    break;
            }
            return count;
        };
        const auto blurred = [&](int place) {
            glm::ivec2 reach(reachOf(place, -stride), reachOf(place, stride));
            if (edges == BlurEdges::Even)
                reach = glm::ivec2(std::min(reach.x, reach.y));
            Gathered sum = before[place];
            float total = 1;
            for (int step = -reach.x; step <= reach.y; ++step) {
                if (step == 0)
                    continue;
                // On a curve the light turns with the normal.
                const float turned = 1 - glm::dot(texels[place].normal, texels[place + step * stride].normal);
                const float share = weights[std::abs(step) - 1] * std::max(1 - 16 * turned, 0.0f);
                sum += before[place + step * stride] * share;
                total += share;
            }
            return sum / total;
        };
        assets::forEachRow(size.y, std::ssize(light), [&](int row) {
            for (int place = row * size.x; place < (row + 1) * size.x; ++place) {
                if (isUsable[place])
                    light[place] = blurred(place);
            }
        });
    }
}

Seams::Seams(const StaticScene& scene) : m_size(scene.size) {
    std::map<const assets::Mesh*, std::vector<std::pair<int, int>>> known;
    for (const StaticBody& body : scene.bodies) {
        if (body.lightmapScale == 0)
            continue;
        const auto [seams, isNew] = known.try_emplace(body.place.mesh.get());
        if (isNew)
            seams->second = seamsOf(*body.place.mesh);
        for (const auto& [corner, opposite] : seams->second) {
            const glm::mat2 one(body.texelAt(corner, m_size), body.texelAt(assets::nextCorner(corner), m_size));
            const glm::mat2 other(body.texelAt(assets::nextCorner(opposite), m_size), body.texelAt(opposite, m_size));
            const int count = 1 + static_cast<int>(2 * glm::distance(one[0], one[1]));
            for (int point = 0; point < count; ++point) {
                const float along = (static_cast<float>(point) + 0.5f) / static_cast<float>(count);
                m_points.push_back({one * glm::vec2(1 - along, along), other * glm::vec2(1 - along, along)});
            }
        }
    }
}

void Seams::stitch(std::vector<Gathered>& light) const {
    constexpr int rounds = 6;
    for (int round = 0; round < rounds; ++round) {
        for (const auto& [first, second] : m_points) {
            const BilinearTaps one(first, m_size);
            const BilinearTaps other(second, m_size);
            const Gathered step = (other.read(light) - one.read(light)) / 2.0f;
            one.add(light, step);
            other.add(light, -step);
        }
    }
}

} // namespace sheen::pipeline
