#include "render/pipeline/builtin/screen_textures.h"

#include "render/compiler/source/text.h"
#include "render/pipeline/builtin/light_uniforms.h"

namespace sheen::pipeline {
namespace {

/// The pass that stands in for a RenderType in the depth-normals texture, or null.
const InternalPass* depthNormalsPass(const std::string& renderType) {
    for (const char* solid : {"Opaque", "TreeOpaque", "TreeBark"}) {
        if (equalsIgnoringCase(renderType, solid))
            return &internal::depthNormals;
    }
    for (const char* cutout :
         {"TransparentCutout", "TreeTransparentCutout", "TreeLeaf", "TreeBillboard", "Grass", "GrassBillboard"}) {
        if (equalsIgnoringCase(renderType, cutout))
            return &internal::depthNormalsCutout;
    }
    return nullptr;
}

} // namespace

gl::TargetId ScreenTextures::addTexture(TargetRole role, gl::TargetFormat format) {
    const gl::TargetId target = m_view.world.plan.addTarget({role}, m_view.options.size, format);
    m_uniforms->setTexture(gl::UniformName(rowOf(targetNames, role).name), target);
    return target;
}

gl::TargetId ScreenTextures::depth() {
    if (m_depth)
        return *m_depth;
    World& world = m_view.world;
    m_depth = addTexture(TargetRole::DepthTexture, gl::TargetFormat::DepthStencil);
    m_uniforms->setTexture("_LastCameraDepthTexture", *m_depth);
    if (!m_view.viewpoint.orthographic())
        world.plan.perspectiveDepths[*m_depth] = {m_view.viewpoint.nearPlane, m_view.viewpoint.farPlane};

    Recorder recorder = m_view.recorder(Stage::DepthTexture);
    recorder.bind({.depth = gl::TargetView{*m_depth}});
    if (m_gBuffer)
        recorder.copy(m_gBuffer->depth, *m_depth);
    else
        recorder.clear({.depthAndStencil = true});
    // Casters normalise the light's direction even when they have no bias to apply along it.
    const gl::UniformsPtr noLight = PixelLights(world).of(nullptr).uniforms;
    recorder.drawCasters(m_view.opaque, keyword("SHADOWS_DEPTH"),
                         [&](const Item& item, const PreparedPass& caster) { recorder.draw(item, caster, {noLight}); });
    recorder.finish();
    return *m_depth;
}

gl::TargetId ScreenTextures::depthNormals() {
    if (m_depthNormals)
        return *m_depthNormals;
    Plan& plan = m_view.world.plan;
    const glm::ivec2 size = m_view.options.size;
    m_depthNormals = addTexture(TargetRole::DepthNormalsTexture, gl::TargetFormat::Rgba8);
    plan.frame[*m_depthNormals].sampling.filter = assets::Filter::Point;
    const gl::TargetId scratch =
        plan.addTarget({TargetRole::Scratch, -1, "Depth-normals depth"}, size, gl::TargetFormat::DepthStencil);

    Recorder recorder = m_view.recorder(Stage::DepthNormalsTexture);
    recorder.bind({{{*m_depthNormals}}, gl::TargetView{scratch}});
    recorder.clear({glm::vec4(0.5f, 0.5f, 1, 1), true});
    if (m_gBuffer) {
        recorder.copy(depth(), scratch);
        const auto inputs = gl::textureUniforms("_MainTex", m_gBuffer->normals);
        inputs->setTexture("_CameraDepthTexture", depth());
        recorder.drawScreen(internal::depthNormalsFromGBuffer, 0, {inputs});
    }
    recorder.drawEach(m_view.opaque, [&](const Item& item) {
        const InternalPass* pass = depthNormalsPass(item.material->passes().renderType);
        gl::Draw* draw = pass ? recorder.drawReplaced(item, *pass) : nullptr;
        if (draw && m_gBuffer)
            draw->state.offsetUnits = -2; // Its caster, a different program, is already in the depth buffer.
    });
    recorder.finish();
    return *m_depthNormals;
}

void ScreenTextures::provide(const Needs& needs) {
    if (needs.depth)
        depth();
    if (needs.depthNormals)
        depthNormals();
}

} // namespace sheen::pipeline
