#pragma once

#include "render/gl/frame.h"
#include "render/scene/scene.h"

#include <QString>

// What the interface calls the stages and targets of a frame, whose own names are those of the trace and the shaders.
namespace sheen::editor {

QString stageTitle(const std::string& stage);
QString targetTitle(const std::string& name, const scene::Scene& scene);

/// The names of the targets worth looking at. The camera's depth and normals are there even if no shader reads them.
std::vector<std::string> viewableTargets(const gl::Frame& frame);

} // namespace sheen::editor
