#include "render/gl/sampler_cache.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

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

std::optional<assets::Sampling> samplingSpelledBy(std::string_view name) {
    if (name.empty())
        return std::nullopt;
    static const QRegularExpression filterWord("trilinear|linear|point");
    static const QRegularExpression wrapWord("(clamp|repeat|mirroronce|mirror)([uvw]?)");
    static const QRegularExpression anisotropyWord(R"(aniso(\d+))");
    const QString words = QString::fromUtf8(name.data(), static_cast<qsizetype>(name.size())).toLower();
    const QString filter = filterWord.match(words).captured();
    QRegularExpressionMatchIterator wraps = wrapWord.globalMatch(words);
    if (filter.isEmpty() || !wraps.hasNext())
        return std::nullopt;

    using assets::Filter;
    using assets::Wrap;
    assets::Sampling sampling;
    sampling.filter = filter == "point" ? Filter::Point : filter == "linear" ? Filter::Bilinear : Filter::Trilinear;
    sampling.anisotropy = std::max(anisotropyWord.match(words).captured(1).toInt(), 1);
    static const std::map<QString, Wrap> wrapsByWord{
        {"repeat", Wrap::Repeat}, {"clamp", Wrap::Clamp}, {"mirror", Wrap::Mirror}, {"mirroronce", Wrap::MirrorOnce}};
    Wrap wrapW = Wrap::Repeat;
    while (wraps.hasNext()) {
        const QRegularExpressionMatch match = wraps.next();
        const Wrap wrap = wrapsByWord.at(match.captured(1));
        const QString axis = match.captured(2);
        if (axis.isEmpty() || axis == "u")
            sampling.wrapU = wrap;
        if (axis.isEmpty() || axis == "v")
            sampling.wrapV = wrap;
        if (axis.isEmpty() || axis == "w")
            wrapW = wrap;
    }
    if (wrapW != sampling.wrapU)
        sampling.wrapW = wrapW;
    return sampling;
}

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
