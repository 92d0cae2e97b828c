#include "render/pipeline/camera/view.h"

#include "render/pipeline/world/global_uniforms.h"

#include <glm/geometric.hpp>

#include <algorithm>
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
        const int band = std::ilogb(std::max(distance, 1e-3f));
        if (world.layout->isCrowded()) {
            if (const std::tuple key(body.sortingOrder, passes.queue, item->coat);
                group == groups.end() || group->first != key)
                group = groups.try_emplace(key).first;
            group->second[std::min(band, bandsEachWay) + bandsEachWay].push_back(item);
            continue;
        }
        const auto order =
            shaderOrder.try_emplace(item->material->shader().get(), static_cast<int>(shaderOrder.size()));
        sorted.push_back({body.sortingOrder, passes.queue, band, order.first->second, distance, item});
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

gl::TargetFormat ldrFormat(const World& world) {
    return world.linear() ? gl::TargetFormat::Srgb8 : gl::TargetFormat::Rgba8;
}

} // namespace sheen::pipeline
