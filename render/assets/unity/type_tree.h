#pragma once

#include "render/assets/base/byte_reader.h"

#include <string_view>
#include <vector>

namespace sheen::assets {

/// Thrown for a binary asset whose parts contradict each other.
struct DamagedAsset {};

/// How a binary asset lays out one field. The names point into the file's bytes, or are static.
struct TypeTree {
    std::string_view type;
    std::string_view name;
    int byteSize = 0;
    bool isArray = false;
    bool alignsAfter = false;
    std::vector<TypeTree> children;
};

TypeTree readTypeTree(ByteReader& reader, std::uint32_t format);

} // namespace sheen::assets
