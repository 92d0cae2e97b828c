#pragma once

#include "render/pipeline/frame/viewpoint.h"
#include "render/pipeline/interface/pipeline.h"

namespace sheen::pipeline {

/// What every draw of a frame can read.
gl::UniformsPtr globalUniforms(const Pipeline& pipeline, const scene::Scene& scene, float time, float deltaTime);

/// What describes the camera, also while it draws shadow maps and effects with other matrices.
gl::UniformsPtr cameraUniforms(const Viewpoint& viewpoint, glm::ivec2 size);

} // namespace sheen::pipeline
