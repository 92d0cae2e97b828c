#pragma once

#include "render/assets/base/formats.h"
#include "render/assets/mesh/model_settings.h"
#include "render/assets/mesh/source_model.h"

namespace sheen::assets {

/// The model as Unity's importer leaves it: mirrored, in metres, with normals, tangents and names that tell things
/// apart. `name` is given to the root.
Model inUnitySpace(SourceModel source, const std::string& name, Format format, const ModelImportSettings& settings);

} // namespace sheen::assets
