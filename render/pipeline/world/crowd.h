#pragma once

#include "render/pipeline/lighting/light.h"
#include "render/pipeline/world/layout.h"

namespace sheen::pipeline {

/// The point and spot lights that reach a body.
struct Reach {
    std::size_t hash = 0; ///< Of which they are.
    int count = 0;

    auto operator<=>(const Reach&) const = default;
};

/// The parts of a crowded layout, with those that could be drawn alike next to each other.
struct Crowd {
    struct Member {
        int part = 0;
        /// Equal for parts that differ only in their materials, their lights and their rows of the instance table.
        int look = 0;
        Reach reach;
    };

    Crowd(const Layout& layout, const scene::Scene& scene, const std::vector<Light>& lights);

    std::vector<Member> members; ///< By look, then by reach, then by mesh.
};

} // namespace sheen::pipeline
