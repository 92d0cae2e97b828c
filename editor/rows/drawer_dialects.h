#pragma once

#include "render/assets/material/condition.h"

// Custom inspectors each have their own names for much the same drawers.
namespace sheen::editor {

/// The property with Unity's drawers, and [VectorLabel] and [Note], in place of those that mean the same.
lab::Property withPlainDrawers(lab::Property property);

/// When the property is shown, by its label's options and its [ShowIf] drawers and their kin.
std::optional<assets::Condition> showConditionOf(const lab::Property& property);

/// The group that one of LWGUI's drawers puts it in, perhaps with a keyword after it; else empty.
std::string_view drawerGroupOf(const lab::Property& property);

} // namespace sheen::editor
