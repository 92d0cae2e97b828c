#include "render/pipeline/world/layout_cache.h"

#include <algorithm>

namespace sheen::pipeline {
namespace {

/// Enough for a comparison, with thumbnails in between.
constexpr std::size_t mostLayouts = 2;
constexpr int callsLayoutsAreKept = 16;

/// The bodies that must be placed afresh. Empty unless a few objects have moved, and nothing else has changed.
std::optional<std::vector<int>> movedBodies(const Layout& layout, const scene::Table<scene::Object>& before,
                                            const scene::Scene& scene) {
    constexpr std::size_t mostMovedObjects = 8;
    const scene::TableChanges<scene::Object> changes = before.changesTo(scene.objects);
    const auto isOnlyMoved = [](const scene::TableChanges<scene::Object>::Row& row) {
        scene::Object moved = *row.before;
        moved.transform = row.after->transform;
        return moved == *row.after;
    };
    if (changes.changesOrder() || changes.rows.size() > mostMovedObjects ||
        !std::ranges::all_of(changes.rows, isOnlyMoved))
        return std::nullopt;
    if (changes.rows.empty())
        return layout.movingBodies;
    std::vector<int> moved;
    for (int index = 0; index < std::ssize(layout.bodies); ++index) {
        const Body& body = layout.bodies[index];
        const scene::ObjectId id = scene.objects.ids()[body.object];
        const auto holdsIt = [&](const auto& row) { return scene::isWithin(scene, id, row.id); };
        if (body.moves || !scene.objects[id].bones.empty() || std::ranges::any_of(changes.rows, holdsIt))
            moved.push_back(index);
    }
    return moved;
}

} // namespace

LayoutPtr LayoutCache::layoutOf(const scene::Scene& scene, const LayoutRequest& request, assets::AssetStore& store,
                                std::uint64_t revision) {
    const Conditions conditions(request.layers, scene.colorSpace, request.bakedLight,
                                scene.baking.unityData() ? scene.baking.unity->data : nullptr, revision);
    std::erase_if(m_entries, [](Entry& entry) { return ++entry.idleCalls > callsLayoutsAreKept; });
    for (auto entry = m_entries.begin(); entry != m_entries.end(); ++entry) {
        const std::optional<std::vector<int>> moved =
            entry->conditions == conditions ? movedBodies(*entry->layout, entry->objects, scene) : std::nullopt;
        if (!moved)
            continue;
        if (!moved->empty()) {
            entry->layout = std::make_shared<const Layout>(entry->layout->moved(*moved, scene, request, store));
            entry->crowd = nullptr;
        }
        entry->objects = scene.objects;
        entry->idleCalls = 0;
        m_entries.splice(m_entries.begin(), m_entries, entry);
        return entry->layout;
    }
    auto layout = std::make_shared<const Layout>(scene, request, store);
    if (layout->isCrowded())
        m_entries.push_front({conditions, scene.objects, layout});
    if (m_entries.size() > mostLayouts)
        m_entries.pop_back();
    return layout;
}

std::shared_ptr<const Crowd> LayoutCache::crowdOf(const scene::Scene& scene, const std::vector<Light>& lights) {
    std::vector<LightShape> shapes;
    for (const Light& light : lights) {
        if (!light.directional())
            shapes.emplace_back(light.index, light.source->type, light.pose, light.source->range, light.spotTangent);
    }
    Entry& entry = m_entries.front();
    if (!entry.crowd || entry.lights != shapes) {
        entry.crowd = std::make_shared<const Crowd>(*entry.layout, scene, lights);
        entry.lights = std::move(shapes);
    }
    return entry.crowd;
}

} // namespace sheen::pipeline
