#pragma once

#include "editor/widgets/form.h"
#include "render/assets/material/material.h"

namespace sheen::editor {

class Workspace;

struct TextureRowOptions {
    glsl::TextureShape shape = glsl::TextureShape::Flat;
    std::string defaultName; ///< What an empty slot holds.
    bool normalMap = false;  ///< Generators start out making normals, and loose files are read as normal maps.
    bool tiling = false;
    std::function<void(QMenu&)> moreSources; ///< Adds entries to the menu of sources.
};

/// The name of the file or the generator.
QString textureTitle(const assets::TextureSource& source, const std::string& defaultName = {});

/// A texture slot: its thumbnail, its menu of files, ramps and generators, and their settings. Returns the first row.
FormRow* addTextureRows(Form& form, Workspace& workspace, const QString& label,
                        const Accessor<assets::TextureSlot>& slot, const TextureRowOptions& options);

/// For a texture that has no tiling.
FormRow* addTextureRows(Form& form, Workspace& workspace, const QString& label,
                        const Accessor<assets::TextureSource>& source, const TextureRowOptions& options = {});

} // namespace sheen::editor
