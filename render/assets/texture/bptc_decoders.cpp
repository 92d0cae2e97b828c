#include "render/assets/base/byte_reader.h"
#include "render/assets/texture/block_decoders.h"

#include <glm/gtc/packing.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <bit>
#include <utility>

// BC6H and BC7. A block's texels fall into up to three subsets, each of which blends between two end colours.
namespace sheen::assets {
namespace {

/// For each partition, the subset of each texel: one bit of it for two subsets, and two bits for three.
constexpr std::uint16_t twoSubsetPartitions[64] = {
    0xCCCC, 0x8888, 0xEEEE, 0xECC8, 0xC880, 0xFEEC, 0xFEC8, 0xEC80, 0xC800, 0xFFEC, 0xFE80, 0xE800, 0xFFE8,
    0xFF00, 0xFFF0, 0xF000, 0xF710, 0x008E, 0x7100, 0x08CE, 0x008C, 0x7310, 0x3100, 0x8CCE, 0x088C, 0x3110,
    0x6666, 0x366C, 0x17E8, 0x0FF0, 0x718E, 0x399C, 0xAAAA, 0xF0F0, 0x5A5A, 0x33CC, 0x3C3C, 0x55AA, 0x9696,
    0xA55A, 0x73CE, 0x13C8, 0x324C, 0x3BDC, 0x6996, 0xC33C, 0x9966, 0x0660, 0x0272, 0x04E4, 0x4E40, 0x2720,
    0xC936, 0x936C, 0x39C6, 0x639C, 0x9336, 0x9CC6, 0x817E, 0xE718, 0xCCF0, 0x0FCC, 0x7744, 0xEE22};
constexpr std::uint32_t threeSubsetPartitions[64] = {
    0xAA685050, 0x6A5A5040, 0x5A5A4200, 0x5450A0A8, 0xA5A50000, 0xA0A05050, 0x5555A0A0, 0x5A5A5050,
    0xAA550000, 0xAA555500, 0xAAAA5500, 0x90909090, 0x94949494, 0xA4A4A4A4, 0xA9A59450, 0x2A0A4250,
    0xA5945040, 0x0A425054, 0xA5A5A500, 0x55A0A0A0, 0xA8A85454, 0x6A6A4040, 0xA4A45000, 0x1A1A0500,
    0x0050A4A4, 0xAAA59090, 0x14696914, 0x69691400, 0xA08585A0, 0xAA821414, 0x50A4A450, 0x6A5A0200,
    0xA9A58000, 0x5090A0A8, 0xA8A09050, 0x24242424, 0x00AA5500, 0x24924924, 0x24499224, 0x50A50A50,
    0x500AA550, 0xAAAA4444, 0x66660000, 0xA5A0A5A0, 0x50A050A0, 0x69286928, 0x44AAAA44, 0x66666600,
    0xAA444444, 0x54A854A8, 0x95809580, 0x96969600, 0xA85454A8, 0x80959580, 0xAA141414, 0x96960000,
    0xAAAA1414, 0xA05050A0, 0xA0A5A5A0, 0x96000000, 0x40804080, 0xA9A8A9A8, 0xAAAAAA44, 0x2A4A5254};

/// For each partition, as a hexadecimal digit, the texel whose index is stored without its top bit: of the second of
/// two subsets, and of the second and third of three. The first subset's is texel 0.
constexpr std::string_view anchorTexels[] = {"fffffffffffffffff282288f28228822ff6828ff28222ff66268ff22fffff22f",
                                             "33ff83ff88666533338f336a588685ff8f356a8ff3f5ffff3f55585a5a8dfc33",
                                             "f883ff38fffffff8f8f3f8f83f6affa8f3faa89a6f8f3668f3ffffffffff3ff8"};

int valueOfHexDigit(char digit) {
    return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

struct BlockPartition {
    int subsets = 1;
    int number = 0;

    int subsetOf(int texel) const {
        if (subsets == 3)
            return static_cast<int>(threeSubsetPartitions[number] >> 2 * texel & 3);
        return subsets == 2 ? twoSubsetPartitions[number] >> texel & 1 : 0;
    }

    bool isAnchor(int texel) const {
        const int subset = subsetOf(texel);
        return texel == (subset == 0 ? 0 : valueOfHexDigit(anchorTexels[subsets == 2 ? 0 : subset][number]));
    }
};

class BlockBits {
public:
    explicit BlockBits(std::string_view block) {
        ByteReader reader(block, ByteReader::Order::Little);
        m_low = reader.number(8);
        m_high = reader.number(8);
    }

    int take(int count) {
        if (count == 0)
            return 0;
        const auto value = static_cast<int>(m_low & ((1u << count) - 1));
        m_low = m_low >> count | m_high << (64 - count);
        m_high >>= count;
        return value;
    }

    /// How far each texel is towards its second end colour, in 64ths.
    std::array<int, 16> takeWeights(int indexBits, BlockPartition partition) {
        const int most = (1 << indexBits) - 1;
        std::array<int, 16> weights{};
        for (int texel = 0; texel < 16; ++texel)
            weights[texel] = (take(partition.isAnchor(texel) ? indexBits - 1 : indexBits) * 64 + most / 2) / most;
        return weights;
    }

private:
    std::uint64_t m_low = 0;
    std::uint64_t m_high = 0;
};

template <class Vector, class Weight>
Vector blendEndColors(Vector first, Vector second, Weight weight) {
    return (first * (64 - weight) + second * weight + 32) >> 6;
}

/// All but the first are counts of bits.
struct Bc7Mode {
    int subsets;
    int partition;
    int rotation;
    int indexChoice;
    int color;
    int alpha;
    int lowBitOfEnd;
    int lowBitOfSubset;
    int index;
    int secondIndex;
};

constexpr Bc7Mode bc7Modes[] = {{3, 4, 0, 0, 4, 0, 1, 0, 3, 0}, {2, 6, 0, 0, 6, 0, 0, 1, 3, 0},
                                {3, 6, 0, 0, 5, 0, 0, 0, 2, 0}, {2, 6, 0, 0, 7, 0, 1, 0, 2, 0},
                                {1, 0, 2, 1, 5, 6, 0, 0, 2, 3}, {1, 0, 2, 0, 7, 8, 0, 0, 2, 2},
                                {1, 0, 0, 0, 7, 7, 1, 0, 4, 0}, {2, 6, 0, 0, 5, 5, 1, 0, 2, 0}};

std::array<glm::ivec4, 6> readBc7Ends(BlockBits& bits, const Bc7Mode& mode) {
    const glm::ivec4 stored(mode.color, mode.color, mode.color, mode.alpha);
    std::array<glm::ivec4, 6> ends{};
    for (int channel = 0; channel < 4; ++channel) {
        for (int end = 0; end < 2 * mode.subsets; ++end)
            ends[end][channel] = bits.take(stored[channel]);
    }
    const int lowBits = mode.lowBitOfEnd + mode.lowBitOfSubset;
    int lowBit = 0;
    for (int end = 0; end < 2 * mode.subsets; ++end) {
        if (mode.lowBitOfEnd > 0 || end % 2 == 0)
            lowBit = bits.take(lowBits);
        const glm::ivec4 highest = (ends[end] << lowBits | lowBit) << (8 - lowBits - stored);
        ends[end] = highest | highest >> (stored + lowBits);
        if (mode.alpha == 0)
            ends[end].a = 255;
    }
    return ends;
}

struct Bc6hMode {
    int code;
    int endBits;
    glm::ivec3 otherBits; ///< Where fewer than `endBits`, the other ends are differences from the first.
    /// The runs of bits as they are stored. Each has a channel, an end, and its first and last bit in hexadecimal.
    std::string_view layout;
};

// clang-format off
const Bc6hMode bc6hModes[] = {
    {0, 10, {5, 5, 5}, "g244 b244 b344 r009 g009 b009 r104 g344 g203 g104 b300 g303 b104 b311 b203 r204 b322 r304 b333"},
    {1, 7, {6, 6, 6}, "g255 g345 r006 b301 b244 g006 b255 b322 g244 b006 b333 b354 r105 g203 g105 g303 b105 b203 r205 "
                      "r305"},
    {2, 11, {5, 4, 4}, "r009 g009 b009 r104 r0aa g203 g103 g0aa b300 g303 b103 b0aa b311 b203 r204 b322 r304 b333"},
    {6, 11, {4, 5, 4}, "r009 g009 b009 r103 r0aa g344 g203 g104 g0aa g303 b103 b0aa b311 b203 r203 b300 b322 r303 g244 "
                       "b333"},
    {10, 11, {4, 4, 5}, "r009 g009 b009 r103 r0aa b244 g203 g103 g0aa b300 g303 b104 b0aa b203 r203 b312 r303 b343"},
    {14, 9, {5, 5, 5}, "r008 b244 g008 g244 b008 b344 r104 g344 g203 g104 b300 g303 b104 b311 b203 r204 b322 r304 b333"},
    {18, 8, {6, 5, 5}, "r007 g344 b244 g007 b322 g244 b007 b334 r105 g203 g104 b300 g303 b104 b311 b203 r205 r305"},
    {22, 8, {5, 6, 5}, "r007 b300 b244 g007 g254 b007 g355 b344 r104 g344 g203 g105 g303 b104 b311 b203 r204 b322 r304 "
                       "b333"},
    {26, 8, {5, 5, 6}, "r007 b311 b244 g007 b255 g244 b007 b354 r104 g344 g203 g104 b300 g303 b105 b203 r204 b322 r304 "
                       "b333"},
    {30, 6, {6, 6, 6}, "r005 g344 b301 b244 g005 g255 b255 b322 g244 b005 g355 b333 b354 r105 g203 g105 g303 b105 b203 "
                       "r205 r305"},
    {3, 10, {10, 10, 10}, "r009 g009 b009 r109 g109 b109"},
    {7, 11, {9, 9, 9}, "r009 g009 b009 r108 r0aa g108 g0aa b108 b0aa"},
    {11, 12, {8, 8, 8}, "r009 g009 b009 r107 r0ba g107 g0ba b107 b0ba"},
    {15, 16, {4, 4, 4}, "r009 g009 b009 r103 r0fa g103 g0fa b103 b0fa"}};
// clang-format on

/// Widened to 16 bits.
std::array<glm::ivec3, 4> readBc6hEnds(BlockBits& bits, const Bc6hMode& mode) {
    std::array<glm::ivec3, 4> ends{};
    for (std::size_t at = 0; at < mode.layout.size(); at += 5) {
        const std::string_view run = mode.layout.substr(at, 4);
        int& value = ends[valueOfHexDigit(run[1])][static_cast<int>(std::string_view("rgb").find(run[0]))];
        const int first = valueOfHexDigit(run[2]);
        const int last = valueOfHexDigit(run[3]);
        const int step = last < first ? -1 : 1;
        for (int bit = first; bit != last + step; bit += step)
            value |= bits.take(1) << bit;
    }
    const int most = (1 << mode.endBits) - 1;
    const glm::ivec3 signBit = 1 << (mode.otherBits - 1);
    for (int end = 1; end < 4 && mode.otherBits.r < mode.endBits; ++end)
        ends[end] = (ends[0] + (ends[end] ^ signBit) - signBit) & most;
    for (glm::ivec3& end : ends) {
        for (int channel = 0; channel < 3 && mode.endBits < 16; ++channel) {
            int& value = end[channel];
            value = value == 0 ? 0 : value == most ? 0xFFFF : ((value << 16) + 0x8000) >> mode.endBits;
        }
    }
    return ends;
}

} // namespace

BlockTexels decodeBc6h(std::string_view block) {
    BlockTexels texels;
    texels.fill({0, 0, 0, 1});
    BlockBits bits(block);
    int code = bits.take(2);
    if (code >= 2)
        code |= bits.take(3) << 2;
    const auto mode = std::ranges::find(bc6hModes, code, &Bc6hMode::code);
    if (mode == std::end(bc6hModes))
        return texels;
    const std::array<glm::ivec3, 4> ends = readBc6hEnds(bits, *mode);
    const BlockPartition partition = code % 4 == 3 ? BlockPartition() : BlockPartition{2, bits.take(5)};
    const std::array<int, 16> weights = bits.takeWeights(partition.subsets == 1 ? 4 : 3, partition);
    for (int texel = 0; texel < 16; ++texel) {
        const int first = 2 * partition.subsetOf(texel);
        const glm::ivec3 halves = blendEndColors(ends[first], ends[first + 1], weights[texel]) * 31 >> 6;
        for (int channel = 0; channel < 3; ++channel)
            texels[texel][channel] = glm::unpackHalf1x16(static_cast<std::uint16_t>(halves[channel]));
    }
    return texels;
}

BlockTexels decodeBc7(std::string_view block) {
    BlockTexels texels{};
    const int number = std::countr_zero(static_cast<std::uint8_t>(block.front()));
    if (number >= std::ssize(bc7Modes))
        return texels;
    const Bc7Mode& mode = bc7Modes[number];
    BlockBits bits(block);
    bits.take(number + 1);
    const BlockPartition partition{mode.subsets, bits.take(mode.partition)};
    const int rotation = bits.take(mode.rotation);
    const bool swapsIndices = bits.take(mode.indexChoice) != 0;
    const std::array<glm::ivec4, 6> ends = readBc7Ends(bits, mode);
    std::array<int, 16> colorWeights = bits.takeWeights(mode.index, partition);
    std::array<int, 16> alphaWeights =
        mode.secondIndex > 0 ? bits.takeWeights(mode.secondIndex, partition) : colorWeights;
    if (swapsIndices)
        std::swap(colorWeights, alphaWeights);
    for (int texel = 0; texel < 16; ++texel) {
        const int first = 2 * partition.subsetOf(texel);
        const glm::ivec4 weights(glm::ivec3(colorWeights[texel]), alphaWeights[texel]);
        texels[texel] = glm::vec4(blendEndColors(ends[first], ends[first + 1], weights)) / 255.0f;
        if (rotation > 0)
            std::swap(texels[texel].a, texels[texel][rotation - 1]);
    }
    return texels;
}

} // namespace sheen::assets
