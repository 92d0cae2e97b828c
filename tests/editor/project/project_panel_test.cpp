#include "editor/project/picture_view.h"
#include "editor/project/texture_viewer.h"
#include "editor/thumbnails/thumbnail_grid.h"
#include "render/assets/unity/package.h"
#include "render/compiler/source/files.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QComboBox>
#include <QSlider>
#include <QTreeWidget>

namespace sheen::test {

class ProjectPanelTest : public QObject {
    Q_OBJECT

    static constexpr const char* shaderGuid = "0123456789abcdef0123456789abcdef";

    static std::string shader() {
        return unlitShader("return _Color * tex2D(_MainTex, i.uv);",
                           R"(_Color ("Tint", Color) = (1, 1, 1, 1) _MainTex ("Albedo", 2D) = "white" {})",
                           "float4 _Color; sampler2D _MainTex;");
    }
    static std::string meta(const char* guid) { return fmt::format("fileFormatVersion: 2\nguid: {}\n", guid); }
    static std::string yellowMaterial() {
        return fmt::format(R"(%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!21 &2100000
Material:
  m_Name: Yellow
  m_Shader: {{fileID: 4800000, guid: {}, type: 3}}
  m_SavedProperties:
    m_Colors:
    - _Color: {{r: 1, g: 1, b: 0, a: 1}}
)",
                           shaderGuid);
    }

    struct Browsing : WindowFixture {
        FormDriver form{showPanel("project")};
        editor::ThumbnailGrid& grid = form.get<editor::ThumbnailGrid>();

        Browsing() {
            folder.write("Game/Assets/Shaders/Tinted.shader", shader());
            folder.write("Game/Assets/Shaders/Tinted.shader.meta", meta(shaderGuid));
            folder.write("Game/Assets/材质/Yellow.mat", yellowMaterial());
            folder.write("Game/Library/Cached.shader", shader());
            writePicture(folder.path("Game/Assets/Cyan.png"), Qt::cyan);
        }
        bool lists(int count) {
            return FormDriver::waitFor([&] { return grid.count() == count; });
        }
        void doubleClickFirst() {
            grid.doItemsLayout();
            const QPoint tile = grid.visualRect(grid.model()->index(0, 0)).center();
            QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, tile);
            QTest::mouseDClick(grid.viewport(), Qt::LeftButton, {}, tile);
        }
    };

private slots:
    void aFolderIsListedWithThumbnails() {
        Browsing app;
        FormDriver::drop(app.window, app.folder.path("Game"));
        QVERIFY(app.lists(3));
        const std::string material = app.folder.path("Game/Assets/材质/Yellow.mat");
        QCOMPARE(app.grid.tile(0).input, material);
        QVERIFY(FormDriver::waitFor([&] { return app.grid.picture(material); }));
        QVERIFY2(*app.grid.picture(material), app.grid.picture(material)->error().message.c_str());
        const QImage thumbnail = app.grid.picture(material)->value();
        QCOMPARE(thumbnail.pixelColor(thumbnail.rect().center()), QColor(Qt::yellow));
        app.form.search("shaders/");
        QCOMPARE(app.grid.count(), 1);
        QTest::keyClicks(&app.form.get<QComboBox>(), "Tex");
        QCOMPARE(app.grid.count(), 0);
    }

    void materialsOpenAndTexturesFillTheirSlots() {
        Browsing app;
        app.open(app.folder.path("Game/Assets/Shaders/Tinted.shader"));
        QVERIFY(app.lists(3));
        app.doubleClickFirst();
        QCOMPARE(app.pixel(), QColor(Qt::yellow));
        app.form.search("cyan");
        emit app.grid.menuRequested(app.grid.tile(0).input, {});
        FormDriver::pick("Use as Albedo");
        QCOMPARE(app.pixel(), QColor(Qt::green));
    }

    void theTreeNarrowsTheTilesAndTheProjectComesBack() {
        Browsing app;
        FormDriver::drop(app.window, app.folder.path("Game"));
        QVERIFY(app.lists(3));
        auto& tree = app.form.get<QTreeWidget>();
        QTreeWidgetItem* folder = tree.findItems("材质", Qt::MatchRecursive).value(0);
        QVERIFY(folder && tree.findItems("Library", Qt::MatchRecursive).isEmpty());
        tree.scrollToItem(folder);
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualItemRect(folder).center());
        QCOMPARE(app.grid.count(), 1);
        QCOMPARE(app.grid.tile(0).title, "Yellow");

        WindowFixture next(WindowFixture::Run::Next);
        const auto& grid = FormDriver(next.showPanel("project")).get<editor::ThumbnailGrid>();
        QVERIFY(FormDriver::waitFor([&] { return grid.count() == 3; }));
    }

    void aTextureIsViewedByChannelAndLevel() {
        Browsing app;
        QImage halves(2, 2, QImage::Format_ARGB32);
        halves.fill(QColor(200, 100, 0, 50));
        halves.setPixelColor(0, 0, QColor(200, 100, 0, 250));
        QVERIFY(halves.save(QString::fromStdString(app.folder.path("Game/Assets/Halves.png"))));
        FormDriver::drop(app.window, app.folder.path("Game"));
        QVERIFY(app.lists(4));
        app.form.search("halves");
        app.doubleClickFirst();
        app.settle();

        const FormDriver viewer(*app.find<editor::TextureViewer>());
        const auto corner = [&] { return viewer.get<editor::PictureView>().picture().pixelColor(0, 0); };
        QCOMPARE(corner(), QColor(200, 100, 0));
        viewer.click("G");
        QCOMPARE(corner(), QColor(100, 100, 100));
        viewer.click("A");
        QCOMPARE(corner(), QColor(250, 250, 250));
        QTest::keyClick(&viewer.get<QSlider>("mipLevel"), Qt::Key_Right);
        QCOMPARE(corner(), QColor(100, 100, 100));
        QVERIFY(viewer.says("1 × 1"));
    }

    void aPackageIsUnpackedAndItsMaterialOpened() {
        Browsing app;
        const char* const materialGuid = "fedcba9876543210fedcba9876543210";
        const std::string package = app.folder.path("Pack.unitypackage");
        QVERIFY(assets::writePackage(package, {{"Assets/T.shader", shaderGuid, shader(), meta(shaderGuid)},
                                               {"Assets/Y.mat", materialGuid, yellowMaterial(), meta(materialGuid)}}));
        app.choosePathNext(app.folder.path());
        app.open(package);
        QVERIFY(app.lists(2));
        QCOMPARE(app.pixel(), QColor(Qt::yellow));
        QCOMPARE(app.workspace().input(), app.folder.path("Pack/Assets/Y.mat"));
    }

    void aDamagedPackageIsReported() {
        Browsing app;
        std::string complaint;
        connect(&app.workspace().notices(), &editor::Notices::failed, this,
                [&](const Diagnostic& error) { complaint = toString(error); });
        app.choosePathNext(app.folder.path());
        app.answerNext("OK");
        app.open(app.folder.write("Bad.unitypackage", "not an archive"));
        QVERIFY(FormDriver::waitFor([&] { return complaint.find("Bad.unitypackage") != std::string::npos; }));
        QCOMPARE(app.grid.count(), 0);
    }
};

SHEEN_SUITE(ProjectPanelTest);

} // namespace sheen::test

#include "project_panel_test.moc"
