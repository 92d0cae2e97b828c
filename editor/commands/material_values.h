#pragma once

#include "editor/commands/material_access.h"

// Commands that move values: through the clipboard, and between a scene and a material's file.
namespace sheen::editor {

void copyValue(const MaterialAccess& access, const lab::Property& property);
/// What the clipboard holds, if that suits the property: numbers, a colour such as #FF8000, or a texture.
std::optional<assets::Value> pastedValue(const MaterialAccess& access, const lab::Property& property);

void copyValues(const MaterialAccess& access);
bool canPasteValues();
/// Takes the values that the material's shader has properties for, and tells how many those were.
void pasteValues(const MaterialAccess& access);

// With no property, each acts on all of the material's overrides.
/// Hands the scene's value to the material's file, which gets it with the next save.
void applyOverride(const MaterialAccess& access, const lab::Property* property);
/// Goes back to the file's value.
void revertOverride(const MaterialAccess& access, const lab::Property* property);

} // namespace sheen::editor
