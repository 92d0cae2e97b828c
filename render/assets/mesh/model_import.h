#pragma once

#include "render/assets/mesh/source_model.h"

#include <tl/expected.hpp>

namespace sheen::assets {

/// Reads in this process, which a damaged file can end. readModel() is the safe way.
tl::expected<Model, ModelFault> importModel(const std::string& path, const WorkNotice& notice);

} // namespace sheen::assets
