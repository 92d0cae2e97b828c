#include "render/assets/unity/meta.h"

#include "render/assets/unity/yaml.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/text.h"

#include <QFile>

#include <algorithm>
#include <cmath>

namespace sheen::assets {
namespace {

UnityNode readImporter(const std::string& asset, std::string_view importer) {
    const Result<UnityNode> meta =
        readText(metaPathOf(asset), limits::sourceBytes).and_then([&](const std::string& text) {
            // A sprite sheet's outlines can run to megabytes, and come after all that matters here.
            return parseYaml(std::string_view(text).substr(0, text.find("\n  spriteSheet:")), asset);
        });
    return meta ? (*meta)[importer] : UnityNode();
}

/// Unity writes -1 for "the default".
template <class Enum>
Enum metaChoice(const UnityNode& node, Enum last, Enum fallback) {
    const std::int64_t value = node.integer(-1);
    return value >= 0 && value <= static_cast<std::int64_t>(last) ? static_cast<Enum>(value) : fallback;
}

bool metaFlag(const UnityNode& node, bool fallback = false) {
    return node.integer(fallback ? 1 : 0) != 0;
}

int largestSideIn(const UnityNode& importer) {
    std::int64_t side = importer["maxTextureSize"].integer(limits::imageSide);
    for (const UnityNode& platform : importer["platformSettings"].children) {
        const std::string& target = platform["buildTarget"].text;
        if (target == "DefaultTexturePlatform" || (target == "Standalone" && metaFlag(platform["overridden"])))
            side = platform["maxTextureSize"].integer(side);
    }
    return side < 32 ? limits::imageSide : static_cast<int>(std::min<std::int64_t>(side, limits::imageSide));
}

constexpr int normalMapType = 1;
constexpr int singleChannelType = 10;
constexpr int flatShape = 1;
constexpr int cubeShape = 2;
/// The values of textureShape for each glsl::TextureShape that a picture can be imported as.
constexpr int textureShapeIds[] = {flatShape, 8, cubeShape, 4};
/// The values of generateCubemap for each CubeLayout.
constexpr int cubeLayoutIds[] = {6, 5, 2, 1};

} // namespace

std::string metaPathOf(const std::string& asset) {
    return asset + ".meta";
}

std::optional<std::string> guidInMeta(std::string_view text) {
    constexpr std::string_view key = "guid:";
    const std::size_t at = text.find(key);
    if (at == std::string_view::npos)
        return std::nullopt;
    text.remove_prefix(at + key.size());
    const std::string guid = lowerCase(trimmed(text.substr(0, text.find_first_of("\r\n"))));
    if (guid.size() != 32 || guid.find_first_not_of("0123456789abcdef") != std::string::npos)
        return std::nullopt;
    return guid;
}

std::optional<std::string> guidOf(const std::string& asset) {
    // It is on the second line, and an index reads many thousands of these.
    char start[256];
    QFile file(QString::fromStdString(metaPathOf(asset)));
    const qint64 size = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.read(start, sizeof start) : 0;
    return guidInMeta({start, static_cast<std::size_t>(std::max<qint64>(size, 0))});
}

Sampling samplingOf(const UnityNode& filter, const UnityNode& wrap, const UnityNode& wrapU, const UnityNode& wrapV,
                    const UnityNode& anisotropy) {
    const Wrap both = metaChoice(wrap, Wrap::MirrorOnce, Wrap::Repeat);
    return {.filter = metaChoice(filter, Filter::Trilinear, Filter::Bilinear),
            .wrapU = metaChoice(wrapU, Wrap::MirrorOnce, both),
            .wrapV = metaChoice(wrapV, Wrap::MirrorOnce, both),
            .anisotropy = std::max(metaChoice(anisotropy, 16, 1), 1)};
}

ImportSettings readImportSettings(const std::string& asset) {
    const UnityNode importer = readImporter(asset, "TextureImporter");
    const UnityNode& sampling = importer["textureSettings"];
    const UnityNode& mipmaps = importer["mipmaps"];
    const UnityNode& bump = importer["bumpmap"];
    const std::int64_t type = importer["textureType"].integer(-1);
    const std::int64_t layout = importer["generateCubemap"].integer(0);
    // Before Unity 5.5 the single settings said it all. Since then, type and shape overrule those left behind.
    const bool hasShape = importer["textureShape"].exists();

    ImportSettings settings;
    settings.sampling = samplingOf(sampling["filterMode"], sampling["wrapMode"], sampling["wrapU"], sampling["wrapV"],
                                   sampling["aniso"]);
    settings.sampling.mipmaps = metaFlag(mipmaps["enableMipMap"], true);
    settings.srgb = metaFlag(mipmaps["sRGBTexture"], !metaFlag(mipmaps["linearTexture"])) && type != singleChannelType;
    settings.fromHeight = metaFlag(bump["convertToNormalMap"]);
    settings.normalMap =
        type == normalMapType || (!hasShape && (settings.fromHeight || metaFlag(bump["externalNormalMap"])));
    settings.smoothHeight = metaFlag(bump["normalMapFilter"]);
    settings.heightScale = std::clamp(bump["heightScale"].number(settings.heightScale), -100.0f, 100.0f);
    settings.flipGreen = metaFlag(bump["flipGreenChannel"]);
    using Alpha = ImportSettings::Alpha;
    settings.alpha = metaChoice(importer["alphaUsage"], Alpha::FromGrey,
                                metaFlag(importer["grayScaleToAlpha"]) ? Alpha::FromGrey : Alpha::Source);
    settings.largestSide = largestSideIn(importer);
    const std::int64_t shape = importer["textureShape"].integer(layout > 0 ? cubeShape : flatShape);
    if (const int* known = std::ranges::find(textureShapeIds, shape); known != std::end(textureShapeIds))
        settings.shape = static_cast<glsl::TextureShape>(known - std::begin(textureShapeIds));
    // Layouts 3 and 4 were further kinds of mirror ball.
    if (shape == cubeShape && layout > 0 && layout < 6)
        settings.cubeLayout = layout == 5   ? CubeLayout::Faces
                              : layout == 2 ? CubeLayout::Panorama
                                            : CubeLayout::MirrorBall;
    if (shape > cubeShape) {
        settings.sliceColumns = metaChoice(importer["flipbookColumns"], 256, 0);
        settings.sliceRows = metaChoice(importer["flipbookRows"], 256, 0);
    }
    return settings;
}

ModelSettings readModelSettings(const std::string& asset) {
    const UnityNode importer = readImporter(asset, "ModelImporter");
    const UnityNode& meshes = importer["meshes"];
    ModelSettings settings;
    if (const float scale = meshes["globalScale"].number(1); scale > 0 && std::isfinite(scale))
        settings.scale = scale;
    // Unity 4 had no file scale: its import scale was the whole factor.
    settings.useFileScale = metaFlag(meshes["useFileScale"], !meshes["globalScale"].exists());
    settings.smoothingAngle =
        std::clamp(importer["tangentSpace"]["normalSmoothAngle"].number(settings.smoothingAngle), 0.0f, 175.0f);
    return settings;
}

std::string textureMeta(const std::string& guid, const ImportSettings& settings) {
    const int shape = textureShapeIds[static_cast<int>(settings.shape)];
    const std::string slices = shape > cubeShape ? fmt::format("  flipbookRows: {}\n  flipbookColumns: {}\n",
                                                               settings.sliceRows, settings.sliceColumns)
                                                 : "";
    // Uncompressed and unscaled, so that Unity shows the pixels that were exported.
    return fmt::format(
        R"(fileFormatVersion: 2
guid: {0}
TextureImporter:
  fileIDToRecycleName: {{}}
  externalObjects: {{}}
  serializedVersion: 7
  mipmaps:
    mipMapMode: 0
    enableMipMap: {1:d}
    sRGBTexture: {2:d}
    linearTexture: 0
  bumpmap:
    convertToNormalMap: {3:d}
    externalNormalMap: 0
    heightScale: {4}
    normalMapFilter: {5:d}
{6}  isReadable: 0
  grayScaleToAlpha: 0
  generateCubemap: {7}
  maxTextureSize: {8}
  textureSettings:
    serializedVersion: 2
    filterMode: {9}
    aniso: {10}
    mipBias: 0
    wrapU: {11}
    wrapV: {12}
    wrapW: {11}
  nPOTScale: {13:d}
  alphaUsage: {14}
  alphaIsTransparency: 0
  textureType: {15}
  textureShape: {16}
{18}  platformSettings:
  - serializedVersion: 2
    buildTarget: DefaultTexturePlatform
    maxTextureSize: {8}
    resizeAlgorithm: 0
    textureFormat: -1
    textureCompression: 0
  userData: {17}
  assetBundleName: {17}
  assetBundleVariant: {17}
)",
        guid, settings.sampling.mipmaps, settings.srgb && !settings.normalMap, settings.fromHeight,
        yamlNumber(settings.heightScale), settings.smoothHeight, settings.flipGreen ? "    flipGreenChannel: 1\n" : "",
        cubeLayoutIds[static_cast<int>(settings.cubeLayout)], settings.largestSide,
        static_cast<int>(settings.sampling.filter), settings.sampling.anisotropy,
        static_cast<int>(settings.sampling.wrapU), static_cast<int>(settings.sampling.wrapV), shape == cubeShape,
        static_cast<int>(settings.alpha), settings.normalMap ? normalMapType : 0, shape, "", slices);
}

std::string shaderMeta(const std::string& guid) {
    return "fileFormatVersion: 2\nguid: " + guid +
           "\nShaderImporter:\n  externalObjects: {}\n  defaultTextures: []\n  nonModifiableTextures: []\n"
           "  userData: \n  assetBundleName: \n  assetBundleVariant: \n";
}

std::string nativeMeta(const std::string& guid, std::int64_t mainObject) {
    return fmt::format("fileFormatVersion: 2\nguid: {}\nNativeFormatImporter:\n  externalObjects: {{}}\n"
                       "  mainObjectFileID: {}\n  userData: \n  assetBundleName: \n  assetBundleVariant: \n",
                       guid, mainObject);
}

} // namespace sheen::assets
