#include "render/gl/uniforms.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <bit>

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
    Entry& entry = entryFor(name);
    if (entry.count == values.size()) {
        std::ranges::copy(values, m_numbers.begin() + entry.offset);
        return;
    }
    entry.offset = static_cast<std::uint32_t>(m_numbers.size());
    entry.count = static_cast<std::uint32_t>(values.size());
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
    Entry& entry = entryFor(name);
    if (entry.texture < 0) {
        entry.texture = static_cast<std::int32_t>(m_textures.size());
        m_textures.emplace_back();
    }
    m_textures[static_cast<std::size_t>(entry.texture)] = std::move(texture);
}

bool Uniforms::isSteady(UniformName name) const {
    return m_driven && std::ranges::find(*m_driven, name) == m_driven->end();
}

std::span<const float> Uniforms::findNumbers(UniformName name) const {
    const std::size_t place = placeOf(name);
    if (place == m_entries.size())
        return {};
    return {m_numbers.data() + m_entries[place].offset, m_entries[place].count};
}

const TextureRef* Uniforms::findTexture(UniformName name) const {
    const std::size_t place = placeOf(name);
    if (place == m_entries.size() || m_entries[place].texture < 0)
        return nullptr;
    return &m_textures[static_cast<std::size_t>(m_entries[place].texture)];
}

std::size_t Uniforms::placeOf(UniformName name) const {
    if (m_buckets.empty())
        return static_cast<std::size_t>(std::ranges::find(m_entries, name, &Entry::name) - m_entries.begin());
    const std::uint32_t found = m_buckets[bucketOf(name)];
    return found == 0 ? m_entries.size() : found - 1;
}

std::size_t Uniforms::bucketOf(UniformName name) const {
    const std::size_t mask = m_buckets.size() - 1;
    std::size_t bucket = name.hash() & mask;
    while (m_buckets[bucket] != 0 && m_entries[m_buckets[bucket] - 1].name != name)
        bucket = (bucket + 1) & mask;
    return bucket;
}

Uniforms::Entry& Uniforms::entryFor(UniformName name) {
    if (const std::size_t place = mayHold(m_names, name) ? placeOf(name) : m_entries.size(); place < m_entries.size())
        return m_entries[place];
    if (m_entries.empty()) {
        // Most sets are an object's or a light's: a few matrices and vectors.
        m_entries.reserve(8);
        m_numbers.reserve(64);
    }
    m_names.set(name.hash() % m_names.size());
    m_entries.push_back({name});
    constexpr std::size_t mostSearchedInTurn = 12;
    if (m_entries.size() <= mostSearchedInTurn)
        return m_entries.back();
    std::size_t indexed = m_entries.size() - 1;
    if (2 * m_entries.size() > m_buckets.size()) {
        m_buckets.assign(std::bit_ceil(4 * m_entries.size()), 0);
        indexed = 0;
    }
    for (; indexed < m_entries.size(); ++indexed)
        m_buckets[bucketOf(m_entries[indexed].name)] = static_cast<std::uint32_t>(indexed + 1);
    return m_entries.back();
}

} // namespace sheen::gl
