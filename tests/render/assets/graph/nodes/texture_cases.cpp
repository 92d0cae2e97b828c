#include "tests/render/assets/graph/nodes/node_case.h"

namespace sheen::test::nodes {
namespace {

// Filtering has eight bits of weight, and mip levels eight bits of colour.
constexpr float filterTolerance = 0.012f;

/// A bilinear read of a box-filtered mip level.
vec4 sampled(vec2 uv, int level = 0, int slice = 0) {
    const int box = 1 << level;
    const vec2 at = uv * static_cast<float>(room::texels >> level) - 0.5f;
    const glm::ivec2 first = glm::ivec2(glm::floor(at)) * box;
    vec4 sum(0);
    for (int y = 0; y < 2 * box; ++y) {
        for (int x = 0; x < 2 * box; ++x) {
            const vec2 weight = glm::mix(1.0f - glm::fract(at), glm::fract(at), glm::bvec2(x >= box, y >= box));
            sum += weight.x * weight.y * room::texel(first.x + x, first.y + y, slice);
        }
    }
    return sum / static_cast<float>(box * box);
}

vec3 unpacked(vec4 texel) {
    const vec2 slope = vec2(texel.r * texel.a, texel.g) * 2.0f - 1.0f;
    return {slope, std::sqrt(saturate(1 - glm::dot(slope, slope)))};
}

Input ownSampler() {
    return Input::bound("SamplerState");
}

void addReads(Cases& cases) {
    const Input map = Input::property("_Map"), tiled = Input::property("_Tiled"), array = Input::property("_Array");
    const Input volume = Input::property("_Volume"), uv = Input::bound("UV"), own = ownSampler();
    const vec2 at(0.37f, 0.61f), across(0.25f, 0), up(0, 0.25f);
    const auto add = [&](const char* type, const QString& ports, const std::vector<Input>& inputs,
                         const Expected& expected, const Settings& settings = {}) {
        cases.push_back({type, ports, inputs, expected, settings, filterTolerance});
    };
    const auto mode = [](int index) { return Settings{{"m_MipSamplingMode", index}}; };
    const auto onQuad = [](int level, int slice) {
        return [=](const Fragment& f) { return sampled(f.uv, level, slice); };
    };
    const QString flat = "Texture UV Sampler ", sliced = "TextureArray Index UV Sampler ";
    const vec2 moved = at * room::tiling + room::offset;
    add("SampleTexture2D", flat + "RGBA", {map, uv, own}, onQuad(0, 0));
    add("SampleTexture2D", flat + "RGBA", {tiled, at, own}, sampled(moved));
    add("SampleTexture2D", flat + "LOD RGBA", {tiled, at, own, 1.0f}, sampled(moved, 1), mode(1));
    add("SampleTexture2D", flat + "DDX DDY RGBA", {map, at, own, across, up}, sampled(at, 2), mode(2));
    add("SampleTexture2D", flat + "Bias RGBA", {map, uv, own, 9.0f}, onQuad(4, 0), mode(3));
    add("SampleTexture2D", flat + "RGBA", {map, at, Input::from("SamplerState", "SamplerState", {{"m_filter", 1}})},
        room::texel(5, 9));
    add("LightTexture", "@Out", {}, vec4(1));
    add("SplitTextureTransform", "In @TextureOnly", {tiled}, sampled(Value::probe));
    add("SampleTexture2DLOD", flat + "LOD RGBA", {tiled, at, own, 2.0f}, sampled(moved, 2));
    add("SampleTexture2DArray", sliced + "RGBA", {array, 1.0f, uv, own}, onQuad(0, 1));
    add("SampleTexture2DArray", sliced + "LOD G", {array, 1.0f, at, own, 1.0f}, sampled(at, 1, 1).g, mode(1));
    add("SampleTexture2DArray", sliced + "DDX DDY RGBA", {array, 0.0f, at, own, across, up}, sampled(at, 2), mode(2));
    add("SampleTexture2DArray", sliced + "Bias RGBA", {array, 1.0f, uv, own, 9.0f}, onQuad(4, 1), mode(3));
    add("SampleTexture3D", flat + "RGBA", {volume, vec3(at, 0.625f), own},
        glm::mix(sampled(at), sampled(at, 0, 1), 0.75f));
    add("SampleTexture3D", flat + "LOD RGBA", {volume, vec3(at, 0.25f), own, 1.0f},
        (sampled(at, 1) + sampled(at, 1, 1)) / 2.0f, mode(1));

    const vec4 texel = sampled(at);
    const std::pair<Settings, vec4> kinds[] = {
        {{}, texel},
        {{{"m_TextureType", 1}}, {unpacked(texel), texel.a}},
        {{{"m_TextureType", 1}, {"m_NormalMapSpace", 1}}, {vec3(texel) * 2.0f - 1.0f, texel.a}}};
    for (const auto& [settings, wanted] : kinds) {
        add("SampleTexture2D", flat + "RGBA", {map, at, own}, wanted, settings);
        add("SampleTexture2DLOD", flat + "LOD RGBA", {map, at, own, 0.0f}, wanted, settings);
        for (int part = 0; part < 4; ++part)
            add(
                "SampleTexture2D", flat + "RGBA" [part], { map, at, own }, wanted[part], settings);
    }

    const Input cube = Input::property("_Cube");
    add("SampleRawCubemap", "Cube Dir Sampler LOD Out", {cube, vec3(0.1f, -1, 0.2f), own, 0.0f},
        room::face({0, -1, 0}));
    add("SampleCubemap", "Cube ViewDir Normal Sampler LOD Out",
        {cube, vec3(1, 0, 0), glm::normalize(vec3(1, 0, -1)), own, 0.0f}, room::face({0, 0, -1}));
    add("SampleVirtualTexture", "UV Out2", {uv}, vec4(0.5f, 0.5f, 0.5f, 1));

    // The texels round (5.92, 9.76), moved by the offset.
    const vec4 gathered(room::texel(6, 8).r, room::texel(7, 8).r, room::texel(7, 7).r, room::texel(6, 7).r);
    add("GatherTexture2D", flat + "Offset RGBA", {map, at, own, vec2(1, -2)}, gathered);
    for (int part = 0; part < 4; ++part)
        add(
            "GatherTexture2D", flat + "Offset " + "RGBA" [part], { map, at, own, vec2(1, -2) }, gathered[part]);

    const float reach = std::pow(0.9f, 3.0f) * 0.1f;
    const vec3 alongU(1, 0, (sampled(at + vec2(reach, 0)).r - texel.r) * 2);
    const vec3 alongV(0, 1, (sampled(at + vec2(0, reach)).r - texel.r) * 2);
    for (const char* type : {"NormalFromTexture", "NormalCreate"})
        add(type, flat + "Offset Strength Out", {map, at, own, 0.9f, 2.0f}, glm::normalize(glm::cross(alongU, alongV)));
}

void addMeasures(Cases& cases) {
    const Input map = Input::property("_Map"), tiled = Input::property("_Tiled");
    const float side = room::texels;
    const Cases more{{"Texture2DProperties", "Texture Width", {map}, side},
                     {"Texture2DProperties", "Texture Height", {map}, side},
                     {"Texture2DProperties", "Texture TexelWidth", {map}, 1 / side},
                     {"Texture2DProperties", "Texture TexelHeight", {map}, 1 / side},
                     {"SplitTextureTransform", "In Tiling", {tiled}, room::tiling},
                     {"SplitTextureTransform", "In Offset", {tiled}, room::offset},
                     {"SplitTextureTransform", "In Tiling", {map}, vec2(1)}};
    cases.insert(cases.end(), more.begin(), more.end());
    const auto level = [=](const Fragment& f) {
        const auto place = [&](const Fragment& at) { return at.uv * side; };
        return std::log2(std::max(glm::length(f.ddx(place)), glm::length(f.ddy(place))));
    };
    const std::vector<Input> inputs{map, Input::bound("UV"), ownSampler()};
    const QString type = "CalculateLevelOfDetailTexture2D", ports = "Texture UV Sampler LOD";
    cases.push_back({type, ports, inputs, level, {{"m_Clamp", false}}, 0.005f});
    cases.push_back({type, ports, inputs, 0.0f, {{"m_Clamp", true}}});
}

void addTriplanar(Cases& cases) {
    const vec3 position(0.3f, -0.55f, 0.8f), n = glm::normalize(vec3(0.5f, -0.7f, 0.4f)), p = position * 1.5f;
    const vec3 weights = glm::pow(glm::abs(n), vec3(2.5f)) / glm::dot(glm::pow(glm::abs(n), vec3(2.5f)), vec3(1));
    const vec4 x = sampled({p.z, p.y}), y = sampled({p.x, p.z}), z = sampled({p.x, p.y});
    const vec3 nx = unpacked(x), ny = unpacked(y), nz = unpacked(z);
    const vec3 bumped = glm::normalize(weights.x * vec3(nx.z * n.x, nx.y + n.y, nx.x + n.z) +
                                       weights.y * vec3(ny.x + n.x, ny.z * n.y, ny.y + n.z) +
                                       weights.z * vec3(nz.x + n.x, nz.y + n.y, nz.z * n.z));
    const auto add = [&](const Expected& expected, const Settings& settings) {
        cases.push_back({"Triplanar",
                         "Texture Sampler Position Normal Tile Blend Out",
                         {Input::property("_Map"), ownSampler(), position, n, 1.5f, 2.5f},
                         expected,
                         settings,
                         0.02f});
    };
    const auto between = [=](Space from, Space to) {
        return [=](const Fragment& f) {
            const mat3 normals = glm::transpose(glm::inverse(f.toSpace(to))) * glm::transpose(f.toSpace(from));
            return vec4(glm::normalize(normals * bumped), 1);
        };
    };
    add(weights.x * x + weights.y * y + weights.z * z, {});
    add(between(World, Tangent), {{"m_TextureType", 1}});
    for (int from = 0; from < 5; ++from) {
        const int to = (from + 2) % 5;
        add(between(Space(from), Space(to)),
            {{"m_TextureType", 1}, {"m_InputSpace", from}, {"m_NormalOutputSpace", to}});
    }
}

/// The UV where the view first dips below the heights, found in very small steps, and the ray's length to there.
vec3 occluded(const Fragment& f, vec2 start, vec2 tiling, vec2 size, int channel) {
    const vec3 view = glm::normalize(f.toCamera(Tangent)) / vec3(room::scale.x, room::scale.z, room::scale.y);
    const float relief = 4 * 0.01f * 2 / (tiling.x + tiling.y);
    const vec2 wholeWay = -vec2(view) * relief * tiling / size / view.z;
    float depth = 0;
    while (1 - depth > sampled(start + depth * wholeWay)[channel])
        depth += 0.004f;
    return {start + depth * wholeWay, depth * relief / view.z};
}

void addParallax(Cases& cases) {
    const Input map = Input::property("_Map");
    const vec2 at(0.37f, 0.61f);
    for (const int channel : {-1, 0, 3}) {
        const vec2 moved = at * room::tiling + room::offset;
        const auto shifted = [=](const Fragment& f) {
            const vec3 view = glm::normalize(f.toCamera(Tangent));
            return moved + (sampled(moved)[std::abs(channel)] - 0.5f) * 0.6f * vec2(view) / (view.z + 0.42f);
        };
        cases.push_back({"ParallaxMapping",
                         "Heightmap HeightmapSampler Amplitude UVs ParallaxUVs",
                         {Input::property("_Tiled"), ownSampler(), 60.0f, at},
                         shifted,
                         channel < 0 ? Settings() : Settings{{"m_Channel", channel}}});
    }
    const QString type = "ParallaxOcclusionMapping",
                  ports = "Heightmap HeightmapSampler Amplitude Steps UVs LOD LODThreshold ";
    const vec2 tiling(2, 1), offset(0.1f, 0.2f), size(1, 2), start = at * tiling + offset;
    const std::vector<Input> inputs{map, ownSampler(), 4.0f, 16.0f, at, 0.0f, 5.0f, tiling, offset, size};
    cases.push_back({type,
                     ports + "Tiling Offset PrimitiveSize ParallaxUVs",
                     inputs,
                     [=](const Fragment& f) { return vec2(occluded(f, start, tiling, size, 2)); },
                     {{"m_Channel", 2}}});
    cases.push_back({type,
                     ports + "PixelDepthOffset",
                     inputs,
                     [=](const Fragment& f) { return occluded(f, at, vec2(1), vec2(1), 0).z; },
                     {},
                     0.006f});
    cases.push_back({type, ports + "ParallaxUVs", {map, ownSampler(), 4.0f, 16.0f, at, 2.0f, 1.0f}, at});
}

} // namespace

Cases textureCases() {
    Cases cases;
    addReads(cases);
    addMeasures(cases);
    return cases;
}

Cases uvCases() {
    const vec2 uv(0.8f, 0.35f), centre(0.4f, 0.55f), strength(3, -2), offset(0.1f, -0.2f), d = uv - centre;
    const auto turned = [&](float angle) {
        return centre + mat2(std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle)) * d;
    };
    const float squared = glm::dot(d, d);
    const QString warp = "UV Center Strength Offset Out";
    Cases cases{
        {"PolarCoordinates",
         "UV Center RadialScale LengthScale Out",
         {uv, centre, 1.5f, 3.0f},
         vec2(glm::length(d) * 2 * 1.5f, std::atan2(d.x, d.y) / 6.28f * 3)},
        {"RadialShear", warp, {uv, centre, strength, offset}, uv + vec2(d.y, -d.x) * squared * strength + offset},
        {"Rotate", "UV Center Rotation Out", {uv, centre, 0.7f}, turned(-0.7f)},
        {"Rotate", "UV Center Rotation Out", {uv, centre, 40.0f}, turned(glm::radians(-40.0f)), {{"m_Unit", 1}}},
        {"Spherize", warp, {uv, centre, strength, offset}, uv + d * squared * squared * strength + offset},
        {"TilingAndOffset", "UV Tiling Offset Out", {uv, strength, offset}, uv * strength + offset},
        {"TilingAndOffset", "UV Tiling Offset Out", {uv, vec2(2), vec2(0)}, uv * 2.0f},
        {"Twirl", warp, {uv, centre, 3.0f, offset}, turned(3 * glm::length(d)) + offset}};
    const auto flipbook = [&](float tile, bool invertsX, bool invertsY, vec2 cell) {
        cases.push_back({"Flipbook",
                         "UV Width Height Tile Out",
                         {uv, 3.0f, 4.0f, tile},
                         (uv + cell) / vec2(3, 4),
                         {{"m_InvertX", invertsX}, {"m_InvertY", invertsY}}});
    };
    flipbook(3, false, false, {0, 1});
    flipbook(5.8f, true, false, {0, 1});
    flipbook(13, false, true, {1, 3});
    flipbook(12, true, true, {2, 3});
    addTriplanar(cases);
    addParallax(cases);
    return cases;
}

} // namespace sheen::test::nodes
