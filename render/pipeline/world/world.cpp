#include "render/pipeline/world/world.h"

#include "render/pipeline/frame/viewpoint.h"
#include "render/pipeline/world/global_uniforms.h"

#include <algorithm>
#include <numeric>

namespace sheen::pipeline {
namespace {

KeywordMask fogKeyword(const std::optional<scene::Fog>& fog) {
    if (!fog)
        return 0;
    if (fog->mode == scene::Fog::Mode::Linear)
        return keyword("FOG_LINEAR");
    return fog->mode == scene::Fog::Mode::Exponential ? keyword("FOG_EXP") : keyword("FOG_EXP2");
}

void noteDrivers(const assets::Drivers& drivers, Plan& plan) {
    for (const auto& [name, driver] : drivers) {
        plan.animated |= !driver.followsMouse();
        if (driver.followsMouse())
            plan.mouseUse = std::max(plan.mouseUse, driver.followsButton() ? MouseUse::Button : MouseUse::Place);
    }
}

scene::Settings withDrivenGlobals(scene::Settings settings, const WorldOptions& options) {
    for (const auto& [name, driver] : settings.globalDrivers)
        settings.globals[name] = driver.at(options.time, options.mouse);
    return settings;
}

LayoutPtr layoutFor(const scene::Scene& scene, const WorldOptions& options, const MaterialCache& materials) {
    const LayoutRequest request{options.time, options.layers, options.includes, options.bakedLight};
    return options.layouts ? options.layouts->layoutOf(scene, request, materials.store(), materials.revision())
                           : std::make_shared<const Layout>(scene, request, materials.store());
}

/// A place for each material, such that equal ones share one and those of one shader are next to each other.
std::vector<int> ranksOf(std::span<PreparedMaterial* const> materials) {
    std::unordered_map<const void*, int> firstSeen;
    std::vector<std::tuple<int, int, int>> sorted;
    for (int index = 0; index < std::ssize(materials); ++index)
        sorted.emplace_back(firstSeen.try_emplace(materials[index]->shader().get(), index).first->second,
                            firstSeen.try_emplace(materials[index], index).first->second, index);
    std::ranges::sort(sorted);
    std::vector<int> ranks(materials.size());
    for (int place = 0; place < std::ssize(sorted); ++place) {
        const auto [shader, first, index] = sorted[place];
        ranks[index] = first == index ? place : ranks[first];
    }
    return ranks;
}

} // namespace

World::World(MaterialCache& materials, const scene::Scene& source, WorldOptions chosen, Plan& recording)
    : scene(source), options(std::move(chosen)), plan(recording), allLights(activeLights(scene, options.time)),
      lights(realtimeLights(allLights, options.bakedLight || scene.baking.unityData())),
      globals(globalUniforms(*options.pipeline, scene, options.time, options.deltaTime)),
      keywords(fogKeyword(scene.fog) | (options.hdr ? keyword("UNITY_HDR_ON") : 0)),
      layout(layoutFor(scene, options, materials)), bodies(layout->bodies), m_materials(materials),
      m_settings(materials.settings(*options.pipeline, withDrivenGlobals(scene, options), options.path)) {
    noteDrivers(scene.globalDrivers, plan);
    plan.frame.linearColorSpace = linear();
    // Unity forces a level of 9.
    plan.frame.anisotropy = {scene.anisotropy == scene::Anisotropy::Forced ? 9 : 1,
                             scene.anisotropy == scene::Anisotropy::Off ? 1 : 16};
    appendUnique(plan.diagnostics, layout->diagnostics);
    plan.animated |= !layout->movingBodies.empty();
    addItems();
    scene::Hierarchy hierarchy(scene, options.time);
    for (int index = 0; index < std::ssize(scene.probes); ++index) {
        const scene::ReflectionProbe& probe = scene.probes[index];
        const scene::Placement placement = hierarchy.place(probe);
        const glm::vec3 middle = placement.position() + probe.offset;
        const assets::Bounds box{middle - probe.size / 2.0f, middle + probe.size / 2.0f};
        if (placement.enabled)
            probes.push_back(
                {index, placement.position(), probe.size == glm::vec3(0) ? std::nullopt : std::optional(box)});
    }
    plan.animated |= std::ranges::any_of(lights, &Light::moves);
}

void World::addItems() {
    std::vector<PreparedMaterial*> materials;
    for (const scene::MaterialId id : layout->materials) {
        PreparedMaterial* material = id ? &prepare(id) : nullptr;
        if (material && !material->broken())
            appendUnique(plan.diagnostics, material->passes().notes);
        else
            material = &materialOf(internal::error);
        materials.push_back(material);
    }
    items.reserve(layout->parts.size());
    grouped.reserve(layout->parts.size());
    for (const Layout::Part& part : layout->parts) {
        items.push_back({bodies[part.body].object, part.body, part.submesh, materials[part.material], part.coat});
        grouped.push_back(&items.back());
    }
    if (layout->isCrowded())
        groupItems(*(options.layouts ? options.layouts->crowdOf(scene, lights)
                                     : std::make_shared<const Crowd>(*layout, scene, lights)),
                   materials);
}

/// Sorts by counting, which keeps the crowd's order within each material.
void World::groupItems(const Crowd& crowd, std::span<PreparedMaterial* const> materials) {
    const std::vector<int> ranks = ranksOf(materials);
    std::vector<std::size_t> ends(ranks.size() + 1);
    for (const Layout::Part& part : layout->parts)
        ++ends[ranks[part.material] + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    for (const Crowd::Member& member : crowd.members) {
        Item& item = items[member.part];
        item.look = member.look;
        item.reach = member.reach;
        grouped[ends[ranks[layout->parts[member.part].material]]++] = &item;
    }
}

PreparedMaterial& World::prepare(scene::MaterialId id) {
    MaterialPtr& prepared = m_prepared.byId[id.number];
    if (!prepared) {
        prepared = m_materials.prepare(id, scene.materials.share(id), m_settings, options.time, options.mouse);
        noteDrivers(prepared->source().drivers, plan);
        plan.materials.emplace_back(prepared->shader().get(), prepared->uniforms());
        plan.report(prepared->shader()->diagnostics);
        appendUnique(plan.diagnostics, prepared->diagnostics());
    }
    return *prepared;
}

PreparedMaterial& World::materialOf(InternalPass pass) {
    MaterialPtr& material = m_prepared.internal[pass.shader];
    if (!material) {
        const auto settings =
            m_materials.settings(*options.pipeline, {.colorSpace = scene.colorSpace}, scene::RenderPath::Forward);
        const assets::Material bare{.shader = fmt::format("{}{}.shader", passes::engineShaderFolder, pass.shader)};
        material = m_materials.prepare(std::make_shared<const assets::Material>(bare), settings);
        plan.report(material->shader()->diagnostics);
    }
    return *material;
}

assets::TexturePtr World::texture(const assets::TextureSource& source, glsl::TextureShape shape) {
    return loadTexture(m_materials.store(), source, shape, plan.diagnostics);
}

ObjectReport World::reportOf(const Item& item) const {
    const PassChoice& passes = item.material->passes();
    const Body& body = bodies[item.body];
    return {.bounds = body.bounds,
            .route = passes.route,
            .hasAddPass = passes.hasAddPass,
            .onlyDirectional = passes.onlyDirectional,
            .layer = body.layer,
            .omitsMixedLights = body.lightmapKeywords != 0 && scene.baking.subtractive};
}

std::vector<ObjectReport> World::reports() const {
    std::vector<ObjectReport> all(scene.objects.size());
    for (const Item& item : items) {
        ObjectReport& report = all[item.object];
        if (report.isDrawn)
            report.bounds = report.bounds.joined(bodies[item.body].bounds);
        else
            report = reportOf(item);
        report.isDrawn = true;
    }
    return all;
}

} // namespace sheen::pipeline
