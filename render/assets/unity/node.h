#pragma once

#include "render/compiler/source/diagnostic.h"

#include <cstdint>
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
    std::int64_t integer(std::int64_t fallback) const;
};

/// The first object in a text or binary asset whose class is one of `classIds`; its key is the class's name. It is
/// missing if there is none. `path` serves only to locate errors.
Result<UnityNode> parseUnityObject(std::string_view bytes, const std::string& path, const std::vector<int>& classIds);

} // namespace sheen::assets
