#include "editor/document/source_documents.h"
#include "editor/text/code_editor.h"
#include "render/compiler/source/files.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/held_file.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QSignalSpy>

namespace sheen::test {

class DocumentsWindowsTest : public QObject {
    Q_OBJECT

    static std::string redShader() { return unlitShader("return float4(1, 0, 0, 1);"); }

private slots:
    void aFileUnderTwoSpellingsIsOneDocument() {
        WindowFixture app;
        const std::string path = app.folder.write("Art/Toon.shader", redShader());
        app.open(path);
        const editor::SourceDocument* source = &app.code().source();
        app.select("1, 0, 0");
        app.type("0, 1, 0");
        const std::size_t documents = app.workspace().documents().size();
        app.open(QDir::toNativeSeparators(QString::fromStdString(path)).toLower().toStdString());
        QCOMPARE(app.workspace().documents().size(), documents);

        app.open(app.folder.write("Green.sheenmat", R"({"shader": "ART\\toon.shader"})"));
        QCOMPARE(&app.code().source(), source);
        QCOMPARE(app.pixel(), QColor(0, 255, 0));
    }

    void aChangeShowsOnceItsWriterLetsGo() {
        WindowFixture app;
        const std::string path = app.openOnQuad(redShader());
        HeldFile held(path, HeldFile::Allows::Nothing);
        held.overwrite(unlitShader("return float4(0, 0, 1, 1); // longer"));
        // Longer than a read waits.
        QTest::qWait(1500);
        QVERIFY(!app.window.isWindowModified());
        QCOMPARE(app.pixel(), QColor(255, 0, 0));
        held.release();
        QTRY_COMPARE_WITH_TIMEOUT(app.pixel(), QColor(0, 0, 255), 60'000);
    }

    void editsOutliveASaveThatALockRefuses() {
        WindowFixture app;
        const std::string path = app.openOnQuad(redShader());
        app.select("1, 0, 0");
        app.type("0, 1, 0");
        const QSignalSpy failures(&app.workspace().notices(), &editor::Notices::failed);
        HeldFile held(path, HeldFile::Allows::Reading);
        QVERIFY(!app.window.saver().save());
        QCOMPARE(failures.size(), 1);
        QVERIFY(app.window.isWindowModified());
        held.release();
        QVERIFY(app.window.saver().save());
        QCOMPARE(readBytes(path).value(), unlitShader("return float4(0, 1, 0, 1);"));
    }
};

SHEEN_SUITE(DocumentsWindowsTest);

} // namespace sheen::test

#include "documents_windows_test.moc"
