#pragma once

#include "render/pipeline/world/world.h"

namespace sheen::pipeline {

constexpr int reflectionSize = 128;

/// A cube whose mip levels are `source` as ever rougher surfaces reflect it. It is kept under `name`.
gl::TargetId prefilter(World& world, const assets::TexturePtr& source, const std::string& name);

} // namespace sheen::pipeline
