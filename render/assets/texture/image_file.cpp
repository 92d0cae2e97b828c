#include "render/assets/texture/image_file.h"

#include "render/assets/base/byte_reader.h"
#include "render/assets/base/formats.h"
#include "render/assets/base/version_control.h"
#include "render/assets/texture/image_decoders.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"

#include <cstring>
#include <new>

namespace sheen::assets {
namespace {

Result<Image> decodeByContent(std::string_view bytes, const DecodeOptions& options) {
    using namespace std::string_view_literals;
    constexpr std::pair<std::string_view, std::string_view> qtFormats[] = {
        {"\x89PNG", "png"}, {"\xFF\xD8", "jpeg"}, {"BM", "bmp"}, {"GIF8", "gif"}};
    for (const auto& [signature, format] : qtFormats) {
        if (bytes.starts_with(signature))
            return decodeWithQt(bytes, format, options);
    }
    for (const std::string_view signature : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}) {
        if (bytes.starts_with(signature))
            return decodeTiff(bytes, options);
    }
    if (bytes.starts_with("8BPS"))
        return decodePsd(bytes, options);
    if (bytes.starts_with("#?"))
        return decodeRadiance(bytes);
    if (bytes.starts_with("v/1\x01"))
        return decodeExr(bytes);
    if (looksLikeTga(bytes))
        return decodeTga(bytes);
    if (isLfsPointer(bytes))
        return lfsPointerFailure({});
    return failure(code::wrongFileType, {},
                   phrase("this is not a PNG, JPEG, TGA, TIFF, PSD, BMP, GIF, HDR or EXR image"));
}

template <class T>
Result<T> locatedAt(Result<T> result, const std::string& path) {
    if (!result)
        result.error().location = {path};
    return result;
}

} // namespace

Result<void> checkImageSize(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1)
        return failure(code::emptyAsset, {}, phrase("the image has no pixels"));
    if (width > limits::imageSide || height > limits::imageSide)
        return failure(
            code::overLimit, {},
            phrase("the image is {} by {} pixels, over the limit of {} a side", width, height, limits::imageSide));
    return {};
}

tl::unexpected<Diagnostic> truncatedImage() {
    return failure(code::damagedFile, {}, phrase("the image is truncated or damaged"));
}

Image imageFromTopDown(const void* pixels, int width, int height, PixelFormat format) {
    Image image = Image::blank(width, height, format);
    const std::size_t rowBytes = image.bytes.size() / height;
    for (int y = 0; y < height; ++y)
        std::memcpy(image.bytes.data() + y * rowBytes, static_cast<const char*>(pixels) + (height - 1 - y) * rowBytes,
                    rowBytes);
    return image;
}

Result<Image> decodeImage(std::string_view bytes, const std::string& path, const DecodeOptions& options) {
    try {
        return locatedAt(decodeByContent(bytes, options), path);
    } catch (const OutOfBytes&) {
        return locatedAt<Image>(truncatedImage(), path);
    } catch (const std::bad_alloc&) {
        return failure(code::outOfMemory, {path}, phrase("there is not enough memory to load the file"),
                       Fault::Machine);
    }
}

Result<Image> readImage(const std::string& path, const DecodeOptions& options) {
    return readBytes(path).and_then([&](const std::string& bytes) { return decodeImage(bytes, path, options); });
}

bool canWriteImage(const std::string& path) {
    const Format format = formatOf(path);
    return format == Format::Png || format == Format::Jpeg || format == Format::Exr;
}

Result<std::string> encodeImage(const Image& image, const std::string& path) {
    if (!canWriteImage(path))
        return failure(code::wrongFileType, {path}, phrase("a picture's name must end in .png, .jpg or .exr"));
    const Format format = formatOf(path);
    return locatedAt(format == Format::Exr ? encodeExr(image) : encodeWithQt(image, format == Format::Png), path);
}

Result<void> writeImage(const Image& image, const std::string& path) {
    return encodeImage(image, path).and_then([&](const std::string& bytes) { return writeAtomically(path, bytes); });
}

} // namespace sheen::assets
