#pragma once

#include "editor/widgets/entry_list.h"
#include "render/gl/frame.h"
#include "render/scene/scene.h"

namespace sheen::editor {

/// A draw of a frame, with the targets that were bound for it. It points into the frame.
struct BoundDraw {
    const gl::Draw* draw = nullptr;
    const gl::Bind* bind = nullptr;
};

std::vector<BoundDraw> drawsOf(const gl::Frame& frame);

/// As "ForwardAdd · Sphere · Lamp".
QString drawTitle(const gl::Draw& draw, const scene::Scene& scene);

/// A sentence on why the frame needs this draw; empty for those that explain themselves.
QString drawReason(const gl::Draw& draw, const scene::Scene& scene);

/// As "2 ForwardBase + 4 ForwardAdd".
QString drawTally(const std::vector<BoundDraw>& draws);

/// The pass, keywords, state, textures and uniform values, under headings.
std::vector<ListEntry> drawDetails(const BoundDraw& bound, const gl::Frame& frame, const scene::Scene& scene);

} // namespace sheen::editor
