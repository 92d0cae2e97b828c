#include "render/gl/state_tracker.h"

#include <algorithm>

namespace sheen::gl {
namespace {

/// A material may hold any number for a state; one past the table counts as its first entry.
template <class Enum, std::size_t size>
GLenum tableEntry(const GLenum (&table)[size], Enum value) {
    const auto index = static_cast<std::size_t>(value);
    return table[index < size ? index : 0];
}

GLenum toGl(lab::BlendFactor factor) {
    return tableEntry({GL_ZERO, GL_ONE, GL_DST_COLOR, GL_SRC_COLOR, GL_ONE_MINUS_DST_COLOR, GL_SRC_ALPHA,
                       GL_ONE_MINUS_SRC_COLOR, GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA, GL_SRC_ALPHA_SATURATE,
                       GL_ONE_MINUS_SRC_ALPHA},
                      factor);
}

GLenum toGl(lab::BlendOp operation) {
    return tableEntry({GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_MIN, GL_MAX}, operation);
}

GLenum toGl(lab::Compare compare) {
    return tableEntry(
        {GL_ALWAYS, GL_NEVER, GL_LESS, GL_EQUAL, GL_LEQUAL, GL_GREATER, GL_NOTEQUAL, GL_GEQUAL, GL_ALWAYS}, compare);
}

GLenum toGl(lab::StencilOp operation) {
    return tableEntry({GL_KEEP, GL_ZERO, GL_REPLACE, GL_INCR, GL_DECR, GL_INVERT, GL_INCR_WRAP, GL_DECR_WRAP},
                      operation);
}

void setEnabled(GLenum capability, bool enabled) {
    (enabled ? glEnable : glDisable)(capability);
}

/// Stores `wanted`, and says whether that was a change.
template <class T>
bool changeTo(T& current, const T& wanted) {
    return std::exchange(current, wanted) != wanted;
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
    if (changeTo(m_mirrored, mirrored))
        glFrontFace(mirrored ? GL_CCW : GL_CW);
    if (changeTo(m_state.cull, state.cull)) {
        setEnabled(GL_CULL_FACE, state.cull != lab::Cull::Off);
        glCullFace(state.cull == lab::Cull::Front ? GL_FRONT : GL_BACK);
    }
    if (changeTo(m_state.depthTest, state.depthTest))
        glDepthFunc(toGl(state.depthTest));
    if (changeTo(m_state.depthWrite, state.depthWrite))
        glDepthMask(state.depthWrite);
    if (changeTo(m_state.depthClip, state.depthClip))
        setEnabled(GL_DEPTH_CLAMP, !state.depthClip);
    if (changeTo(m_state.alphaToMask, state.alphaToMask))
        setEnabled(GL_SAMPLE_ALPHA_TO_COVERAGE, state.alphaToMask);
    const bool factorChanged = changeTo(m_state.offsetFactor, state.offsetFactor);
    if (changeTo(m_state.offsetUnits, state.offsetUnits) || factorChanged) {
        setEnabled(GL_POLYGON_OFFSET_FILL, state.offsetFactor != 0 || state.offsetUnits != 0);
        glPolygonOffset(state.offsetFactor, state.offsetUnits);
    }
    for (GLuint target = 0; target < colorTargets; ++target) {
        lab::BlendState blend = state.blend[target];
        if (!(colorOutputs >> target & 1))
            blend.colorMask = 0;
        applyBlend(target, blend);
    }
    applyStencil(state.stencil);
}

void StateTracker::applyBlend(GLuint target, const lab::BlendState& blend) {
    if (!changeTo(m_state.blend[target], blend))
        return;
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
    if (!changeTo(m_state.stencil, stencil))
        return;
    setEnabled(GL_STENCIL_TEST, stencil.front != lab::StencilFace() || stencil.back != lab::StencilFace());
    glStencilMask(stencil.writeMask);
    for (const GLenum side : {GL_FRONT, GL_BACK}) {
        const lab::StencilFace& face = side == GL_FRONT ? stencil.front : stencil.back;
        glStencilFuncSeparate(side, toGl(face.compare), stencil.reference, stencil.readMask);
        glStencilOpSeparate(side, toGl(face.fail), toGl(face.depthFail), toGl(face.pass));
    }
}

void StateTracker::allowAllWrites() {
    if (changeTo(m_state.depthWrite, true))
        glDepthMask(GL_TRUE);
    for (GLuint target = 0; target < lab::colorTargets; ++target)
        applyBlend(target, {});
    applyStencil({});
}

void StateTracker::useProgram(GLuint program) {
    if (changeTo(m_program, program))
        glUseProgram(program);
}

void StateTracker::bindTexture(std::size_t unit, GLenum target, GLuint texture, GLuint sampler) {
    m_units.resize(std::max(m_units.size(), unit + 1));
    Unit& bound = m_units[unit];
    if (bound.target != target || bound.texture != texture) {
        glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
        if (bound.target != target)
            glBindTexture(bound.target, 0);
        glBindTexture(target, texture);
        bound.target = target;
        bound.texture = texture;
    }
    if (changeTo(bound.sampler, sampler))
        glBindSampler(static_cast<GLuint>(unit), sampler);
}

void StateTracker::unbindAll() {
    useProgram(0);
    for (std::size_t unit = 0; unit < m_units.size(); ++unit)
        bindTexture(unit, m_units[unit].target, 0, m_units[unit].sampler);
}

} // namespace sheen::gl
