#include "render/assets/output/input_files.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/project_walk.h"
#include "render/os/file_facts.h"
#include "render/os/gbk.h"
#include "render/os/system.h"
#include "render/os/user_folders.h"
#include "tests/support/registry.h"
#include "tests/support/scratch_folder.h"

#include <QDateTime>
#include <QScopeGuard>
#include <QStandardPaths>

namespace sheen::test {

class OsTest : public QObject {
    Q_OBJECT

private slots:
    void aStampHasTheSizeAndFractionsOfASecond() {
        const ScratchFolder folder;
        const std::string path = folder.write("材质/a", "abc");
        QFile file(QString::fromStdString(path));
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::fromMSecsSinceEpoch(1'700'000'000'250), QFile::FileModificationTime));
        file.close();
        const std::chrono::system_clock::time_point modified(std::chrono::milliseconds(1'700'000'000'250));
        QVERIFY(os::stampOf(path) == (os::FileStamp{modified, 3, false}));
        QVERIFY(os::stampOf(folder.path("材质")).isFolder);
        QCOMPARE(os::stampOf(folder.path("材质/b")).size, -1);
    }

    void equalBytesDoNotMakeOneFile() {
        const ScratchFolder folder;
        const std::string path = folder.write("sub/a", "1");
        QVERIFY(os::isSameFile(path, folder.path() + "/sub/../sub/a"));
        QVERIFY(!os::isSameFile(path, folder.write("sub/b", "1")));
        QVERIFY(!os::isSameFile(folder.path("gone"), folder.path("gone")));
    }

    void aPathOfAThousandCharactersWorks() {
        const ScratchFolder folder;
        std::string deep;
        for (int level = 0; level < 10; ++level)
            deep += "着色器 😀" + std::string(95, 'x') + '/';
        const std::string path = folder.write(deep + "Toon.shader", "old");
        QVERIFY(writeAtomically(path, "newer"));
        QCOMPARE(readBytes(path).value(), "newer");
        QCOMPARE(os::stampOf(path).size, 5);
        QCOMPARE(findFile(folderOf(path), "TOON.shader").value(), path);
        QCOMPARE(listFolder(folderOf(path), folder.path()).files, std::vector{path});
        QCOMPARE(assets::writtenPathOf(folder.path(deep + "new/a.png")),
                 os::realPathOf(folder.path()) + '/' + deep + "new/a.png");
    }

    void gbkGoesBothWaysAndLosesNothing() {
        QCOMPARE(os::fromGbk("// \xB8\xDF\xB9\xE2\\\n"), "// 高光\\\n");
        QCOMPARE(os::toGbk("// 高光\\\n").value(), "// \xB8\xDF\xB9\xE2\\\n");
        QCOMPARE(os::toGbk("").value(), "");
        for (const std::string text : {"😀", "ä", "한"}) {
            const std::optional<std::string> bytes = os::toGbk(text);
            QVERIFY(bytes ? os::fromGbk(*bytes) == text : os::isWindows);
        }
    }

    void ownFilesLieWhereReleasesPutThemUnlessAHomeIsNamed() {
        const auto place = [](QStandardPaths::StandardLocation location) {
            return QStandardPaths::writableLocation(location).toStdString();
        };
        const std::string data = place(QStandardPaths::GenericDataLocation);
        QCOMPARE(os::dataFolder(), data + (os::isWindows ? "/Sheen" : "/Sheen/sheen"));
        QCOMPARE(os::cacheFolder(),
                 os::isWindows ? data + "/Sheen/cache" : place(QStandardPaths::GenericCacheLocation) + "/sheen");

        const ScratchFolder home;
        qputenv("SHEEN_HOME", home.path().c_str());
        const QScopeGuard restore([] { qunsetenv("SHEEN_HOME"); });
        QCOMPARE(os::dataFolder(), home.path());
        QCOMPARE(os::cacheFolder(), home.path("cache"));
    }
};

SHEEN_SUITE(OsTest);

} // namespace sheen::test

#include "os_test.moc"
