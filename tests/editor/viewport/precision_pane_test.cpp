#include "editor/viewport/precision_pane.h"

#include "editor/text/code_editor.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QComboBox>
#include <QToolButton>
#include <QTreeWidget>

namespace sheen::test {

class PrecisionPaneTest : public QObject {
    Q_OBJECT

    /// Grey on the desktop, and black on a phone.
    static void openCoarse(WindowFixture& app) {
        app.openOnQuad(unlitShader("half h = 2048.5 + 0 * i.uv.x;\nreturn h - 2048.0f;"));
        QVERIFY(app.find<editor::PrecisionPane>()->isHidden());
        emit app.find<QComboBox>("precision")->activated(1);
        app.settle();
    }

private slots:
    void theSwitchIsComparedWithTheDesktop() {
        WindowFixture app;
        openCoarse(app);
        QVERIFY(isNear(app.pixel(), Qt::black));
        QVERIFY(app.find<editor::PrecisionPane>()->isVisible());
        app.trigger("subtractPrecision");
        app.settle();
        QVERIFY(app.preview().comparison()->mode == editor::Comparison::Mode::Difference);
        const QImage& desktop = app.preview().otherShot()->image;
        QVERIFY(isNear(desktop.pixelColor(desktop.rect().center()), QColor(128, 128, 128)));

        emit app.find<QComboBox>("precision")->activated(0);
        app.settle();
        QVERIFY(!app.preview().comparison());
        QVERIFY(isNear(app.pixel(), QColor(128, 128, 128)));
    }

    void aListedLineIsWidenedInOneStep() {
        WindowFixture app;
        openCoarse(app);
        const QString before = app.code().text();
        auto* list = app.find<QTreeWidget>("lossyLineList");
        QTRY_COMPARE_WITH_TIMEOUT(list->topLevelItemCount(), 1, 60'000);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->topLevelItem(0)).center());
        QVERIFY(app.code().text(app.code().lineOf(app.code().caret())).contains("half h"));

        list->findChild<QToolButton*>()->click();
        app.settle();
        QCOMPARE(app.code().text(), QString(before).replace("half h", "float h"));
        QVERIFY(isNear(app.pixel(), QColor(128, 128, 128)));
        QTRY_COMPARE_WITH_TIMEOUT(list->topLevelItemCount(), 0, 60'000);
        app.code().undo();
        QCOMPARE(app.code().text(), before);
    }

    void theProbeFollowsThePrecision() {
        WindowFixture app;
        // Only the desktop takes this sum as a half.
        app.openOnQuad(unlitShader("half h = 2048.5 + 0 * i.uv.x;\nreturn h + 1.0f;"));
        emit app.find<QComboBox>("precision")->activated(1);
        app.select("h + 1.0f");
        app.trigger("probe");
        app.settle();
        QCOMPARE(app.preview().shot()->probe->valueAt({0.5, 0.5})->x, 2049.0f);
    }
};

SHEEN_SUITE(PrecisionPaneTest);

} // namespace sheen::test

#include "precision_pane_test.moc"
