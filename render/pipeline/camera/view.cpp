#include "render/pipeline/camera/view.h"

#include "render/pipeline/world/global_uniforms.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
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
    for (const Item& item : world.items) {
        const assets::Bounds& bounds = world.bodies[item.body].bounds;
        if (world.scene.objects[item.object].castShadows == scene::CastShadows::ShadowsOnly || !frustum.touches(bounds))
            continue;
        const glm::vec3 offset = bounds.center() - viewpoint.position();
        const float distance = viewpoint.orthographic() ? glm::dot(offset, viewpoint.forward()) : glm::length(offset);
        if (!std::isfinite(distance))
            continue;
        const PassChoice& passes = item.material->passes();
        const int sortingOrder = world.scene.objects[item.object].sortingOrder;
        if (!passes.opaque()) {
            sorted.push_back({.order = sortingOrder, .queue = passes.queue, .distance = -distance, .item = &item});
            continue;
        }
        // Roughly front to back: within a doubling of distance, each shader's objects stay together.
        const auto order = shaderOrder.try_emplace(item.material->shader().get(), static_cast<int>(shaderOrder.size()));
        sorted.push_back(
            {sortingOrder, passes.queue, std::ilogb(std::max(distance, 1e-3f)), order.first->second, distance, &item});
    }
    std::ranges::sort(sorted, [](const SortedItem& a, const SortedItem& b) { return a.key() < b.key(); });
    for (const SortedItem& entry : sorted) {
        const PassChoice& passes = entry.item->material->passes();
        if (!passes.gBuffer.empty())
            gBuffer.push_back(entry.item);
        else if (passes.opaque())
            opaque.push_back(entry.item);
        else
            transparent.push_back(entry.item);
    }
}

Recorder View::recorder(Stage stage) const {
    return Recorder(world, stage, {matrices, camera, world.globals}, viewpoint.mirrored());
}

gl::TargetFormat ldrFormat(const World& world) {
    return world.linear() ? gl::TargetFormat::Srgb8 : gl::TargetFormat::Rgba8;
}

} // namespace sheen::pipeline
