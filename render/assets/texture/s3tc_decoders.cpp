#include "render/assets/base/byte_reader.h"
#include "render/assets/texture/block_decoders.h"

#include <glm/common.hpp>
#include <glm/vec3.hpp>

namespace sheen::assets {
namespace {

void readBlockChannel(std::string_view bytes, int channel, BlockTexels& texels) {
    ByteReader reader(bytes, ByteReader::Order::Little);
    const float first = reader.u8();
    const float second = reader.u8();
    std::array<float, 8> palette = {first, second, 0, 0, 0, 0, 0, 255};
    const int steps = first > second ? 7 : 5;
    for (int step = 1; step < steps; ++step)
        palette[step + 1] = glm::mix(first, second, static_cast<float>(step) / static_cast<float>(steps));
    const std::uint64_t choices = reader.number(6);
    for (int texel = 0; texel < 16; ++texel)
        texels[texel][channel] = palette[choices >> 3 * texel & 7] / 255;
}

BlockTexels readBlockColors(std::string_view bytes, bool hasAlphaBlock) {
    const auto expand = [](int bits) {
        return glm::vec3(bits >> 11, bits >> 5 & 63, bits & 31) / glm::vec3(31, 63, 31);
    };
    ByteReader reader(bytes, ByteReader::Order::Little);
    const int first = reader.u16();
    const int second = reader.u16();
    const glm::vec3 a = expand(first), b = expand(second);
    const bool thirds = hasAlphaBlock || first > second;
    const glm::vec3 palette[] = {a, b, glm::mix(a, b, thirds ? 1 / 3.0f : 0.5f),
                                 thirds ? glm::mix(a, b, 2 / 3.0f) : glm::vec3(0)};
    const std::uint32_t choices = reader.u32();
    BlockTexels texels;
    for (int texel = 0; texel < 16; ++texel)
        texels[texel] = {palette[choices >> 2 * texel & 3], 1};
    return texels;
}

} // namespace

BlockTexels decodeBc1(std::string_view block) {
    return readBlockColors(block, false);
}

BlockTexels decodeBc3(std::string_view block) {
    BlockTexels texels = readBlockColors(block.substr(8), true);
    readBlockChannel(block, 3, texels);
    return texels;
}

BlockTexels decodeBc4(std::string_view block) {
    BlockTexels texels;
    texels.fill({0, 0, 0, 1});
    readBlockChannel(block, 0, texels);
    return texels;
}

BlockTexels decodeBc5(std::string_view block) {
    BlockTexels texels = decodeBc4(block);
    readBlockChannel(block.substr(8), 1, texels);
    return texels;
}

} // namespace sheen::assets
