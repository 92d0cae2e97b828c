#include "render/pipeline/frame/fingerprint.h"

#include "render/compiler/source/overloaded.h"
#include "render/gl/instance_table.h"

namespace sheen::pipeline {

void Fingerprint::add(const gl::Frame& frame, const std::vector<gl::Command>& commands) {
    m_hasher.add(frame.linearColorSpace);
    m_hasher.add(frame.anisotropy.x + frame.anisotropy.y);
    const Overloaded addCommand{[&](const gl::Bind& bind) {
                                    for (const gl::TargetView& color : bind.colors)
                                        addView(frame, color);
                                    if (bind.depth)
                                        addView(frame, *bind.depth);
                                    const glm::vec4 viewport = bind.viewport.value_or(glm::ivec4(0));
                                    m_hasher.addNumbers({&viewport.x, 4});
                                },
                                [&](const gl::Clear& clear) {
                                    if (clear.color)
                                        m_hasher.addNumbers({&clear.color->x, 4});
                                    m_hasher.add(clear.depthAndStencil);
                                },
                                [&](const gl::Copy& copy) {
                                    addView(frame, copy.from);
                                    addView(frame, copy.to);
                                },
                                [&](const gl::GenerateMipmaps& generate) { addTarget(frame[generate.target]); },
                                [&](const gl::Draw& draw) { addDraw(frame, draw); }};
    for (const gl::Command& command : commands) {
        m_hasher.add(command.index());
        std::visit(addCommand, command);
    }
}

void Fingerprint::addTarget(const gl::Target& target) {
    m_hasher.add(labelOf(target).name());
    m_hasher.add(target.width);
    m_hasher.add(target.height);
    m_hasher.add(target.format);
}

void Fingerprint::addView(const gl::Frame& frame, gl::TargetView view) {
    addTarget(frame[view.target]);
    m_hasher.add(view.face);
    m_hasher.add(view.level);
}

void Fingerprint::addState(const lab::DrawState& state) {
    static_assert(std::has_unique_object_representations_v<lab::BlendState> &&
                  std::has_unique_object_representations_v<lab::StencilState>);
    m_hasher.add(std::string_view(reinterpret_cast<const char*>(state.blend.data()), sizeof state.blend));
    m_hasher.add(std::string_view(reinterpret_cast<const char*>(&state.stencil), sizeof state.stencil));
    m_hasher.add(state.cull);
    m_hasher.add(state.depthTest);
    m_hasher.add(state.depthWrite + 2 * state.depthClip + 4 * state.alphaToMask);
    m_hasher.add(state.offsetFactor);
    m_hasher.add(state.offsetUnits);
}

void Fingerprint::addDraw(const gl::Frame& frame, const gl::Draw& draw) {
    addIdentity(draw.program);
    addIdentity(draw.mesh);
    m_hasher.add(2 * draw.submesh + draw.mirrored);
    addState(draw.state);
    if (!draw.instances.rows.empty())
        m_pinned.insert(draw.instances.table);
    for (const std::uint32_t row : draw.instances.rows)
        m_hasher.add(draw.instances.table->hashes[row]);

    const ProgramInputs& inputs = inputsOf(*draw.program);
    for (const gl::UniformName name : inputs.numbers)
        m_hasher.addNumbers(draw.numbers(name));
    for (const gl::UniformName name : inputs.textures) {
        const gl::TextureRef* texture = draw.texture(name);
        if (!texture)
            m_hasher.add(0);
        else if (const auto* target = std::get_if<gl::TargetId>(texture))
            addTarget(frame[*target]);
        else
            addIdentity(std::get<assets::TexturePtr>(*texture));
    }
}

void Fingerprint::addIdentity(const std::shared_ptr<const void>& object) {
    m_hasher.add(object.get());
    m_pinned.insert(object);
}

const Fingerprint::ProgramInputs& Fingerprint::inputsOf(const glsl::Program& program) {
    const auto [found, isNew] = m_inputs.try_emplace(&program);
    ProgramInputs& inputs = found->second;
    if (!isNew)
        return inputs;
    for (const glsl::Uniform& uniform : program.uniforms) {
        inputs.numbers.emplace_back(uniform.name);
        if (const std::optional<gl::UniformName> texture = gl::textureMeasuredBy(uniform.name))
            inputs.textures.push_back(*texture);
    }
    for (const glsl::Sampler& sampler : program.samplers)
        inputs.textures.emplace_back(sampler.textureName);
    return inputs;
}

} // namespace sheen::pipeline
