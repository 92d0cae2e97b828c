#include "render/gl/uniform_slot.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

namespace sheen::gl {
namespace {

/// Truncates as a cast in a shader does; an unsigned value keeps its bits.
GLint toShaderInteger(float value, glsl::Component component) {
    if (component == glsl::Component::Bool)
        return value != 0;
    if (std::isnan(value))
        return 0;
    return static_cast<GLint>(static_cast<std::int64_t>(std::clamp(value, -4e9f, 4e9f)));
}

} // namespace

UniformSlot::UniformSlot(const glsl::Uniform& declared, Destination destination)
    : m_name(declared.name), m_texelSizeOf(textureMeasuredBy(declared.name)), m_destination(destination),
      m_component(declared.component), m_rows(static_cast<std::size_t>(declared.rows)),
      m_columns(static_cast<std::size_t>(declared.columns)),
      m_elements(static_cast<std::size_t>(std::max(declared.arraySize, 1))), m_values(m_rows * m_columns * m_elements) {
}

void UniformSlot::assign(std::span<const float> numbers) {
    const std::size_t width = m_rows * m_columns;
    const std::size_t stride = numbers.size() == m_values.size() ? width : m_rows > 1 ? 16 : m_columns > 1 ? 4 : 1;
    // A long array, such as one of lights, is mostly zeros that stay so.
    const std::size_t given = m_elements == 1 ? 1 : std::min((numbers.size() + stride - 1) / stride, m_elements);
    const std::size_t elements = std::max(given, std::exchange(m_givenElements, given));
    if (numbers.size() == given * width && width == stride) {
        if (given == elements &&
            (numbers.empty() || std::memcmp(numbers.data(), m_values.data(), numbers.size_bytes()) == 0))
            return;
        std::fill_n(std::ranges::copy(numbers, m_values.begin()).out, (elements - given) * width, 0.0f);
        return upload(elements);
    }
    bool changed = false;
    float* value = m_values.data();
    for (std::size_t element = 0; element < elements; ++element) {
        for (std::size_t row = 0; row < m_rows; ++row) {
            for (std::size_t column = 0; column < m_columns; ++column) {
                const std::size_t source = element * stride + row * 4 + column;
                const float number = source < numbers.size() ? numbers[source] : 0.0f;
                changed |= *value != number;
                *value++ = number;
            }
        }
    }
    if (changed)
        upload(elements);
}

void UniformSlot::upload(std::size_t elements) const {
    std::visit([&](const auto& destination) { uploadTo(destination, elements); }, m_destination);
}

/// In std140, each element of an array and each row of a matrix starts a new vector of four.
void UniformSlot::uploadTo(const BlockPlace& place, std::size_t elements) const {
    std::vector<GLint> words((elements * m_rows - 1) * 4 + m_columns);
    for (std::size_t at = 0; at < elements * m_rows * m_columns; ++at) {
        const float value = m_values[at];
        words[at / m_columns * 4 + at % m_columns] =
            m_component == glsl::Component::Float ? std::bit_cast<GLint>(value) : toShaderInteger(value, m_component);
    }
    glBindBuffer(GL_UNIFORM_BUFFER, place.buffer);
    glBufferSubData(GL_UNIFORM_BUFFER, place.offset, static_cast<GLsizeiptr>(std::span(words).size_bytes()),
                    words.data());
}

void UniformSlot::uploadTo(GLint location, std::size_t elements) const {
    const auto count = static_cast<GLsizei>(elements);
    if (m_rows > 1 && m_columns > 1) {
        const PFNGLUNIFORMMATRIX2FVPROC setters[3][3] = {
            {glUniformMatrix2fv, glUniformMatrix2x3fv, glUniformMatrix2x4fv},
            {glUniformMatrix3x2fv, glUniformMatrix3fv, glUniformMatrix3x4fv},
            {glUniformMatrix4x2fv, glUniformMatrix4x3fv, glUniformMatrix4fv}};
        setters[m_rows - 2][m_columns - 2](location, count, GL_FALSE, m_values.data());
        return;
    }
    const std::size_t width = m_rows * m_columns;
    if (m_component == glsl::Component::Float) {
        const PFNGLUNIFORM1FVPROC setters[] = {glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
        setters[width - 1](location, count, m_values.data());
        return;
    }
    std::vector<GLint> integers;
    for (const float value : m_values)
        integers.push_back(toShaderInteger(value, m_component));
    if (m_component == glsl::Component::Uint) {
        const PFNGLUNIFORM1UIVPROC setters[] = {glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv};
        setters[width - 1](location, count, reinterpret_cast<const GLuint*>(integers.data()));
    } else {
        const PFNGLUNIFORM1IVPROC setters[] = {glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv};
        setters[width - 1](location, count, integers.data());
    }
}

} // namespace sheen::gl
