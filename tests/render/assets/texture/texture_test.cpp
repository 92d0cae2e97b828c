#include "render/assets/export/export.h"
#include "render/assets/texture/cubemap.h"
#include "render/assets/texture/image_file.h"
#include "render/assets/values/cube_direction.h"
#include "render/compiler/source/files.h"
#include "tests/render/assets/texture/imported_texture.h"
#include "tests/support/registry.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <QBuffer>
#include <QImage>

namespace sheen::test {

class TextureTest : public QObject {
    Q_OBJECT

    using Shape = glsl::TextureShape;

    static std::string savedByQt(const char* format) {
        QImage image(16, 32, QImage::Format_RGB888);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                image.setPixelColor(x, y, y < 16 ? Qt::red : Qt::blue);
        }
        QBuffer buffer;
        image.save(&buffer, format, 100);
        return buffer.data().toStdString();
    }

    /// Pictures that are red at the top and blue at the bottom, by format.
    static std::map<std::string, std::string> samples() {
        using namespace std::string_literals;
        const assets::Image image = imageOf(1, {{0, 0, 1, 1}, {1, 0, 0, 1}});
        return {{"png", savedByQt("png")},
                {"jpg", savedByQt("jpeg")},
                {"bmp", savedByQt("bmp")},
                {"exr", assets::encodeImage(image, "a.exr").value()},
                {"tga", "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\2\0\x18\0\xFF\0\0\0\0\xFF"s},
                {"hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 1\n\x80\0\0\x81\0\0\x80\x81"s},
                {"psd",
                 "8BPS\0\1\0\0\0\0\0\0\0\3\0\0\0\2\0\0\0\1\0\x08\0\3"s + std::string(14, '\0') + "\xFF\0\0\0\0\xFF"s}};
    }

    static assets::TexturePtr imported(const assets::Image& image, std::string_view importer,
                                       Shape shape = Shape::Flat) {
        SampleProject project;
        const std::string path = project.writeAsset("t.png", assets::encodeImage(image, "t.png").value(),
                                                    std::string(32, '1'), "TextureImporter:\n" + std::string(importer));
        return project.store.texture({assets::ImageFile{path}}, shape).value();
    }

    static glm::vec4 colorOf(glm::vec3 direction) { return {glm::normalize(direction) * 0.5f + 0.5f, 1}; }

    /// Whether each texel holds the colour of its own direction.
    static bool showsDirections(const std::vector<assets::Image>& faces) {
        for (int face = 0; face < 6; ++face) {
            const int side = faces[face].width;
            for (int texel = 0; texel < side * side; ++texel) {
                const glm::vec2 point = (glm::vec2(texel % side, texel / side) + 0.5f) / static_cast<float>(side);
                if (!isNear(faces[face].pixel(texel % side, texel / side),
                            colorOf(assets::cubeDirection(face, point.x, point.y)), 0.03f))
                    return false;
            }
        }
        return true;
    }

    /// A net as seen from inside the cube. Each cell is given by the direction of its middle and of its top.
    static assets::Image netOf(int columns, int rows, const std::map<int, std::pair<glm::vec3, glm::vec3>>& cells) {
        constexpr int side = 4;
        assets::Image image = assets::Image::blank(columns * side, rows * side, assets::PixelFormat::Rgba8);
        for (const auto& [cell, axes] : cells) {
            for (int texel = 0; texel < side * side; ++texel) {
                const glm::vec2 point = (glm::vec2(texel % side, texel / side) + 0.5f) * (2.0f / side) - 1.0f;
                image.setPixel(
                    cell % columns * side + texel % side, (rows - 1 - cell / columns) * side + texel / side,
                    colorOf(axes.first + glm::cross(axes.second, axes.first) * point.x + axes.second * point.y));
            }
        }
        return image;
    }

private slots:
    void everyFormatHasItsBottomRowFirst() {
        for (const auto& [format, bytes] : samples()) {
            const auto image = assets::decodeImage(bytes, format);
            SHEEN_VERIFY_OK(image);
            QVERIFY2(isNear(image->pixel(0, 0), {0, 0, 1, 1}) &&
                         isNear(image->pixel(0, image->height - 1), {1, 0, 0, 1}),
                     format.c_str());
        }
    }

    void aTruncatedFileIsNamed() {
        for (const auto& [format, bytes] : samples()) {
            for (const std::size_t size :
                 {bytes.size() / 2, bytes.size() - std::min<std::size_t>(bytes.size() / 10, 100)})
                SHEEN_VERIFY_FAILS(assets::decodeImage(bytes.substr(0, size), "cut." + format),
                                   ("cut." + format + ": error").c_str());
        }
        SHEEN_VERIFY_FAILS(assets::decodeImage("<html>", "a.png"), "this is not a PNG");
    }

    void absurdSizesAreRefusedUnread() {
        using namespace std::string_literals;
        const auto all = samples();
        SHEEN_VERIFY_FAILS(assets::decodeImage(replaced(all.at("hdr"), "+X 1", "+X 99999"), ""), "limit of 16384");
        SHEEN_VERIFY_FAILS(assets::decodeImage(replaced(all.at("tga"), "\1\0\2\0"s, "\xFF\xFF\xFF\xFF"), ""),
                           "limit of 16384");
        SHEEN_VERIFY_FAILS(assets::decodeImage(replaced(all.at("psd"), "\0\0\0\2"s, "\0\1\0\0"s), ""),
                           "limit of 16384");
        SHEEN_VERIFY_FAILS(
            assets::decodeImage(
                assets::encodeImage(assets::Image::blank(16385, 1, assets::PixelFormat::Rgba8), "a.png").value(), ""),
            "limit of 16384");
    }

    void depthAndHiddenColourSurviveWriting() {
        const assets::Image deep = imageOf(1, {{0.3001f, 0.5f, 1, 0}}, assets::PixelFormat::Rgba16);
        QCOMPARE(assets::decodeImage(assets::encodeImage(deep, "a.png").value(), "")->bytes, deep.bytes);
        const assets::Image bright = imageOf(1, {{12.3456f, -1, 0, 0.5f}}, assets::PixelFormat::Rgba32F);
        QCOMPARE(assets::decodeImage(assets::encodeImage(bright, "a.exr").value(), "")->bytes, bright.bytes);
    }

    void theMetaChangesTheLook() {
        const assets::Image image = imageOf(1, {{0.2f, 0.4f, 0.6f, 0.8f}});
        const assets::TexturePtr set =
            imported(image, "  mipmaps: {enableMipMap: 0, sRGBTexture: 0}\n  textureSettings: {filterMode: 2, wrapU: "
                            "1, wrapV: 2, aniso: 4}\n");
        QVERIFY(!set->srgb && set->sampling == (assets::Sampling{assets::Filter::Trilinear, assets::Wrap::Clamp,
                                                                 assets::Wrap::Mirror, false, 4}));
        const assets::TexturePtr old = imported(
            image, "  mipmaps: {linearTexture: 1}\n  textureSettings: {filterMode: -1, wrapMode: -1, aniso: -1}\n");
        QVERIFY(!old->srgb && old->sampling == assets::Sampling());
        QVERIFY(isNear(imported(image, "  alphaUsage: 0\n")->layers[0].pixel(0, 0), {0.2f, 0.4f, 0.6f, 1}));
        QVERIFY(isNear(imported(image, "  grayScaleToAlpha: 1\n")->layers[0].pixel(0, 0), {0.2f, 0.4f, 0.6f, 0.4f}));
        QVERIFY(isNear(imported(image, "  textureType: 1\n")->layers[0].pixel(0, 0), {1, 0.4f, 1, 0.2f}));
        QCOMPARE(imported(assets::Image::blank(128, 64, assets::PixelFormat::Rgba8), "  maxTextureSize: 32\n")
                     ->layers[0]
                     .width,
                 32);
    }

    void normalsFromHeightLeanDownhill() {
        const glm::vec4 packed = imported(imageOf(3, {glm::vec4(0), glm::vec4(0.1f), glm::vec4(0.2f)}),
                                          "  textureType: 1\n  bumpmap: {convertToNormalMap: 1}\n")
                                     ->layers[0]
                                     .pixel(1, 0);
        QVERIFY(packed.a < 0.4f && std::abs(packed.g - 0.5f) < 0.01f);
    }

    void everyCubeLayoutFacesTheRightWay() {
        const glm::vec3 x(1, 0, 0), y(0, 1, 0), z(0, 0, 1);
        const std::pair<glm::vec3, glm::vec3> right{x, y}, left{-x, y}, top{y, -z}, bottom{-y, z}, front{z, y},
            back{-z, y};
        const std::map<int, std::pair<glm::vec3, glm::vec3>> strip = {{0, right},  {1, left},  {2, top},
                                                                      {3, bottom}, {4, front}, {5, back}};
        assets::Image panorama = assets::Image::blank(64, 32, assets::PixelFormat::Rgba8);
        for (int texel = 0; texel < 64 * 32; ++texel) {
            const glm::vec2 angles = (glm::vec2(texel % 64 - 32, texel / 64 - 16) + 0.5f) * glm::radians(180.0f / 32);
            panorama.setPixel(texel % 64, texel / 64,
                              colorOf({std::sin(angles.x), std::tan(angles.y), std::cos(angles.x)}));
        }
        for (const assets::Image& image :
             {netOf(6, 1, strip), netOf(1, 6, strip), panorama,
              netOf(4, 3, {{1, top}, {4, left}, {5, front}, {6, right}, {7, back}, {9, bottom}}),
              netOf(3, 4, {{1, top}, {3, left}, {4, front}, {5, right}, {7, bottom}, {10, {-z, -y}}})})
            QVERIFY2(showsDirections(imported(image, "", Shape::Cube)->layers), std::to_string(image.width).c_str());

        SampleProject project;
        assets::FaceFiles files;
        for (const auto& [face, axes] : strip)
            files.paths[face] = project.write(fmt::format("{}.png", face),
                                              assets::encodeImage(netOf(1, 1, {{0, axes}}), "a.png").value());
        const assets::TexturePtr cube = project.store.texture({files}, Shape::Cube).value();
        QVERIFY(showsDirections(cube->layers));
        SHEEN_VERIFY_OK(assets::saveTexture(*cube, project.path("saved.exr")));
        QVERIFY(showsDirections(
            project.store.texture({assets::ImageFile{project.path("saved.exr")}}, Shape::Cube).value()->layers));
    }

    void aCubemapAssetGivesItsFaces() {
        SampleProject project;
        const std::string text =
            "--- !u!89 &8900000\nCubemap:\n  m_Width: 1\n  m_Height: 1\n  m_CompleteImageSize: 4\n  m_TextureFormat: "
            "5\n"
            "  image data: 24\n  _typelessdata: ffff0000ff00ff00ff0000ffffffff00ff00ffff80ff00ff\n";
        const auto cube = project.store.texture({assets::ImageFile{project.write("a.cubemap", text)}}, Shape::Cube);
        SHEEN_VERIFY_OK(cube);
        QVERIFY(isNear((*cube)->layers[1].pixel(0, 0), {0, 1, 0, 1}) &&
                isNear((*cube)->layers[5].pixel(0, 0), {1, 0, 1, 0.5f}));
        SHEEN_VERIFY_FAILS(
            project.store.texture({assets::ImageFile{project.write("b.cubemap", replaced(text, "80ff00ff", ""))}},
                                  Shape::Cube),
            "truncated");
    }

    void aVolumeAssetGivesItsSlices() {
        SampleProject project;
        const std::string start = "--- !u!117 &11700000\nTexture3D:\n  m_Width: 1\n  m_Height: 1\n  m_Depth: 2\n";
        for (const char* rest :
             {"  m_Format: 5\n  image data: 12\n  _typelessdata: ffff0000ff0000ffff800080\n",
              "  m_ColorSpace: 0\n  m_Format: 8\n  image data: 8\n  _typelessdata: ff0000ff0000ffff\n"}) {
            const auto volume =
                assets::loadTexture({assets::ImageFile{project.write("a.asset", start + rest)}}, Shape::Volume);
            SHEEN_VERIFY_OK(volume);
            QCOMPARE(volume->layers.size(), 2u);
            QVERIFY(isNear(volume->layers[0].pixel(0, 0), {1, 0, 0, 1}) &&
                    isNear(volume->layers[1].pixel(0, 0), {0, 0, 1, 1}));
        }
    }

    void aChangedMetaReloadsTheTexture() {
        SampleProject project;
        const assets::TextureSource source{assets::ImageFile{project.path("Assets/Art/grid.png")}};
        const assets::TexturePtr first = project.store.texture(source, Shape::Flat).value();
        QCOMPARE(project.store.texture(source, Shape::Flat).value(), first);
        project.store.invalidate(project.write("Assets/Art/grid.png.meta", "TextureImporter: {}\n"));
        QCOMPARE(first->sampling.filter, assets::Filter::Point);
        QCOMPARE(project.store.texture(source, Shape::Flat).value()->sampling.filter, assets::Filter::Bilinear);
    }
};

SHEEN_SUITE(TextureTest);

} // namespace sheen::test

#include "texture_test.moc"
