#pragma once

#include "render/assets/values/texture.h"
#include "render/gl/context.h"
#include "render/gl/object.h"

#include <vector>

namespace sheen::gl {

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
