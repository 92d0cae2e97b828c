#pragma once

#include "render/assets/material/sidecar.h"

// The keywords and render state that a custom inspector keeps in step with a material's values.
namespace sheen::assets {

/// Sets a value as the shader's inspector does: assign(), and then what its sidecar or its ThryEditor actions call for.
void tune(Material& material, const passes::Shader& shader, const lab::Property& property, Value value);
/// Updates what depends on the property that was just set. With a shader, only keywords that it has are turned on.
void followProperty(Material& material, std::string_view property, const Sidecar& rules, const passes::Shader* shader);
/// The keywords that the shader's sidecar derives from the material's values.
passes::Keywords ruledKeywordsOf(const Material& material, const passes::Shader& shader);

/// Whether keywordsOf() can depend on the property's value.
bool decidesKeywords(const lab::Property& property, const passes::Shader& shader);

/// The material with another shader, whose plain material `bare` is. It keeps the values that this has properties for.
Material withShader(const Material& material, const Material& bare, const passes::Shader& shader);

/// The same between two modes of one sidecar. A value that was left at its default takes the new default, as the
/// blending does between an opaque shader and its transparent sibling.
Material withMode(const Material& material, const passes::Shader& last, const passes::Shader& next);

/// Standard's rules hold wherever a value is assigned, since its files rely on them.
bool usesStandardShader(const Material& material);

/// The properties that Standard's _Mode sets.
constexpr std::string_view standardBlendProperties[] = {"_SrcBlend", "_DstBlend", "_ZWrite"};

/// Before a file's values are `given` to the material, does what a _Mode among them calls for, so that whatever else
/// the file says has the last word. A file that gives all of standardBlendProperties has its state spelled out.
void followRenderingMode(Material& material, const Values& given);

} // namespace sheen::assets
