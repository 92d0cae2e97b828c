#pragma once

#include "render/compiler/shaderlab/property.h"

#include <QStringList>

#include <optional>

// Custom inspectors keep more than a name in a property's label: options after "--", further names after '|', markup,
// or the key of a translation.
namespace sheen::editor {

/// What to call the property. Never empty.
QString propertyLabel(const lab::Property& property);

/// The names that follow the first '|'.
QStringList furtherLabels(const lab::Property& property);

/// The hidden properties that the label's options attach to this one.
QStringList attachedProperties(const lab::Property& property);

/// "_RimLight2nd" as "Rim Light 2nd".
QString wordsOfName(const QString& name);

} // namespace sheen::editor
