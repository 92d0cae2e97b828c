#pragma once

#include "render/assets/values/texture.h"

#include <QImage>

namespace sheen::editor {

/// An opaque picture of the texture that fits a square of that side. A cubemap is shown on a mirror ball.
QImage texturePreview(const assets::Texture& texture, int side);

} // namespace sheen::editor
