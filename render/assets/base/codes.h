#pragma once

#include "render/compiler/source/codes.h"

// What reading and writing materials, textures, models and Unity's files can find.
namespace sheen::code {

inline constexpr Code wrongFileType{"wrong-file-type"};
inline constexpr Code lfsPointer{"lfs-pointer"};
inline constexpr Code mergeConflict{"merge-conflict"};
inline constexpr Code damagedFile{"damaged-file"};
inline constexpr Code unsupportedFormat{"unsupported-format"}; ///< The file is sound, but of a kind that is not read.
inline constexpr Code newerFormat{"newer-format"};
inline constexpr Code emptyAsset{"empty-asset"}; ///< The file lacks the material, pixels or triangles asked of it.
inline constexpr Code invalidJson{"invalid-json"};
inline constexpr Code invalidYaml{"invalid-yaml"};
inline constexpr Code invalidField{"invalid-field"};
inline constexpr Code unknownKey{"unknown-key"};
inline constexpr Code unknownBuiltinAsset{"unknown-builtin-asset"}; ///< A preset, mesh or generator.
inline constexpr Code missingAsset{"missing-asset"};                ///< A reference leads nowhere.
inline constexpr Code unavailableAsset{"unavailable-asset"};        ///< It leads to what only Unity has or can draw.
inline constexpr Code materialCycle{"material-cycle"};
inline constexpr Code prefabCycle{"prefab-cycle"};
inline constexpr Code bakedBySheen{"baked-by-sheen"};
inline constexpr Code notShown{"not-shown"}; ///< A part of a Unity scene, such as a script or a particle system.
inline constexpr Code invalidTextureSource{"invalid-texture-source"};

inline constexpr Code outputConflict{"output-conflict"}; ///< It would replace an input or another output.
inline constexpr Code unpatchableFile{"unpatchable-file"};
inline constexpr Code fileKept{"file-kept"};
inline constexpr Code unsafePath{"unsafe-path"};
inline constexpr Code notExported{"not-exported"};
inline constexpr Code noFfmpeg{"no-ffmpeg"};
inline constexpr Code ffmpegFailed{"ffmpeg-failed"};

} // namespace sheen::code
