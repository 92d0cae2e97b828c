#include "render/gl/sampler_cache.h"

#include <algorithm>

namespace sheen::gl {
namespace {

GLint minificationOf(const assets::Sampling& sampling) {
    switch (sampling.filter) {
    case assets::Filter::Point: return sampling.mipmaps ? GL_NEAREST_MIPMAP_NEAREST : GL_NEAREST;
    case assets::Filter::Bilinear: return sampling.mipmaps ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR;
    case assets::Filter::Trilinear: return sampling.mipmaps ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR;
    }
    return GL_LINEAR;
}

GLint wrapModeOf(assets::Wrap wrap, const Capabilities& capabilities) {
    switch (wrap) {
    case assets::Wrap::Repeat: return GL_REPEAT;
    case assets::Wrap::Clamp: return GL_CLAMP_TO_EDGE;
    case assets::Wrap::Mirror: return GL_MIRRORED_REPEAT;
    case assets::Wrap::MirrorOnce: return capabilities.mirrorOnce ? GL_MIRROR_CLAMP_TO_EDGE : GL_MIRRORED_REPEAT;
    }
    return GL_REPEAT;
}

} // namespace

GLuint SamplerCache::get(const assets::Sampling& sampling, bool comparesDepth) {
    for (const Entry& entry : m_entries) {
        if (entry.sampling == sampling && entry.comparesDepth == comparesDepth)
            return entry.object.id();
    }
    m_entries.push_back({sampling, comparesDepth, Object(Object::Kind::Sampler)});
    const GLuint id = m_entries.back().object.id();
    const bool isPoint = sampling.filter == assets::Filter::Point;
    glSamplerParameteri(id, GL_TEXTURE_MIN_FILTER, minificationOf(sampling));
    glSamplerParameteri(id, GL_TEXTURE_MAG_FILTER, isPoint ? GL_NEAREST : GL_LINEAR);
    glSamplerParameteri(id, GL_TEXTURE_WRAP_S, wrapModeOf(sampling.wrapU, m_capabilities));
    glSamplerParameteri(id, GL_TEXTURE_WRAP_T, wrapModeOf(sampling.wrapV, m_capabilities));
    glSamplerParameteri(id, GL_TEXTURE_WRAP_R, wrapModeOf(sampling.wrapW.value_or(sampling.wrapU), m_capabilities));
    glSamplerParameterf(id, GL_TEXTURE_LOD_BIAS, sampling.mipBias);
    if (sampling.anisotropy > 1 && !isPoint && m_capabilities.anisotropy)
        glSamplerParameterf(id, GL_TEXTURE_MAX_ANISOTROPY_EXT, static_cast<float>(std::min(sampling.anisotropy, 16)));
    if (comparesDepth) {
        glSamplerParameteri(id, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glSamplerParameteri(id, GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
    }
    return id;
}

} // namespace sheen::gl
