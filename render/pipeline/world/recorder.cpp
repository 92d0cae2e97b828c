#include "render/pipeline/world/recorder.h"

#include "render/compiler/source/check.h"

#include <algorithm>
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
    const std::uint8_t colors = blend.colorMask & lab::colorChannels;
    blend.colorMask = colors ? colors | 1 : 0;
}

} // namespace

Recorder::Recorder(World& world, Stage firstStage, std::vector<gl::UniformsPtr> sharedUniforms, bool mirrored)
    : stage(firstStage), shared(std::move(sharedUniforms)), m_world(world), m_mirrored(mirrored) {}

const PreparedPass& Recorder::compile(PreparedMaterial& material, const passes::PassPtr& pass, KeywordMask keywords) {
    VariantWishes* const wishes = m_world.options.wishes;
    const PreparedPass& prepared =
        wishes ? wishes->prepare(material, pass, keywords) : material.prepare(pass, keywords);
    m_world.plan.report(prepared.variant->diagnostics);
    appendUnique(m_world.plan.diagnostics, material.diagnostics());
    return prepared;
}

const PreparedPass* Recorder::compile(InternalPass pass, KeywordMask keywords) {
    PreparedMaterial& material = m_world.materialOf(pass);
    // Someone else's include files can break the engine's shaders, and that has been reported.
    if (material.broken())
        return nullptr;
    const std::vector<passes::PassPtr>& all = material.passes().subShader->passes;
    const auto found = std::ranges::find(all, pass.name, &passes::Pass::name);
    SHEEN_CHECK(found != all.end(), return nullptr);
    return &compile(material, *found, keywords);
}

gl::Draw* Recorder::draw(DrawKind kind, PreparedMaterial& material, const PreparedPass& prepared,
                         const assets::MeshPtr& mesh, int submesh, OwnUniforms own) {
    if (!prepared.drawable())
        return nullptr;
    m_world.plan.animated |= prepared.needs.time;
    auto& draw = std::get<gl::Draw>(m_commands.emplace_back(std::in_place_type<gl::Draw>));
    draw.program = prepared.variant->program;
    draw.isAuthors = kind != DrawKind::Engine;
    draw.mesh = mesh;
    draw.submesh = submesh;
    draw.state = prepared.state;
    draw.mirrored = m_mirrored;
    if (transmittance)
        trackTransmittance(draw.state.blend[*transmittance]);
    draw.uniforms.reserve(own.size() + shared.size() + 3);
    for (const gl::UniformsPtr& block : own) {
        if (block)
            draw.uniforms.push_back(block);
    }
    if (prepared.looseTextures)
        draw.uniforms.push_back(prepared.looseTextures);
    draw.uniforms.push_back(material.uniforms());
    draw.uniforms.insert(draw.uniforms.end(), shared.begin(), shared.end());
    draw.label = DrawLabel{stage, kind, -1, light, material.shader(), prepared.pass, prepared.variant};
    return &draw;
}

gl::Draw* Recorder::draw(const Item& item, const PreparedPass& prepared, OwnUniforms own) {
    const Body& body = m_world.bodies[item.body];
    gl::Draw* made = draw(DrawKind::Object, *item.material, prepared, body.mesh, item.submesh, own);
    if (made) {
        made->uniforms.insert(made->uniforms.begin(), body.uniforms);
        made->mirrored ^= body.mirrored;
        labelOf(*made).object = item.object;
    }
    return made;
}

gl::Draw* Recorder::draw(InternalPass pass, KeywordMask keywords, const assets::MeshPtr& mesh, OwnUniforms own) {
    const PreparedPass* prepared = compile(pass, keywords);
    return prepared ? draw(DrawKind::Engine, m_world.materialOf(pass), *prepared, mesh, 0, own) : nullptr;
}

gl::Draw* Recorder::drawScreen(InternalPass pass, KeywordMask keywords, OwnUniforms own) {
    gl::Draw* made = draw(pass, keywords, engineAssets().quad, own);
    if (made) {
        made->state.cull = lab::Cull::Off;
        made->state.depthTest = lab::Compare::Always;
        made->state.depthWrite = false;
    }
    return made;
}

gl::Draw* Recorder::drawReplaced(const Item& item, InternalPass pass) {
    const PreparedPass* prepared = compile(pass, 0);
    const Item replaced{item.object, item.body, item.submesh, &m_world.materialOf(pass)};
    gl::Draw* made = prepared ? draw(replaced, *prepared, {item.material->uniforms()}) : nullptr;
    if (made) {
        made->isAuthors = false;
        labelOf(*made).kind = DrawKind::Engine;
    }
    return made;
}

void Recorder::drawCasters(std::span<const Item* const> items, KeywordMask keywords,
                           const std::function<void(const Item&, const PreparedPass&)>& drawOne) {
    const auto casterOf = [&](const Item& item) {
        const passes::PassPtr& pass = item.material->passes().shadowCaster;
        return pass ? &compile(*item.material, pass, keywords) : nullptr;
    };
    const PreparedPass* drawnPass = nullptr;
    const PreparedMaterial* lastJoined = nullptr;
    const auto drawFirst = [&](const Item& item) {
        lastJoined = item.material;
        drawnPass = casterOf(item);
        if (drawnPass)
            drawOne(item, *drawnPass);
    };
    drawJoining(items, drawFirst, [&](const Item& drawn, const Item& next) {
        if (std::exchange(lastJoined, next.material) == next.material)
            return true;
        const PreparedPass* other = casterOf(next);
        return other && other->variant == drawnPass->variant && other->state == drawnPass->state &&
               next.material->hashOfInputs(*other) == drawn.material->hashOfInputs(*drawnPass);
    });
}

bool Recorder::takesInstances(std::span<const gl::Command> commands) {
    const auto isDraw = [](const gl::Command& command) { return std::holds_alternative<gl::Draw>(command); };
    if (commands.empty() || !std::ranges::all_of(commands, isDraw))
        return false;
    const auto& first = std::get<gl::Draw>(commands.front());
    const auto isStandIn = [](const gl::Command& draw) {
        return labelOf(std::get<gl::Draw>(draw)).pass->origin() != passes::Origin::User;
    };
    return commands.size() == 1 || (first.state == lab::DrawState() && std::ranges::all_of(commands, isStandIn));
}

// Where two objects share a face, both would add their light to it.
bool Recorder::standsApart(const Item& item, std::span<const Item* const> others) const {
    constexpr std::size_t mostCompared = 64;
    const assets::Bounds& bounds = m_world.bodies[item.body].bounds;
    const auto touchesIt = [&](const Item* other) { return bounds.touches(m_world.bodies[other->body].bounds); };
    return others.size() <= mostCompared && std::ranges::none_of(others, touchesIt);
}

void Recorder::join(std::span<gl::Command> draws, std::span<const Item* const> items) const {
    for (gl::Command& draw : draws) {
        gl::Instances& instances = std::get<gl::Draw>(draw).instances;
        instances.table = m_world.layout->instances;
        instances.rows.reserve(items.size());
        for (const Item* item : items)
            instances.rows.push_back(static_cast<std::uint32_t>(item->body));
    }
}

void Recorder::finish(Section section) {
    section.commands = std::exchange(m_commands, {});
    m_world.plan.sections.push_back(std::move(section));
}

} // namespace sheen::pipeline
