#pragma once

#include "render/compiler/shaderlab/draw_state.h"
#include "render/gl/object.h"

#include <vector>

namespace sheen::gl {

/// The context's render state and bindings, so that only differences reach the driver.
class StateTracker {
public:
    /// Sets up a new context.
    StateTracker();

    /// Only the targets whose bits are set in `colorOutputs` are written, since the others would get noise.
    void apply(const lab::DrawState& state, bool mirrored, std::uint32_t colorOutputs, std::size_t colorTargets);

    /// Lifts the write masks, which also hold for clearing.
    void allowAllWrites();

    void useProgram(GLuint program);
    void bindTexture(std::size_t unit, GLenum target, GLuint texture, GLuint sampler);

    /// Lets go of the program and textures, so that deleting them frees their memory and their names.
    void unbindAll();

private:
    struct Unit {
        GLenum target = GL_TEXTURE_2D;
        GLuint texture = 0;
        GLuint sampler = 0;
    };

    void applyBlend(GLuint target, const lab::BlendState& blend);
    void applyStencil(const lab::StencilState& stencil);

    // These start as OpenGL's initial state. Its blend and stencil are kept apart, since clears change them too.
    lab::DrawState m_state{.cull = lab::Cull::Off, .depthTest = lab::Compare::Less};
    std::array<lab::BlendState, lab::colorTargets> m_blend;
    lab::StencilState m_stencil;
    bool m_mirrored = true;
    GLuint m_program = 0;
    std::vector<Unit> m_units;
};

} // namespace sheen::gl
