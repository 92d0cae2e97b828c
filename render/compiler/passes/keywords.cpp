#include "render/compiler/passes/keywords.h"

#include <algorithm>
#include <map>

namespace sheen::passes {
namespace {

// Sheen bakes no lightmaps, so their keywords are always off.
const std::map<std::string_view, KeywordSets>& shortcuts() {
    static const auto table = [] {
        const KeywordSet probes{"", "LIGHTPROBE_SH"};
        const KeywordSet vertexLights{"", "VERTEXLIGHT_ON"};
        const KeywordSet lights{"POINT", "DIRECTIONAL", "SPOT", "POINT_COOKIE", "DIRECTIONAL_COOKIE"};
        const KeywordSet hdr{"", "UNITY_HDR_ON"};
        const KeywordSets base{{"DIRECTIONAL"}, probes, {"", "SHADOWS_SCREEN"}, vertexLights};
        const KeywordSets shadowed{
            lights, {"", "SHADOWS_SCREEN", "SHADOWS_DEPTH", "SHADOWS_CUBE"}, {"", "SHADOWS_SOFT"}};
        KeywordSets lightPass = shadowed;
        lightPass.push_back(hdr);
        return std::map<std::string_view, KeywordSets>{
            {"fwdbase", base},
            {"fwdbase_fullshadows", base},
            {"fwdbasealpha", {{"DIRECTIONAL"}, probes, vertexLights}},
            {"fwdadd", {lights}},
            {"fwdadd_fullshadows", shadowed},
            {"lightpass", lightPass},
            {"shadowcaster", {{"SHADOWS_DEPTH", "SHADOWS_CUBE"}}},
            {"shadowcollector", {{"", "SHADOWS_SPLIT_SPHERES"}, {"", "SHADOWS_SINGLE_CASCADE"}}},
            {"prepassfinal", {hdr, probes}},
            {"fog", {{"", "FOG_LINEAR", "FOG_EXP", "FOG_EXP2"}}},
            {"instancing", {{"", "INSTANCING_ON"}}},
            {"particles", {{"", "SOFTPARTICLES_ON"}}},
            {"builtin", {}},
            {"builtin_noshadows", {}}};
    }();
    return table;
}

/// Each kind of light has its own kind of shadow map.
bool shadowsSuitLight(const Keywords& keywords) {
    const bool point = keywords.contains("POINT") || keywords.contains("POINT_COOKIE");
    const bool spot = keywords.contains("SPOT");
    const bool directional = keywords.contains("DIRECTIONAL") || keywords.contains("DIRECTIONAL_COOKIE");
    if (!point && !spot && !directional)
        return true;
    const bool cube = keywords.contains("SHADOWS_CUBE");
    const bool depth = keywords.contains("SHADOWS_DEPTH");
    return (!cube || point) && (!depth || spot) && (!keywords.contains("SHADOWS_SCREEN") || directional) &&
           (!keywords.contains("SHADOWS_SOFT") || cube || depth);
}

} // namespace

bool isEngineKeyword(std::string_view keyword) {
    for (const auto& [shortcut, sets] : shortcuts()) {
        for (const KeywordSet& set : sets) {
            if (std::ranges::find(set, keyword) != set.end())
                return !keyword.empty();
        }
    }
    return keyword == linearColorSpaceKeyword;
}

std::optional<KeywordSets> shortcutKeywordSets(std::string_view shortcut) {
    const auto found = shortcuts().find(shortcut);
    return found == shortcuts().end() ? std::nullopt : std::optional(found->second);
}

void addKeywordSets(KeywordSets& sets, const KeywordSets& more) {
    for (const KeywordSet& set : more) {
        if (std::ranges::find(sets, set) == sets.end())
            sets.push_back(set);
    }
}

Keywords chooseKeywords(const KeywordSets& sets, const Keywords& enabled) {
    Keywords chosen;
    for (const KeywordSet& set : sets) {
        const auto found =
            std::ranges::find_if(set, [&](const std::string& option) { return enabled.contains(option); });
        if (const std::string& option = found == set.end() ? set.front() : *found; !option.empty())
            chosen.insert(option);
    }
    return chosen;
}

std::optional<std::vector<Keywords>> allKeywordChoices(const KeywordSets& sets, std::size_t limit) {
    std::set<Keywords> choices{{}};
    for (const KeywordSet& set : sets) {
        std::set<Keywords> extended;
        for (const Keywords& choice : choices) {
            for (const std::string& option : set) {
                Keywords next = choice;
                if (!option.empty())
                    next.insert(option);
                if (shadowsSuitLight(next))
                    extended.insert(std::move(next));
                if (extended.size() > limit)
                    return std::nullopt;
            }
        }
        choices = std::move(extended);
    }
    return std::vector(choices.begin(), choices.end());
}

} // namespace sheen::passes
