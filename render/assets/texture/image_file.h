#pragma once

#include "render/assets/values/image.h"
#include "render/compiler/source/diagnostic.h"

#include <string>
#include <string_view>

namespace sheen::assets {

/// The choices that a file leaves to its reader.
struct DecodeOptions {
    bool appliesPngGamma = false; ///< Converts from the gamma that the file states to 2.2.
    bool removesPsdMatte = true;  ///< Takes out the white that Photoshop blends into transparent pixels.
    bool turnsUpright = false;    ///< Follows the EXIF orientation of a JPEG, TIFF or PNG file.

    bool operator==(const DecodeOptions&) const = default;
};

/// PNG, JPEG, TGA, TIFF, PSD, BMP, GIF, HDR or EXR, at the depth that the file has.
Result<Image> readImage(const std::string& path, const DecodeOptions& options = {});

/// `path` serves only to locate errors.
Result<Image> decodeImage(std::string_view bytes, const std::string& path, const DecodeOptions& options = {});

/// Whether the path ends in .png, .jpg, .jpeg or .exr.
bool canWriteImage(const std::string& path);

/// The bytes of a file in the format that the path's extension names. No colour is converted: float pixels are
/// clamped for PNG and JPEG, and integer ones scaled to 0..1 for EXR. An opaque PNG has no alpha channel.
Result<std::string> encodeImage(const Image& image, const std::string& path);

Result<void> writeImage(const Image& image, const std::string& path);

} // namespace sheen::assets
