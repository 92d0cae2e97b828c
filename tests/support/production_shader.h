#pragma once

#include <string>

namespace sheen::test {

struct ShaderSize {
    int lines = 50'000; ///< About. It has at least 40 for each feature.
    int features = 200; ///< Each has a switch and seven more properties.
};

/// A lit shader in the manner of the large toon shaders, with base, add and shadow passes. Every fourth switch is a
/// keyword and the others are uniforms. A few features are on, one in 37 from the first.
std::string productionShader(ShaderSize size = {});

} // namespace sheen::test
