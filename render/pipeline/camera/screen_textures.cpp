#include "render/pipeline/camera/screen_textures.h"

#include "render/compiler/source/text.h"
#include "render/pipeline/frame/uniform_names.h"

namespace sheen::pipeline {
namespace {

/// The pass that stands in for a RenderType in the depth-normals texture, or null.
const char* depthNormalsPass(const std::string& renderType) {
    for (const char* solid : {"Opaque", "TreeOpaque", "TreeBark"}) {
        if (equalsIgnoringCase(renderType, solid))
            return "DepthNormals";
    }
    for (const char* cutout :
         {"TransparentCutout", "TreeTransparentCutout", "TreeLeaf", "TreeBillboard", "Grass", "GrassBillboard"}) {
        if (equalsIgnoringCase(renderType, cutout))
            return "DepthNormalsCutout";
    }
    return nullptr;
}

} // namespace

gl::TargetId ScreenTextures::depth() {
    if (m_depth)
        return *m_depth;
    World& world = m_view.world;
    m_depth = world.plan.addTarget("_CameraDepthTexture", m_view.options.size, gl::TargetFormat::DepthStencil);
    if (!m_view.viewpoint.orthographic())
        world.plan.perspectiveDepths[*m_depth] = {m_view.viewpoint.nearPlane, m_view.viewpoint.farPlane};

    Canvas canvas = m_view.canvas("Depth texture");
    canvas.bind({.depth = gl::TargetView{*m_depth}});
    if (m_gBuffer)
        canvas.copy(m_gBuffer->depth, *m_depth);
    else
        canvas.clear({.depthAndStencil = true});
    for (const Item* item : m_view.opaque) {
        // Casters normalise the light's direction even when they have no bias to apply along it.
        if (const passes::PassPtr& caster = item->material->passes().shadowCaster)
            canvas.draw(*item, canvas.compile(*item->material, caster, keyword::shadowsDepth),
                        {world.pixelLightOf(nullptr).uniforms});
    }
    canvas.finish();
    publish("_CameraDepthTexture", *m_depth);
    publish("_LastCameraDepthTexture", *m_depth);
    return *m_depth;
}

gl::TargetId ScreenTextures::depthNormals() {
    if (m_depthNormals)
        return *m_depthNormals;
    Plan& plan = m_view.world.plan;
    const glm::ivec2 size = m_view.options.size;
    m_depthNormals = plan.addTarget("_CameraDepthNormalsTexture", size, gl::TargetFormat::Rgba8);
    plan.target(*m_depthNormals).sampling.filter = assets::Filter::Point;
    const gl::TargetId scratch = plan.addTarget("Depth-normals depth", size, gl::TargetFormat::DepthStencil);

    Canvas canvas = m_view.canvas("Depth-normals texture");
    canvas.bind({{{*m_depthNormals}}, gl::TargetView{scratch}});
    canvas.clear({glm::vec4(0.5f, 0.5f, 1, 1), true});
    if (m_gBuffer) {
        canvas.copy(depth(), scratch);
        const auto inputs = textureUniforms(names::mainTexture, m_gBuffer->normals);
        inputs->setTexture(names::cameraDepth, depth());
        canvas.drawScreen({"DepthNormals", "DepthNormalsFromGBuffer"}, 0, {inputs});
    }
    for (const Item* item : m_view.opaque) {
        const char* pass = depthNormalsPass(item->material->passes().renderType);
        if (gl::Draw* draw = pass ? canvas.drawReplaced(*item, {"DepthNormals", pass}) : nullptr; draw && m_gBuffer)
            draw->state.offsetUnits = -2; // Its caster, a different program, is already in the depth buffer.
    }
    canvas.finish();
    publish("_CameraDepthNormalsTexture", *m_depthNormals);
    return *m_depthNormals;
}

void ScreenTextures::provide(const Needs& needs) {
    if (needs.depth)
        depth();
    if (needs.depthNormals)
        depthNormals();
}

std::shared_ptr<gl::Uniforms> textureUniforms(gl::UniformName name, gl::TextureRef texture) {
    auto uniforms = std::make_shared<gl::Uniforms>();
    uniforms->setTexture(name, std::move(texture));
    return uniforms;
}

} // namespace sheen::pipeline
