#include "render/assets/texture/texture_meta.h"

#include "render/assets/texture/unity_formats.h"
#include "render/assets/unity/meta.h"
#include "render/assets/unity/yaml.h"

#include <algorithm>

namespace sheen::assets {
namespace {

/// The values of textureType that do more than set other fields.
enum class ImporterTextureType {
    Default = 0,
    NormalMap = 1,
    Cookie = 4,
    Lightmap = 6,
    Sprite = 8,
    SingleChannel = 10,
    DirectionalLightmap = 11,
    Shadowmask = 12
};

constexpr int flatShape = 1;
constexpr int cubeShape = 2;
/// The values of textureShape for each glsl::TextureShape that a picture can be imported as.
constexpr int textureShapeIds[] = {flatShape, 8, cubeShape, 4};
/// The values of generateCubemap for each CubeLayout.
constexpr int cubeLayoutIds[] = {6, 5, 2, 1};
constexpr int glossyConvolutionId = 1;
constexpr int diffuseConvolutionId = 2;

/// Since Unity 5.5, type and shape overrule the single settings that are left behind. Before, those said it all.
bool hasTextureShape(const UnityNode& importer) {
    return importer["textureShape"].exists();
}

void readPlatformSettings(const UnityNode& importer, ImportSettings& settings) {
    std::int64_t side = importer["maxTextureSize"].integer(limits::imageSide);
    std::int64_t format =
        hasTextureShape(importer) || importer["platformSettings"].exists() ? -1 : importer["textureFormat"].integer(-1);
    const auto takeFrom = [&](std::string_view list, std::string_view target, bool needsOverride) {
        for (const UnityNode& platform : importer[list].children) {
            if (platform["buildTarget"].text == target && (!needsOverride || platform["overridden"].flag())) {
                side = platform["maxTextureSize"].integer(side);
                format = platform["textureFormat"].integer(-1);
                settings.resizesBilinearly = platform["resizeAlgorithm"].flag();
            }
        }
    };
    takeFrom("buildTargetSettings", "Standalone", false);
    takeFrom("platformSettings", "DefaultTexturePlatform", false);
    takeFrom("platformSettings", "Standalone", true);
    if (side >= 32)
        settings.largestSide = static_cast<int>(std::min<std::int64_t>(side, limits::imageSide));
    constexpr int automatic16Bit = -2;
    constexpr int rgba4444 = 13;
    if (const UnityTextureFormat* known = findTextureFormat(format == automatic16Bit ? rgba4444 : format))
        settings.format = known->id;
}

MipSettings mipSettingsIn(const UnityNode& mipmaps) {
    MipSettings mips{.kaiser = mipmaps["mipMapMode"].flag(), .keepsBorder = mipmaps["borderMipMap"].flag()};
    if (mipmaps["mipMapsPreserveCoverage"].flag())
        mips.coverageCutoff = std::clamp(mipmaps["alphaTestReferenceValue"].number(0.5f), 0.0f, 1.0f);
    if (mipmaps["fadeOut"].flag())
        mips.fade = {mipmaps["mipMapFadeDistanceStart"].choice(16, 1), mipmaps["mipMapFadeDistanceEnd"].choice(16, 3)};
    return mips;
}

void readShapeSettings(const UnityNode& importer, ImportSettings& settings) {
    const std::int64_t layout = importer["generateCubemap"].integer(0);
    const std::int64_t shape = importer["textureShape"].integer(layout > 0 ? cubeShape : flatShape);
    if (const int* known = std::ranges::find(textureShapeIds, shape); known != std::end(textureShapeIds))
        settings.shape = static_cast<glsl::TextureShape>(known - std::begin(textureShapeIds));
    if (shape == cubeShape) {
        // Layouts 3 and 4 were further kinds of mirror ball.
        if (layout > 0 && layout < 6)
            settings.cubeLayout = layout == 5   ? CubeLayout::Faces
                                  : layout == 2 ? CubeLayout::Panorama
                                                : CubeLayout::MirrorBall;
        const std::int64_t convolution = importer["cubemapConvolution"].integer(0);
        settings.mips.glossy = convolution == glossyConvolutionId;
        settings.diffuseConvolution = convolution == diffuseConvolutionId;
    } else if (shape > cubeShape) {
        settings.sliceColumns = importer["flipbookColumns"].choice(256, 0);
        settings.sliceRows = importer["flipbookRows"].choice(256, 0);
    }
}

void applyTextureType(const UnityNode& importer, ImportSettings& settings) {
    using Type = ImporterTextureType;
    using SingleChannel = ImportSettings::SingleChannel;
    switch (importer["textureType"].choice(Type::Shadowmask, Type::Default)) {
    case Type::NormalMap: settings.normalMap = true; break;
    case Type::Cookie:
        // A cookie had nothing but alpha until Unity 2020, whose files have this field.
        if (!importer["ignorePngGamma"].exists())
            settings.singleChannel = SingleChannel::Alpha;
        break;
    case Type::Lightmap: settings.alpha = ImportSettings::Alpha::None; break;
    case Type::Sprite: settings.powerOfTwo = ImportSettings::PowerOfTwo::None; break;
    case Type::SingleChannel:
        settings.singleChannel = importer["singleChannelComponent"].choice(SingleChannel::Red, SingleChannel::Alpha);
        break;
    case Type::DirectionalLightmap:
    case Type::Shadowmask: settings.srgb = false; break;
    case Type::Default: break;
    }
    if (settings.singleChannel)
        settings.srgb = false;
}

std::string mipmapsMeta(const ImportSettings& settings) {
    const MipSettings& mips = settings.mips;
    const MipSettings::Fade fade = mips.fade.value_or(MipSettings::Fade());
    return fmt::format(R"(  mipmaps:
    mipMapMode: {:d}
    enableMipMap: {:d}
    sRGBTexture: {:d}
    linearTexture: 0
    fadeOut: {:d}
    borderMipMap: {:d}
    mipMapsPreserveCoverage: {:d}
    alphaTestReferenceValue: {}
    mipMapFadeDistanceStart: {}
    mipMapFadeDistanceEnd: {}
)",
                       mips.kaiser, settings.sampling.mipmaps, settings.srgb && !settings.normalMap,
                       mips.fade.has_value(), mips.keepsBorder, mips.coverageCutoff.has_value(),
                       yamlNumber(mips.coverageCutoff.value_or(0.5f)), fade.start, fade.end);
}

std::string bumpmapMeta(const ImportSettings& settings) {
    return fmt::format(R"(  bumpmap:
    convertToNormalMap: {:d}
    externalNormalMap: 0
    heightScale: {}
    normalMapFilter: {:d}
{})",
                       settings.fromHeight, yamlNumber(settings.heightScale), settings.smoothHeight,
                       settings.flipGreen ? "    flipGreenChannel: 1\n" : "");
}

std::string samplingMeta(const Sampling& sampling) {
    return fmt::format(R"(  textureSettings:
    serializedVersion: 2
    filterMode: {}
    aniso: {}
    mipBias: {}
    wrapU: {}
    wrapV: {}
    wrapW: {}
)",
                       static_cast<int>(sampling.filter), sampling.anisotropy, yamlNumber(sampling.mipBias),
                       static_cast<int>(sampling.wrapU), static_cast<int>(sampling.wrapV),
                       static_cast<int>(sampling.wrapW.value_or(sampling.wrapU)));
}

/// Uncompressed unless a format is set, so that Unity shows the pixels that were exported.
std::string platformsMeta(const ImportSettings& settings) {
    const auto entry = [&](std::string_view target, int format) {
        return fmt::format(R"(  - serializedVersion: 2
    buildTarget: {}
    maxTextureSize: {}
    resizeAlgorithm: {:d}
    textureFormat: {}
    textureCompression: 0
)",
                           target, settings.largestSide, settings.resizesBilinearly, format);
    };
    std::string text = "  platformSettings:\n" + entry("DefaultTexturePlatform", -1);
    if (settings.format >= 0)
        text += entry("Standalone", settings.format) + "    overridden: 1\n";
    return text;
}

} // namespace

Sampling samplingOf(const UnityNode& settings) {
    const auto field = [&](std::string_view inImporter, std::string_view inTexture) -> const UnityNode& {
        return settings[settings[inImporter].exists() ? inImporter : inTexture];
    };
    const Wrap all = field("wrapMode", "m_WrapMode").choice(Wrap::MirrorOnce, Wrap::Repeat);
    Sampling sampling{.filter = field("filterMode", "m_FilterMode").choice(Filter::Trilinear, Filter::Bilinear),
                      .wrapU = field("wrapU", "m_WrapU").choice(Wrap::MirrorOnce, all),
                      .wrapV = field("wrapV", "m_WrapV").choice(Wrap::MirrorOnce, all),
                      .anisotropy = field("aniso", "m_Aniso").choice(16, 1)};
    const UnityNode& depthWrap = field("wrapW", "m_WrapW");
    if (const Wrap wrap = depthWrap.choice(Wrap::MirrorOnce, all); depthWrap.exists() && wrap != sampling.wrapU)
        sampling.wrapW = wrap;
    constexpr float unsetBias = -100;
    if (const float bias = field("mipBias", "m_MipBias").number(0); bias > unsetBias)
        sampling.mipBias = std::min(bias, -unsetBias);
    return sampling;
}

ImportSettings readImportSettings(const std::string& asset) {
    const UnityNode importer = readImporter(asset, "TextureImporter");
    ImportSettings settings;
    if (!importer.exists())
        return settings;
    const UnityNode& mipmaps = importer["mipmaps"];
    settings.sampling = samplingOf(importer["textureSettings"]);
    // Before Unity 2018.2, a bias that was never set is written as -1.
    if (settings.sampling.mipBias == -1 && importer["serializedVersion"].integer(0) < 7)
        settings.sampling.mipBias = 0;
    settings.sampling.mipmaps = mipmaps["enableMipMap"].flag(true);
    settings.srgb = mipmaps["sRGBTexture"].flag(!mipmaps["linearTexture"].flag());
    settings.mips = mipSettingsIn(mipmaps);

    const UnityNode& bump = importer["bumpmap"];
    settings.fromHeight = bump["convertToNormalMap"].flag();
    settings.normalMap = !hasTextureShape(importer) && (settings.fromHeight || bump["externalNormalMap"].flag());
    settings.smoothHeight = bump["normalMapFilter"].flag();
    settings.heightScale = std::clamp(bump["heightScale"].number(settings.heightScale), -100.0f, 100.0f);
    settings.flipGreen = bump["flipGreenChannel"].flag();

    using Alpha = ImportSettings::Alpha;
    using PowerOfTwo = ImportSettings::PowerOfTwo;
    settings.alpha = importer["alphaUsage"].choice(
        Alpha::FromGrey, importer["grayScaleToAlpha"].flag() ? Alpha::FromGrey : Alpha::Source);
    settings.alphaIsTransparency = importer["alphaIsTransparency"].flag();
    settings.swizzle = static_cast<std::uint32_t>(importer["swizzle"].integer(settings.swizzle));
    settings.powerOfTwo = importer["nPOTScale"].choice(PowerOfTwo::Smaller, PowerOfTwo::None);
    settings.decoding = {.appliesPngGamma = !importer["ignorePngGamma"].flag(),
                         .removesPsdMatte = importer["pSDRemoveMatte"].flag(true)};
    readPlatformSettings(importer, settings);
    readShapeSettings(importer, settings);
    applyTextureType(importer, settings);
    return settings;
}

std::string textureMeta(const std::string& guid, const ImportSettings& settings) {
    using Type = ImporterTextureType;
    using PowerOfTwo = ImportSettings::PowerOfTwo;
    const int shape = textureShapeIds[static_cast<int>(settings.shape)];
    const Type type = settings.normalMap       ? Type::NormalMap
                      : settings.singleChannel ? Type::SingleChannel
                                               : Type::Default;
    // Unity makes no cubemap of another size.
    const bool needsPowerOfTwo = shape == cubeShape && settings.powerOfTwo == PowerOfTwo::None;

    std::string text =
        "fileFormatVersion: 2\nguid: " + guid +
        "\nTextureImporter:\n  fileIDToRecycleName: {}\n  externalObjects: {}\n  serializedVersion: 7\n" +
        mipmapsMeta(settings) + bumpmapMeta(settings);
    const auto add = [&](std::string_view key, auto value) {
        text += fmt::format("  {}: {}\n", key, static_cast<std::int64_t>(value));
    };
    add("isReadable", false);
    add("grayScaleToAlpha", false);
    add("generateCubemap", cubeLayoutIds[static_cast<int>(settings.cubeLayout)]);
    add("cubemapConvolution", settings.mips.glossy          ? glossyConvolutionId
                              : settings.diffuseConvolution ? diffuseConvolutionId
                                                            : 0);
    add("maxTextureSize", settings.largestSide);
    text += samplingMeta(settings.sampling);
    add("nPOTScale", needsPowerOfTwo ? PowerOfTwo::Nearest : settings.powerOfTwo);
    add("alphaUsage", settings.alpha);
    add("alphaIsTransparency", settings.alphaIsTransparency);
    add("textureType", type);
    add("textureShape", shape);
    if (settings.singleChannel)
        add("singleChannelComponent", *settings.singleChannel);
    if (shape > cubeShape) {
        add("flipbookRows", settings.sliceRows);
        add("flipbookColumns", settings.sliceColumns);
    }
    add("ignorePngGamma", !settings.decoding.appliesPngGamma);
    if (settings.swizzle != ImportSettings::plainSwizzle)
        add("swizzle", settings.swizzle);
    text += platformsMeta(settings);
    add("pSDRemoveMatte", settings.decoding.removesPsdMatte);
    return text + "  userData: \n  assetBundleName: \n  assetBundleVariant: \n";
}

} // namespace sheen::assets
