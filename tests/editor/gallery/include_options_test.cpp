#include "editor/thumbnails/thumbnail_maker.h"
#include "render/compiler/assist/program_view.h"
#include "render/compiler/assist/symbol.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

namespace sheen::test {

class IncludeOptionsTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    static Result<QImage> thumbnail(const std::string& input, const passes::LibraryOptions& options) {
        editor::ThumbnailMaker maker(options);
        std::optional<Result<QImage>> made;
        maker.request(input, {16, 16}, [&](const Result<QImage>& image) { made = image; });
        return FormDriver::waitFor([&] { return made.has_value(); }) ? *made : QImage();
    }

private slots:
    void initTestCase() {
        m_folder.write("lib/green.cginc", "float4 green() { return float4(0, 1, 0, 1); }\n");
        m_folder.write("broken/UnityCG.cginc", "#error not ours\n");
    }

    void thumbnailsSearchTheIncludeFolders() {
        const std::string shader =
            m_folder.write("own/a.shader", unlitShader("return green();", "", "#include \"green.cginc\""));
        QVERIFY(!thumbnail(shader, {}));
        QCOMPARE(thumbnail(shader, {{m_folder.path("lib")}}).value().pixelColor(8, 8), QColor(Qt::green));
    }

    void aKeptThumbnailServesNoOtherOptions() {
        QVERIFY(thumbnail("preset:half-lambert", {}));
        QVERIFY(!thumbnail("preset:half-lambert", {{m_folder.path("broken")}}));
        QVERIFY(!thumbnail("preset:half-lambert", {.unityIncludes = m_folder.path("broken")}));
    }

    void aLoneIncludeSearchesTheIncludeFolders() {
        const std::string text = "#include \"green.cginc\"\nfloat4 use() { return green(); }\n";
        const std::string path = m_folder.write("own/lone.cginc", text);
        const passes::LibraryOptions options{{m_folder.path("lib")}};
        QVERIFY(hasErrors(assist::checkInclude(path, {})));
        QVERIFY(assist::checkInclude(path, options).empty());
        const auto symbol = assist::symbolAt({.file = std::make_shared<const SourceFile>(path, text),
                                              .offset = static_cast<std::uint32_t>(text.rfind("green")),
                                              .library = options});
        QCOMPARE(symbol.value().definition.value().file, m_folder.path("lib/green.cginc"));
    }
};

SHEEN_SUITE(IncludeOptionsTest);

} // namespace sheen::test

#include "include_options_test.moc"
