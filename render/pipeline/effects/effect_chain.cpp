#include "render/pipeline/effects/effect_chain.h"

#include "render/pipeline/effects/blit_list.h"
#include "render/pipeline/effects/present.h"
#include "render/pipeline/frame/uniform_names.h"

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
    uniforms->set(names::objectToWorld, glm::mat4(1));
    uniforms->set(names::worldToObject, glm::mat4(1));
    uniforms->set(names::worldTransformParams, glm::vec4(0, 0, 0, 1));
    return uniforms;
}

/// Records one effect's blits, keeping track of which target each name stands for.
class EffectRecorder {
public:
    EffectRecorder(CameraPass& pass, PreparedMaterial& material, int index, gl::TargetId source)
        : m_pass(pass), m_plan(pass.world.plan), m_material(material), m_index(index), m_named{{"source", source}} {}

    /// Gives "previous" a meaning, and returns the target that must receive this frame's result, if any.
    std::optional<gl::TargetId> recallPrevious(History history, const gl::Device& device) {
        const auto kept = [&](const char* name) {
            const gl::TargetId id = addTarget(name, m_pass.view.options.size);
            gl::Target& target = m_plan.target(id);
            target.keepAs = fmt::format("{} {} {}x{} {}", target.name, m_material.shader()->path, target.width,
                                        target.height, static_cast<int>(target.format));
            return id;
        };
        const gl::TargetId previous = m_named["previous"] = kept("previous");
        const gl::TargetId latest = kept("latest");
        m_plan.animated = true;
        const bool fresh = history == History::Restart || !device.holds(m_plan.frame[latest].keepAs);
        if (fresh || history == History::Advance)
            m_pass.canvas.copy(fresh ? m_named["source"] : latest, previous);
        if (fresh)
            m_pass.canvas.copy(previous, latest);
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
            for (const Binding* binding : prepared.bindings) {
                m_pass.screen.provide(binding->needs);
                gl::Draw* draw = m_pass.canvas.draw(
                    m_material, *binding, m_pass.world.engine.builtIn.quad, 0,
                    {inputs, m_matrices, m_pass.world.pixelLightOf(m_pass.world.main).uniforms, m_pass.grabTextures});
                draw->mirrored = false;
                draw->label.lightMode = "ImageEffect";
            }
        }
    }

    gl::TargetId result() const { return m_named.at("destination"); }

private:
    gl::TargetId addTarget(const std::string& name, glm::ivec2 size) {
        return m_plan.addTarget(fmt::format("Effect {}: {}", m_index, name), size, m_pass.view.options.format);
    }

    gl::UniformsPtr inputsOf(const assets::Blit& blit, gl::TargetId source) const {
        auto inputs = std::make_shared<gl::Uniforms>();
        for (const auto& [name, target] : m_named)
            inputs->setTexture(gl::UniformName(name), target);
        for (const auto& [sampler, name] : blit.textures)
            inputs->setTexture(gl::UniformName(sampler), m_named.at(name));
        inputs->setTexture(names::mainTexture, source);
        return inputs;
    }

    /// A blit cannot draw to what it reads, so such a name alternates between two targets.
    void bindOutput(const std::string& name, glm::ivec2 size, bool beingRead) {
        const auto fits = [&](const auto& targets) {
            return targets.contains(name) && sizeOf(m_plan.frame[targets.at(name)]) == size;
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
        m_pass.canvas.bind({{{m_named.at(name)}}});
        if (!keep)
            m_pass.canvas.clear({glm::vec4(0)});
    }

    CameraPass& m_pass;
    Plan& m_plan;
    PreparedMaterial& m_material;
    int m_index;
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
    pass.canvas.stage = "Picture";
    pass.canvas.transmittance.reset();
    pass.canvas.bind({{{pass.color}}});
    if (pass.view.options.transparent)
        pass.canvas.clear({glm::vec4(0)});
    pass.canvas.bind({.colors = {{pass.color}}, .viewport = fittedViewport(own, pass.view.options.size)});
    pass.canvas.drawScreen({"Present", "Color"}, 0, {textureUniforms(names::mainTexture, picture)});
}

gl::TargetId drawEffects(CameraPass& pass, gl::TargetId source, History history, const gl::Device& device) {
    const scene::Table<scene::Effect>& effects = pass.world.scene.effects;
    pass.canvas.stage = "Image effect";
    pass.canvas.transmittance.reset();
    for (int index = 0; index < static_cast<int>(effects.size()); ++index) {
        if (!effects[index].enabled)
            continue;
        PreparedMaterial& material = pass.world.prepare(pass.world.scene.materials[effects[index].material]);
        const std::vector<PreparedBlit> blits = prepareBlits(pass.world, pass.canvas, material);
        if (blits.empty())
            continue;
        EffectRecorder recorder(pass, material, index, source);
        const bool remembers = std::ranges::any_of(blits, [](const auto& blit) { return reads(blit, "previous"); });
        const std::optional<gl::TargetId> latest = remembers ? recorder.recallPrevious(history, device) : std::nullopt;
        for (const PreparedBlit& blit : blits)
            recorder.run(blit);
        source = recorder.result();
        if (latest)
            pass.canvas.copy(source, *latest);
    }
    return source;
}

} // namespace sheen::pipeline
