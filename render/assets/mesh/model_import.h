#pragma once

#include "render/assets/values/mesh.h"

#include <tl/expected.hpp>

#include <functional>

namespace sheen::assets {

/// Not yet a message, since the process that imports does not know the user's language.
struct ModelFault {
    enum class Kind { Unreadable, Damaged, OldFbx, LfsPointer, NoTriangles, TooManyTriangles, OutOfMemory };

    Kind kind = Kind::Unreadable;
    std::string detail;
};

/// Told of each further stretch of work before it begins, by the number of bytes that go into it.
using WorkNotice = std::function<void(std::int64_t bytes)>;

/// Runs assimp in this process, which a damaged file can end. readModel() is the safe way.
tl::expected<Mesh, ModelFault> importModel(const std::string& path, const WorkNotice& notice);

} // namespace sheen::assets
