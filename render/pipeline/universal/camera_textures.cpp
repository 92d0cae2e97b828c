#include "render/pipeline/universal/camera_textures.h"

#include "render/pipeline/universal/pass_tags.h"

#include <glm/glm.hpp>

namespace sheen::pipeline {

void CameraTextures::provide(const Needs& needs) {
    if (needs.depth && !m_uniforms->texture("_CameraDepthTexture"))
        m_uniforms->setTexture("_CameraDepthTexture", makeDepth());
    if (needs.normals && !m_uniforms->texture("_CameraNormalsTexture"))
        m_uniforms->setTexture("_CameraNormalsTexture", makeNormals());
    if (needs.opaque && areOpaquesDrawn() && !m_uniforms->texture("_CameraOpaqueTexture"))
        m_uniforms->setTexture("_CameraOpaqueTexture", makeOpaque());
}

gl::TargetId CameraTextures::addDepth(TargetLabel label) {
    const View& view = m_camera.view;
    const gl::TargetId target = m_plan.addTarget(std::move(label), view.options.size, gl::TargetFormat::DepthStencil);
    if (!view.viewpoint.orthographic())
        m_plan.perspectiveDepths[target] = {view.viewpoint.nearPlane, view.viewpoint.farPlane};
    return target;
}

void CameraTextures::copyAtMark(gl::TargetId from, gl::TargetId to) {
    const auto place = static_cast<std::ptrdiff_t>(m_afterOpaques.value_or(0));
    m_plan.sections.insert(m_plan.sections.begin() + place, {.commands = {gl::Copy{{from}, {to}}}});
    m_afterOpaques = place + 1;
}

gl::TargetId CameraTextures::drawPrepass(Stage stage, TargetLabel label, std::span<const passes::PassTag> tags,
                                         std::optional<gl::TargetId> color) {
    const gl::TargetId depth = addDepth(std::move(label));
    const scene::Scene& scene = m_camera.world.scene;
    Recorder recorder = m_camera.view.recorder(stage);
    // A copy, so that no pass reads what it is drawing.
    recorder.shared.insert(recorder.shared.begin(), std::make_shared<gl::Uniforms>(*m_uniforms));
    recorder.bind(
        {color ? std::vector<gl::TargetView>{{*color}} : std::vector<gl::TargetView>(), gl::TargetView{depth}});
    recorder.clear({color ? std::optional(glm::vec4(0)) : std::nullopt, true});
    recorder.drawEach(m_camera.view.opaque, [&](const Item& item) {
        PreparedMaterial& material = *item.material;
        if (!material.passes().subShader ||
            !scene::holdsLayer(scene.universal().opaqueLayers, scene.objects[item.object].layer))
            return;
        for (const passes::PassPtr& pass : passesTagged(*material.passes().subShader, material.source(), tags))
            recorder.draw(item, recorder.compile(material, pass, 0));
    });
    recorder.finish();
    return depth;
}

gl::TargetId CameraTextures::makeDepth() {
    if (!areOpaquesDrawn())
        return drawPrepass(Stage::DepthTexture, {TargetRole::DepthTexture}, {&passes::universal::depthOnly, 1});
    const gl::TargetId depth = addDepth({TargetRole::DepthTexture});
    copyAtMark(m_camera.depth, depth);
    return depth;
}

gl::TargetId CameraTextures::makeNormals() {
    constexpr passes::PassTag tags[] = {passes::universal::depthNormals, passes::universal::depthNormalsOnly};
    const gl::TargetId normals =
        m_plan.addTarget({TargetRole::PrepassNormals}, m_camera.view.options.size, gl::TargetFormat::Rgba16F);
    m_plan.frame[normals].sampling.filter = assets::Filter::Point;
    drawPrepass(Stage::Normals, {TargetRole::Scratch, -1, "Normals depth"}, tags, normals);
    return normals;
}

gl::TargetId CameraTextures::makeOpaque() {
    const ViewOptions& options = m_camera.view.options;
    const glm::ivec2 size = glm::max(options.size / m_camera.world.scene.universal().opaqueDownsampling, 1);
    gl::TargetId source = m_camera.color;
    // OpenGL cannot resolve samples and scale in one copy.
    if (options.samples > 1 && size != options.size) {
        source = m_plan.addTarget({TargetRole::Scratch, -1, "Opaques, resolved"}, options.size, options.format);
        copyAtMark(m_camera.color, source);
    }
    const gl::TargetId opaque = m_plan.addTarget({TargetRole::OpaqueTexture}, size, options.format);
    copyAtMark(source, opaque);
    return opaque;
}

} // namespace sheen::pipeline
