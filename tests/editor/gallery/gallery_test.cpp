#include "editor/thumbnails/thumbnail_grid.h"
#include "render/assets/presets.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QComboBox>

namespace sheen::test {

class GalleryTest : public QObject {
    Q_OBJECT

    struct Browsing : WindowFixture {
        FormDriver form{showPanel("gallery")};
        editor::ThumbnailGrid& grid = form.get<editor::ThumbnailGrid>();

        QPoint firstTile() {
            grid.doItemsLayout();
            return grid.visualRect(grid.model()->index(0, 0)).center();
        }
    };

private slots:
    void categoriesAndSearchNarrowThePresets() {
        Browsing app;
        const std::vector<assets::Preset> all = assets::presets();
        QCOMPARE(app.grid.count(), std::ssize(all));
        QTest::keyClick(&app.form.get<QComboBox>(), Qt::Key_Down);
        QCOMPARE(app.grid.count(), std::ranges::count(all, all.front().category, &assets::Preset::category));
        QTest::keyClick(&app.form.get<QComboBox>(), Qt::Key_Up);
        app.form.search("HALF-lambert");
        QCOMPARE(app.grid.tile(0).input, "preset:half-lambert");
        app.form.search("no such thing");
        QCOMPARE(app.grid.count(), 0);
    }

    void aClickOpensThePresetThatTheThumbnailShows() {
        Browsing app;
        app.form.search("half-lambert");
        QVERIFY(FormDriver::waitFor([&] { return app.grid.picture("preset:half-lambert"); }));
        const QImage thumbnail = app.grid.picture("preset:half-lambert")->value();
        QTest::mouseClick(app.grid.viewport(), Qt::LeftButton, {}, app.firstTile());
        const QColor shown = app.pixel();
        QCOMPARE(app.workspace().input(), "preset:half-lambert");
        QVERIFY(std::abs(thumbnail.pixelColor(thumbnail.rect().center()).value() - shown.value()) < 16);
    }

    void anEffectCanJoinTheOpenScene() {
        Browsing app;
        app.openOnQuad(unlitShader("return float4(1, 0, 0, 1);"));
        app.form.search("grayscale");
        QContextMenuEvent menu(QContextMenuEvent::Mouse, app.firstTile(), app.grid.mapToGlobal(app.firstTile()));
        QApplication::sendEvent(app.grid.viewport(), &menu);
        FormDriver::pick("Add to the Effect Stack");
        QCOMPARE(app.pixel().saturation(), 0);
    }
};

SHEEN_SUITE(GalleryTest);

} // namespace sheen::test

#include "gallery_test.moc"
