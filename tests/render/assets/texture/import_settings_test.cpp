#include "render/assets/texture/texture_meta.h"
#include "render/assets/unity/meta.h"
#include "render/assets/values/mip_levels.h"
#include "tests/render/assets/texture/imported_texture.h"
#include "tests/render/pipeline/stage.h"
#include "tests/support/registry.h"

namespace sheen::test {

class ImportSettingsTest : public QObject {
    Q_OBJECT

    using Shape = glsl::TextureShape;

    static std::string standalone(std::string_view fields, bool overridden = true) {
        return fmt::format("  platformSettings:\n  - {{buildTarget: Standalone, overridden: {:d}, {}}}\n"
                           "  - {{buildTarget: Android, overridden: 1, maxTextureSize: 32, textureFormat: 1}}\n",
                           overridden, fields);
    }

    static glm::ivec2 importedSize(int width, int height, std::string_view importer, Shape shape = Shape::Flat) {
        const assets::Image layer =
            importedImage(assets::Image::blank(width, height, assets::PixelFormat::Rgba8), importer, shape).layers[0];
        return {layer.width, layer.height};
    }

    /// Index 0 is mip level 1.
    static std::vector<std::vector<assets::Image>> mipsOf(const assets::Texture& texture,
                                                          assets::ByteCoding coding = assets::ByteCoding::Plain) {
        return assets::smallerMipLevels(texture.layers, texture.mips, coding);
    }

    /// A strip of faces, of which only +Y is lit.
    static assets::Image litFromAbove(int side) {
        return paintedImage(
            6 * side, side, [&](int x, int) { return glm::vec4(glm::vec3(x / side == 2 ? 1 : 0), 1); },
            assets::PixelFormat::Rgba32F);
    }

private slots:
    void channelsAreChosenAndDropped() {
        const auto format = [](int id) { return standalone(fmt::format("textureFormat: {}", id)); };
        const glm::vec4 whole(0.2f, 0.4f, 0.6f, 0.8f);
        const std::pair<std::string, glm::vec4> cases[] = {
            {"  textureType: 10\n", {0, 0, 0, 0.8f}},
            {"  textureType: 10\n  alphaUsage: 2\n", {0, 0, 0, 0.4f}},
            {"  textureType: 10\n  singleChannelComponent: 1\n", {0.2f, 0, 0, 1}},
            {"  textureType: 0\n  singleChannelComponent: 1\n", whole},
            {"  textureType: 4\n  grayScaleToAlpha: 1\n", {0, 0, 0, 0.4f}},
            {"  textureType: 4\n  ignorePngGamma: 0\n", whole},
            {"  textureType: 6\n", {0.2f, 0.4f, 0.6f, 1}},
            {fmt::format("  swizzle: {}\n", 0x03030303), glm::vec4(0.8f)},
            {fmt::format("  swizzle: {}\n", 0x09080502), {0.6f, 0.6f, 0, 1}},
            {fmt::format("  swizzle: {}\n  textureType: 1\n", 0x03020001), {1, 0.2f, 1, 0.4f}},
            {format(1), {0, 0, 0, 0.8f}},
            {format(3), {0.2f, 0.4f, 0.6f, 1}},
            {format(10), {0.2f, 0.4f, 0.6f, 1}},
            {format(25), whole},
            {format(26), {0.2f, 0, 0, 1}},
            {format(27), {0.2f, 0.4f, 0, 1}},
            {format(27) + "  textureType: 1\n", {0.2f, 0.4f, 0, 1}},
            {format(25) + "  textureType: 1\n", {1, 0.4f, 1, 0.2f}},
            {standalone("textureFormat: 63", false), whole},
            {"  platformSettings:\n  - {buildTarget: DefaultTexturePlatform, textureFormat: 63}\n", {0.2f, 0, 0, 1}},
            {"  textureFormat: 1\n  textureShape: 1\n", whole},
            {"  textureFormat: 3\n  textureType: 5\n", {0.2f, 0.4f, 0.6f, 1}},
            {"  buildTargetSettings:\n  - {buildTarget: Standalone, textureFormat: 1}\n", {0, 0, 0, 0.8f}}};
        for (const auto& [importer, wanted] : cases)
            QVERIFY2(isNear(importedImage(imageOf(1, {whole}), importer).layers[0].pixel(0, 0), wanted),
                     importer.c_str());
    }

    void aFormatLimitsPrecisionAndRange() {
        const auto stored = [](const assets::Image& image, int format) {
            return importedImage(image, standalone(fmt::format("textureFormat: {}", format))).layers[0].pixel(0, 0);
        };
        const assets::Image dim = imageOf(1, {glm::vec4(0.09f)});
        QVERIFY(isNear(stored(dim, 13), glm::vec4(1 / 15.0f), 0.004f));
        QVERIFY(isNear(stored(dim, 7), {3 / 31.0f, 6 / 63.0f, 3 / 31.0f, 1}, 0.004f));
        const assets::Image bright = imageOf(1, {{4, 0.5f, 0, 0.5f}}, assets::PixelFormat::Rgba32F);
        QVERIFY(isNear(stored(bright, 4), {1, 0.5f, 0, 0.5f}));
        QVERIFY(isNear(stored(bright, 24), {4, 0.5f, 0, 1}));
    }

    void theSizeIsExact() {
        QCOMPARE(importedSize(48, 30, "  maxTextureSize: 32\n"), glm::ivec2(32, 20));
        QCOMPARE(importedSize(100, 1, standalone("maxTextureSize: 64")), glm::ivec2(64, 1));
        QCOMPARE(importedSize(100, 1, standalone("maxTextureSize: 64", false)), glm::ivec2(100, 1));
        QCOMPARE(importedSize(17, 31, "  nPOTScale: 0\n"), glm::ivec2(17, 31));
        QCOMPARE(importedSize(17, 31, "  nPOTScale: 1\n"), glm::ivec2(16, 32));
        QCOMPARE(importedSize(17, 31, "  nPOTScale: 2\n"), glm::ivec2(32, 32));
        QCOMPARE(importedSize(17, 31, "  nPOTScale: 3\n"), glm::ivec2(16, 16));
        QCOMPARE(importedSize(17, 31, "  nPOTScale: 1\n  textureType: 8\n"), glm::ivec2(17, 31));
        QCOMPARE(importedSize(120, 30, "  nPOTScale: 1\n  maxTextureSize: 32\n"), glm::ivec2(32, 8));
        // Of a face, and not of the cross.
        QCOMPARE(importedSize(240, 180, "  nPOTScale: 1\n", Shape::Cube), glm::ivec2(64));
        QCOMPARE(importedSize(240, 180, "  textureShape: 2\n  maxTextureSize: 32\n", Shape::Cube), glm::ivec2(32));
    }

    void resizingKeepsGradientsAndHiddenColour() {
        const auto ramp = [](float width, float height) {
            return [=](int x, int y) { return glm::vec4((x + 0.5f) / width, (y + 0.5f) / height, 1, 0); };
        };
        for (const std::string& importer :
             {std::string("  nPOTScale: 1\n"), "  nPOTScale: 1\n" + standalone("resizeAlgorithm: 1")}) {
            const assets::Image resized = importedImage(paintedImage(50, 300, ramp(50, 300)), importer).layers[0];
            for (int y = 2; y < 254; ++y)
                QVERIFY(isNear(resized.pixel(2 + y % 60, y), ramp(64, 256)(2 + y % 60, y), 0.006f));
        }
    }

    void coloursSpreadUnderTransparentPixels() {
        const assets::Image image = paintedImage(6, 3, [](int x, int y) {
            return y != 1   ? glm::vec4(0)
                   : x == 0 ? glm::vec4(1, 0, 0, 0.2f)
                   : x == 5 ? glm::vec4(0, 0, 1, 1)
                            : glm::vec4(0);
        });
        const assets::Image spread = importedImage(image, "  alphaIsTransparency: 1\n").layers[0];
        QVERIFY(isNear(spread.pixel(0, 1), {1, 0, 0, 0.2f}));
        for (const int y : {0, 1, 2})
            QVERIFY(isNear(spread.pixel(2, y), {1, 0, 0, 0}) && isNear(spread.pixel(3, y), {0, 0, 1, 0}));
        QCOMPARE(importedImage(image, "  alphaIsTransparency: 0\n").layers[0].bytes, image.bytes);
    }

    void biasAndDepthWrapAreRead() {
        const auto samplingWith = [](int version, std::string_view fields) {
            return importedImage(imageOf(1, {glm::vec4(1)}),
                                 fmt::format("  serializedVersion: {}\n  textureSettings: {{{}}}\n", version, fields))
                .sampling;
        };
        QCOMPARE(samplingWith(4, "mipBias: -1").mipBias, 0);
        QCOMPARE(samplingWith(9, "mipBias: -100").mipBias, 0);
        QCOMPARE(samplingWith(12, "mipBias: -1").mipBias, -1);
        QCOMPARE(samplingWith(4, "mipBias: 1.5").mipBias, 1.5f);
        QCOMPARE(samplingWith(12, "wrapU: 1, wrapW: 3").wrapW, assets::Wrap::MirrorOnce);
        QCOMPARE(samplingWith(2, "wrapMode: 1").wrapW, std::nullopt);
    }

    void mipsAverageLight() {
        const auto checks = [](int x, int y) { return glm::vec4((x + y) % 2); };
        const assets::Texture texture = importedImage(paintedImage(4, 2, checks), "");
        QCOMPARE(mipsOf(texture).size(), 2u);
        QVERIFY(isNear(mipsOf(texture)[1][0].pixel(0, 0), glm::vec4(0.5f)));
        QVERIFY(isNear(mipsOf(texture, assets::ByteCoding::Srgb)[1][0].pixel(0, 0), {0.735f, 0.735f, 0.735f, 0.5f}));
    }

    void kaiserMipsAreSharper() {
        const assets::Image waves =
            paintedImage(64, 2, [](int x, int) { return glm::vec4(0.5f + 0.4f * std::cos((x - 0.5f) * 0.7854f)); });
        const auto peak = [&](int mode) {
            return mipsOf(importedImage(waves, fmt::format("  mipmaps: {{mipMapMode: {}}}\n", mode)))[0][0]
                .pixel(16, 0)
                .r;
        };
        QVERIFY(std::abs(peak(0) - 0.87f) < 0.005f);
        QVERIFY(std::abs(peak(1) - 0.9f) < 0.01f);
    }

    void mipsFadeToGrey() {
        const assets::Image white = paintedImage(16, 16, [](int, int) { return glm::vec4(1); });
        const std::string fade = "  mipmaps: {fadeOut: 1, mipMapFadeDistanceStart: 1, mipMapFadeDistanceEnd: 3}\n";
        const auto levels = mipsOf(importedImage(white, fade));
        const float wanted[] = {1, 0.75f, 0.5f, 0.5f};
        for (int index = 0; index < 4; ++index)
            QVERIFY(isNear(levels[index][0].pixel(0, 0), {glm::vec3(wanted[index]), 1}));
        QVERIFY(
            isNear(mipsOf(importedImage(white, fade + "  textureType: 1\n"))[2][0].pixel(0, 0), {1, 0.5f, 1, 0.5f}));
    }

    void mipsKeepTheirBorder() {
        const assets::Image framed =
            paintedImage(16, 16, [](int x, int y) { return glm::vec4(x % 15 != 0 && y % 15 != 0); });
        const assets::Image level = mipsOf(importedImage(framed, "  mipmaps: {borderMipMap: 1}\n"))[1][0];
        for (int along = 0; along < 4; ++along) {
            for (const int edge : {0, 3})
                QVERIFY(level.pixel(along, edge).r == 0 && level.pixel(edge, along).r == 0);
        }
        QCOMPARE(level.pixel(1, 2).r, 1);
    }

    void mipsKeepTheirCoverage() {
        std::uint32_t state = 1;
        const assets::Image specks = paintedImage(64, 64, [&](int, int) {
            state = state * 1664525 + 1013904223;
            return glm::vec4(static_cast<float>(state >> 24) / 255);
        });
        const auto passing = [&](int preserves) {
            const std::string importer =
                fmt::format("  mipmaps: {{mipMapsPreserveCoverage: {}, alphaTestReferenceValue: 0.75}}\n", preserves);
            const assets::Image level = mipsOf(importedImage(specks, importer))[1][0];
            int count = 0;
            for (int texel = 0; texel < 256; ++texel)
                count += level.pixel(texel % 16, texel / 16).a >= 0.75f ? 1 : 0;
            return count;
        };
        QVERIFY(passing(0) < 4);
        QVERIFY(std::abs(passing(1) - 64) < 8);
    }

    void aDiffuseCubemapHoldsIrradiance() {
        const assets::Texture cube =
            importedImage(litFromAbove(8), "  textureShape: 2\n  cubemapConvolution: 2\n", Shape::Cube);
        // The form factors of a cube's top, seen from its centre.
        const float wanted[] = {0.111f, 0.111f, 0.554f, 0, 0.111f, 0.111f};
        for (int face = 0; face < 6; ++face) {
            const assets::Image& image = cube.layers[face];
            QVERIFY(std::abs((image.pixel(15, 15).r + image.pixel(16, 16).r) / 2 - wanted[face]) < 0.01f);
        }
    }

    void aGlossyCubemapBlursAcrossFaces() {
        const assets::Texture cube =
            importedImage(litFromAbove(64), "  textureShape: 2\n  cubemapConvolution: 1\n", Shape::Cube);
        const auto levels = mipsOf(cube);
        QCOMPARE(levels.size(), 6u);
        QVERIFY(levels[0][2].pixel(16, 16).r > 0.99f && levels[0][0].pixel(16, 16).r < 0.01f);
        // At full roughness the lobe is a cosine.
        QVERIFY(std::abs(levels[5][2].pixel(0, 0).r - 0.554f) < 0.05f);
        QVERIFY(std::abs(levels[5][0].pixel(0, 0).r - 0.111f) < 0.03f);
    }

    void pngGammaAppliesUnlessIgnored() {
        using namespace std::string_literals;
        std::string png = assets::encodeImage(imageOf(1, {glm::vec4(0.2f)}), "a.png").value();
        png.insert(33, "\0\0\0\4gAMA\0\1\x86\xA0\x31\xE8\x96\x5F"s);
        QVERIFY(
            isNear(importedFile(png, "  ignorePngGamma: 0\n").layers[0].pixel(0, 0), {0.481f, 0.481f, 0.481f, 0.2f}));
        QVERIFY(isNear(importedFile(png, "  ignorePngGamma: 1\n").layers[0].pixel(0, 0), glm::vec4(0.2f)));
    }

    void aPsdKeepsItsMatteIfTold() {
        using namespace std::string_literals;
        // Red at an alpha of 0.2, over white.
        const std::string psd = "8BPS\0\1\0\0\0\0\0\0\0\4\0\0\0\1\0\0\0\1\0\x08\0\3"s + std::string(8, '\0') +
                                "\0\0\0\6\0\0\0\2\xFF\xFF\0\0\xFF\xCC\xCC\x33"s;
        const std::string sheet = "  spriteSheet:\n    sprites:\n    - name: a\n";
        QVERIFY(isNear(importedFile(psd, sheet).layers[0].pixel(0, 0), {1, 0, 0, 0.2f}));
        QVERIFY(isNear(importedFile(psd, sheet + "  pSDRemoveMatte: 1\n").layers[0].pixel(0, 0), {1, 0, 0, 0.2f}));
        QVERIFY(
            isNear(importedFile(psd, sheet + "  pSDRemoveMatte: 0\n").layers[0].pixel(0, 0), {1, 0.8f, 0.8f, 0.2f}));
        const std::string straight = replaced(psd, "\xCC\xCC", "\x33\x33");
        QVERIFY(isNear(importedFile(straight, sheet).layers[0].pixel(0, 0), {1, 0.2f, 0.2f, 0.2f}));
    }

    void mipSettingsReachTheDriver() {
        Stage stage;
        const assets::Image white = paintedImage(16, 16, [](int, int) { return glm::vec4(1); });
        stage.folder.write("t.png.meta",
                           "TextureImporter:\n  textureSettings: {mipBias: 1}\n"
                           "  mipmaps: {fadeOut: 1, mipMapFadeDistanceStart: 1, mipMapFadeDistanceEnd: 3}\n");
        // The gradients ask for level 1.
        assets::Material material =
            stage.shader(Stage::pass("tex2Dgrad(_T, i.uv, float2(0.125, 0), float2(0, 0.125))", "sampler2D _T;"),
                         "_T (\"\", 2D) = \"\" {}");
        material.values["_T"] = assets::TextureSlot{
            {assets::ImageFile{stage.folder.write("t.png", assets::encodeImage(white, "t.png").value())}}};
        stage.addQuad(material);
        COMPARE_COLOR(stage.centre(), glm::vec3(0.75f));
    }

    void aWrittenMetaReadsBack() {
        using Settings = assets::ImportSettings;
        const Settings changed{.sampling = {assets::Filter::Point, assets::Wrap::Clamp, assets::Wrap::Mirror, true, 8,
                                            -1, assets::Wrap::Repeat},
                               .srgb = false,
                               .alpha = Settings::Alpha::FromGrey,
                               .largestSide = 64,
                               .shape = Shape::Cube,
                               .mips = {true, true, 0.25f, assets::MipSettings::Fade{2, 5}, true},
                               .decoding = {.appliesPngGamma = true, .removesPsdMatte = false},
                               .swizzle = 0x00010203,
                               .alphaIsTransparency = true,
                               .singleChannel = Settings::SingleChannel::Red,
                               .powerOfTwo = Settings::PowerOfTwo::Larger,
                               .resizesBilinearly = true,
                               .format = 26};
        const ScratchFolder folder;
        for (const Settings& settings : {Settings(), changed}) {
            folder.write("a.png.meta", assets::textureMeta(std::string(32, '1'), settings));
            QVERIFY(assets::readImportSettings(folder.path("a.png")) == settings);
        }
    }
};

SHEEN_SUITE(ImportSettingsTest);

} // namespace sheen::test

#include "import_settings_test.moc"
