#include "render/compiler/source/files.h"
#include "render/compiler/source/parallel.h"
#include "render/compiler/source/source_file.h"
#include "render/compiler/source/text.h"
#include "tests/support/registry.h"
#include "tests/support/scratch_folder.h"

namespace sheen::test {

class SourceTest : public QObject {
    Q_OBJECT

private slots:
    void columnsCountCharacters() {
        const SourceFile file("a", "x\r\n光照 y\rz");
        QCOMPARE(file.text(), "x\n光照 y\nz");
        QCOMPARE(file.locate(9, 10), (Location{"a", 2, 4, 1}));
        QCOMPARE(file.offsetAt(2, 4), 9u);
        QCOMPARE(file.offsetAt(2, 99), 10u);
    }

    void readsTextAsEditorsSaveIt() {
        using namespace std::string_view_literals;
        const ScratchFolder folder;
        for (const std::string_view bytes : {"a\n"sv, "\xEF\xBB\xBF\x61\r\n"sv, "\xFF\xFE\x61\0\n\0"sv})
            QCOMPARE(readSourceFile(folder.write("a", bytes)).value()->text(), "a\n");
    }

    void oversizedFileNamesTheLimit() {
        const ScratchFolder folder;
        const auto read = readSourceFile(folder.write("a", std::string((8 << 20) + 1, ' ')));
        QCOMPARE(read.error().message, "the file is larger than the limit of 8 MB");
    }

    void findsFilesNamedOnWindows() {
        const ScratchFolder folder;
        const std::string file = folder.write("Assets/Lib/Noise.cginc", "");
        QCOMPARE(findFile(folder.path(), "assets\\LIB\\noise.CGINC"), file);
        QCOMPARE(findFile(folder.path(), "Assets/Lib"), std::nullopt);
        QCOMPARE(projectOf(file), folder.path());
    }

    void suggestsOnlyNearMisses() {
        const std::string_view names[] = {"Albedo", "Alpha", "x"};
        QCOMPARE(closestName("Albdo", names), "Albedo");
        QCOMPARE(closestName("alhpa", names), "Alpha");
        QCOMPARE(closestName("y", names), std::nullopt);
    }

    void parallelCallsAreEachMadeOnce() {
        std::vector<int> calls(100);
        const auto callAll = [&] {
            forEachInParallel(10, [&](std::size_t row) {
                forEachInParallel(10, [&](std::size_t column) { ++calls[row * 10 + column]; });
                if (row == 3)
                    throw std::bad_alloc();
            });
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, callAll());
        QCOMPARE(calls, std::vector(100, 1));
    }
};

SHEEN_SUITE(SourceTest);

} // namespace sheen::test

#include "source_test.moc"
