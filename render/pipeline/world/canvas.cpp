#include "render/pipeline/world/canvas.h"

#include "render/compiler/source/text.h"

#include <utility>

namespace sheen::pipeline {
namespace {

/// Makes a draw scale the target's alpha by the share of the target's colour that it keeps.
void trackTransmittance(lab::BlendState& blend) {
    using lab::BlendFactor;
    const bool tints = blend.sourceColor == BlendFactor::DstColor || blend.destinationColor == BlendFactor::SrcColor ||
                       blend.colorOp == lab::BlendOp::Min || blend.colorOp == lab::BlendOp::Max;
    blend.sourceAlpha = BlendFactor::Zero;
    blend.destinationAlpha = tints ? BlendFactor::One : blend.destinationColor;
    blend.alphaOp = lab::BlendOp::Add;
    const std::uint8_t colors = blend.colorMask & 14;
    blend.colorMask = colors ? colors | 1 : 0;
}

} // namespace

Canvas::Canvas(World& world, std::string stageName, std::vector<gl::UniformsPtr> sharedUniforms, bool mirrored)
    : stage(std::move(stageName)), shared(std::move(sharedUniforms)), m_world(world), m_mirrored(mirrored) {}

const Binding& Canvas::compile(PreparedMaterial& material, const passes::PassPtr& pass, KeywordMask keywords) {
    const Binding& binding = material.bind(pass, keywords);
    m_world.plan.report(binding.variant->diagnostics);
    appendUnique(m_world.plan.diagnostics, material.diagnostics());
    return binding;
}

const Binding* Canvas::compile(PreparedMaterial& material, InternalPass pass, KeywordMask keywords) {
    for (const passes::PassPtr& candidate : material.passes().forward) {
        if (equalsIgnoringCase(candidate->name(), pass.name))
            return &compile(material, candidate, keywords);
    }
    return nullptr;
}

gl::Draw* Canvas::draw(PreparedMaterial& material, const Binding& binding, const assets::MeshPtr& mesh, int submesh,
                       OwnUniforms own) {
    if (!binding.drawable())
        return nullptr;
    m_world.plan.animated |= binding.needs.time;
    auto& draw = std::get<gl::Draw>(m_commands.emplace_back(std::in_place_type<gl::Draw>));
    draw.variant = binding.variant;
    draw.mesh = mesh;
    draw.submesh = submesh;
    draw.state = binding.state;
    draw.mirrored = m_mirrored;
    if (transmittance)
        trackTransmittance(draw.state.blend[*transmittance]);
    draw.uniforms.reserve(own.size() + shared.size() + 3);
    for (const gl::UniformsPtr& block : own) {
        if (block)
            draw.uniforms.push_back(block);
    }
    if (binding.looseTextures)
        draw.uniforms.push_back(binding.looseTextures);
    draw.uniforms.push_back(material.uniforms());
    draw.uniforms.insert(draw.uniforms.end(), shared.begin(), shared.end());
    draw.label.stage = stage;
    draw.label.light = light;
    draw.label.shader = material.shader();
    draw.label.pass = binding.pass;
    return &draw;
}

gl::Draw* Canvas::draw(const Item& item, const Binding& binding, OwnUniforms own) {
    const Body& body = m_world.bodies[item.object];
    gl::Draw* made = draw(*item.material, binding, body.mesh, item.submesh, own);
    if (made) {
        made->uniforms.insert(made->uniforms.begin(), body.uniforms);
        made->mirrored ^= body.mirrored;
        made->label.object = item.object;
        made->label.lightMode = binding.pass->lightMode().name;
    }
    return made;
}

gl::Draw* Canvas::draw(InternalPass pass, KeywordMask keywords, const assets::MeshPtr& mesh, OwnUniforms own) {
    PreparedMaterial& material = m_world.internal(pass.shader);
    const Binding* binding = compile(material, pass, keywords);
    gl::Draw* made = binding ? draw(material, *binding, mesh, 0, own) : nullptr;
    if (made)
        made->label.lightMode = pass.name;
    return made;
}

gl::Draw* Canvas::drawScreen(InternalPass pass, KeywordMask keywords, OwnUniforms own) {
    gl::Draw* made = draw(pass, keywords, m_world.engine.builtIn.quad, own);
    if (made) {
        made->state.cull = lab::Cull::Off;
        made->state.depthTest = lab::Compare::Always;
        made->state.depthWrite = false;
    }
    return made;
}

gl::Draw* Canvas::drawReplaced(const Item& item, InternalPass pass) {
    PreparedMaterial& material = m_world.internal(pass.shader);
    const Binding* binding = compile(material, pass, 0);
    gl::Draw* made =
        binding ? draw({item.object, item.submesh, &material}, *binding, {item.material->uniforms()}) : nullptr;
    if (made)
        made->label.lightMode = pass.name;
    return made;
}

void Canvas::finish(Section section) {
    section.commands = std::exchange(m_commands, {});
    m_world.plan.sections.push_back(std::move(section));
}

} // namespace sheen::pipeline
