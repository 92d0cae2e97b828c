#include "render/gl/state_tracker.h"

#include <algorithm>

namespace sheen::gl {
namespace {

// A material may hold any number for a state. One that names nothing counts as 0.

GLenum toGl(lab::BlendFactor factor) {
    using enum lab::BlendFactor;
    switch (factor) {
    case One: return GL_ONE;
    case DstColor: return GL_DST_COLOR;
    case SrcColor: return GL_SRC_COLOR;
    case OneMinusDstColor: return GL_ONE_MINUS_DST_COLOR;
    case SrcAlpha: return GL_SRC_ALPHA;
    case OneMinusSrcColor: return GL_ONE_MINUS_SRC_COLOR;
    case DstAlpha: return GL_DST_ALPHA;
    case OneMinusDstAlpha: return GL_ONE_MINUS_DST_ALPHA;
    case SrcAlphaSaturate: return GL_SRC_ALPHA_SATURATE;
    case OneMinusSrcAlpha: return GL_ONE_MINUS_SRC_ALPHA;
    default: return GL_ZERO;
    }
}

GLenum toGl(lab::BlendOp operation) {
    using enum lab::BlendOp;
    switch (operation) {
    case Sub: return GL_FUNC_SUBTRACT;
    case RevSub: return GL_FUNC_REVERSE_SUBTRACT;
    case Min: return GL_MIN;
    case Max: return GL_MAX;
    default: return GL_FUNC_ADD;
    }
}

GLenum toGl(lab::Compare compare) {
    using enum lab::Compare;
    switch (compare) {
    case Never: return GL_NEVER;
    case Less: return GL_LESS;
    case Equal: return GL_EQUAL;
    case LEqual: return GL_LEQUAL;
    case Greater: return GL_GREATER;
    case NotEqual: return GL_NOTEQUAL;
    case GEqual: return GL_GEQUAL;
    default: return GL_ALWAYS;
    }
}

GLenum toGl(lab::StencilOp operation) {
    using enum lab::StencilOp;
    switch (operation) {
    case Zero: return GL_ZERO;
    case Replace: return GL_REPLACE;
    case IncrSat: return GL_INCR;
    case DecrSat: return GL_DECR;
    case Invert: return GL_INVERT;
    case IncrWrap: return GL_INCR_WRAP;
    case DecrWrap: return GL_DECR_WRAP;
    default: return GL_KEEP;
    }
}

void setEnabled(GLenum capability, bool enabled) {
    if (enabled)
        glEnable(capability);
    else
        glDisable(capability);
}

} // namespace

StateTracker::StateTracker() {
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_FRAMEBUFFER_SRGB);
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    glDisable(GL_DITHER);
    glProvokingVertex(GL_FIRST_VERTEX_CONVENTION); // As HLSL's nointerpolation means it.
}

void StateTracker::apply(const lab::DrawState& state, bool mirrored, std::uint32_t colorOutputs,
                         std::size_t colorTargets) {
    if (m_mirrored != mirrored)
        glFrontFace(mirrored ? GL_CCW : GL_CW);
    if (m_state.cull != state.cull) {
        setEnabled(GL_CULL_FACE, state.cull != lab::Cull::Off);
        glCullFace(state.cull == lab::Cull::Front ? GL_FRONT : GL_BACK);
    }
    if (m_state.depthTest != state.depthTest)
        glDepthFunc(toGl(state.depthTest));
    if (m_state.depthWrite != state.depthWrite)
        glDepthMask(state.depthWrite);
    if (m_state.depthClip != state.depthClip)
        setEnabled(GL_DEPTH_CLAMP, !state.depthClip);
    if (m_state.alphaToMask != state.alphaToMask)
        setEnabled(GL_SAMPLE_ALPHA_TO_COVERAGE, state.alphaToMask);
    if (m_state.offsetFactor != state.offsetFactor || m_state.offsetUnits != state.offsetUnits) {
        setEnabled(GL_POLYGON_OFFSET_FILL, state.offsetFactor != 0 || state.offsetUnits != 0);
        glPolygonOffset(state.offsetFactor, state.offsetUnits);
    }
    m_mirrored = mirrored;
    m_state = state;
    for (GLuint target = 0; target < colorTargets; ++target) {
        lab::BlendState blend = state.blend[target];
        if (!(colorOutputs >> target & 1))
            blend.colorMask = 0;
        applyBlend(target, blend);
    }
    applyStencil(state.stencil);
}

void StateTracker::applyBlend(GLuint target, const lab::BlendState& blend) {
    if (m_blend[target] == blend)
        return;
    m_blend[target] = blend;
    const int mask = blend.colorMask;
    glColorMaski(target, (mask & 8) != 0, (mask & 4) != 0, (mask & 2) != 0, (mask & 1) != 0);
    if (blend == lab::BlendState{.colorMask = blend.colorMask}) {
        glDisablei(GL_BLEND, target);
        return;
    }
    glEnablei(GL_BLEND, target);
    glBlendFuncSeparatei(target, toGl(blend.sourceColor), toGl(blend.destinationColor), toGl(blend.sourceAlpha),
                         toGl(blend.destinationAlpha));
    glBlendEquationSeparatei(target, toGl(blend.colorOp), toGl(blend.alphaOp));
}

void StateTracker::applyStencil(const lab::StencilState& stencil) {
    if (m_stencil == stencil)
        return;
    m_stencil = stencil;
    setEnabled(GL_STENCIL_TEST, stencil.front != lab::StencilFace() || stencil.back != lab::StencilFace());
    glStencilMask(stencil.writeMask);
    for (const GLenum side : {GL_FRONT, GL_BACK}) {
        const lab::StencilFace& face = side == GL_FRONT ? stencil.front : stencil.back;
        glStencilFuncSeparate(side, toGl(face.compare), stencil.reference, stencil.readMask);
        glStencilOpSeparate(side, toGl(face.fail), toGl(face.depthFail), toGl(face.pass));
    }
}

void StateTracker::allowAllWrites() {
    if (!m_state.depthWrite)
        glDepthMask(GL_TRUE);
    m_state.depthWrite = true;
    for (GLuint target = 0; target < lab::colorTargets; ++target)
        applyBlend(target, {});
    applyStencil({});
}

void StateTracker::useProgram(GLuint program) {
    if (m_program != program)
        glUseProgram(program);
    m_program = program;
}

void StateTracker::bindTexture(std::size_t unit, GLenum target, GLuint texture, GLuint sampler) {
    m_units.resize(std::max(m_units.size(), unit + 1));
    Unit& bound = m_units[unit];
    if (bound.target != target || bound.texture != texture) {
        glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
        if (bound.target != target)
            glBindTexture(bound.target, 0);
        glBindTexture(target, texture);
    }
    if (bound.sampler != sampler)
        glBindSampler(static_cast<GLuint>(unit), sampler);
    bound = {target, texture, sampler};
}

void StateTracker::unbindAll() {
    useProgram(0);
    for (std::size_t unit = 0; unit < m_units.size(); ++unit)
        bindTexture(unit, m_units[unit].target, 0, m_units[unit].sampler);
}

} // namespace sheen::gl
