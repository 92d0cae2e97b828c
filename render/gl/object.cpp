#include "render/gl/object.h"

namespace sheen::gl {
namespace {

/// OpenGL 4.1 has at least 80 units, and no draw can use them all.
constexpr GLenum editingUnit = GL_TEXTURE0 + 79;

thread_local int liveObjects = 0;

} // namespace

Object::Object(Kind kind, GLenum shaderType) : m_kind(kind) {
    switch (kind) {
    case Kind::Buffer: glGenBuffers(1, &m_id); break;
    case Kind::Texture: glGenTextures(1, &m_id); break;
    case Kind::Sampler: glGenSamplers(1, &m_id); break;
    case Kind::VertexArray: glGenVertexArrays(1, &m_id); break;
    case Kind::Framebuffer: glGenFramebuffers(1, &m_id); break;
    case Kind::Query: glGenQueries(1, &m_id); break;
    case Kind::Program: m_id = glCreateProgram(); break;
    case Kind::Shader: m_id = glCreateShader(shaderType); break;
    }
    liveObjects += m_id != 0;
}

Object::~Object() {
    if (m_id == 0)
        return;
    --liveObjects;
    switch (m_kind) {
    case Kind::Buffer: glDeleteBuffers(1, &m_id); break;
    case Kind::Texture: glDeleteTextures(1, &m_id); break;
    case Kind::Sampler: glDeleteSamplers(1, &m_id); break;
    case Kind::VertexArray: glDeleteVertexArrays(1, &m_id); break;
    case Kind::Framebuffer: glDeleteFramebuffers(1, &m_id); break;
    case Kind::Query: glDeleteQueries(1, &m_id); break;
    case Kind::Program: glDeleteProgram(m_id); break;
    case Kind::Shader: glDeleteShader(m_id); break;
    }
}

int Object::liveCount() {
    return liveObjects;
}

void bindForEditing(GLenum target, GLuint texture) {
    glActiveTexture(editingUnit);
    glBindTexture(target, texture);
}

} // namespace sheen::gl
