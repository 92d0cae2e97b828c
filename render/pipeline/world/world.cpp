#include "render/pipeline/world/world.h"

#include "render/pipeline/frame/viewpoint.h"
#include "render/pipeline/world/global_uniforms.h"

#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>
#include <cmath>

namespace sheen::pipeline {
namespace {

KeywordMask fogKeyword(const std::optional<scene::Fog>& fog) {
    if (!fog)
        return 0;
    if (fog->mode == scene::Fog::Mode::Linear)
        return keyword("FOG_LINEAR");
    return fog->mode == scene::Fog::Mode::Exponential ? keyword("FOG_EXP") : keyword("FOG_EXP2");
}

} // namespace

gl::UniformsPtr placementUniforms(const glm::mat4& matrix) {
    auto uniforms = std::make_shared<gl::Uniforms>();
    uniforms->set("unity_ObjectToWorld", matrix);
    uniforms->set("unity_WorldToObject", glm::affineInverse(matrix));
    uniforms->set("unity_WorldTransformParams", glm::vec4(0, 0, 0, glm::determinant(glm::mat3(matrix)) < 0 ? -1 : 1));
    return uniforms;
}

World::World(MaterialCache& materials, const scene::Scene& source, WorldOptions chosen, Plan& recording)
    : scene(source), options(std::move(chosen)), plan(recording), lights(activeLights(scene, options.time)),
      globals(globalUniforms(*options.pipeline, scene, options.time, options.deltaTime)),
      keywords(fogKeyword(scene.fog) | (options.hdr ? keyword("UNITY_HDR_ON") : 0)), bodies(scene.objects.size()),
      m_materials(materials), m_settings(materials.settings(*options.pipeline, scene, options.path)) {
    plan.frame.linearColorSpace = linear();
    scene::Hierarchy hierarchy(scene, options.time);
    for (int index = 0; index < static_cast<int>(scene.objects.size()); ++index) {
        const scene::Object& object = scene.objects[index];
        const scene::Placement placement = hierarchy.place(object);
        if (placement.enabled && (!options.includes || options.includes(object, placement)))
            addObject(index, placement);
    }
    for (const scene::ReflectionProbe& probe : scene.probes)
        probePositions.push_back(hierarchy.place(probe).position());
    plan.animated |= std::ranges::any_of(lights, &Light::moves);
}

void World::addObject(int index, const scene::Placement& placement) {
    const scene::Object& object = scene.objects[index];
    const auto [known, isNew] = m_meshes.try_emplace(object.mesh);
    if (isNew) {
        const Result<assets::MeshPtr> loaded = m_materials.store().mesh(object.mesh);
        known->second = loaded.value_or(nullptr);
        if (!loaded)
            plan.diagnostics.push_back(loaded.error());
    }
    const assets::MeshPtr& mesh = known->second;
    if (!mesh)
        return;

    plan.animated |= placement.moves;
    bodies[index] = {mesh, transformed(mesh->bounds, placement.matrix), placementUniforms(placement.matrix),
                     placement.mirrored};

    // As in Unity, materials beyond the last submesh draw it again.
    const int submeshes = static_cast<int>(mesh->submeshes.size());
    const int materials = static_cast<int>(object.materials.size());
    PreparedMaterial* material = materials == 0 ? &materialOf(internal::error) : nullptr;
    for (int slot = 0; slot < std::max(submeshes, materials); ++slot) {
        if (slot < materials) {
            material = &prepare(scene.materials[object.materials[slot]]);
            if (!material->broken())
                appendUnique(plan.diagnostics, material->passes().notes);
        }
        items.push_back(
            {index, std::min(slot, submeshes - 1), material->broken() ? &materialOf(internal::error) : material});
    }
}

PreparedMaterial& World::prepare(const assets::Material& material) {
    PreparedMaterial& prepared = *m_materials.prepare(material, m_settings, options.time);
    plan.animated |= !material.drivers.empty();
    plan.report(prepared.shader()->diagnostics);
    appendUnique(plan.diagnostics, prepared.diagnostics());
    return prepared;
}

PreparedMaterial& World::materialOf(InternalPass pass) {
    MaterialPtr& material = m_internal[pass.shader];
    if (!material) {
        const auto settings =
            m_materials.settings(*options.pipeline, {.colorSpace = scene.colorSpace}, scene::RenderPath::Forward);
        material = m_materials.prepare({.shader = fmt::format("{}{}.shader", passes::engineShaderFolder, pass.shader)},
                                       settings, 0);
        plan.report(material->shader()->diagnostics);
    }
    return *material;
}

assets::TexturePtr World::texture(const assets::TextureSource& source, glsl::TextureShape shape) {
    if (source.empty())
        return nullptr;
    const Result<assets::TexturePtr> loaded = m_materials.store().texture(source, shape);
    if (!loaded)
        appendUnique(plan.diagnostics, {loaded.error()});
    return loaded.value_or(nullptr);
}

ObjectReport World::reportOf(const Item& item) const {
    const PassChoice& passes = item.material->passes();
    return {bodies[item.object].bounds, passes.route, passes.hasAddPass, passes.onlyDirectional};
}

std::vector<ObjectReport> World::reports() const {
    std::vector<ObjectReport> all(bodies.size());
    for (auto item = items.rbegin(); item != items.rend(); ++item)
        all[item->object] = reportOf(*item);
    return all;
}

} // namespace sheen::pipeline
