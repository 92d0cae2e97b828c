#pragma once

#include "render/assets/unity/mat_record.h"
#include "render/assets/unity/project.h"
#include "render/assets/values/texture_source.h"

namespace sheen::assets {

/// The texture that a reference in the file `from` stands for; none gives an empty source. An error names `property`,
/// and has no location.
Result<TextureSource> resolveTexture(const AssetReference& reference, const std::string& property,
                                     const std::string& from, GuidIndex& guids);

/// The fileID of the texture that Unity imports from a picture.
std::int64_t textureFileIdOf(glsl::TextureShape shape);

/// The reference to one of Unity's own textures, if the source is its stand-in with no setting changed.
std::optional<AssetReference> builtinTextureReference(const TextureSource& source);

} // namespace sheen::assets
