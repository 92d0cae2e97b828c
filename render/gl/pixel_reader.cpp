#include "render/gl/pixel_reader.h"
#include "render/assets/values/parallel_rows.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace sheen::gl {
namespace {

/// Enough for a 4K viewport. A poster is read once, and is not worth holding twice.
constexpr std::size_t mostBufferedBytes = 64 << 20;

void readAsStored(glm::ivec2 size, assets::PixelFormat format, void* destination) {
    glDisable(GL_FRAMEBUFFER_SRGB);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, format == assets::PixelFormat::Rgba8 ? GL_UNSIGNED_BYTE : GL_FLOAT,
                 destination);
    glEnable(GL_FRAMEBUFFER_SRGB);
}

void makeOpaque(std::span<std::byte> pixels, assets::PixelFormat format) {
    if (format == assets::PixelFormat::Rgba8) {
        // In blocks of a fixed size, which compilers turn into vector instructions.
        constexpr std::size_t blockBytes = 64;
        static constexpr std::array<std::byte, blockBytes> alphas = [] {
            std::array<std::byte, blockBytes> bytes{};
            for (std::size_t alpha = 3; alpha < blockBytes; alpha += 4)
                bytes[alpha] = std::byte{255};
            return bytes;
        }();
        for (; pixels.size() >= blockBytes; pixels = pixels.subspan(blockBytes)) {
            for (std::size_t index = 0; index < blockBytes; ++index)
                pixels[index] |= alphas[index];
        }
        for (std::size_t index = 0; index < pixels.size(); ++index)
            pixels[index] |= alphas[index];
        return;
    }
    const float one = 1;
    for (std::size_t alpha = 3 * sizeof one; alpha < pixels.size(); alpha += 4 * sizeof one)
        std::memcpy(&pixels[alpha], &one, sizeof one);
}

/// Waits for the bound pixel buffer and copies it: piece by piece, so that each is still in the cache when its alpha
/// is set, and on several cores, since one cannot fill the memory bus.
bool copyBuffer(assets::Image& image, Alpha alpha) {
    constexpr std::size_t pieceBytes = 16 << 10;
    // Copying so many bytes is about as much work as filtering one pixel.
    constexpr std::size_t bytesPerPixelOfWork = 64;
    const std::size_t bytes = image.bytes.size();
    const auto* mapped = static_cast<const std::byte*>(
        glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, static_cast<GLsizeiptr>(bytes), GL_MAP_READ_BIT));
    if (!mapped)
        return false;
    const auto pieces = static_cast<int>((bytes + pieceBytes - 1) / pieceBytes);
    assets::forEachRow(pieces, static_cast<std::int64_t>(bytes / bytesPerPixelOfWork), [&](int index) {
        const std::size_t at = index * pieceBytes;
        const auto piece = std::span(image.bytes).subspan(at, std::min(pieceBytes, bytes - at));
        std::memcpy(piece.data(), mapped + at, piece.size());
        if (alpha == Alpha::Opaque)
            makeOpaque(piece, image.format);
    });
    return glUnmapBuffer(GL_PIXEL_PACK_BUFFER) == GL_TRUE;
}

} // namespace

std::optional<assets::Image> PixelReader::readColors(glm::ivec2 size, assets::PixelFormat format, Alpha alpha) {
    const std::size_t bytes = std::size_t{format == assets::PixelFormat::Rgba8 ? 4u : 16u} * size.x * size.y;
    if (m_isSoftware || bytes > mostBufferedBytes) {
        auto image = assets::Image::blank(size.x, size.y, format);
        readAsStored(size, format, image.bytes.data());
        if (alpha == Alpha::Opaque)
            makeOpaque(image.bytes, format);
        return image;
    }
    // A GPU writes straight into a buffer of its own, but into ours only piece by piece.
    if (m_buffer.id() == 0)
        m_buffer = Object(Object::Kind::Buffer);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, m_buffer.id());
    if (bytes > m_bufferBytes) {
        glBufferData(GL_PIXEL_PACK_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_STREAM_READ);
        m_bufferBytes = bytes;
    }
    readAsStored(size, format, nullptr);
    glFlush(); // The GPU works while the image is made.
    auto image = assets::Image::blank(size.x, size.y, format);
    const bool isCopied = copyBuffer(image, alpha);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    if (isCopied)
        return image;
    m_bufferBytes = 0; // It may never have been allocated.
    return std::nullopt;
}

assets::Image PixelReader::readDepths(glm::ivec2 size) const {
    std::vector<float> depths(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
    glReadPixels(0, 0, size.x, size.y, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
    auto image = assets::Image::blank(size.x, size.y, assets::PixelFormat::Rgba32F);
    auto depth = depths.begin();
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x)
            image.setPixel(x, y, {*depth++, 0, 0, 1});
    }
    return image;
}

} // namespace sheen::gl
