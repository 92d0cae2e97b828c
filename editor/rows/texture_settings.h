#pragma once

#include "editor/widgets/form.h"
#include "render/assets/values/texture_source.h"

namespace sheen::editor {

/// The rows that say what a texture holds and how it is sampled: a generator's parameters, or the ramp editor.
void addTextureSettings(Form& form, const Accessor<assets::TextureSource>& source);

} // namespace sheen::editor
