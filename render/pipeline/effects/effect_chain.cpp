#include "render/pipeline/effects/effect_chain.h"

#include "render/pipeline/effects/blit_list.h"
#include "render/pipeline/effects/present.h"

#include <fmt/core.h>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/glm.hpp>

#include <algorithm>

namespace sheen::pipeline {
namespace {

/// Graphics.Blit's matrices: the unit square fills the target.
gl::UniformsPtr blitMatrices() {
    glm::mat4 pose(1);
    pose[2][2] = -1;
    auto uniforms =
        std::make_shared<gl::Uniforms>(*Viewpoint{pose, glm::ortho(0.0f, 1.0f, 0.0f, 1.0f, -1.0f, 100.0f)}.matrices());
    uniforms->set("unity_ObjectToWorld", glm::mat4(1));
    uniforms->set("unity_WorldToObject", glm::mat4(1));
    uniforms->set("unity_WorldTransformParams", glm::vec4(0, 0, 0, 1));
    return uniforms;
}

/// Whether the camera's depth and stencil matter to a full-screen draw. ZWrite alone does not count, as it is on by
/// default.
bool meetsSceneDepth(const PreparedPass* pass) {
    const lab::DrawState& state = pass->state;
    return state.stencil.front != lab::StencilFace() ||
           (state.depthTest != lab::Compare::Always && state.depthTest != lab::Compare::LEqual) ||
           pass->variant->program->stages.back().text.find("gl_FragDepth") != std::string::npos;
}

/// Records one effect's blits, keeping track of which target each name stands for.
class EffectRecorder {
public:
    EffectRecorder(CameraPass& pass, PreparedMaterial& material, int index, gl::TargetId source)
        : m_pass(pass), m_plan(pass.world.plan), m_material(material), m_index(index), m_named{{"source", source}} {}

    /// Gives "previous" a meaning, and returns the target that must receive this frame's result, if any.
    std::optional<gl::TargetId> recallPrevious(const EffectMemory& memory) {
        const History history = memory.history;
        const FeedbackLine& line = memory.line;
        const std::set<std::string>& kept = memory.kept;
        const auto addKept = [&](const char* name) {
            const gl::TargetId id = addTarget(name, m_pass.view.options.size);
            gl::Target& target = m_plan.frame[id];
            const auto keyOn = [&](const std::string& lineName) {
                return fmt::format("{} {} {}", labelOf(target).name(), m_material.shader()->path, lineName);
            };
            target.keepAs = keyOn(line.name);
            target.startsAs = kept.contains(target.keepAs) ? target.keepAs : keyOn(line.startsFrom);
            target.lasts = line.lasts;
            return id;
        };
        const gl::TargetId previous = addKept("previous");
        m_named["previous"] = previous;
        const gl::TargetId latest = addKept("latest");
        m_plan.animated = true;
        const bool fresh = history == History::Restart || !kept.contains(m_plan.frame[latest].startsAs);
        if (fresh || history == History::Advance)
            m_pass.recorder.copy(fresh ? m_named["source"] : latest, previous);
        if (fresh)
            m_pass.recorder.copy(previous, latest);
        return fresh || history == History::Advance ? std::optional(latest) : std::nullopt;
    }

    void run(const PreparedBlit& prepared) {
        const assets::Blit& blit = prepared.blit;
        const int divisor = blit.target == "destination" ? 1 : blit.downsample;
        const glm::ivec2 size = glm::max(m_pass.view.options.size / divisor, 1);
        for (int round = 0; round < blit.repeat; ++round) {
            const gl::TargetId source = m_named.at(round == 0 ? blit.source : blit.target);
            const gl::UniformsPtr inputs = inputsOf(blit, source);
            bindOutput(blit.target, size, reads(prepared, blit.target) || round > 0);
            // A Full Screen Pass draws over the picture, so that it can blend or clip.
            const bool drawsOverPicture = m_isFullScreenPass && blit.target == "destination";
            if (drawsOverPicture && source != m_named.at(blit.target))
                m_pass.recorder.copy(source, m_named.at(blit.target));
            if (drawsOverPicture && std::ranges::any_of(prepared.passes, meetsSceneDepth)) {
                drawInCameraTargets(prepared);
                continue;
            }
            for (const PreparedPass* pass : prepared.passes)
                draw(*pass, inputs);
        }
    }

    gl::TargetId result() const { return m_named.at("destination"); }

private:
    /// The camera's depth goes only with its own colour, which may be multisampled, so the picture goes there and back.
    void drawInCameraTargets(const PreparedBlit& prepared) {
        const gl::TargetId picture = result();
        m_pass.bindTargets();
        m_pass.recorder.drawScreen(internal::presentColor, 0, {gl::textureUniforms("_MainTex", picture)});
        const gl::UniformsPtr inputs = inputsOf(prepared.blit, picture);
        for (const PreparedPass* pass : prepared.passes)
            draw(*pass, inputs);
        m_pass.recorder.copy(m_pass.color, picture);
    }

    void draw(const PreparedPass& pass, const gl::UniformsPtr& inputs) {
        constexpr std::uint32_t position = 1U << static_cast<int>(glsl::Attribute::Position);
        const bool placesItself = m_isFullScreenPass && (pass.variant->program->attributes & position) == 0;
        m_pass.provide(pass.needs);
        gl::Draw* made = m_pass.recorder.draw(
            DrawKind::Effect, m_material, pass, placesItself ? engineAssets().triangle : engineAssets().quad, 0,
            {inputs, placesItself ? nullptr : m_matrices, m_pass.effectLighting(), m_pass.grabTextures});
        made->mirrored = false;
        if (placesItself)
            made->state.cull = lab::Cull::Off;
    }

    gl::TargetId addTarget(const std::string& name, glm::ivec2 size) {
        return m_plan.addTarget({TargetRole::Effect, m_index, name}, size, m_pass.view.options.format);
    }

    gl::UniformsPtr inputsOf(const assets::Blit& blit, gl::TargetId source) const {
        auto inputs = std::make_shared<gl::Uniforms>();
        for (const auto& [name, target] : m_named)
            inputs->setTexture(gl::UniformName(name), target);
        for (const auto& [sampler, name] : blit.textures)
            inputs->setTexture(gl::UniformName(sampler), m_named.at(name));
        inputs->setTexture("_MainTex", source);
        if (m_isFullScreenPass) {
            inputs->setTexture("_BlitTexture", source);
            inputs->setTexture("_SourceTex", source);
            inputs->set("_BlitScaleBias", glm::vec4(1, 1, 0, 0));
            inputs->set("_BlitTextureSize", glm::vec4(m_plan.frame[source].size(), 0, 0));
        }
        return inputs;
    }

    /// A blit cannot draw to what it reads, so such a name alternates between two targets.
    void bindOutput(const std::string& name, glm::ivec2 size, bool beingRead) {
        const auto fits = [&](const auto& targets) {
            return targets.contains(name) && m_plan.frame[targets.at(name)].size() == size;
        };
        const bool keep = fits(m_named) && !beingRead;
        if (!keep) {
            const bool known = m_named.contains(name);
            const gl::TargetId next = fits(m_spare)
                                          ? m_spare.at(name)
                                          : addTarget(known ? fmt::format("{} ({})", name, ++m_extra) : name, size);
            // The effect's input belongs to whoever made it.
            if (known && name != "source" && name != "previous")
                m_spare[name] = m_named.at(name);
            m_named[name] = next;
        }
        m_pass.recorder.bind({{{m_named.at(name)}}});
        if (!keep)
            m_pass.recorder.clear({glm::vec4(0)});
    }

    CameraPass& m_pass;
    Plan& m_plan;
    PreparedMaterial& m_material;
    int m_index;
    bool m_isFullScreenPass = m_pass.world.scene.isUniversal();
    int m_extra = 1;
    std::map<std::string, gl::TargetId> m_named;
    std::map<std::string, gl::TargetId> m_spare;
    gl::UniformsPtr m_matrices = blitMatrices();
};

} // namespace

void drawPicture(CameraPass& pass) {
    const assets::TexturePtr picture =
        pass.world.texture(assets::asPhoto(pass.world.scene.picture), glsl::TextureShape::Flat);
    if (!picture)
        return;
    const glm::vec2 own(picture->layers[0].width, picture->layers[0].height);
    pass.recorder.stage = Stage::Picture;
    pass.recorder.transmittance.reset();
    pass.recorder.bind({{{pass.color}}});
    if (pass.view.options.transparent)
        pass.recorder.clear({glm::vec4(0)});
    pass.recorder.bind({.colors = {{pass.color}}, .viewport = fittedViewport(own, pass.view.options.size)});
    pass.recorder.drawScreen(internal::presentColor, 0, {gl::textureUniforms("_MainTex", picture)});
}

gl::TargetId drawEffects(CameraPass& pass, gl::TargetId source, scene::FrameEvent first, scene::FrameEvent last) {
    if (!pass.view.options.effects)
        return source;
    const scene::Table<scene::Effect>& effects = pass.world.scene.effects;
    pass.recorder.stage = Stage::ImageEffect;
    pass.recorder.transmittance.reset();
    for (int index = 0; index < static_cast<int>(effects.size()); ++index) {
        if (!effects[index].enabled || effects[index].event < first || effects[index].event > last)
            continue;
        PreparedMaterial& material = pass.world.prepare(effects[index].material);
        const std::vector<PreparedBlit> blits = prepareBlits(pass, material);
        if (blits.empty())
            continue;
        EffectRecorder effect(pass, material, index, source);
        const bool remembers = std::ranges::any_of(blits, [](const auto& blit) { return reads(blit, "previous"); });
        const std::optional<gl::TargetId> latest =
            remembers ? effect.recallPrevious(*pass.view.options.effects) : std::nullopt;
        for (const PreparedBlit& blit : blits)
            effect.run(blit);
        source = effect.result();
        if (latest)
            pass.recorder.copy(source, *latest);
    }
    return source;
}

} // namespace sheen::pipeline
