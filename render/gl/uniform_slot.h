#pragma once

#include "render/compiler/glsl/program.h"
#include "render/gl/object.h"
#include "render/gl/uniforms.h"

#include <optional>
#include <span>
#include <vector>

namespace sheen::gl {

/// A numeric uniform of a linked program. It remembers its value, so that only changes reach the driver.
class UniformSlot {
public:
    UniformSlot(const glsl::Uniform& declared, GLint location);

    UniformName name() const { return m_name; }
    /// For NAME_TexelSize: the texture.
    std::optional<UniformName> texelSizeOf() const { return m_texelSizeOf; }

    /// `numbers` are laid out as Uniforms holds them. The program must be in use.
    void assign(std::span<const float> numbers);

private:
    void upload() const;

    UniformName m_name;
    std::optional<UniformName> m_texelSizeOf;
    GLint m_location;
    glsl::Component m_component;
    std::size_t m_rows;
    std::size_t m_columns;
    std::size_t m_elements;
    std::vector<float> m_values;
};

} // namespace sheen::gl
