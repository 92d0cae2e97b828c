#include "render/pipeline/frame/engine_keywords.h"

#include <utility>

namespace sheen::pipeline {

void addKeywords(passes::Keywords& keywords, KeywordMask mask) {
    static constexpr std::pair<KeywordMask, std::string_view> spellings[] = {
        {keyword::directional, "DIRECTIONAL"},
        {keyword::directionalCookie, "DIRECTIONAL_COOKIE"},
        {keyword::point, "POINT"},
        {keyword::pointCookie, "POINT_COOKIE"},
        {keyword::spot, "SPOT"},
        {keyword::shadowsScreen, "SHADOWS_SCREEN"},
        {keyword::shadowsDepth, "SHADOWS_DEPTH"},
        {keyword::shadowsCube, "SHADOWS_CUBE"},
        {keyword::shadowsSoft, "SHADOWS_SOFT"},
        {keyword::harmonics, "LIGHTPROBE_SH"},
        {keyword::vertexLights, "VERTEXLIGHT_ON"},
        {keyword::hdr, "UNITY_HDR_ON"},
        {keyword::fogLinear, "FOG_LINEAR"},
        {keyword::fogExponential, "FOG_EXP"},
        {keyword::fogExponentialSquared, "FOG_EXP2"},
    };
    for (const auto& [bit, spelling] : spellings) {
        if (mask & bit)
            keywords.emplace(spelling);
    }
}

} // namespace sheen::pipeline
