#include "render/gl/sampler_slot.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace sheen::gl {
namespace {

/// The settings in an inline SamplerState's name, such as "my_linear_clampU_repeatV", if it spells any out.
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

std::optional<assets::Sampling> ownSampling(const TextureRef* texture, const Frame& frame) {
    if (const auto* target = std::get_if<TargetId>(texture))
        return frame[*target].sampling;
    if (const auto* asset = std::get_if<assets::TexturePtr>(texture); asset && *asset)
        return (*asset)->sampling;
    return std::nullopt;
}

} // namespace

SamplerSlot samplerSlotOf(const glsl::Sampler& declared) {
    constexpr std::string_view prefix = "sampler";
    SamplerSlot slot{.texture = UniformName(declared.textureName),
                     .inlineSampling = samplingSpelledBy(declared.samplerName),
                     .shape = declared.shape,
                     .comparesDepth = declared.comparesDepth};
    if (declared.samplerName.starts_with(prefix))
        slot.settingsFrom = UniformName(declared.samplerName.substr(prefix.size()));
    return slot;
}

assets::Sampling samplingOf(const SamplerSlot& slot, const Draw& draw, const Frame& frame) {
    const TextureRef* texture = draw.texture(slot.texture);
    std::optional<assets::Sampling> sampling =
        ownSampling(slot.settingsFrom ? draw.texture(*slot.settingsFrom) : nullptr, frame);
    if (!sampling)
        sampling = slot.inlineSampling ? slot.inlineSampling : ownSampling(texture, frame);
    if (sampling && sampling->anisotropy > 0 && sampling->mipmaps && !std::get_if<TargetId>(texture))
        sampling->anisotropy = std::clamp(sampling->anisotropy, frame.anisotropy.x, frame.anisotropy.y);
    return sampling.value_or(assets::Sampling());
}

} // namespace sheen::gl
