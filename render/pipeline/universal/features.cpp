#include "render/pipeline/universal/features.h"

#include "render/compiler/source/text.h"
#include "render/pipeline/frame/codes.h"
#include "render/pipeline/universal/pass_tags.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <unordered_set>

namespace sheen::pipeline {
namespace {

std::vector<passes::PassPtr> taggedPassesOf(const Item& item, std::span<const passes::PassTag> tags) {
    const passes::SubShader* subShader = item.material->passes().subShader;
    return subShader ? passesTagged(*subShader, item.material->source(), tags) : std::vector<passes::PassPtr>();
}

/// Null when the feature keeps the camera's.
gl::UniformsPtr overriddenMatrices(const scene::RenderObjects& feature, const View& view) {
    const Viewpoint& camera = view.viewpoint;
    if (feature.fieldOfView <= 0 || camera.orthographic())
        return nullptr;
    const float aspect = static_cast<float>(view.options.size.x) / view.options.size.y;
    // View space looks down -Z, and moving the world is moving the camera the other way.
    const glm::mat4 pose = glm::translate(camera.pose, feature.cameraOffset * glm::vec3(-1, -1, 1));
    return Viewpoint::perspective(pose, feature.fieldOfView, aspect, camera.nearPlane, camera.farPlane).matrices();
}

void overrideState(lab::DrawState& state, const scene::RenderObjects& feature) {
    if (feature.overridesDepth) {
        state.depthWrite = feature.depthWrite;
        state.depthTest = feature.depthTest;
    }
    if (feature.overridesStencil) {
        const lab::StencilFace face{feature.stencilTest, feature.stencilPass, feature.stencilFail,
                                    feature.stencilDepthFail};
        state.stencil = {.reference = static_cast<std::uint8_t>(feature.stencilReference), .front = face, .back = face};
    }
}

/// None, after reporting why, when the material has no such pass.
std::vector<passes::PassPtr> overridingPasses(const scene::RenderObjects& feature, const PreparedMaterial& material,
                                              Plan& plan) {
    if (material.broken())
        return {};
    std::vector<passes::PassPtr> all = material.passes().subShader->passes;
    if (feature.materialPass >= std::ssize(all)) {
        appendUnique(plan.diagnostics,
                     {Diagnostic::warning(code::passNotDrawn, {material.shader()->path},
                                          phrase("the feature '{}' draws pass {}, but the shader's passes are 0 to {}",
                                                 feature.name, feature.materialPass, std::ssize(all) - 1))});
        return {};
    }
    if (feature.materialPass >= 0)
        all = std::vector{all[feature.materialPass]};
    std::erase_if(all, [](const passes::PassPtr& pass) { return pass->grabTexture().has_value(); });
    return all;
}

void drawFeature(UniversalCamera& camera, const scene::RenderObjects& feature) {
    World& world = camera.world;
    std::vector<passes::PassTag> tags;
    for (const std::string& name : feature.passTags)
        tags.push_back({name});
    if (tags.empty())
        tags.assign(std::begin(forwardTags), std::end(forwardTags));
    PreparedMaterial* material = feature.material ? &world.prepare(feature.material) : nullptr;
    const std::vector<passes::PassPtr> overriding =
        material ? overridingPasses(feature, *material, world.plan) : std::vector<passes::PassPtr>();
    const gl::UniformsPtr matrices = overriddenMatrices(feature, camera.view);
    camera.recorder.stage = Stage::Feature;
    for (const Item* item : feature.transparent ? camera.view.transparent : camera.view.opaque) {
        if (!scene::holdsLayer(feature.layers, world.scene.objects[item->object].layer))
            continue;
        const std::vector<passes::PassPtr> own = taggedPassesOf(*item, tags);
        const Item drawn{item->object, item->body, item->submesh, material ? material : item->material};
        for (const passes::PassPtr& pass : material && !own.empty() ? overriding : own) {
            if (gl::Draw* draw = camera.draw(drawn, pass, matrices))
                overrideState(draw->state, feature);
        }
    }
}

bool isDrawnByFeature(const scene::Universal& settings, std::string_view tag) {
    const auto holdsTag = [&](const std::vector<std::string>& names) {
        return std::ranges::any_of(names, [&](const std::string& name) { return equalsIgnoringCase(name, tag); });
    };
    return holdsTag(settings.extraPasses) ||
           std::ranges::any_of(settings.renderObjects, holdsTag, &scene::RenderObjects::passTags);
}

void noteIdlePasses(UniversalCamera& camera, const passes::SubShader& subShader) {
    for (const passes::PassPtr& pass : passes::universal::featurePassesOf(subShader)) {
        if (!isDrawnByFeature(camera.settings, pass->lightMode().name))
            appendUnique(
                camera.world.plan.diagnostics,
                {Diagnostic::note(
                    code::passNotDrawn, pass->location(),
                    phrase(
                        "only a renderer feature draws the LightMode '{}'; switch it on among the scene's extra passes",
                        pass->lightMode().name))});
    }
}

} // namespace

bool hasRenderObjects(const scene::Universal& settings, scene::FrameEvent event) {
    return std::ranges::any_of(settings.renderObjects, [&](const scene::RenderObjects& feature) {
        return feature.enabled && feature.event == event;
    });
}

void drawRenderObjects(UniversalCamera& camera, scene::FrameEvent event) {
    for (const scene::RenderObjects& feature : camera.settings.renderObjects) {
        if (feature.enabled && feature.event == event)
            drawFeature(camera, feature);
    }
}

void drawExtraPasses(UniversalCamera& camera, const std::vector<const Item*>& items) {
    std::unordered_set<const passes::SubShader*> seen{nullptr};
    const PreparedMaterial* last = nullptr;
    for (const Item* item : items) {
        if (std::exchange(last, item->material) != item->material &&
            seen.insert(item->material->passes().subShader).second)
            noteIdlePasses(camera, *item->material->passes().subShader);
    }
    camera.recorder.stage = Stage::Feature;
    for (const std::string& name : camera.settings.extraPasses) {
        const passes::PassTag tag{name};
        for (const Item* item : items) {
            for (const passes::PassPtr& pass : taggedPassesOf(*item, {&tag, 1})) {
                if (!camera.draw(*item, pass))
                    camera.drawError(*item);
            }
        }
    }
}

} // namespace sheen::pipeline
