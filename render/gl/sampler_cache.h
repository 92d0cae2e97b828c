#pragma once

#include "render/assets/values/texture.h"
#include "render/gl/context.h"
#include "render/gl/object.h"

#include <optional>
#include <string_view>
#include <vector>

namespace sheen::gl {

/// The settings in an inline SamplerState's name, such as "my_linear_clampU_repeatV", if it spells any out.
std::optional<assets::Sampling> samplingSpelledBy(std::string_view name);

class SamplerCache {
public:
    explicit SamplerCache(const Capabilities& capabilities) : m_capabilities(capabilities) {}

    GLuint get(const assets::Sampling& sampling, bool comparesDepth);

private:
    struct Entry {
        assets::Sampling sampling;
        bool comparesDepth;
        Object object;
    };

    const Capabilities& m_capabilities;
    std::vector<Entry> m_entries;
};

} // namespace sheen::gl
