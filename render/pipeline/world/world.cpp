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

} // namespace

std::shared_ptr<gl::Uniforms> placementUniforms(const glm::mat4& matrix) {
    auto uniforms = std::make_shared<gl::Uniforms>();
    uniforms->set("unity_ObjectToWorld", matrix);
    uniforms->set("unity_WorldToObject", glm::affineInverse(matrix));
    uniforms->set("unity_WorldTransformParams", glm::vec4(0, 0, 0, glm::determinant(glm::mat3(matrix)) < 0 ? -1 : 1));
    return uniforms;
}

World::World(MaterialCache& materials, const scene::Scene& source, WorldOptions chosen, Plan& recording)
    : scene(source), options(std::move(chosen)), plan(recording), allLights(activeLights(scene, options.time)),
      lights(realtimeLights(allLights, options.bakedLight || scene.baking.unityData())),
      globals(globalUniforms(*options.pipeline, scene, options.time, options.deltaTime)),
      keywords(fogKeyword(scene.fog) | (options.hdr ? keyword("UNITY_HDR_ON") : 0)), m_materials(materials),
      m_settings(materials.settings(*options.pipeline, withDrivenGlobals(scene, options), options.path)) {
    noteDrivers(scene.globalDrivers, plan);
    plan.frame.linearColorSpace = linear();
    // Unity forces a level of 9.
    plan.frame.anisotropy = {scene.anisotropy == scene::Anisotropy::Forced ? 9 : 1,
                             scene.anisotropy == scene::Anisotropy::Off ? 1 : 16};
    scene::Geometry geometry(scene, options.time, materials.store());
    for (int index = 0; index < static_cast<int>(scene.objects.size()); ++index) {
        const scene::Object& object = scene.objects[index];
        if (!object.hasGeometry() || !scene::holdsLayer(options.layers, object.layer))
            continue;
        const scene::Placement placement = geometry.hierarchy.place(object);
        if (!placement.enabled || (options.includes && !options.includes(object, placement)))
            continue;
        const Result<std::vector<scene::Piece>> pieces = geometry.piecesOf(object, placement);
        if (!pieces)
            appendUnique(plan.diagnostics, {pieces.error()});
        for (int place = 0; pieces && place < std::ssize(*pieces); ++place)
            addPiece(index, place, (*pieces)[place]);
    }
    for (int index = 0; index < std::ssize(scene.probes); ++index) {
        const scene::ReflectionProbe& probe = scene.probes[index];
        const scene::Placement placement = geometry.hierarchy.place(probe);
        const glm::vec3 middle = placement.position() + probe.offset;
        const assets::Bounds box{middle - probe.size / 2.0f, middle + probe.size / 2.0f};
        if (placement.enabled)
            probes.push_back(
                {index, placement.position(), probe.size == glm::vec3(0) ? std::nullopt : std::optional(box)});
    }
    plan.animated |= std::ranges::any_of(lights, &Light::moves);
}

Body World::bodyOf(int index, int place, const scene::Piece& piece) {
    const scene::Object& object = scene.objects[index];
    const std::shared_ptr<gl::Uniforms> uniforms = placementUniforms(piece.matrix);
    Body body{piece.mesh,   piece.bounds(), uniforms, glm::determinant(glm::dmat3(piece.matrix)) < 0,
              piece.matrix, index,          place};
    uniforms->set("unity_RendererBounds_Min", glm::vec4(body.bounds.minimum, 0));
    uniforms->set("unity_RendererBounds_Max", glm::vec4(body.bounds.maximum, 0));
    if (object.isStatic && !piece.moves)
        giveLightmap(body, *uniforms);
    if (const assets::TexturePtr picture =
            object.sprite ? texture(object.sprite->texture, glsl::TextureShape::Flat) : nullptr) {
        uniforms->setTexture("_MainTex", picture);
        // The mesh already has the colour and the flip.
        uniforms->set("_RendererColor", glm::vec4(1));
        uniforms->set("_Flip", glm::vec4(1));
    }
    return body;
}

void World::giveLightmap(Body& body, gl::Uniforms& uniforms) {
    const auto give = [&](const assets::TexturePtr& light, const assets::TexturePtr& direction, glm::vec4 scaleOffset) {
        if (!light)
            return;
        body.lightmapKeywords = keyword("LIGHTMAP_ON") | (direction ? keyword("DIRLIGHTMAP_COMBINED") : 0);
        uniforms.set("unity_LightmapST", scaleOffset);
        uniforms.setTexture("unity_Lightmap", light);
        if (direction)
            uniforms.setTexture("unity_LightmapInd", direction);
    };
    const scene::Object& object = scene.objects[body.object];
    if (const assets::LightingData::Lightmap* stored = scene.baking.unityLightmapOf(object)) {
        const auto [loaded, isNew] = m_unityLightmaps.try_emplace(stored);
        if (isNew)
            loaded->second = {texture(stored->light, glsl::TextureShape::Flat),
                              texture(stored->direction, glsl::TextureShape::Flat)};
        return give(loaded->second.first, loaded->second.second, object.lightmapScaleOffset);
    }
    if (!options.bakedLight)
        return;
    const BakedLight& baked = *options.bakedLight;
    if (const auto place = baked.places->find(keyOf(body));
        place != baked.places->end() && place->second.source == body.mesh) {
        body.mesh = place->second.mesh;
        give(baked.lightmap, baked.direction, place->second.scaleOffset);
    }
}

PreparedMaterial& World::materialOf(scene::MaterialId id) {
    PreparedMaterial*& known = m_prepared[id.number];
    if (!known) {
        known = &prepare(scene.materials[id]);
        if (known->broken())
            known = &materialOf(internal::error);
        else
            appendUnique(plan.diagnostics, known->passes().notes);
    }
    return *known;
}

void World::addPiece(int index, int place, const scene::Piece& piece) {
    const scene::Object& object = scene.objects[index];
    const auto body = static_cast<int>(bodies.size());
    plan.animated |= piece.moves;
    bodies.push_back(bodyOf(index, place, piece));

    // As in Unity, materials beyond the last submesh draw it again, and a part's submeshes with none are not drawn.
    const int submeshes = static_cast<int>(piece.mesh->submeshes.size());
    const int materials = static_cast<int>(object.materials.size());
    const int slots = piece.submeshSlots.empty() ? submeshes : piece.modelSlots;
    const auto add = [&](int submesh, int slot) {
        items.push_back(
            {index, body, submesh, slot < 0 ? &materialOf(internal::error) : &materialOf(object.materials[slot])});
    };
    for (int submesh = 0; submesh < submeshes && (object.part.empty() || submesh < std::max(materials, 1)); ++submesh) {
        add(submesh, piece.slotOf(submesh, materials));
        for (int extra = slots; extra < materials && piece.slotOf(submesh, slots) == slots - 1; ++extra)
            add(submesh, extra);
    }
}

PreparedMaterial& World::prepare(const assets::Material& material) {
    const assets::Drivers drivers = m_materials.driversOf(material);
    noteDrivers(drivers, plan);
    PreparedMaterial& prepared =
        drivers.empty()
            ? *m_materials.prepare(material, m_settings)
            : *m_materials.prepare(m_materials.driven(material, drivers, options.time, options.mouse), m_settings);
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
                                       settings);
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
    const Body& body = bodies[item.body];
    return {.bounds = body.bounds,
            .route = passes.route,
            .hasAddPass = passes.hasAddPass,
            .onlyDirectional = passes.onlyDirectional,
            .layer = scene.objects[item.object].layer,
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
