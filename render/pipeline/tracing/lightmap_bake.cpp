#include "render/pipeline/tracing/lightmap_bake.h"

#include "render/assets/values/parallel_rows.h"
#include "render/pipeline/frame/color.h"
#include "render/pipeline/tracing/dilation.h"
#include "render/pipeline/tracing/probe_grid.h"

#include <algorithm>

namespace sheen::pipeline {
namespace {

constexpr int texelsInRun = 128;
/// Past this many, the texels share the paths that this many would have.
constexpr std::int64_t mostTexelsAtFullCount = 1 << 16;

Gathered gathered(glm::vec3 light, glm::vec3 direction) {
    return {light, direction * luminanceOf(light)};
}

std::shared_ptr<assets::Texture> blankLightmap(std::string name, glm::ivec2 size, bool isColor) {
    return std::make_shared<assets::Texture>(
        assets::Texture{.name = std::move(name),
                        .layers = {assets::Image::blank(size.x, size.y, assets::PixelFormat::Rgba32F)},
                        .srgb = isColor,
                        .sampling = {.wrapU = assets::Wrap::Clamp, .wrapV = assets::Wrap::Clamp, .mipmaps = false}});
}

/// Alpha is what DecodeDirectionalLightmap divides by, so that the surface's own normal gets the light unchanged.
glm::vec4 encodedDirection(const Gathered& light, glm::vec3 normal) {
    const glm::vec3 half = 0.5f * light[1] / std::max({luminanceOf(light[0]), glm::length(light[1]), 1e-9f});
    return {half + 0.5f, std::max(0.5f + glm::dot(half, normal), 0.1f)};
}

} // namespace

LightmapBake::LightmapBake(const std::shared_ptr<const StaticScene>& scene, const std::stop_token& stop)
    : m_tracer(std::make_shared<const PathTracer>(scene)), m_scene(*scene),
      m_texels(placeTexels(m_scene, m_tracer->rays(), stop)), m_seams(m_scene), m_sums(m_texels.size()),
      m_samplesOfRun((m_texels.size() + texelsInRun - 1) / texelsInRun) {
    std::map<PieceKey, LightmapPlace> places;
    for (const StaticBody& body : m_scene.bodies) {
        if (body.lightmapScale > 0)
            places[body.key] = body.place;
    }
    m_constant.places = std::make_shared<const decltype(places)>(std::move(places));
    if (m_scene.settings.lightProbes)
        m_constant.probes = std::make_shared<const ProbeGrid>(m_tracer);

    const std::int64_t used = std::ranges::count_if(m_texels, [](const Texel& texel) { return texel.body >= 0; });
    const int wanted = m_scene.settings.samples;
    const auto share = static_cast<int>(wanted * mostTexelsAtFullCount / std::max(used, mostTexelsAtFullCount));
    m_sampleCount = std::max({share, wanted / 8, 1});
}

/// Each of those costs a ray for every light, and they are far less noisy than the others.
int LightmapBake::directSamplesOf(int samples) const {
    return std::min(samples, std::max(m_scene.settings.samples / 2, 1));
}

bool LightmapBake::liesInTheOpen(int place) const {
    const int width = m_scene.size.x;
    return place >= width && m_texels[place].links[0] && m_texels[place].links[1] && m_texels[place - 1].links[0] &&
           m_texels[place - width].links[1];
}

void LightmapBake::addSample(int place, int sample) {
    const Texel& texel = m_texels[place];
    Sums& sums = m_sums[place];
    Sampler sampler(m_scene.settings.seed, place, sample);
    const glm::vec3 direction = cosineDirection(texel.normal, sampler.pair());
    const glm::vec2 onLamp = sampler.pair();
    const glm::vec2 inTexel = sampler.pair();
    const PathTracer::Path path = m_tracer->follow({texel.position, direction}, sampler);
    sums.indirect += gathered(path.radiance, direction);
    sums.inside += path.endsInside;
    if (sample >= directSamplesOf(sample + 1))
        return;

    // Spread over the texel, which smooths the edges of hard shadows. That is safe only where the surface is flat.
    glm::vec3 point = texel.position;
    if (liesInTheOpen(place) &&
        glm::dot(texel.normal, m_texels[place + 1].normal + m_texels[place + m_scene.size.x].normal) > 1.99999f)
        point += texel.steps * (inTexel - 0.5f) * 0.9f;
    const int layer = m_scene.bodies[texel.body].layer;
    for (const BakedLamp& lamp : m_scene.lamps) {
        if (!lamp.bakesDirect || !scene::holdsLayer(lamp.source.cullingMask, layer))
            continue;
        const LampSample toLamp = lamp.sampleFrom(point, onLamp);
        if (const float cosine = glm::dot(toLamp.direction, texel.normal); cosine > 0 && toLamp.light != glm::vec3(0))
            sums.direct += gathered(m_tracer->shadowed(lamp, toLamp, point) * cosine, toLamp.direction);
    }
}

void LightmapBake::gather(int samples, const std::stop_token& stop, std::atomic<float>& progress) {
    const auto runs = static_cast<int>(m_samplesOfRun.size());
    assets::forEachRow(runs, std::ssize(m_texels) * samples, [&](int run) {
        const int end = std::min((run + 1) * texelsInRun, static_cast<int>(m_texels.size()));
        for (int& sample = m_samplesOfRun[run]; sample < samples && !stop.stop_requested(); ++sample) {
            for (int place = run * texelsInRun; place < end; ++place) {
                if (m_texels[place].body >= 0)
                    addSample(place, sample);
            }
            progress = static_cast<float>(++m_done) / static_cast<float>(runs) / static_cast<float>(m_sampleCount);
        }
    });
}

BakedLight LightmapBake::result() const {
    const glm::ivec2 size = m_scene.size;
    const auto samples = static_cast<float>(m_samplesOfRun.front());
    const auto directSamples = static_cast<float>(directSamplesOf(m_samplesOfRun.front()));
    std::vector<Gathered> direct;
    std::vector<Gathered> light;
    std::vector<bool> isUsable;
    for (std::size_t place = 0; place < m_sums.size(); ++place) {
        const Sums& sums = m_sums[place];
        direct.push_back(sums.direct / directSamples);
        light.push_back(sums.indirect / samples);
        const bool isBuried = static_cast<float>(sums.inside) > 0.85f * samples && sums.direct[0] == glm::vec3(0);
        isUsable.push_back(m_texels[place].body >= 0 && !m_texels[place].isCovered && !isBuried);
    }
    blurAlongSurfaces(direct, size, m_texels, isUsable, 4 / std::sqrt(directSamples), BlurEdges::Even);
    blurAlongSurfaces(light, size, m_texels, isUsable, std::min(28 / std::sqrt(samples), 7.0f), BlurEdges::OneSided);
    for (std::size_t place = 0; place < light.size(); ++place)
        light[place] += direct[place];
    std::vector<glm::vec3> normals;
    std::ranges::transform(m_texels, std::back_inserter(normals), &Texel::normal);
    dilate(size, isUsable, 2, [&](int place, const std::vector<int>& neighbours) {
        // The next texel may belong to another chart.
        const Texel& texel = m_texels[place];
        const auto from = std::ranges::find_if(
            neighbours, [&](int other) { return texel.body < 0 || texel.isNear(m_texels[other]); });
        if (from == neighbours.end())
            return;
        light[place] = light[*from];
        normals[place] = normals[*from];
    });
    m_seams.stitch(light);

    const auto colors = blankLightmap("Lightmap", size, true);
    const auto directions = m_scene.settings.directional ? blankLightmap("Lightmap directions", size, false) : nullptr;
    for (int place = 0; place < std::ssize(light); ++place) {
        colors->layers[0].setPixel(place % size.x, place / size.x, {usableLight(light[place][0]), 1});
        if (directions)
            directions->layers[0].setPixel(place % size.x, place / size.x,
                                           encodedDirection(light[place], normals[place]));
    }
    return {colors, directions, m_constant.places, m_constant.probes};
}

} // namespace sheen::pipeline
