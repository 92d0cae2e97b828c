#include "tests/render/assets/graph/nodes/node_case.h"

#include <QColor>

namespace sheen::test::nodes {
namespace {

constexpr vec3 peach{0.8f, 0.45f, 0.3f}, teal{0.1f, 0.7f, 0.55f}, violet{0.6f, 0.2f, 0.9f}, rose{0.9f, 0.2f, 0.4f};

vec3 hsvOf(vec3 rgb) {
    const QColor color = QColor::fromRgbF(rgb.r, rgb.g, rgb.b);
    return {std::max(color.hsvHueF(), 0.0f), color.hsvSaturationF(), color.valueF()};
}

vec3 rgbOf(vec3 hsv) {
    const QColor color = QColor::fromHsvF(glm::fract(hsv.x), hsv.y, hsv.z);
    return {color.redF(), color.greenF(), color.blueF()};
}

vec3 whiteBalanced(vec3 color, float temperature, float tint) {
    const float x = 0.31271f - temperature * 10 / 6 * (temperature < 0 ? 0.1f : 0.05f);
    const float y = 2.87f * x - 3 * x * x - 0.27509507f + tint * 10 / 6 * 0.05f;
    // A row vector times these is their rows times a column.
    const mat3 cat02(0.7328, 0.4296, -0.1624, -0.7036, 1.6975, 0.0061, 0.003, 0.0136, 0.9834);
    const mat3 lms(3.90405e-1, 5.49941e-1, 8.92632e-3, 7.08416e-2, 9.63172e-1, 1.35775e-3, 2.31082e-2, 1.28021e-1,
                   9.36245e-1);
    const vec3 balance = vec3(0.949237f, 1.03542f, 1.08728f) / (vec3(x / y, 1, (1 - x - y) / y) * cat02);
    return (color * lms * balance) * glm::inverse(lms);
}

void addAdjustments(Cases& cases) {
    const Settings mixer{{"outRed", settingOf(vec4(teal, 0), "xyz")},
                         {"outGreen", settingOf(vec4(violet, 0), "xyz")},
                         {"outBlue", settingOf(vec4(rose, 0), "xyz")}};
    const float midpoint = std::pow(0.5f, 2.2f);
    const float luma = glm::dot(peach, vec3(0.2126729f, 0.7151522f, 0.072175f));
    const float beyond = (glm::distance(peach, rose) - 0.1f) / 0.5f;
    const Cases more{
        {"ChannelMixer", "In Out", {peach}, peach * mat3(teal, violet, rose), {{"m_ChannelMixer", mixer}}},
        {"Contrast", "In Contrast Out", {peach, 1.4f}, (peach - midpoint) * 1.4f + midpoint},
        {"Hue", "In Offset Out", {peach, 100.0f}, rgbOf(hsvOf(peach) + vec3(100 / 360.0f, 0, 0))},
        {"Hue", "In Offset Out", {teal, -0.7f}, rgbOf(hsvOf(teal) - vec3(0.7f, 0, 0)), {{"m_HueMode", 1}}},
        {"InvertColors",
         "~In ~Out",
         {vec4(0.2f, -0.3f, 1.5f, 0.4f)},
         vec4(0.8f, 0.3f, 0.5f, 0.4f),
         {{"m_RedChannel", true}, {"m_GreenChannel", false}, {"m_BlueChannel", true}}},
        {"InvertColors", "~In ~Out", {vec2(0.2f, 0.3f)}, vec2(0.2f, 0.7f), {{"m_GreenChannel", true}}},
        {"ReplaceColor",
         "In From To Range Fuzziness Out",
         {peach, rose, teal, 0.1f, 0.5f},
         glm::mix(teal, peach, beyond)},
        {"ReplaceColor", "In From To Range Fuzziness Out", {peach, peach, teal, 0.0f, 0.0f}, teal},
        {"Saturation", "In Saturation Out", {peach, 0.3f}, luma + 0.3f * (peach - luma)},
        {"WhiteBalance", "In Temperature Tint Out", {peach, 0.4f, -0.3f}, whiteBalanced(peach, 0.4f, -0.3f)},
        {"WhiteBalance", "In Temperature Tint Out", {teal, -0.5f, 0.2f}, whiteBalanced(teal, -0.5f, 0.2f)},
        {"ColorMask", "In MaskColor Range Fuzziness Out", {peach, rose, 0.1f, 0.5f}, 1 - beyond},
        {"ColorMask", "In MaskColor Range Fuzziness Out", {peach, rose, 0.1f, 0.0f}, 0.0f},
        {"FadeTransition", "NoiseValue FadeValue FadeContrast Fade", {0.7f, 0.4f, 2.0f}, 0.4f * 3 + (0.7f - 1) * 2}};
    cases.insert(cases.end(), more.begin(), more.end());
}

float blended(int mode, float base, float blend) {
    const float darker = 2 * base * blend, lighter = 1 - 2 * (1 - base) * (1 - blend);
    const float results[] = {1 - (1 - blend) / base,
                             std::min(base, blend),
                             std::abs(blend - base),
                             base / (1 - blend),
                             base / blend,
                             blend + base - 2 * blend * base,
                             blend <= 0.5f ? darker : lighter,
                             blend >= 1 - base ? 1.0f : 0.0f,
                             std::max(base, blend),
                             base + blend - 1,
                             base + blend,
                             blend < 0.5f ? std::max(base + 2 * blend - 1, 0.0f)
                                          : std::min(base + 2 * (blend - 0.5f), 1.0f),
                             blend + 2 * base - 1,
                             base * blend,
                             1 - std::abs(1 - blend - base),
                             base <= 0.5f ? darker : lighter,
                             blend < 0.5f ? std::min(2 * base, blend) : std::max(2 * (base - 0.5f), blend),
                             1 - (1 - blend) * (1 - base),
                             blend < 0.5f ? darker + base * base * (1 - 2 * blend)
                                          : std::sqrt(base) * (2 * blend - 1) + 2 * base * (1 - blend),
                             base - blend,
                             base < 0.5f ? 1 - (1 - blend) / (2 * base) : blend / (2 * (1 - base)),
                             blend};
    return results[mode];
}

void addBlends(Cases& cases) {
    // Each of dark and light meets each.
    const vec4 base(0.15f, 0.4f, 0.7f, 0.9f), blend(0.35f, 0.75f, 0.2f, 0.65f);
    for (int mode = 0; mode < 22; ++mode) {
        const auto mixed = [&](int part) { return glm::mix(base[part], blended(mode, base[part], blend[part]), 0.8f); };
        const Settings settings{{"m_BlendMode", mode}};
        const QString ports = "~Base ~Blend Opacity ~Out";
        cases.push_back({"Blend", ports, {base, blend, 0.8f}, vec4(mixed(0), mixed(1), mixed(2), mixed(3)), settings});
        cases.push_back({"Blend",
                         ports,
                         {0.45f, vec2(0.1f, 0.6f), 1.0f},
                         vec2(blended(mode, 0.45f, 0.1f), blended(mode, 0.45f, 0.6f)),
                         settings});
    }
}

void addNormals(Cases& cases) {
    const vec3 a = glm::normalize(vec3(0.3f, -0.4f, 0.8f)), b = glm::normalize(vec3(-0.5f, 0.1f, 0.7f));
    const vec3 t = a + vec3(0, 0, 1), u = b * vec3(-1, -1, 1);
    const vec4 texel(0.9f, 0.3f, 0.8f, 0.75f);
    const vec2 slope = vec2(texel.r * texel.a, texel.g) * 2.0f - 1.0f;
    // The height is u, which rises by 1 across the quad.
    const auto bumped = [](float strength) { return glm::normalize(vec3(-strength / room::scale.x, 0, 1)); };
    const Input height = Input::from("UV", "Vector4");
    const Input u1("Vector1", height.source);
    const Cases more{{"NormalBlend", "A B Out", {a, b}, glm::normalize(vec3(vec2(a) + vec2(b), a.z * b.z))},
                     {"NormalBlend", "A B Out", {a, b}, t / t.z * glm::dot(t, u) - u, {{"m_BlendMode", 1}}},
                     {"NormalFromHeight", "In Strength Out", {u1, 5.0f}, bumped(5)},
                     {"NormalFromHeight", "In Out", {u1}, bumped(0.01f), {}, 0.0002f},
                     {"NormalFromHeight",
                      "In Strength Out",
                      {u1, 5.0f},
                      [=](const Fragment& f) { return f.frame * bumped(5); },
                      {{"m_OutputSpace", 1}}},
                     {"NormalReconstructZ", "In Out", {vec2(a)}, a},
                     {"NormalReconstructZ", "In Out", {vec2(1.2f, 0.9f)}, vec3(0.8f, 0.6f, 0)},
                     {"NormalStrength", "In Strength Out", {a, 0.4f}, vec3(0.4f * vec2(a), glm::mix(1.0f, a.z, 0.4f))},
                     {"NormalStrength", "In Strength Out", {a, 3.0f}, vec3(3.0f * vec2(a), a.z)},
                     {"NormalUnpack", "In Out", {texel}, vec3(slope, std::sqrt(1 - glm::dot(slope, slope)))},
                     {"NormalUnpack", "In Out", {texel}, vec3(texel) * 2.0f - 1.0f, {{"m_NormalMapSpace", 1}}}};
    cases.insert(cases.end(), more.begin(), more.end());
}

void addConversions(Cases& cases) {
    const auto add = [&](int from, int to, vec3 rgb) {
        const vec3 forms[] = {rgb, linearOf(rgb), hsvOf(rgb)};
        cases.push_back({"ColorspaceConversion",
                         "In Out",
                         {forms[from]},
                         forms[to],
                         {{"m_Conversion", Settings{{"from", from}, {"to", to}}}}});
    };
    for (int pair = 0; pair < 9; ++pair)
        add(pair / 3, pair % 3, peach);
    for (const vec3 color : {teal, violet, rose, vec3(0.4f), vec3(0)}) {
        add(0, 2, color);
        add(2, 0, color);
    }
}

} // namespace

Cases artisticCases() {
    Cases cases;
    addAdjustments(cases);
    addBlends(cases);
    addNormals(cases);
    addConversions(cases);
    for (const int mask : {-1, 0, 1, 2, 4, 7, 8, 10, -3}) {
        const vec4 color(peach, 0.6f), kept(glm::notEqual(glm::ivec4(mask) & glm::ivec4(1, 2, 4, 8), glm::ivec4(0)));
        cases.push_back({"ChannelMask", "~In ~Out", {color}, color * kept, {{"m_ChannelMask", mask}}});
    }
    cases.push_back({"ChannelMask", "~In ~Out", {peach}, peach * vec3(1, 0, 1), {{"m_ChannelMask", 5}}});
    return cases;
}

Cases channelCases() {
    const vec4 color(peach, 0.6f);
    Cases cases{
        {"AppendVector", "~A ~B ~Out", {vec2(1, 2), 3.0f}, vec3(1, 2, 3)},
        {"AppendVector", "~A ~B ~Out", {1.0f, 2.0f}, vec2(1, 2)},
        {"AppendVector", "~A ~B ~Out", {vec3(1, 2, 3), vec3(4, 5, 6)}, vec4(1, 2, 3, 4)},
        {"Combine", "R G B A RGBA", {1.0f, 2.0f, 3.0f, 4.0f}, vec4(1, 2, 3, 4)},
        {"Combine", "R G B A RGB", {1.0f, 2.0f, 3.0f, 4.0f}, vec3(1, 2, 3)},
        {"Combine", "R G B A RG", {1.0f, 2.0f, 3.0f, 4.0f}, vec2(1, 2)},
        {"Flip", "~In ~Out", {color}, color * vec4(-1, 1, 1, -1), {{"m_RedChannel", true}, {"m_AlphaChannel", true}}},
        {"Flip", "~In ~Out", {peach}, peach * vec3(1, -1, -1), {{"m_GreenChannel", true}, {"m_BlueChannel", true}}},
        {"Split", "~In B", {vec2(1, 2)}, 0.0f},
        {"Split", "~In A", {peach}, 0.0f}};
    for (int part = 0; part < 4; ++part)
        cases.push_back({"Split", QString("~In ") + "RGBA" [part], { color }, color[part]});
    return cases;
}

} // namespace sheen::test::nodes
