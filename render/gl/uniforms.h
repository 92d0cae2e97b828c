#pragma once

#include "render/assets/values/texture.h"

#include <glm/mat4x4.hpp>

#include <bitset>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

namespace sheen::gl {

/// An interned uniform name: cheap to copy and compare.
class UniformName {
public:
    explicit UniformName(std::string_view text);

    std::string_view text() const;
    std::uint32_t id() const { return m_id; }
    auto operator<=>(const UniformName&) const = default;

private:
    std::uint32_t m_id;
};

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
        return mayHold(name) ? findNumbers(name) : std::span<const float>();
    }
    const TextureRef* texture(UniformName name) const { return mayHold(name) ? findTexture(name) : nullptr; }

private:
    bool mayHold(UniformName name) const { return m_nameBits[name.id() % m_nameBits.size()]; }
    std::span<const float> findNumbers(UniformName name) const;
    const TextureRef* findTexture(UniformName name) const;

    struct Entry {
        UniformName name;
        std::uint32_t offset;
        std::uint32_t count;
    };
    std::bitset<256> m_nameBits; ///< A draw asks each of its sets for every name, and most do not have it.
    std::vector<Entry> m_entries;
    std::vector<float> m_numbers;
    std::vector<std::pair<UniformName, TextureRef>> m_textures;
};

using UniformsPtr = std::shared_ptr<const Uniforms>;

} // namespace sheen::gl
