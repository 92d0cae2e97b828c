#include "render/assets/texture/image_decoders.h"
#include "render/assets/texture/image_edits.h"
#include "render/assets/values/pixel_rows.h"

#include <glm/gtc/packing.hpp>
#include <glm/vec3.hpp>

#include <tiffio.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <limits>
#include <memory>
#include <optional>

// libtiff's own RGBA interface gives 8 bits, with the colours multiplied by alpha. That ruins textures which keep gloss
// or height there, so it serves only for files whose samples are not read here.
namespace sheen::assets {
namespace {

/// A TIFF file in memory, which keeps the library's first complaint.
class TiffFile {
public:
    explicit TiffFile(std::string_view bytes) : m_bytes(bytes) {
        const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keepError, this);
        TIFFOpenOptionsSetWarningHandlerExtR(
            options.get(), [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
        m_tiff = TIFFClientOpenExt(
            "TIFF", "rm", this, read, [](thandle_t, void*, tmsize_t) { return tmsize_t{0}; }, seek,
            [](thandle_t) { return 0; }, [](thandle_t file) -> toff_t { return of(file).m_bytes.size(); }, nullptr,
            nullptr, options.get());
    }
    ~TiffFile() {
        if (m_tiff)
            TIFFClose(m_tiff);
    }
    TiffFile(const TiffFile&) = delete;
    TiffFile& operator=(const TiffFile&) = delete;

    TIFF* get() const { return m_tiff; }

    template <class Value>
    Value field(std::uint32_t tag, Value fallback) const {
        TIFFGetField(m_tiff, tag, &fallback);
        return fallback;
    }

    tl::unexpected<Diagnostic> fault() const {
        return m_ranOut || m_error.empty()
                   ? truncatedImage()
                   : failure(code::damagedFile, {}, phrase("cannot read the image: {}", m_error));
    }

private:
    static TiffFile& of(thandle_t handle) { return *static_cast<TiffFile*>(handle); }

    static tmsize_t read(thandle_t handle, void* out, tmsize_t size) {
        TiffFile& file = of(handle);
        const std::size_t start = std::min<toff_t>(file.m_position, file.m_bytes.size());
        const auto copied = static_cast<tmsize_t>(file.m_bytes.copy(static_cast<char*>(out), size, start));
        file.m_position += copied;
        file.m_ranOut = file.m_ranOut || copied < size;
        return copied;
    }

    static toff_t seek(thandle_t handle, toff_t offset, int from) {
        TiffFile& file = of(handle);
        file.m_position = offset + (from == SEEK_CUR ? file.m_position : from == SEEK_END ? file.m_bytes.size() : 0);
        return file.m_position;
    }

    [[gnu::format(printf, 4, 0)]] static int keepError(TIFF*, void* handle, const char*, const char* format,
                                                       va_list arguments) {
        char text[256];
        std::vsnprintf(text, sizeof text, format, arguments);
        if (of(handle).m_error.empty())
            of(handle).m_error = text;
        return 1;
    }

    std::string_view m_bytes;
    toff_t m_position = 0;
    bool m_ranOut = false;
    std::string m_error;
    TIFF* m_tiff = nullptr;
};

/// What the samples of a pixel are.
struct TiffSamples {
    int photometric = PHOTOMETRIC_RGB;
    int count = 1;
    int colors = 1;
    int bits = 8;
    bool isFloat = false;
    bool inPlanes = false;
    std::optional<int> alpha;
    bool isPremultiplied = false;
    std::vector<glm::vec3> palette;

    PixelFormat pixelFormat() const {
        return isFloat ? PixelFormat::Rgba32F : bits > 8 ? PixelFormat::Rgba16 : PixelFormat::Rgba8;
    }
};

void findTiffAlpha(const TiffFile& file, TiffSamples& samples) {
    std::uint16_t extras = 0;
    const std::uint16_t* kinds = nullptr;
    TIFFGetField(file.get(), TIFFTAG_EXTRASAMPLES, &extras, &kinds);
    for (int extra = 0; extra < extras && !samples.alpha; ++extra) {
        if (kinds[extra] != EXTRASAMPLE_UNSPECIFIED) {
            samples.alpha = samples.count - extras + extra;
            samples.isPremultiplied = kinds[extra] == EXTRASAMPLE_ASSOCALPHA;
        }
    }
    // Photoshop leaves its alpha channels unspecified.
    if (!samples.alpha && samples.count > samples.colors)
        samples.alpha = samples.colors;
}

/// Nothing for what is left to the library's RGBA interface, such as YCbCr.
std::optional<TiffSamples> describeTiffSamples(const TiffFile& file) {
    const int format = file.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT);
    TiffSamples samples{.count = file.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL, 1),
                        .bits = file.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE, 1),
                        .isFloat = format == SAMPLEFORMAT_IEEEFP,
                        .inPlanes = file.field<std::uint16_t>(TIFFTAG_PLANARCONFIG, 0) == PLANARCONFIG_SEPARATE};
    samples.photometric =
        file.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC, samples.count >= 3 ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK);
    samples.colors = samples.photometric == PHOTOMETRIC_RGB ? 3 : samples.photometric == PHOTOMETRIC_SEPARATED ? 4 : 1;
    const bool knowsColors = samples.photometric <= PHOTOMETRIC_PALETTE || samples.photometric == PHOTOMETRIC_SEPARATED;
    const bool knowsDepth = samples.isFloat ? samples.bits == 16 || samples.bits == 32 || samples.bits == 64
                                            : format != SAMPLEFORMAT_INT && (samples.bits <= 16 || samples.bits == 32);
    if (!knowsColors || !knowsDepth || samples.count < samples.colors)
        return std::nullopt;
    if (samples.photometric == PHOTOMETRIC_PALETTE) {
        const std::uint16_t* red = nullptr;
        const std::uint16_t* green = nullptr;
        const std::uint16_t* blue = nullptr;
        if (samples.isFloat || samples.bits > 16 || !TIFFGetField(file.get(), TIFFTAG_COLORMAP, &red, &green, &blue))
            return std::nullopt;
        for (int entry = 0; entry < 1 << samples.bits; ++entry)
            samples.palette.push_back(glm::vec3(red[entry], green[entry], blue[entry]) / 65535.0f);
    }
    findTiffAlpha(file, samples);
    return samples;
}

template <class Stored, class Convert>
void convertTiffSamples(const std::uint8_t* bytes, std::vector<float>& values, Convert convert) {
    for (float& value : values) {
        Stored stored;
        std::memcpy(&stored, bytes, sizeof stored);
        bytes += sizeof stored;
        value = convert(stored);
    }
}

/// Integers come out from 0 to 1. The library has put whole bytes into this machine's order.
void unpackTiffRow(const std::uint8_t* bytes, const TiffSamples& samples, std::vector<float>& values) {
    const auto most = static_cast<float>((std::uint64_t{1} << std::min(samples.bits, 32)) - 1);
    const auto share = [most](auto stored) { return static_cast<float>(stored) / most; };
    const auto itself = [](auto stored) { return static_cast<float>(stored); };
    if (samples.isFloat && samples.bits == 16) {
        convertTiffSamples<std::uint16_t>(bytes, values, glm::unpackHalf1x16);
    } else if (samples.isFloat && samples.bits == 32) {
        convertTiffSamples<float>(bytes, values, itself);
    } else if (samples.isFloat) {
        convertTiffSamples<double>(bytes, values, itself);
    } else if (samples.bits == 8) {
        convertTiffSamples<std::uint8_t>(bytes, values, share);
    } else if (samples.bits == 16) {
        convertTiffSamples<std::uint16_t>(bytes, values, share);
    } else if (samples.bits == 32) {
        convertTiffSamples<std::uint32_t>(bytes, values, share);
    } else {
        std::size_t bit = 0;
        for (float& value : values) {
            int stored = 0;
            for (const std::size_t end = bit + samples.bits; bit < end; ++bit)
                stored = stored << 1 | (bytes[bit / 8] >> (7 - bit % 8) & 1);
            value = share(stored);
        }
    }
}

/// `sample(n)` gives the pixel's sample n.
template <class Sample>
glm::vec4 colorOfTiffPixel(const TiffSamples& samples, Sample sample) {
    const float alpha = samples.alpha ? sample(*samples.alpha) : 1;
    const float scale = samples.isPremultiplied && alpha > 0 ? 1 / alpha : 1;
    switch (samples.photometric) {
    case PHOTOMETRIC_RGB: return {glm::vec3(sample(0), sample(1), sample(2)) * scale, alpha};
    case PHOTOMETRIC_MINISBLACK: return {glm::vec3(sample(0) * scale), alpha};
    case PHOTOMETRIC_MINISWHITE: return {glm::vec3(1 - sample(0) * scale), alpha};
    case PHOTOMETRIC_PALETTE:
        return {samples.palette[std::lround(sample(0) * static_cast<float>(samples.palette.size() - 1))], alpha};
    default: return {(1.0f - glm::vec3(sample(0), sample(1), sample(2)) * scale) * (1 - sample(3) * scale), alpha};
    }
}

/// The decoded strips or tiles that cover one rectangle: one for each plane.
struct TiffBlock {
    glm::ivec2 corner{0}; ///< From the top left.
    glm::ivec2 size{0};   ///< The part that lies within the picture.
    std::size_t rowBytes = 0;
    std::vector<std::vector<std::uint8_t>> planes;
};

void copyTiffBlock(const TiffBlock& block, const TiffSamples& samples, Image& image) {
    const std::size_t width = block.size.x;
    const std::size_t pixelBytes = image.bytes.size() / image.width / image.height;
    const auto targetRow = [&](int y) {
        const std::size_t row = image.height - 1 - block.corner.y - y;
        return &image.bytes[(row * image.width + block.corner.x) * pixelBytes];
    };
    // The commonest kind needs no arithmetic.
    if (samples.photometric == PHOTOMETRIC_RGB && samples.bits == 8 && !samples.inPlanes && !samples.isPremultiplied) {
        for (int y = 0; y < block.size.y; ++y) {
            const std::uint8_t* source = &block.planes.front()[y * block.rowBytes];
            std::byte* target = targetRow(y);
            for (std::size_t x = 0; x < width; ++x) {
                std::memcpy(target + 4 * x, source + x * samples.count, 3);
                target[4 * x + 3] =
                    samples.alpha ? std::byte{source[x * samples.count + *samples.alpha]} : std::byte{255};
            }
        }
        return;
    }
    forEachRow(block.size.y, std::int64_t{block.size.x} * block.size.y, [&](int y) {
        std::vector values(block.planes.size(), std::vector<float>(samples.inPlanes ? width : width * samples.count));
        for (std::size_t plane = 0; plane < values.size(); ++plane)
            unpackTiffRow(&block.planes[plane][y * block.rowBytes], samples, values[plane]);
        std::vector<glm::vec4> colors(width);
        for (std::size_t x = 0; x < width; ++x) {
            colors[x] = colorOfTiffPixel(samples, [&](int sample) {
                return samples.inPlanes ? values[sample][x] : values.front()[x * samples.count + sample];
            });
        }
        Image row = Image::blank(block.size.x, 1, image.format);
        storeRow(row, 0, colors);
        std::ranges::copy(row.bytes, targetRow(y));
    });
}

bool readTiffSamples(const TiffFile& file, const TiffSamples& samples, Image& image) {
    TIFF* const tiff = file.get();
    const bool isTiled = TIFFIsTiled(tiff) != 0;
    const std::uint32_t width = image.width;
    const std::uint32_t height = image.height;
    const std::uint32_t stepX = isTiled ? file.field(TIFFTAG_TILEWIDTH, 0u) : width;
    const std::uint32_t stepY =
        std::min(file.field(isTiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, height), height);
    const std::size_t planes = samples.inPlanes ? std::max(samples.colors, samples.alpha.value_or(0) + 1) : 1;
    TiffBlock block{.rowBytes = static_cast<std::size_t>(isTiled ? TIFFTileRowSize(tiff) : TIFFScanlineSize(tiff))};
    constexpr std::uint64_t mostBlockBytes = std::uint64_t{4} << 30;
    if (stepX == 0 || stepY == 0 || block.rowBytes == 0 || block.rowBytes > mostBlockBytes / stepY / planes)
        return false;
    block.planes.resize(planes);
    for (std::uint32_t y = 0; y < height; y += stepY) {
        for (std::uint32_t x = 0; x < width; x += stepX) {
            block.corner = glm::ivec2(x, y);
            block.size = glm::ivec2(std::min(stepX, width - x), std::min(stepY, height - y));
            const auto bytes = static_cast<tmsize_t>(block.rowBytes * (isTiled ? stepY : block.size.y));
            for (std::size_t plane = 0; plane < planes; ++plane) {
                block.planes[plane].resize(bytes);
                void* const out = block.planes[plane].data();
                const auto sample = static_cast<std::uint16_t>(plane);
                const tmsize_t read =
                    isTiled ? TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, x, y, 0, sample), out, bytes)
                            : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, y, sample), out, bytes);
                if (read < bytes)
                    return false;
            }
            copyTiffBlock(block, samples, image);
        }
    }
    return true;
}

bool readTiffAsRgba(const TiffFile& file, int orientation, Image& image) {
    std::vector<std::uint32_t> packed(static_cast<std::size_t>(image.width) * image.height);
    // Asking for the file's own orientation leaves the rows as they are stored.
    if (!TIFFReadRGBAImageOriented(file.get(), image.width, image.height, packed.data(), orientation, 1))
        return false;
    auto* out = reinterpret_cast<std::uint8_t*>(image.bytes.data());
    for (const std::uint32_t pixel : packed) {
        for (int channel = 0; channel < 4; ++channel)
            out[channel] = static_cast<std::uint8_t>(pixel >> 8 * channel);
        out += 4;
    }
    flipRows(image);
    return true;
}

} // namespace

Result<Image> decodeTiff(std::string_view bytes, const DecodeOptions& options) {
    const TiffFile file(bytes);
    if (!file.get())
        return file.fault();
    const std::uint32_t width = file.field(TIFFTAG_IMAGEWIDTH, 0u);
    const std::uint32_t height = file.field(TIFFTAG_IMAGELENGTH, 0u);
    if (const Result<void> size = checkImageSize(width, height); !size)
        return tl::unexpected(size.error());
    const int orientation = file.field<std::uint16_t>(TIFFTAG_ORIENTATION, ORIENTATION_TOPLEFT);
    const std::optional<TiffSamples> samples = describeTiffSamples(file);
    Image image = Image::blank(static_cast<int>(width), static_cast<int>(height),
                               samples ? samples->pixelFormat() : PixelFormat::Rgba8);
    const bool wasRead = samples ? readTiffSamples(file, *samples, image) : readTiffAsRgba(file, orientation, image);
    if (!wasRead)
        return file.fault();
    if (options.turnsUpright)
        turnUpright(image, orientation);
    return image;
}

} // namespace sheen::assets
