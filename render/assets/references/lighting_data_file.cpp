#include "render/assets/references/lighting_data_file.h"

#include "render/assets/references/texture_reference.h"
#include "render/assets/unity/unity_file.h"

#include <algorithm>

namespace sheen::assets {
namespace {

constexpr int lightingDataClass[] = {1120};
constexpr int lightProbesClass[] = {258};

/// Unity lists the nine weights of red, then those of green and of blue.
std::optional<HarmonicWeights> harmonicsIn(const UnityNode& node) {
    HarmonicWeights weights{};
    if (node.children.size() != 3 * weights.size())
        return std::nullopt;
    for (std::size_t place = 0; place < node.children.size(); ++place)
        weights[place % weights.size()][static_cast<int>(place / weights.size())] = node.children[place].finite(0);
    return weights;
}

ProbeMesh probeMeshIn(const UnityNode& probes) {
    ProbeMesh mesh;
    for (const UnityNode& position : probes["m_Data"]["m_Positions"].children)
        mesh.positions.push_back(position.vector(glm::vec3(0)));
    for (const UnityNode& light : probes["m_BakedCoefficients"].children)
        mesh.light.push_back(harmonicsIn(light).value_or(HarmonicWeights{}));
    if (mesh.light.size() != mesh.positions.size())
        return {};
    const int last = static_cast<int>(mesh.positions.size()) - 1;
    for (const UnityNode& cell : probes["m_Data"]["m_Tetrahedralization"]["m_Tetrahedra"].children) {
        glm::ivec4 corners;
        for (int corner = 0; corner < 4; ++corner)
            corners[corner] = cell[fmt::format("indices[{}]", corner)].choice(last, -1);
        // The cells outside the hull have only three.
        if (glm::all(glm::greaterThanEqual(corners, glm::ivec4(0))))
            mesh.tetrahedra.push_back(corners);
    }
    return mesh;
}

std::vector<LightingData::Renderer> renderersIn(const UnityNode& lighting) {
    const std::vector<UnityNode>& ids = lighting["m_LightmappedRendererDataIDs"].children;
    const std::vector<UnityNode>& places = lighting["m_LightmappedRendererData"].children;
    const int last = static_cast<int>(lighting["m_Lightmaps"].children.size()) - 1;
    std::vector<LightingData::Renderer> renderers;
    for (std::size_t index = 0; index < std::min(ids.size(), places.size()); ++index)
        renderers.push_back({{ids[index]["targetObject"].integer(0), ids[index]["targetPrefab"].integer(0)},
                             places[index]["lightmapIndex"].choice(last, -1),
                             places[index]["lightmapST"].vector(glm::vec4(1, 1, 0, 0))});
    return renderers;
}

Result<LightingData> lightingDataIn(const UnityNode& lighting, const std::string& path, GuidIndex& guids) {
    const auto textureOf = [&](const UnityNode& reference) {
        return resolveTexture(referenceIn(reference), reference.key, path, guids);
    };
    LightingData data{.renderers = renderersIn(lighting),
                      .ambient = harmonicsIn(lighting["m_BakedAmbientProbeInLinear"])};
    for (const UnityNode& lightmap : lighting["m_Lightmaps"].children) {
        const Result<TextureSource> light = textureOf(lightmap["m_Lightmap"]);
        if (!light || light->empty())
            return failure(code::missingAsset, {path}, phrase("one of its lightmaps is not in the project"));
        TextureSource direction = textureOf(lightmap["m_DirLightmap"]).value_or(TextureSource());
        if (!direction.empty())
            direction.srgb = false;
        data.lightmaps.push_back({*light, std::move(direction)});
    }
    // The sky's comes after those of the scene's reflection probes.
    const std::vector<UnityNode>& cubemaps = lighting["m_BakedReflectionProbeCubemaps"].children;
    if (cubemaps.size() > lighting["m_BakedReflectionProbes"].children.size())
        data.skyReflection = textureOf(cubemaps.back()).value_or(TextureSource());
    return data;
}

} // namespace

Result<LightingData> readLightingData(const std::string& path, GuidIndex& guids) {
    const Result<LoadedUnityFile> loaded = LoadedUnityFile::read(path);
    if (!loaded)
        return tl::unexpected(loaded.error());
    const UnityFile& file = loaded->file;
    const UnityFile::Object* lighting = file.find(0, lightingDataClass);
    if (!lighting)
        return failure(code::emptyAsset, {path}, phrase("the file holds no lighting data"));
    Result<LightingData> data =
        file.read(*lighting).and_then([&](const UnityNode& node) { return lightingDataIn(node, path, guids); });
    const UnityFile::Object* probes = file.find(0, lightProbesClass);
    if (!data || !probes)
        return data;
    return file.read(*probes).map([&](const UnityNode& node) {
        data->probes = probeMeshIn(node);
        return std::move(*data);
    });
}

} // namespace sheen::assets
