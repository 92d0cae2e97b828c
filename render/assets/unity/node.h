#pragma once

#include "render/assets/base/codes.h"

#include <cstdint>
#include <glm/glm.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace sheen::assets {

/// A field of a Unity object, shaped as in the text form whichever form the file has.
struct UnityNode {
    enum class Kind { Missing, Scalar, Map, List };

    Kind kind = Kind::Missing;
    std::string key;
    std::string text; ///< A scalar's value. Pixel data is raw bytes.
    std::vector<UnityNode> children;
    // Byte offsets in a text file.
    std::size_t keyOffset = 0;
    std::size_t offset = 0;

    bool exists() const { return kind != Kind::Missing; }
    /// The first field of that name, or a missing one.
    const UnityNode& operator[](std::string_view name) const;
    float number(float fallback) const;
    float finite(float fallback) const { return std::isfinite(number(fallback)) ? number(fallback) : fallback; }
    std::int64_t integer(std::int64_t fallback) const;
    bool flag(bool fallback = false) const { return integer(fallback ? 1 : 0) != 0; }

    /// A map of x, y, z and w, or of r, g, b and a.
    template <int size>
    glm::vec<size, float> vector(glm::vec<size, float> value) const {
        const std::string_view names = (*this)["r"].exists() ? "rgba" : "xyzw";
        for (int index = 0; index < size; ++index)
            value[index] = (*this)[names.substr(index, 1)].finite(value[index]);
        return value;
    }

    /// A number or enumerator from 0 to `last`. Unity writes -1 for "the default".
    template <class Choice>
    Choice choice(Choice last, Choice fallback) const {
        const std::int64_t value = integer(-1);
        return value >= 0 && value <= static_cast<std::int64_t>(last) ? static_cast<Choice>(value) : fallback;
    }
};

} // namespace sheen::assets
