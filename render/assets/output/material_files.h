#pragma once

#include "render/assets/asset_store.h"

namespace sheen::assets {

struct IncludeMention {
    std::size_t offset;
    std::string name;
};

/// Those in inactive #if branches count too, since another variant or platform may need them. Last first.
std::vector<IncludeMention> includeMentions(const std::string& bytes);

/// Empty if the shader has no code of its own.
cg::IncludeResolver includeResolverOf(const passes::Shader& shader);

/// The user's shaders that its UsePass and Fallback name, and those that they need.
std::vector<passes::ShaderPtr> shadersNeededBy(const passes::Shader& shader, passes::ShaderLibrary& shaders);

/// The files that the materials are made of: their own and their parents', shaders, includes and textures.
std::vector<std::string> filesUsedBy(const std::vector<const Material*>& materials, AssetStore& store);

std::vector<std::string> filesUsedBy(const Values& values);

} // namespace sheen::assets
