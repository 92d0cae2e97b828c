#pragma once

#include "render/assets/mesh/mesh_geometry.h"

#include <optional>
#include <string>

namespace sheen::assets {

/// What a model's .meta file says about its look.
struct ModelImportSettings {
    enum class Source { Import, Calculate, None };

    struct ClipRange {
        std::string name;
        std::string take;
        float firstFrame = 0;
        float lastFrame = 0;
    };

    float scale = 1;
    std::optional<bool> convertsUnits; ///< Unity 4 did not say: for an FBX file its scale was the whole factor.
    bool bakesAxisConversion = false;
    bool swapsUvs = false;
    Source normals = Source::Import;
    NormalWeight normalWeight = NormalWeight::AreaAndAngle;
    float smoothingAngle = 60; ///< Degrees.
    bool prefersSmoothingGroups = false;
    Source tangents = Source::Import;
    TangentSeams tangentSeams = TangentSeams::Split;
    bool preservesHierarchy = false; ///< A file's only top node stays below a root, instead of becoming it.
    bool importsBlendShapes = true;
    bool importsVisibility = true;
    std::vector<ClipRange> clips; ///< None makes each take a clip.
};

/// `model` is the model's own path.
ModelImportSettings readModelImportSettings(const std::string& model);

} // namespace sheen::assets
