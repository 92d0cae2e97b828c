#include "render/gl/uniforms.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace sheen::gl {

std::optional<UniformName> textureMeasuredBy(std::string_view uniform) {
    constexpr std::string_view suffix = "_TexelSize";
    if (!uniform.ends_with(suffix))
        return std::nullopt;
    return UniformName(uniform.substr(0, uniform.size() - suffix.size()));
}

std::shared_ptr<Uniforms> textureUniforms(UniformName name, TextureRef texture) {
    auto uniforms = std::make_shared<Uniforms>();
    uniforms->setTexture(name, std::move(texture));
    return uniforms;
}

void Uniforms::set(UniformName name, float value) {
    set(name, std::span<const float>(&value, 1));
}

void Uniforms::set(UniformName name, const glm::vec4& value) {
    set(name, std::span<const float>(glm::value_ptr(value), 4));
}

void Uniforms::set(UniformName name, const glm::mat4& value) {
    const glm::mat4 rows = glm::transpose(value);
    set(name, std::span<const float>(glm::value_ptr(rows), 16));
}

void Uniforms::set(UniformName name, std::span<const float> values) {
    if (m_entries.empty()) {
        // Most sets are an object's or a light's: a few matrices and vectors.
        m_entries.reserve(8);
        m_numbers.reserve(64);
    }
    m_nameBits.set(name.hash() % m_nameBits.size());
    const Entry appended{name, static_cast<std::uint32_t>(m_numbers.size()), static_cast<std::uint32_t>(values.size())};
    const auto found = std::ranges::find(m_entries, name, &Entry::name);
    if (found == m_entries.end())
        m_entries.push_back(appended);
    else
        *found = appended;
    m_numbers.insert(m_numbers.end(), values.begin(), values.end());
}

void Uniforms::set(UniformName name, std::span<const glm::vec4> values) {
    set(name, std::span<const float>(reinterpret_cast<const float*>(values.data()), values.size() * 4));
}

void Uniforms::set(UniformName name, std::span<const glm::mat4> values) {
    std::vector<glm::vec4> rows;
    for (const glm::mat4& matrix : values) {
        const glm::mat4 transposed = glm::transpose(matrix);
        rows.insert(rows.end(), {transposed[0], transposed[1], transposed[2], transposed[3]});
    }
    set(name, std::span<const glm::vec4>(rows));
}

void Uniforms::setTexture(UniformName name, TextureRef texture) {
    m_nameBits.set(name.hash() % m_nameBits.size());
    std::erase_if(m_textures, [name](const auto& entry) { return entry.first == name; });
    m_textures.emplace_back(name, std::move(texture));
}

std::span<const float> Uniforms::findNumbers(UniformName name) const {
    for (const Entry& entry : m_entries) {
        if (entry.name.hash() == name.hash())
            return {m_numbers.data() + entry.offset, entry.count};
    }
    return {};
}

const TextureRef* Uniforms::findTexture(UniformName name) const {
    for (const auto& entry : m_textures) {
        if (entry.first.hash() == name.hash())
            return &entry.second;
    }
    return nullptr;
}

} // namespace sheen::gl
