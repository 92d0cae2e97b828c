#pragma once

#include "render/assets/asset_store.h"
#include "tests/support/scratch_folder.h"

#include <string>
#include <vector>

namespace sheen::test {

constexpr std::string_view sampleShaderGuid = "aaaa0000aaaa0000aaaa0000aaaa0001";
constexpr std::string_view sampleTextureGuid = "bbbb0000bbbb0000bbbb0000bbbb0002";

/// A Unity project with Assets/Shaders/Tinted.shader, which includes ../Lib/Tint.cginc, and Assets/Art/grid.png.
class SampleProject : public ScratchFolder {
public:
    SampleProject();

    /// Writes the file and a .meta, which holds `importer` after the GUID.
    std::string writeAsset(const std::string& relative, std::string_view bytes, std::string_view guid,
                           std::string_view importer = {}) const;

    /// Throws, with the message, if the material cannot be read.
    assets::Material load(const std::string& path);

    assets::AssetStore store;
    Diagnostics warnings;
};

enum class MatGeneration { Unity4, Unity50, Unity55, Unity2019, Unity6 };

/// A material of the sample shader: grid.png tiled twice, _Gloss 0.25, _Color (0.8, 0.4, 0.2, 1), keywords A and B.
std::string sampleMat(MatGeneration generation);

/// Pixels are given from the bottom row up.
assets::Image imageOf(int width, const std::vector<glm::vec4>& pixels,
                      assets::PixelFormat format = assets::PixelFormat::Rgba8);

std::string replaced(std::string text, std::string_view from, std::string_view to);

/// The error's message, or "no error".
template <class T>
QString messageOf(const Result<T>& result) {
    return result ? "no error" : QString::fromStdString(toString(result.error()));
}

} // namespace sheen::test

#define SHEEN_VERIFY_OK(result) QCOMPARE(::sheen::test::messageOf(result), "no error")
#define SHEEN_VERIFY_FAILS(result, words)                                                                              \
    do {                                                                                                               \
        const QString message = ::sheen::test::messageOf(result);                                                      \
        QVERIFY2(message.contains(words), qPrintable(message));                                                        \
    } while (false)
