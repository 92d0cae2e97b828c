#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

#include <cmath>
#include <cstdint>

namespace sheen::pipeline {

/// The random numbers of one sample of one texel or probe. They depend on nothing else, so a bake repeats exactly
/// however its work is shared among threads.
class Sampler {
public:
    Sampler(int seed, std::uint32_t owner, int sample)
        : m_owner(mixed(static_cast<std::uint64_t>(seed) << 32 | owner)), m_sample(sample),
          m_state(mixed(m_owner + static_cast<std::uint64_t>(sample))) {}

    /// From 0 to just under 1.
    float number() { return shareOf(static_cast<std::uint32_t>(mixed(++m_state) >> 32)); }

    /// Each pair in turn is spread evenly over the owner's samples. They are Sobol's first two dimensions, shuffled and
    /// scrambled after Burley (2020).
    glm::vec2 pair() {
        const std::uint64_t key = mixed(m_owner ^ ++m_pairs << 48);
        const std::uint32_t index = scrambled(m_sample, static_cast<std::uint32_t>(mixed(key)));
        // The second dimension's matrix is Pascal's triangle, modulo 2.
        std::uint32_t second = index;
        second ^= second >> 1 & 0x55555555U;
        second ^= second >> 2 & 0x33333333U;
        second ^= second >> 4 & 0x0F0F0F0FU;
        second ^= second >> 8 & 0x00FF00FFU;
        second ^= second >> 16;
        return {shareOf(reversed(carried(index, static_cast<std::uint32_t>(key)))),
                shareOf(reversed(carried(second, static_cast<std::uint32_t>(key >> 32))))};
    }

private:
    /// The finaliser of SplitMix64.
    static std::uint64_t mixed(std::uint64_t bits) {
        bits *= 0x9E3779B97F4A7C15U;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
        return bits ^ bits >> 31;
    }
    static std::uint32_t reversed(std::uint32_t bits) {
        bits = (bits & 0x55555555U) << 1 | (bits >> 1 & 0x55555555U);
        bits = (bits & 0x33333333U) << 2 | (bits >> 2 & 0x33333333U);
        bits = (bits & 0x0F0F0F0FU) << 4 | (bits >> 4 & 0x0F0F0F0FU);
        bits = (bits & 0x00FF00FFU) << 8 | (bits >> 8 & 0x00FF00FFU);
        return bits << 16 | bits >> 16;
    }
    /// A permutation in which each bit depends only on those below it.
    static std::uint32_t carried(std::uint32_t bits, std::uint32_t key) {
        bits += key;
        for (const std::uint32_t even : {0x6C50B47CU, 0xB82F1E52U, 0xC7AFE638U, 0x8D22F6E6U})
            bits ^= bits * even;
        return bits;
    }
    static std::uint32_t scrambled(std::uint32_t bits, std::uint32_t key) {
        return reversed(carried(reversed(bits), key));
    }
    static float shareOf(std::uint32_t bits) { return static_cast<float>(bits >> 8) * 0x1p-24f; }

    std::uint64_t m_owner;
    std::uint32_t m_sample;
    std::uint64_t m_pairs = 0;
    std::uint64_t m_state;
};

/// A point of the unit disc that is perpendicular to the unit vector `axis`.
inline glm::vec3 pointOnDisc(glm::vec3 axis, glm::vec2 pair) {
    const glm::vec3 right =
        glm::normalize(glm::cross(std::abs(axis.x) < 0.7f ? glm::vec3(1, 0, 0) : glm::vec3(0, 1, 0), axis));
    const float angle = glm::two_pi<float>() * pair.y;
    return std::sqrt(pair.x) * (right * std::cos(angle) + glm::cross(axis, right) * std::sin(angle));
}

/// A direction that is as likely as its cosine with `normal`.
inline glm::vec3 cosineDirection(glm::vec3 normal, glm::vec2 pair) {
    return pointOnDisc(normal, pair) + normal * std::sqrt(1 - pair.x);
}

} // namespace sheen::pipeline
