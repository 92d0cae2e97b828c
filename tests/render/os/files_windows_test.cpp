#include "render/assets/output/output_check.h"
#include "render/compiler/source/files.h"
#include "render/os/file_facts.h"
#include "tests/support/held_file.h"
#include "tests/support/registry.h"
#include "tests/support/scratch_folder.h"

#include <QDir>

#include <thread>

namespace sheen::test {

class FilesWindowsTest : public QObject {
    Q_OBJECT

    static QString namesIn(const ScratchFolder& folder) {
        return QDir(QString::fromStdString(folder.path())).entryList(QDir::Files).join(' ');
    }

    static std::jthread releaseSoon(HeldFile& held) {
        return std::jthread([&held] {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
            held.release();
        });
    }

private slots:
    void everySpellingGivesOnePath() {
        const ScratchFolder folder;
        const std::string path = folder.write("Assets/Été 材质/Toon.shader", "");
        const QString typed = QString::fromStdString(path);
        for (const QString& spelling : {typed.toLower(), typed.toUpper(), QDir::toNativeSeparators(typed),
                                        R"(\\?\)" + QDir::toNativeSeparators(typed), typed + R"(\..\TOON.shader)"})
            QCOMPARE(absolutePath(spelling.toStdString()), path);
        QCOMPARE(findFile(folder.path(), R"(assets\éTÉ 材质\toon.SHADER)").value(), path);
        QCOMPARE(absolutePath(folder.path("ASSETS/New/File.mat")), folder.path("Assets/New/File.mat"));
        QCOMPARE(absolutePath(folder.path("A*")), folder.path("A*"));
        QVERIFY(os::isSameFile(path, typed.toUpper().toStdString()));
    }

    void drivesAndSharesAreRoots() {
        QCOMPARE(absolutePath("c:\\"), "C:/");
        QCOMPARE(absolutePath(":/include/UnityCG.cginc"), ":/include/UnityCG.cginc");
        QCOMPARE(os::spellingOnDisk("//Studio/Art"), "//studio/art");
        QCOMPARE(resolvePath("C:/Game/Assets", R"(D:\Art\a.png)"), "D:/Art/a.png");
        QCOMPARE(resolvePath("C:/Game", R"(\\studio\art\a.png)"), "//studio/art/a.png");
        QCOMPARE(relativePath("/Assets/Pond", "/Assets/Lib/a.hlsl"), "../Lib/a.hlsl");
        QCOMPARE(relativePath("C:/Game/Assets", "Q:/Art/a.png"), "Q:/Art/a.png");
        QCOMPARE(relativePath("Q:/Game/Assets", "q:/Game/Art/a.png"), "../Art/a.png");
    }

    void aSaveKeepsTheCaseOfTheName() {
        const ScratchFolder folder;
        folder.write("Toon.shader", "old");
        QVERIFY(writeAtomically(folder.path("toon.SHADER"), "new"));
        QCOMPARE(namesIn(folder), "Toon.shader");
    }

    void twoOutputsThatDifferInCaseAreOne() {
        const ScratchFolder folder;
        QCOMPARE(assets::checkOutputs({{folder.path("a.png")}, {folder.path("A.PNG")}}, {}).error().code.name,
                 "output-conflict");
    }

    void aFolderMarkedReadOnlyTakesOutputs() {
        const ScratchFolder folder;
        const QString documents = QString::fromStdString(folderOf(folder.write("Documents/a", "")));
        QFile::setPermissions(documents, QFile::ReadOwner);
        QVERIFY(assets::checkOutputs({{folder.path("Documents/b.png")}}, {}));
    }

    void aBriefHoldIsWaitedOut() {
        const ScratchFolder folder;
        const std::string path = folder.write("a.mat", "old");
        for (const bool writes : {true, false}) {
            HeldFile held(path, HeldFile::Allows::Nothing);
            QVERIFY(os::isHeld(path));
            const std::jthread holder = releaseSoon(held);
            QVERIFY(!writes || writeAtomically(path, "new"));
            QCOMPARE(readBytes(path).value(), "new");
        }
        QCOMPARE(namesIn(folder), "a.mat");
    }

    void aFileThatAnEditorKeepsOpenIsSaved() {
        const ScratchFolder folder;
        const std::string path = folder.write("a.mat", "middling");
        const HeldFile held(path, HeldFile::Allows::Writing);
        for (const char* text : {"a good deal longer", "short"}) {
            QVERIFY(writeAtomically(path, text));
            QCOMPARE(readBytes(path).value(), text);
            QCOMPARE(namesIn(folder), "a.mat");
        }
    }

    void aLockedFileStaysWholeAndTheCauseIsNamed() {
        const ScratchFolder folder;
        const std::string path = folder.write("a.mat", "old");
        const HeldFile held(path, HeldFile::Allows::Reading);
        QVERIFY(writeAtomically(path, "new").error().message.find("another program holds it") != std::string::npos);
        QCOMPARE(readBytes(path).value(), "old");
        QCOMPARE(namesIn(folder), "a.mat");
    }
};

SHEEN_SUITE(FilesWindowsTest);

} // namespace sheen::test

#include "files_windows_test.moc"
