#include "render/pipeline/camera/view.h"

#include "render/pipeline/world/global_uniforms.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <map>
#include <tuple>
#include <unordered_map>

namespace sheen::pipeline {
namespace {

struct SortedItem {
    int order = 0;
    int queue = 0;
    int band = 0;
    int shader = 0;
    float distance = 0;
    const Item* item = nullptr;

    auto key() const { return std::tie(order, queue, band, shader, distance, item); }
};

} // namespace

View::View(World& seen, const Viewpoint& from, const ViewOptions& chosen)
    : world(seen), viewpoint(from), frustum(from), options(chosen), camera(cameraUniforms(from, chosen.size)),
      matrices(from.matrices()) {
    std::vector<SortedItem> sorted;
    std::unordered_map<const passes::Shader*, int> shaderOrder;
    // A crowd's opaque items keep the world's grouping within each sorting order, queue, coat and band.
    constexpr int bandsEachWay = 16;
    std::map<std::tuple<int, int, int>, std::array<std::vector<const Item*>, 2 * bandsEachWay + 1>> groups;
    auto group = groups.end();
    for (const Item* item : world.grouped) {
        const Body& body = world.bodies[item->body];
        if (body.castShadows == scene::CastShadows::ShadowsOnly || !frustum.touches(body.bounds))
            continue;
        const glm::vec3 offset = body.bounds.center() - viewpoint.position();
        const float distance = viewpoint.orthographic() ? glm::dot(offset, viewpoint.forward()) : glm::length(offset);
        if (!std::isfinite(distance))
            continue;
        const PassChoice& passes = item->material->passes();
        float& farthest = passes.opaque() ? farthestOpaque : farthestTransparent;
        farthest = std::max(farthest, glm::dot(offset, viewpoint.forward()) +
                                          glm::dot(body.bounds.extents(), glm::abs(viewpoint.forward())));
        if (!passes.opaque()) {
            sorted.push_back({.order = body.sortingOrder, .queue = passes.queue, .distance = -distance, .item = item});
            continue;
        }
        // Roughly front to back: within a doubling of distance, each shader's objects stay together.
        const auto bandAt = [](float reach) { return std::ilogb(std::max(reach, 1e-3f)); };
        if (world.layout->isCrowded()) {
            // The ground hides little and much of it is hidden, so what lies below the eye counts by its far end.
            const bool isBelow = body.bounds.maximum.y < viewpoint.position().y;
            const int band = bandAt(distance + (isBelow ? glm::length(body.bounds.extents()) : 0));
            if (const std::tuple key(body.sortingOrder, passes.queue, item->coat);
                group == groups.end() || group->first != key)
                group = groups.try_emplace(key).first;
            group->second[std::min(band, bandsEachWay) + bandsEachWay].push_back(item);
            continue;
        }
        const auto order =
            shaderOrder.try_emplace(item->material->shader().get(), static_cast<int>(shaderOrder.size()));
        sorted.push_back({body.sortingOrder, passes.queue, bandAt(distance), order.first->second, distance, item});
    }
    const auto add = [this](const Item* item) {
        const PassChoice& passes = item->material->passes();
        (!passes.gBuffer.empty() ? gBuffer : passes.opaque() ? opaque : transparent).push_back(item);
    };
    for (const auto& bands : groups) {
        for (const std::vector<const Item*>& band : bands.second)
            std::ranges::for_each(band, add);
    }
    std::ranges::sort(sorted, [](const SortedItem& a, const SortedItem& b) { return a.key() < b.key(); });
    for (const SortedItem& entry : sorted)
        add(entry.item);
}

Recorder View::recorder(Stage stage) const {
    return Recorder(world, stage, {matrices, camera, world.globals}, viewpoint.mirrored());
}

std::optional<glm::ivec4> View::areaOf(const assets::Bounds& box) const {
    const glm::mat4 toTexture = viewpoint.worldToTexture();
    glm::vec2 lowest(FLT_MAX);
    glm::vec2 highest(-FLT_MAX);
    for (int corner = 0; corner < 8; ++corner) {
        const glm::bvec3 isHigh(corner & 1, corner & 2, corner & 4);
        const glm::vec4 seen = toTexture * glm::vec4(glm::mix(box.minimum, box.maximum, isHigh), 1);
        if (!(seen.w > 0))
            return std::nullopt;
        lowest = glm::min(lowest, glm::vec2(seen) / seen.w);
        highest = glm::max(highest, glm::vec2(seen) / seen.w);
    }
    const glm::vec2 size = options.size;
    const glm::ivec2 start = glm::floor(glm::clamp(lowest, 0.0f, 1.0f) * size);
    const glm::ivec2 end = glm::ceil(glm::clamp(highest, 0.0f, 1.0f) * size);
    return glm::ivec4(start, glm::max(end - start, 0));
}

gl::TargetFormat ldrFormat(const World& world) {
    return world.linear() ? gl::TargetFormat::Srgb8 : gl::TargetFormat::Rgba8;
}

} // namespace sheen::pipeline
