#include "render/assets/texture/image_file.h"

#include "render/assets/byte_reader.h"
#include "render/assets/texture/image_decoders.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QImageWriter>

#include <cstring>
#include <mutex>
#include <new>

namespace sheen::assets {
namespace {

/// Qt fills in what a JPEG or BMP file lacks, and says nothing.
bool endsEarly(std::string_view bytes, const QByteArray& format) {
    if (format == "jpeg")
        return bytes.find("\xFF\xD9", bytes.rfind("\xFF\xDA")) == std::string_view::npos;
    return format == "bmp" && ByteReader(bytes.substr(2), ByteReader::Order::Little).u32() > bytes.size();
}

Result<Image> decodeWithQt(std::string_view bytes, const QByteArray& format) {
    // Our own limit is on the sides.
    static std::once_flag liftQtLimit;
    std::call_once(liftQtLimit, [] { QImageReader::setAllocationLimit(2048); });

    QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QBuffer buffer(&data);
    QImageReader reader(&buffer, format);
    const QSize size = reader.size();
    if (!size.isValid())
        return truncatedImage();
    if (const Result<void> checked = checkImageSize(size.width(), size.height()); !checked)
        return tl::unexpected(checked.error());
    QImage decoded = endsEarly(bytes, format) ? QImage() : reader.read();
    if (decoded.isNull())
        return truncatedImage();

    const bool deep = decoded.depth() >= 64 || decoded.format() == QImage::Format_Grayscale16;
    const bool floating = decoded.pixelFormat().typeInterpretation() == QPixelFormat::FloatingPoint;
    decoded.convertTo(floating ? QImage::Format_RGBA32FPx4 : deep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888);
    if (decoded.isNull())
        throw std::bad_alloc();
    return imageFromTopDown(decoded.constBits(), decoded.width(), decoded.height(),
                            floating ? PixelFormat::Rgba32F
                            : deep   ? PixelFormat::Rgba16
                                     : PixelFormat::Rgba8);
}

Result<Image> decodeByContent(std::string_view bytes) {
    using namespace std::string_view_literals;
    constexpr std::pair<std::string_view, const char*> qtFormats[] = {{"\x89PNG", "png"},  {"\xFF\xD8", "jpeg"},
                                                                      {"II*\0"sv, "tiff"}, {"MM\0*"sv, "tiff"},
                                                                      {"BM", "bmp"},       {"GIF8", "gif"}};
    for (const auto& [signature, format] : qtFormats) {
        if (bytes.starts_with(signature))
            return decodeWithQt(bytes, format);
    }
    if (bytes.starts_with("8BPS"))
        return decodePsd(bytes);
    if (bytes.starts_with("#?"))
        return decodeRadiance(bytes);
    if (bytes.starts_with("v/1\x01"))
        return decodeExr(bytes);
    if (looksLikeTga(bytes))
        return decodeTga(bytes);
    if (bytes.starts_with("version https://git-lfs"))
        return failure({}, phrase("this is a Git LFS pointer, not the file itself; run 'git lfs pull'"));
    return failure({}, phrase("this is not a PNG, JPEG, TGA, TIFF, PSD, BMP, GIF, HDR or EXR image"));
}

bool isOpaque(const Image& image) {
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (image.pixel(x, y).a < 1)
                return false;
        }
    }
    return true;
}

Result<std::string> encodeWithQt(const Image& image, bool png) {
    const QImage::Format stored = image.format == PixelFormat::Rgba8    ? QImage::Format_RGBA8888
                                  : image.format == PixelFormat::Rgba16 ? QImage::Format_RGBA64
                                                                        : QImage::Format_RGBA32FPx4;
    const bool alpha = png && !isOpaque(image);
    QImage::Format written = alpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888;
    if (png && image.format == PixelFormat::Rgba16)
        written = alpha ? QImage::Format_RGBA64 : QImage::Format_RGBX64;
    const QImage view(reinterpret_cast<const uchar*>(image.bytes.data()), image.width, image.height, stored);

    QBuffer buffer;
    QImageWriter writer(&buffer, png ? "png" : "jpeg");
    if (!png)
        writer.setQuality(95);
    if (!writer.write(view.convertToFormat(written).mirrored()))
        return failure({}, phrase("cannot encode the image: {}", writer.errorString().toStdString()), Fault::Machine);
    return buffer.data().toStdString();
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
        return failure({}, phrase("the image has no pixels"));
    if (width > limits::imageSide || height > limits::imageSide)
        return failure(
            {}, phrase("the image is {} by {} pixels, over the limit of {} a side", width, height, limits::imageSide));
    return {};
}

tl::unexpected<Diagnostic> truncatedImage() {
    return failure({}, phrase("the image is truncated or damaged"));
}

Image imageFromTopDown(const void* pixels, int width, int height, PixelFormat format) {
    Image image = Image::blank(width, height, format);
    const std::size_t rowBytes = image.bytes.size() / height;
    for (int y = 0; y < height; ++y)
        std::memcpy(image.bytes.data() + y * rowBytes, static_cast<const char*>(pixels) + (height - 1 - y) * rowBytes,
                    rowBytes);
    return image;
}

Result<Image> decodeImage(std::string_view bytes, const std::string& path) {
    try {
        return locatedAt(decodeByContent(bytes), path);
    } catch (const OutOfBytes&) {
        return locatedAt<Image>(truncatedImage(), path);
    } catch (const std::bad_alloc&) {
        return failure({path}, phrase("there is not enough memory to load the file"), Fault::Machine);
    }
}

Result<Image> readImage(const std::string& path) {
    return readBytes(path).and_then([&](const std::string& bytes) { return decodeImage(bytes, path); });
}

bool canWriteImage(const std::string& path) {
    const std::string extension = extensionOf(path);
    return extension == "png" || extension == "jpg" || extension == "jpeg" || extension == "exr";
}

Result<std::string> encodeImage(const Image& image, const std::string& path) {
    if (!canWriteImage(path))
        return failure({path}, phrase("a picture's name must end in .png, .jpg or .exr"));
    const std::string extension = extensionOf(path);
    return locatedAt(extension == "exr" ? encodeExr(image) : encodeWithQt(image, extension == "png"), path);
}

Result<void> writeImage(const Image& image, const std::string& path) {
    return encodeImage(image, path).and_then([&](const std::string& bytes) { return writeAtomically(path, bytes); });
}

} // namespace sheen::assets
