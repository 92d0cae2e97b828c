#include "render/assets/base/byte_reader.h"
#include "render/assets/texture/image_decoders.h"
#include "render/assets/texture/image_edits.h"
#include "render/assets/values/pixel_rows.h"

#include <glm/exponential.hpp>
#include <glm/vec3.hpp>

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QImageWriter>

#include <algorithm>
#include <mutex>
#include <new>

namespace sheen::assets {
namespace {

/// Throws if the picture has no end. What follows it, such as a phone's video or second picture, is not looked at.
void passJpegPicture(ByteReader reader) {
    constexpr int endMarker = 0xD9;
    constexpr int firstRestartMarker = 0xD0;
    for (int marker = 0; marker != endMarker;) {
        reader.until('\xFF');
        marker = reader.u8();
        while (marker == 0xFF)
            marker = reader.u8();
        const bool hasLength = marker > 1 && (marker < firstRestartMarker || marker > endMarker);
        if (hasLength)
            reader.take(std::max(reader.u16() - 2, 0));
    }
}

/// Qt fills in what a JPEG or BMP file lacks, and says nothing. Throws OutOfBytes.
void checkNotTruncated(std::string_view bytes, std::string_view format) {
    if (format == "jpeg")
        passJpegPicture(ByteReader(bytes, ByteReader::Order::Big));
    else if (format == "bmp" && ByteReader(bytes.substr(2), ByteReader::Order::Little).u32() > bytes.size())
        throw OutOfBytes();
}

/// The contents of the first chunk of that type, or nothing.
std::string_view pngChunk(std::string_view bytes, std::string_view type) {
    ByteReader reader(bytes, ByteReader::Order::Big);
    reader.take(8);
    while (reader.remaining() >= 12) {
        const std::uint64_t size = reader.u32();
        const std::string_view name = reader.take(4);
        if (name == "IEND" || size + 4 > reader.remaining())
            break;
        const std::string_view contents = reader.take(size + 4).substr(0, size);
        if (name == type)
            return contents;
    }
    return {};
}

void applyPngGamma(Image& image, std::string_view bytes) {
    const std::string_view chunk = pngChunk(bytes, "gAMA");
    if (chunk.size() != 4 || !pngChunk(bytes, "sRGB").empty())
        return;
    // As in libpng, a difference of under 5% is none.
    const float product = 2.2f * static_cast<float>(ByteReader(chunk, ByteReader::Order::Big).u32()) / 100'000;
    if (product == 0 || std::abs(product - 1) < 0.05f)
        return;
    const glm::vec3 power(1 / product);
    changePixels(image, [&](glm::vec4 color) { return glm::vec4(glm::pow(glm::vec3(color), power), color.a); });
}

/// Qt reads it from JPEG files only. EXIF data is a TIFF directory; where it is damaged, the picture stays as it is.
int orientationInExif(std::string_view exif) {
    constexpr int orientationTag = 274;
    const auto order = exif.starts_with("II") ? ByteReader::Order::Little : ByteReader::Order::Big;
    try {
        ByteReader header(exif, order);
        header.take(4);
        ByteReader directory(exif, order);
        directory.take(header.u32());
        for (int left = directory.u16(); left > 0; --left) {
            ByteReader entry(directory.take(12), order);
            const int tag = entry.u16();
            entry.take(6);
            if (tag == orientationTag)
                return entry.u16();
        }
        return 1;
    } catch (const OutOfBytes&) {
        return 1;
    }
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

} // namespace

Result<Image> decodeWithQt(std::string_view bytes, std::string_view format, const DecodeOptions& options) {
    // Our own limit is on the sides.
    static std::once_flag liftQtLimit;
    std::call_once(liftQtLimit, [] { QImageReader::setAllocationLimit(2048); });

    QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QBuffer buffer(&data);
    QImageReader reader(&buffer, QByteArray(format.data(), std::ssize(format)));
    reader.setAutoTransform(options.turnsUpright);
    const QSize size = reader.size();
    if (!size.isValid())
        return truncatedImage();
    if (const Result<void> checked = checkImageSize(size.width(), size.height()); !checked)
        return tl::unexpected(checked.error());
    checkNotTruncated(bytes, format);
    QImage decoded = reader.read();
    if (decoded.isNull())
        return truncatedImage();

    const bool deep = decoded.depth() >= 64 || decoded.format() == QImage::Format_Grayscale16;
    decoded.convertTo(deep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888);
    if (decoded.isNull())
        throw std::bad_alloc();
    Image image = imageFromTopDown(decoded.constBits(), decoded.width(), decoded.height(),
                                   deep ? PixelFormat::Rgba16 : PixelFormat::Rgba8);
    if (format == "png" && options.appliesPngGamma)
        applyPngGamma(image, bytes);
    if (format == "png" && options.turnsUpright)
        turnUpright(image, orientationInExif(pngChunk(bytes, "eXIf")));
    return image;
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
        return failure(code::unwritableFile, {},
                       phrase("cannot encode the image: {}", writer.errorString().toStdString()), Fault::Machine);
    return buffer.data().toStdString();
}

} // namespace sheen::assets
