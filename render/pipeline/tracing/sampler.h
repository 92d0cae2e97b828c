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
    glm::vec2 pair() {
        const float first = number();
        return {first, number()};
    }

    /// A pair that is spread evenly over the owner's samples: Roberts' R2 sequence, shifted for each `use`.
    glm::vec2 evenPair(int use) const {
        const std::uint64_t shift = mixed(m_owner ^ static_cast<std::uint64_t>(use + 1) << 48);
        const auto index = static_cast<std::uint32_t>(m_sample);
        return {shareOf(static_cast<std::uint32_t>(shift) + index * 3'242'174'889U),
                shareOf(static_cast<std::uint32_t>(shift >> 32) + index * 2'447'445'414U)};
    }

private:
    /// The finaliser of SplitMix64.
    static std::uint64_t mixed(std::uint64_t bits) {
        bits *= 0x9E3779B97F4A7C15U;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
        return bits ^ bits >> 31;
    }
    static float shareOf(std::uint32_t bits) { return static_cast<float>(bits >> 8) * 0x1p-24f; }

    std::uint64_t m_owner;
    int m_sample;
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
