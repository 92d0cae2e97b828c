#pragma once

#include <epoxy/gl.h>

#include <utility>

namespace sheen::gl {

/// Owns one OpenGL object. Its context must be current when it is made and destroyed.
class Object {
public:
    enum class Kind { Buffer, Texture, Sampler, VertexArray, Framebuffer, Query, Program, Shader };

    Object() = default;
    /// `shaderType` is for Kind::Shader.
    explicit Object(Kind kind, GLenum shaderType = 0);
    Object(Object&& other) noexcept : m_kind(other.m_kind), m_id(std::exchange(other.m_id, 0)) {}
    Object& operator=(Object other) noexcept {
        std::swap(m_kind, other.m_kind);
        std::swap(m_id, other.m_id);
        return *this;
    }
    ~Object();

    GLuint id() const { return m_id; }

    /// How many exist on the calling thread.
    static int liveCount();

private:
    Kind m_kind = Kind::Buffer;
    GLuint m_id = 0;
};

/// Binds a texture to a unit that no program samples, in order to change it.
void bindForEditing(GLenum target, GLuint texture);

inline void bindForEditing(GLenum target, const Object& texture) {
    bindForEditing(target, texture.id());
}

} // namespace sheen::gl
