#pragma once

#include "render/assets/values/texture.h"

#include <glm/mat4x4.hpp>

#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

namespace sheen::gl {

/// A uniform's name as its 64-bit FNV-1a hash, which is too wide for two of a program's names to clash.
/// A literal costs nothing at run time, so the engine's names are spelled where they are set.
class UniformName {
public:
    constexpr explicit UniformName(std::string_view text) {
        for (const char letter : text)
            m_hash = (m_hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3u;
    }
    template <std::size_t size>
    consteval UniformName(const char (&literal)[size]) : UniformName(std::string_view(literal)) {}

    std::uint64_t hash() const { return m_hash; }
    bool operator==(const UniformName&) const = default;

private:
    std::uint64_t m_hash = 0xCBF29CE484222325u;
};

/// NAME for NAME_TexelSize, which the device works out from the texture unless it is set.
std::optional<UniformName> textureMeasuredBy(std::string_view uniform);

/// A bit for each of some names. A draw asks each of its sets for every name, and most do not have it.
using NameFilter = std::bitset<256>;

inline bool mayHold(const NameFilter& filter, UniformName name) {
    return filter[name.hash() % filter.size()];
}

/// An index into Frame::targets.
enum class TargetId : int {};

using TextureRef = std::variant<assets::TexturePtr, TargetId>;

/// Values that draws share: those of a camera, a light, a material or an object.
///
/// Numbers are stored as the widest form (four for a vector, sixteen in row order for a matrix, and so on for each
/// element of an array) or as single floats. Each is cut down to the type that the program declares.
class Uniforms {
public:
    void set(UniformName name, float value);
    void set(UniformName name, const glm::vec4& value);
    void set(UniformName name, const glm::mat4& value);
    void set(UniformName name, std::span<const float> values);
    void set(UniformName name, std::span<const glm::vec4> values);
    void set(UniformName name, std::span<const glm::mat4> values);

    /// Also supplies NAME_TexelSize.
    void setTexture(UniformName name, TextureRef texture);

    /// Empty when the name is not set here.
    std::span<const float> numbers(UniformName name) const {
        return mayHold(m_names, name) ? findNumbers(name) : std::span<const float>();
    }
    const TextureRef* texture(UniformName name) const { return mayHold(m_names, name) ? findTexture(name) : nullptr; }
    const NameFilter& names() const { return m_names; }

    /// Marks these as a material's values, of which only `driven` change by themselves.
    void markSteady(std::vector<UniformName> driven) { m_driven = std::move(driven); }
    /// Whether the value stays as it is until the user changes it.
    bool isSteady(UniformName name) const;

private:
    struct Entry {
        UniformName name;
        std::uint32_t offset = 0;
        std::uint32_t count = 0;
        std::int32_t texture = -1;
    };

    std::span<const float> findNumbers(UniformName name) const;
    const TextureRef* findTexture(UniformName name) const;
    /// The number of entries if there is none.
    std::size_t placeOf(UniformName name) const;
    std::size_t bucketOf(UniformName name) const;
    Entry& entryFor(UniformName name);

    NameFilter m_names;
    std::vector<Entry> m_entries;
    std::vector<std::uint32_t> m_buckets; ///< In a large set, a hash table of 1 + the places of entries.
    std::vector<float> m_numbers;
    std::vector<TextureRef> m_textures;
    std::optional<std::vector<UniformName>> m_driven;
};

using UniformsPtr = std::shared_ptr<const Uniforms>;

/// A set that holds one texture, so far.
std::shared_ptr<Uniforms> textureUniforms(UniformName name, TextureRef texture);

} // namespace sheen::gl
