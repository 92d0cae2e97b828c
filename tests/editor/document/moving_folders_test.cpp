#include "editor/document/disk_watcher.h"
#include "editor/document/source_document.h"
#include "editor/text/code_editor.h"
#include "editor/thumbnails/thumbnail_grid.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QDir>

namespace sheen::test {

class MovingFoldersTest : public QObject {
    Q_OBJECT

    static QString at(const ScratchFolder& folder, std::string_view path) {
        return QString::fromStdString(folder.path(path));
    }
    static void remove(const ScratchFolder& folder, std::string_view path) {
        QVERIFY(QDir(at(folder, path)).removeRecursively());
    }
    static void rename(const ScratchFolder& folder, std::string_view from, std::string_view to) {
        QVERIFY(QDir().rename(at(folder, from), at(folder, to)));
    }

    /// Keeps the size that the file had when it was last reported.
    struct Watched {
        editor::DiskWatcher watcher;
        qint64 size = -2;

        explicit Watched(const std::string& path) {
            watcher.watch({path});
            connect(&watcher, &editor::DiskWatcher::changed, &watcher, [this](const std::string& changed) {
                const QFileInfo file(QString::fromStdString(changed));
                size = file.exists() ? file.size() : -1;
            });
        }
        bool reports(qint64 expected) const {
            return FormDriver::waitFor([&] { return size == expected; });
        }
    };

private slots:
    void pollingTellsFilesFromFolders() {
        const ScratchFolder folder;
        folder.write("a/x", "1");
        folder.write("a/dropped", "1");
        editor::PathPoller poller;
        QSet<QString> files;
        QSet<QString> folders;
        connect(&poller, &editor::PathPoller::fileChanged, &poller, [&](const QString& path) { files << path; });
        connect(&poller, &editor::PathPoller::directoryChanged, &poller, [&](const QString& path) { folders << path; });
        for (const char* name : {"a", "a/dropped", "a/x"})
            poller.addPath(at(folder, name));
        poller.removePath(at(folder, "a/dropped"));
        remove(folder, "a");
        QVERIFY(FormDriver::waitFor([&] { return !files.isEmpty() && !folders.isEmpty(); }));
        QCOMPARE(files, QSet{at(folder, "a/x")});
        QCOMPARE(folders, QSet{at(folder, "a")});
    }

    void aFileIsFollowedThroughItsFolders_data() {
        QTest::addColumn<QString>("top");
        QTest::addColumn<bool>("byRename");
        for (const char* top : {"a", "a/b", "a/b/c"}) {
            QTest::addRow("%s deleted", top) << top << false;
            QTest::addRow("%s renamed", top) << top << true;
        }
    }

    void aFileIsFollowedThroughItsFolders() {
        QFETCH(QString, top);
        QFETCH(bool, byRename);
        const ScratchFolder folder;
        const Watched file(folder.write("a/b/c/x", "1"));
        if (byRename)
            rename(folder, top.toStdString(), "away");
        else
            remove(folder, top.toStdString());
        QVERIFY(file.reports(-1));
        folder.write("a/b/c/x", "22");
        QVERIFY(file.reports(2));
        folder.write("a/b/c/x", "333");
        QVERIFY(file.reports(3));
    }

    void aFolderMayBeSwappedAtOnceOrBeYetToCome() {
        const ScratchFolder folder;
        const Watched file(folder.path("a/b/x"));
        folder.write("a/b/x", "1");
        QVERIFY(file.reports(1));
        folder.write("new/b/x", "22");
        rename(folder, "a", "old");
        rename(folder, "new", "a");
        QVERIFY(file.reports(2));
        folder.write("a/b/x", "333");
        QVERIFY(file.reports(3));
    }

    void theTargetOfALinkMayGoAndComeBack() {
        SHEEN_NEEDS_LINKS();
        const ScratchFolder folder;
        folder.write("far/real/x", "1");
        folder.link("link", folder.path("far/real"));
        const Watched file(folder.path("link/x"));
        remove(folder, "far/real");
        QVERIFY(file.reports(-1));
        folder.write("far/real/x", "22");
        QVERIFY(file.reports(2));
    }

    void thePictureFollowsASwitchOfBranchesAndEditsSurviveIt() {
        WindowFixture app;
        const std::string shader = unlitShader("return TINT * tex2D(_T, i.uv);", R"(_T ("T", 2D) = "black" {})",
                                               "sampler2D _T;\n#include \"lib/tint.cginc\"");
        const auto checkOut = [&](const char* tint, const QColor& texture) {
            app.folder.write("a/b/s.shader", shader);
            app.folder.write("a/b/lib/tint.cginc", fmt::format("#define TINT float4({}, 1)\n", tint));
            writePicture(app.folder.path("a/b/t.png"), texture);
        };
        checkOut("1, 1, 0", Qt::white);
        app.open(app.folder.write("scene.json", R"({"version": 1, "camera": {"position": [0, 0, -1]},
            "objects": [{"material": "a/b/s.shader", "set": {"_T": "a/b/t.png"}}]})"));
        QCOMPARE(app.pixel(), QColor(Qt::yellow));
        const editor::SourceDocument& document = app.code().source();
        remove(app.folder, "a");
        QVERIFY(FormDriver::waitFor([&] { return document.isModified(); }));
        app.select("Test");
        app.type("Mine");
        checkOut("0, 1, 1", Qt::magenta);
        QVERIFY(FormDriver::waitFor([&] { return app.pixel() == Qt::blue; }));
        QVERIFY(document.text().starts_with("Shader \"Mine\""));
        QVERIFY(!document.hasConflict());
    }

    void theProjectPanelFollowsItsFolder() {
        WindowFixture app;
        const auto& grid = FormDriver(app.showPanel("project")).get<editor::ThumbnailGrid>();
        const auto lists = [&](int count) { return FormDriver::waitFor([&] { return grid.count() == count; }); };
        app.folder.write("Game/Assets/Code/a.cginc", "");
        app.open(app.folder.path("Game"));
        QVERIFY(lists(1));
        remove(app.folder, "Game");
        QVERIFY(lists(0));
        app.folder.write("Game/Assets/Code/a.cginc", "");
        app.folder.write("Game/Assets/Code/b.cginc", "");
        QVERIFY(lists(2));
    }
};

SHEEN_SUITE(MovingFoldersTest);

} // namespace sheen::test

#include "moving_folders_test.moc"
