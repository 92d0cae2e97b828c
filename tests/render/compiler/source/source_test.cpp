#include "render/compiler/passes/source_store.h"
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
    void sharedEndsDoNotOverlap() {
        const auto endsOf = [](const std::string& a, const std::string& b) {
            const auto [head, tail] = sharedEnds(a, b);
            return std::pair<int, int>(head, tail);
        };
        const std::string run(5000, 'a');
        QCOMPARE(endsOf(run + "x" + run + "b", run + "yz" + run + "b"), std::pair(5000, 5001));
        QCOMPARE(endsOf(run, run + "a"), std::pair(5000, 0));
        QCOMPARE(endsOf("", "a"), std::pair(0, 0));
    }

    void columnsCountCharacters() {
        const SourceFile file("a", "x\r\n光照 y\rz");
        QCOMPARE(file.text(), "x\n光照 y\nz");
        QCOMPARE(file.locate(9, 10), (Location{"a", 2, 4, 1}));
        QCOMPARE(file.offsetAt(2, 4), 9u);
        QCOMPARE(file.offsetAt(2, 99), 10u);
    }

    void largeUnsavedTextsStayWholeAsTheyGrowAndShrink() {
        passes::SourceStore store;
        std::vector<std::pair<std::string, SourceFilePtr>> versions;
        for (const std::size_t bytes : {2'000'000, 2'000'001, 3'000'000, 1'500'000, 10}) {
            const std::string text(bytes, static_cast<char>('a' + versions.size()));
            store.setUnsavedText("/a.shader", text);
            versions.emplace_back(text, store.peek("/a.shader").value());
        }
        for (const auto& [text, file] : versions)
            QVERIFY(file->text() == text);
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
