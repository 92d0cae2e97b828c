#include "render/pipeline/tracing/atlas.h"

#include "render/assets/mesh/flat_triangle.h"
#include "render/assets/mesh/lightmap_uvs.h"
#include "render/assets/mesh/rectangle_packing.h"
#include "render/compiler/source/codes.h"
#include "render/scene/scene_fields.h"

#include <algorithm>
#include <set>

namespace sheen::pipeline {
namespace {

/// Instances whose scales are within a step share a layout.
constexpr float stepsPerDoubling = 4;

glm::vec3 scaleOf(const StaticBody& body) {
    return {glm::length(glm::vec3(body.matrix[0])), glm::length(glm::vec3(body.matrix[1])),
            glm::length(glm::vec3(body.matrix[2]))};
}

/// Each body's texels per unit, so that all of them cover no more than `texels`. A vast one, such as the ground, is
/// held to a part of that, or it would leave nothing for the rest.
std::vector<float> densitiesFor(const std::vector<StaticBody>& bodies, const std::vector<float>& areas,
                                float resolution, float texels) {
    std::vector<float> densities(bodies.size());
    const float most = texels * (bodies.size() > 1 ? 0.6f : 1);
    for (float density = resolution;; density *= 0.9f) {
        double total = 0;
        for (std::size_t index = 0; index < bodies.size(); ++index) {
            const float scale = bodies[index].lightmapScale > 0 ? bodies[index].lightmapScale : 0.25f;
            densities[index] = std::min(density * scale, std::sqrt(most / std::max(areas[index], 1e-12f)));
            total += areas[index] * densities[index] * densities[index];
        }
        if (!(total > 1.001 * texels))
            return densities;
    }
}

} // namespace

AtlasLayout::KnownMesh::KnownMesh(const assets::Mesh& mesh) {
    const bool hasUvs = assets::hasLightmapUvs(mesh);
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const std::span corners = std::span(mesh.indices).subspan(first, 3);
        const glm::vec3 origin = mesh.positions[corners[0]];
        const glm::vec3 twice = glm::cross(mesh.positions[corners[1]] - origin, mesh.positions[corners[2]] - origin);
        if (!std::isfinite(glm::length(twice)))
            continue;
        area += glm::length(twice) / 2;
        facing += glm::abs(twice);
        if (!hasUvs)
            continue;
        const std::vector<glm::vec2>& uvs = mesh.uvs[1];
        uvArea += std::abs(assets::FlatTriangle{{uvs[corners[0]], uvs[corners[1]], uvs[corners[2]]}}.cross()) / 2;
        for (const std::uint32_t vertex : corners) {
            lowestUv = glm::min(lowestUv, uvs[vertex]);
            highestUv = glm::max(highestUv, uvs[vertex]);
        }
    }
    facing /= std::max(facing.x + facing.y + facing.z, 1e-30f);
}

float AtlasLayout::areaOf(const StaticBody& body) const {
    const KnownMesh& known = m_meshes.at(body.place.source);
    const glm::vec3 scale = scaleOf(body);
    return known.area * glm::dot(known.facing, {scale.y * scale.z, scale.z * scale.x, scale.x * scale.y});
}

AtlasLayout::Sheet AtlasLayout::sheetOf(const StaticBody& body, float texelsPerUnit) {
    const assets::MeshPtr& source = body.place.source;
    KnownMesh& known = m_meshes.at(source);
    constexpr float longest = scene::largestLightmapSide / 2.0f;
    // A built-in mesh is often stretched, and its own set would then waste most of its texels.
    if (known.uvArea > 0 && !body.isBuiltinMesh) {
        const glm::vec2 extent = known.highestUv - known.lowestUv;
        const glm::vec2 inner =
            glm::clamp(glm::ceil(extent * texelsPerUnit * std::sqrt(areaOf(body) / known.uvArea)), 4.0f, longest);
        return {source, glm::ivec2(inner) + 2, {inner / extent, 1.0f - known.lowestUv * inner / extent}};
    }
    const glm::vec3 scale = glm::min(scaleOf(body) * texelsPerUnit, longest / (2.0f * source->bounds.extents()));
    const glm::ivec3 steps = glm::round(glm::log2(glm::clamp(scale, 1e-9f, 1e9f)) * stepsPerDoubling);
    Sheet& sheet = known.sheets[{steps.x, steps.y, steps.z}];
    if (!sheet.mesh) {
        assets::UnwrappedMesh unwrapped =
            assets::unwrapForLightmap(*source, glm::exp2(glm::vec3(steps) / stepsPerDoubling));
        sheet = {
            std::make_shared<const assets::Mesh>(std::move(unwrapped.mesh)), unwrapped.size, {unwrapped.size, 0, 0}};
    }
    return sheet;
}

void AtlasLayout::forgetAllBut(const std::vector<StaticBody>& bodies) {
    std::set<assets::MeshPtr> used;
    for (const StaticBody& body : bodies)
        used.insert({body.place.source, body.place.mesh});
    std::erase_if(m_meshes, [&](const auto& entry) { return !used.contains(entry.first); });
    for (auto& [mesh, known] : m_meshes)
        std::erase_if(known.sheets, [&](const auto& entry) { return !used.contains(entry.second.mesh); });
}

Result<glm::ivec2> AtlasLayout::layOut(std::vector<StaticBody>& bodies, const scene::Baking& settings) {
    std::vector<float> areas;
    for (const StaticBody& body : bodies) {
        m_meshes.try_emplace(body.place.source, *body.place.source);
        areas.push_back(areaOf(body));
    }
    constexpr float firstShare = 0.6f;
    float share = firstShare;
    for (int side = settings.size;;) {
        const std::vector<float> densities =
            densitiesFor(bodies, areas, settings.resolution, share * static_cast<float>(side * side));
        std::vector<Sheet> sheets;
        std::vector<glm::ivec2> sizes;
        for (std::size_t index = 0; index < bodies.size(); ++index)
            sizes.push_back(sheets.emplace_back(sheetOf(bodies[index], densities[index])).size);
        const assets::Packing packing = assets::packRectangles(sizes);
        const int longest = std::max(packing.size.x, packing.size.y);
        if (longest <= side) {
            const glm::vec4 whole(packing.size, packing.size);
            for (std::size_t index = 0; index < bodies.size(); ++index) {
                bodies[index].place.mesh = sheets[index].mesh;
                bodies[index].place.scaleOffset =
                    (sheets[index].toTexels + glm::vec4(0, 0, packing.corners[index])) / whole;
            }
            forgetAllBut(bodies);
            return packing.size;
        }
        const float excess = static_cast<float>(longest) / static_cast<float>(side);
        share *= 0.8f / (excess * excess);
        // By now it is the borders of the charts that do not fit.
        constexpr float leastShare = 0.04f;
        if (share > leastShare || (side == scene::largestLightmapSide && share > leastShare * leastShare))
            continue;
        if (side == scene::largestLightmapSide) {
            forgetAllBut({});
            return failure(code::overLimit, {},
                           phrase("nothing is baked, because the static objects do not fit in a lightmap whose side is "
                                  "the limit of {}",
                                  side));
        }
        side = std::min(2 * side, scene::largestLightmapSide);
        share = firstShare / 4;
    }
}

} // namespace sheen::pipeline
