#pragma once

#include "render/assets/mesh/model.h"

#include <functional>

// What the readers of the model formats have in common.
namespace sheen::assets {

/// Not yet a message, since the process that imports does not know the user's language. The readers throw it.
struct ModelFault {
    enum class Kind { Unreadable, Damaged, OldFbx, LfsPointer, NoTriangles, TooManyTriangles, OutOfMemory };

    Kind kind = Kind::Unreadable;
    std::string detail;
};

/// Told of each further stretch of work before it begins, by the number of bytes that go into it.
using WorkNotice = std::function<void(std::int64_t bytes)>;

/// A model in its file's own right-handed space, under a root that the file does not have.
struct SourceModel {
    Model model;       ///< A normal that the file does not give is zero.
    glm::mat3 axes{1}; ///< Turns the file's right, up and front into X, Y and Z.
    float metresPerUnit = 1;
    float framesPerSecond = 30;
    bool facesMinusZ = false;        ///< As VRM had it before 1.0.
    bool hasSmoothingGroups = false; ///< The hard edges in the normals are those of such groups.
    std::shared_ptr<void> remains;   ///< What the reader no longer needs, and is slow to free.
};

} // namespace sheen::assets
