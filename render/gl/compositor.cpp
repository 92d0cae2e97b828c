#include "render/gl/compositor.h"

#include "render/gl/errors.h"
#include "render/gl/object.h"

#include <cstdlib>

namespace sheen::gl {
namespace {

constexpr const char* compositorVertexCode = R"(#version 410 core
out vec2 uv;
void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
})";

constexpr const char* compositorFragmentCode = R"(#version 410 core
uniform sampler2D first, second;
uniform bool isOverlay;
uniform float gain;
in vec2 uv;
out vec4 color;
void main() {
    if (isOverlay)
        color = texture(first, vec2(uv.x, 1.0 - uv.y));
    else if (gain > 0.0)
        color = vec4(abs(texture(first, uv) - texture(second, uv)).rgb * gain, 1.0);
    else
        color = vec4(texture(first, uv).rgb, 1.0);
})";

Object clampedSampler(GLint filter) {
    Object sampler(Object::Kind::Sampler);
    for (const GLenum name : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glSamplerParameteri(sampler.id(), name, filter);
    for (const GLenum name : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glSamplerParameteri(sampler.id(), name, GL_CLAMP_TO_EDGE);
    return sampler;
}

} // namespace

struct Compositor::State {
    void bind(GLuint unit, GLuint texture, glm::ivec2 size, glm::ivec4 area) const {
        // On a screen with a fractional scale, a full-sized picture may be a pixel off its window.
        const bool isScaled = std::abs(size.x - area.z) > 1 || std::abs(size.y - area.w) > 1;
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, texture);
        glBindSampler(unit, (isScaled ? smooth : sharp).id());
    }

    void bind(GLuint unit, const Picture& picture, glm::ivec4 area) const {
        glWaitSync(static_cast<GLsync>(picture.fence), 0, GL_TIMEOUT_IGNORED);
        bind(unit, picture.texture, picture.size, area);
    }

    void fill(glm::ivec4 area, int rightEdge, bool isOverlay, float gain) const {
        glUniform1i(isOverlayLocation, isOverlay);
        glUniform1f(gainLocation, gain);
        (isOverlay ? glEnable : glDisable)(GL_BLEND);
        glViewport(area.x, window.y - area.y - area.w, area.z, area.w);
        glScissor(0, 0, rightEdge, window.y);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    Object program{Object::Kind::Program};
    Object noVertices{Object::Kind::VertexArray};
    Object overlay{Object::Kind::Texture};
    Object sharp = clampedSampler(GL_NEAREST);
    Object smooth = clampedSampler(GL_LINEAR);
    GLint isOverlayLocation = -1;
    GLint gainLocation = -1;
    glm::ivec2 window{0};
};

Compositor::Compositor() : m_state(std::make_unique<State>()) {
    const GLuint program = m_state->program.id();
    for (const auto& [type, code] : {std::pair<GLenum, const char*>(GL_VERTEX_SHADER, compositorVertexCode),
                                     {GL_FRAGMENT_SHADER, compositorFragmentCode}}) {
        const Object stage(Object::Kind::Shader, type);
        glShaderSource(stage.id(), 1, &code, nullptr);
        glCompileShader(stage.id());
        glAttachShader(program, stage.id());
    }
    glLinkProgram(program);
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "second"), 1);
    m_state->isOverlayLocation = glGetUniformLocation(program, "isOverlay");
    m_state->gainLocation = glGetUniformLocation(program, "gain");
    glBindVertexArray(m_state->noVertices.id());
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_DITHER);
    glEnable(GL_SCISSOR_TEST);
}

Compositor::~Compositor() {
    glUseProgram(0);
}

void Compositor::begin(glm::ivec2 size, glm::vec3 background) {
    m_state->window = size;
    glViewport(0, 0, size.x, size.y);
    glScissor(0, 0, size.x, size.y);
    glClearColor(background.r, background.g, background.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Compositor::draw(const Picture& picture, glm::ivec4 area, int rightEdge) {
    m_state->bind(0, picture, area);
    m_state->fill(area, rightEdge, false, 0);
}

void Compositor::drawDifference(const Picture& picture, const Picture& other, float gain, glm::ivec4 area) {
    m_state->bind(0, picture, area);
    m_state->bind(1, other, area);
    m_state->fill(area, m_state->window.x, false, gain);
}

void Compositor::blend(const std::uint32_t* pixels, glm::ivec4 area) {
    m_state->bind(0, m_state->overlay.id(), {area.z, area.w}, area);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, area.z, area.w, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
    m_state->fill(area, m_state->window.x, true, 0);
}

bool Compositor::finish() {
    glFinish();
    return takeError() == GL_NO_ERROR;
}

} // namespace sheen::gl
