#include "tests/render/assets/graph/nodes/node_case.h"

namespace sheen::test::nodes {
namespace {

// A hash made with a sine magnifies its last bits 40,000 times. So these cases stay near the origin, where the sine's
// argument is exact, and give constants, which a driver works out at full precision.
constexpr float sineHashTolerance = 0.02f;

float sineHash(float x, float gain = 43758.5453f) {
    return glm::fract(std::sin(x) * gain);
}

vec2 pcg2d(vec2 cell) {
    glm::uvec2 v = glm::uvec2(glm::ivec2(cell)) * 1664525u + 1013904223u;
    for (int round = 0; round < 2; ++round) {
        v.x += v.y * 1664525u;
        v.y += v.x * 1664525u;
        v = v ^ (v >> 16u);
    }
    return glm::dvec2(v) / 4294967296.0;
}

template <class F>
float acrossCell(vec2 weight, F atCorner) {
    return glm::mix(glm::mix(atCorner(vec2(0, 0)), atCorner(vec2(1, 0)), weight.x),
                    glm::mix(atCorner(vec2(0, 1)), atCorner(vec2(1, 1)), weight.x), weight.y);
}

float simpleNoise(vec2 uv, bool isLegacy) {
    float sum = 0;
    for (const float octave : {0.0f, 1.0f, 2.0f}) {
        const vec2 at = uv / std::exp2(octave), f = glm::fract(at);
        sum += std::pow(0.5f, 3 - octave) * acrossCell(f * f * (3.0f - 2.0f * f), [&](vec2 corner) {
                   const vec2 cell = glm::floor(at) + corner;
                   return isLegacy ? sineHash(glm::dot(cell, vec2(12.9898f, 78.233f))) : pcg2d(cell).x;
               });
    }
    return sum;
}

float gradientNoise(vec2 uv, bool isLegacy) {
    const vec2 f = glm::fract(uv);
    return 0.5f + acrossCell(f * f * f * (f * (f * 6.0f - 15.0f) + 10.0f), [&](vec2 corner) {
               const vec2 cell = glm::floor(uv) + corner;
               const auto permuted = [](double x) { return std::fmod((34 * x + 1) * x, 289); };
               const double legacy = permuted(permuted(std::fmod(cell.x, 289)) + std::fmod(cell.y, 289)) / 41;
               const float x = (isLegacy ? static_cast<float>(glm::fract(legacy)) : pcg2d(cell).x) * 2 - 1;
               return glm::dot(glm::normalize(vec2(x - std::floor(x + 0.5f), std::abs(x) - 0.5f)), f - corner);
           });
}

/// The outputs Out and Cells.
vec2 voronoi(vec2 uv, float angle, bool isLegacy) {
    std::vector<vec2> points;
    for (const float y : {-1.0f, 0.0f, 1.0f}) {
        for (const float x : {-1.0f, 0.0f, 1.0f}) {
            const vec2 cell = glm::floor(uv) + vec2(x, y);
            const vec2 seed = mat2(15.27f, 47.63f, 99.41f, 89.98f) * cell;
            const vec2 hash = isLegacy ? vec2(sineHash(seed.x, 46839.32f), sineHash(seed.y, 46839.32f)) : pcg2d(cell);
            const vec2 offset = vec2(std::sin(hash.y * angle), std::cos(hash.x * angle)) * 0.5f + 0.5f;
            points.emplace_back(glm::distance(cell + offset, uv), offset.x);
        }
    }
    return std::ranges::min(points, {}, [](vec2 point) { return point.x; });
}

using Field = std::function<float(vec2 centred)>;

/// A shape whose edge lies where the field is 1.
Expected inside(const Field& field) {
    return [=](const Fragment& f) {
        const auto distance = [&](const Fragment& at) { return field(at.uv * 2.0f - 1.0f); };
        return saturate((1 - distance(f)) / f.fwidth(distance));
    };
}

float polygonField(vec2 p, float sides) {
    const float angle = std::atan2(p.x, -p.y), sector = 2 * pi / sides;
    return std::cos(std::floor(0.5f + angle / sector) * sector - angle) * glm::length(p) / std::cos(pi / sides);
}

float roundedPolygonField(vec2 p, float sides, float roundness) {
    const float half = pi / sides, chamfer = roundness * half, remaining = half - chamfer;
    const float ratio = std::tan(remaining) / std::tan(half), toCentre = ratio / std::cos(half), radius = 1 - ratio;
    const float angle = std::abs(std::fmod(std::atan2(p.y, p.x) + 2.5f * pi + half, 2 * half) - half);
    if (angle <= remaining)
        return polygonField(p, sides);
    const float opposite = pi - half * (1 - (angle - remaining) / chamfer);
    return glm::length(p) / std::cos(half) /
           std::sqrt(toCentre * toCentre + radius * radius - 2 * toCentre * radius * std::cos(opposite));
}

float checker(const Fragment& f, vec2 frequency) {
    const auto place = [&](const Fragment& at) { return (at.uv + 0.5f) * frequency; };
    const vec2 dx = f.ddx(place), dy = f.ddy(place), change(std::hypot(dx.x, dy.x), std::hypot(dx.y, dy.y));
    const vec2 distance = 4.0f * glm::abs(glm::fract(place(f) + 0.25f) - 0.5f) - 1.0f;
    const vec2 alpha = glm::clamp(distance * 0.35f / change, -1.0f, 1.0f);
    return saturate(0.5f + 0.5f * alpha.x * alpha.y * std::sqrt(saturate(1.1f - std::max(change.x, change.y))));
}

} // namespace

Cases noiseCases() {
    Cases cases;
    const Input uv = Input::bound("UV");
    const Settings deterministic{{"m_HashType", 0}}, legacy{{"m_HashType", 1}};
    // A negative scale reaches the cells on the other side of the origin.
    cases.push_back({"Noise",
                     "UV Scale Out",
                     {uv, -9.0f},
                     [](const Fragment& f) { return simpleNoise(f.uv * -9.0f, false); },
                     deterministic,
                     0.005f});
    for (const bool isLegacy : {false, true}) {
        cases.push_back({"GradientNoise",
                         "UV Scale Out",
                         {uv, -7.0f},
                         [=](const Fragment& f) { return gradientNoise(f.uv * -7.0f, isLegacy); },
                         isLegacy ? legacy : deterministic,
                         0.005f});
    }
    // A file without the setting is older than the deterministic hash.
    const vec2 far(401.3f, 977.6f), close(0.35f, 0.15f), higher(0.45f, 0.45f);
    cases.push_back({"GradientNoise", "UV Scale Out", {far, 1.0f}, gradientNoise(far, true)});
    cases.push_back({"Noise", "UV Scale Out", {higher, 2.0f}, simpleNoise(higher * 2.0f, true), {}, sineHashTolerance});
    for (const int output : {0, 1}) {
        const QString ports = QString("UV AngleOffset CellDensity ") + (output == 0 ? "Out" : "Cells");
        for (const vec2 at : {vec2(-3.2f, 1.7f), vec2(5.9f, -0.4f)})
            cases.push_back({"Voronoi", ports, {at, 4.0f, 3.0f}, voronoi(at * 3.0f, 4, false)[output], deterministic});
        for (const char* type : {"Voronoi", "VoronoAbstractMaterial"})
            cases.push_back(
                {type, ports, {close, 2.0f, 2.0f}, voronoi(close * 2.0f, 2, true)[output], {}, sineHashTolerance});
    }
    cases.push_back(
        {"RandomRange", "Seed Min Max Out", {vec2(1, 0), 2.0f, 3.0f}, 2 + sineHash(12.9898f), {}, sineHashTolerance});
    cases.push_back(
        {"RandomRange", "Seed Min Max Out", {vec2(0, 1), 0.0f, -1.0f}, -sineHash(78.233f), {}, sineHashTolerance});
    // Here a sine feeds the hash, so only the range of the noise is certain.
    cases.push_back(
        {"NoiseSineWave", "~In MinMax ~Out", {vec2(0.4f, 2), vec2(0.25f)}, glm::sin(vec2(0.4f, 2)) + 0.25f});
    cases.push_back({"NoiseSineWave", "~In MinMax ~Out", {0.1f, vec2(0.2f, 0.4f)}, std::sin(0.1f) + 0.3f, {}, 0.1f});
    return cases;
}

Cases shapeCases() {
    const Input uv = Input::bound("UV");
    const vec2 size(0.45f, 0.35f);
    const vec3 dark(0.1f, 0.2f, 0.3f), light(0.9f, 0.7f, 0.6f);
    // An edge is a pixel wide, and a rasteriser places a corner to a 256th of one.
    const float edge = 0.03f;
    const auto beyond = [=](const Fragment& f) { return glm::abs(f.uv * 2.0f - 1.0f) - size; };
    const auto rectangle = [=](const Fragment& f) {
        const vec2 d = 1.0f - beyond(f) / f.fwidth(beyond);
        return saturate(std::min(d.x, d.y));
    };
    const auto coverage = [=](const Fragment& f) {
        const vec2 share = saturate(0.5f - beyond(f) / f.fwidth([](const Fragment& at) { return 2.0f * at.uv; }));
        return share.x * share.y;
    };
    const auto dither = [](const Fragment& f) {
        const float ranks[] = {1, 9, 3, 11, 13, 5, 15, 7, 4, 12, 2, 10, 16, 8, 14, 6};
        return vec2(0.3f, 0.8f) - ranks[f.pixel.x % 4 * 4 + f.pixel.y % 4] / 17;
    };
    const auto rounded = [=](vec2 p) { return glm::length(glm::max(glm::abs(p) - size + 0.2f, 0.0f)) / 0.2f; };
    // An odd number of cases lets each visit all sixteen places of the dither.
    return {{"Dither", "~In ScreenPosition ~Out", {vec2(0.3f, 0.8f), Input::bound("ScreenPosition")}, dither},
            {"Checkerboard",
             "UV ColorA ColorB Frequency Out",
             {uv, dark, light, vec2(5, 14)},
             [=](const Fragment& f) {
                 return glm::mix(dark, light, checker(f, {5, 14}));
             },
             {},
             edge},
            {"Ellipse",
             "UV Width Height Out",
             {uv, size.x, size.y},
             inside([=](vec2 p) { return glm::length(p / size); }),
             {},
             edge},
            {"Polygon",
             "UV Sides Width Height Out",
             {uv, 5.0f, size.x, size.y},
             inside([=](vec2 p) { return polygonField(p / size, 5); }),
             {},
             edge},
            {"Rectangle", "UV Width Height Out", {uv, size.x, size.y}, rectangle, {}, edge},
            {"Rectangle", "UV Width Height Out", {uv, size.x, size.y}, coverage, {{"m_ClampType", 1}}, edge},
            {"RoundedRectangle", "UV Width Height Radius Out", {uv, size.x, size.y, 0.1f}, inside(rounded), {}, edge},
            {"RoundedPolygon",
             "UV Width Height Sides Roundness Out",
             {uv, size.x, size.y, 5.7f, 0.6f},
             inside([=](vec2 p) { return roundedPolygonField(p / size, 5, 0.6f); }),
             {},
             edge},
            {"RoundedPolygon",
             "UV Width Height Sides Roundness Out",
             {uv, size.x, size.y, 3.0f, 0.0f},
             inside([=](vec2 p) { return polygonField(p / size, 3); }),
             {},
             edge}};
}

} // namespace sheen::test::nodes
