#pragma once

#include "render/compiler/glsl/program.h"
#include "render/gl/uniform_blocks.h"
#include "render/gl/uniforms.h"

#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace sheen::gl {

/// A numeric uniform of a linked program. It remembers its value, so that only changes reach the driver.
class UniformSlot {
public:
    /// A location in the program, or a place in a buffer.
    using Destination = std::variant<GLint, BlockPlace>;

    UniformSlot(const glsl::Uniform& declared, Destination destination);

    UniformName name() const { return m_name; }
    /// For NAME_TexelSize: the texture.
    std::optional<UniformName> texelSizeOf() const { return m_texelSizeOf; }

    /// `numbers` are laid out as Uniforms holds them. The program must be in use.
    void assign(std::span<const float> numbers);

private:
    void upload(std::size_t elements) const;
    void uploadTo(GLint location, std::size_t elements) const;
    void uploadTo(const BlockPlace& place, std::size_t elements) const;

    UniformName m_name;
    std::optional<UniformName> m_texelSizeOf;
    Destination m_destination;
    glsl::Component m_component;
    std::size_t m_rows;
    std::size_t m_columns;
    std::size_t m_elements;
    std::size_t m_givenElements = 0; ///< The rest are zeros.
    std::vector<float> m_values;
};

} // namespace sheen::gl
