#include "render/assets/texture/image_decoders.h"
#include "render/assets/texture/image_edits.h"
#include "render/assets/values/pixel_rows.h"
#include "render/compiler/source/text.h"

#include <Iex.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputPart.h>
#include <ImfMultiPartInputFile.h>
#include <ImfOutputFile.h>
#include <ImfPartType.h>
#include <ImfRgbaFile.h>
#include <ImfStdIO.h>
#include <ImfThreading.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <optional>
#include <set>
#include <thread>

namespace sheen::assets {
namespace {

class ExrMemoryStream final : public Imf::IStream {
public:
    explicit ExrMemoryStream(std::string_view bytes) : Imf::IStream("EXR"), m_bytes(bytes) {}

    /// The library turns our exception into one of its own.
    bool ranOut() const { return m_ranOut; }

    bool read(char* out, int count) override {
        if (count < 0 || m_position > m_bytes.size() || static_cast<std::size_t>(count) > m_bytes.size() - m_position) {
            m_ranOut = true;
            throw Iex::InputExc("the file ends early");
        }
        m_position += m_bytes.copy(out, count, m_position);
        return m_position < m_bytes.size();
    }
    std::uint64_t tellg() override { return m_position; }
    void seekg(std::uint64_t position) override { m_position = position; }

private:
    std::string_view m_bytes;
    std::uint64_t m_position = 0;
    bool m_ranOut = false;
};

void setUpOpenExr() {
    static std::once_flag once;
    std::call_once(once, [] {
        Imf::setGlobalThreadCount(static_cast<int>(std::thread::hardware_concurrency()));
        // Opening a file allocates by its stated size, before our own limit can be checked.
        constexpr int absurdSide = 1 << 17;
        Imf::Header::setMaxImageSize(absurdSide, absurdSide);
        Imf::Header::setMaxTileSize(absurdSide, absurdSide);
    });
}

/// The channels of one layer of one part.
struct ExrLayer {
    int part = 0;
    std::string name;
    std::array<std::string, 4> rgba; ///< Empty where there is none.
    bool isGrey = false;             ///< Red stands for all three.
    bool hasChroma = false;
    int rank = 0; ///< How likely it is to be the picture.
};

ExrLayer describeExrLayer(const Imf::ChannelList& channels, int part, const std::string& name) {
    constexpr std::string_view spellings[4][2] = {{"r", "red"}, {"g", "green"}, {"b", "blue"}, {"a", "alpha"}};
    const std::string prefix = name.empty() ? "" : name + '.';
    ExrLayer layer{part, name};
    std::vector<std::string> others;
    for (auto channel = channels.begin(); channel != channels.end(); ++channel) {
        const std::string whole = channel.name();
        if (!whole.starts_with(prefix) || whole.find('.', prefix.size()) != std::string::npos)
            continue;
        const std::string own = lowerCase(whole.substr(prefix.size()));
        const auto known =
            std::ranges::find_if(spellings, [&](const auto& pair) { return own == pair[0] || own == pair[1]; });
        if (known == std::end(spellings))
            others.push_back(whole);
        else
            layer.rgba[known - std::begin(spellings)] = whole;
    }
    const auto has = [&](const char* channel) { return std::ranges::count(others, prefix + channel) > 0; };
    const auto colors = std::count_if(layer.rgba.begin(), layer.rgba.begin() + 3,
                                      [](const std::string& channel) { return !channel.empty(); });
    const bool hasAlpha = !layer.rgba[3].empty();
    const std::string lowerName = lowerCase(name);
    const bool isMain =
        name.empty() || lowerName.ends_with("combined") || lowerName.ends_with("beauty") || lowerName.ends_with("rgba");
    if (colors > 0) {
        layer.rank = isMain ? 4 : 3;
        // As in other programs, a lone channel is grey.
        layer.isGrey = colors == 1 && !hasAlpha;
        if (layer.isGrey)
            layer.rgba = {*std::ranges::max_element(layer.rgba)};
    } else if (has("X") && has("Y")) {
        layer.rank = 2;
        layer.rgba = {prefix + "X", prefix + "Y", prefix + "Z", layer.rgba[3]};
    } else if (!others.empty() || hasAlpha) {
        layer.rank = has("Y") ? 4 : 1;
        layer.hasChroma = part == 0 && has("Y") && has("RY");
        layer.isGrey = true;
        layer.rgba[0] = has("Y") ? prefix + "Y" : others.empty() ? layer.rgba[3] : others.front();
    }
    return layer;
}

std::optional<ExrLayer> chooseExrLayer(const Imf::MultiPartInputFile& file) {
    std::optional<ExrLayer> best;
    for (int part = 0; part < file.parts(); ++part) {
        const Imf::Header& header = file.header(part);
        if (header.hasType() && Imf::isDeepData(header.type()))
            continue;
        std::set<std::string> names;
        header.channels().layers(names);
        names.insert("");
        for (const std::string& name : names) {
            ExrLayer layer = describeExrLayer(header.channels(), part, name);
            if (layer.rank > (best ? best->rank : 0))
                best = std::move(layer);
        }
    }
    return best;
}

/// Rows come out from the top down.
void readExrChannels(Imf::MultiPartInputFile& file, const ExrLayer& layer, Image& image) {
    Imf::InputPart part(file, layer.part);
    const Imath::Box2i& window = part.header().dataWindow();
    const bool alphaIsTheGrey = layer.rgba[0] == layer.rgba[3];
    Imf::FrameBuffer buffer;
    for (std::size_t channel = 0; channel < (alphaIsTheGrey ? 3u : 4u); ++channel) {
        // The library fills in for a channel that the file lacks.
        const std::string name = layer.rgba[channel].empty() ? fmt::format("(none {})", channel) : layer.rgba[channel];
        buffer.insert(name,
                      Imf::Slice::Make(Imf::FLOAT, &image.bytes[channel * sizeof(float)], window, sizeof(glm::vec4),
                                       sizeof(glm::vec4) * image.width, 1, 1, channel == 3 ? 1 : 0));
    }
    part.setFrameBuffer(buffer);
    part.readPixels(window.min.y, window.max.y);
    if (layer.isGrey)
        changePixels(image, [&](glm::vec4 c) { return glm::vec4(c.r, c.r, c.r, alphaIsTheGrey ? c.r : c.a); });
}

/// Only the library's RGBA interface turns luminance and subsampled chroma into colours, and only in part 0.
void readExrChroma(std::string_view bytes, const ExrLayer& layer, Image& image) {
    ExrMemoryStream stream(bytes);
    Imf::RgbaInputFile file(stream, layer.name);
    const Imath::Box2i& window = file.dataWindow();
    std::vector<Imf::Rgba> row(image.width);
    file.setFrameBuffer(row.data() - window.min.x, 1, 0);
    for (int y = 0; y < image.height; ++y) {
        file.readPixels(window.min.y + y);
        for (int x = 0; x < image.width; ++x)
            image.setPixel(x, y, glm::vec4(row[x].r, row[x].g, row[x].b, row[x].a));
    }
}

} // namespace

Result<Image> decodeExr(std::string_view bytes) {
    setUpOpenExr();
    ExrMemoryStream stream(bytes);
    try {
        Imf::MultiPartInputFile file(stream);
        const std::optional<ExrLayer> layer = chooseExrLayer(file);
        if (!layer)
            return failure(code::unsupportedFormat, {},
                           phrase("the EXR file holds only deep data; save it as a flat image"));
        // Like Unity, this takes the pixels that the file holds, whatever its display window.
        const Imath::Box2i& window = file.header(layer->part).dataWindow();
        const std::int64_t width = std::int64_t{window.max.x} - window.min.x + 1;
        const std::int64_t height = std::int64_t{window.max.y} - window.min.y + 1;
        if (const Result<void> size = checkImageSize(width, height); !size)
            return tl::unexpected(size.error());
        Image image = Image::blank(static_cast<int>(width), static_cast<int>(height), PixelFormat::Rgba32F);
        if (layer->hasChroma)
            readExrChroma(bytes, *layer, image);
        else
            readExrChannels(file, *layer, image);
        flipRows(image);
        return image;
    } catch (const Iex::BaseExc& error) {
        if (stream.ranOut())
            return truncatedImage();
        return failure(code::damagedFile, {}, phrase("cannot read the image: {}", error.what()));
    }
}

Result<std::string> encodeExr(const Image& image) {
    setUpOpenExr();
    Image pixels = Image::blank(image.width, image.height, PixelFormat::Rgba32F);
    std::vector<glm::vec4> row(image.width);
    for (int y = 0; y < image.height; ++y) {
        loadRow(image, y, row);
        storeRow(pixels, image.height - 1 - y, row);
    }
    try {
        Imf::Header header(image.width, image.height);
        header.compression() = Imf::ZIP_COMPRESSION;
        Imf::FrameBuffer buffer;
        const std::byte* first = pixels.bytes.data();
        for (const char* name : {"R", "G", "B", "A"}) {
            header.channels().insert(name, Imf::Channel(Imf::FLOAT));
            buffer.insert(name, Imf::Slice::Make(Imf::FLOAT, first, header.dataWindow(), sizeof(glm::vec4),
                                                 sizeof(glm::vec4) * image.width));
            first += sizeof(float);
        }
        Imf::StdOSStream stream;
        {
            // The table of rows is written as the file closes.
            Imf::OutputFile file(stream, header);
            file.setFrameBuffer(buffer);
            file.writePixels(image.height);
        }
        return stream.str();
    } catch (const Iex::BaseExc& error) {
        return failure(code::unwritableFile, {}, phrase("cannot encode the image: {}", error.what()), Fault::Machine);
    }
}

} // namespace sheen::assets
