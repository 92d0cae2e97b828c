#pragma once

#include "render/assets/material/sidecar.h"

// ThryEditor, which Poiyomi and others use, keeps a property's options in its label, as in "Name--{key:value}".
namespace sheen::assets {

/// The text of one of the label's options, with any brackets that it has; empty if there is no such option.
std::string_view thryOption(const lab::Property& property, std::string_view key);
/// The items of "[a, b]". Any other text is one item.
std::vector<std::string_view> thryItems(std::string_view list);

/// When the property is shown. None also for a condition that cannot be judged.
std::optional<Condition> thryConditionOf(const lab::Property& property);
/// What its values set.
std::vector<StateRule> thryActionsOf(const lab::Property& property);

} // namespace sheen::assets
