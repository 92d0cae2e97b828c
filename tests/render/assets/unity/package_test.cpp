#include "render/assets/unity/package.h"

#include "render/compiler/source/files.h"
#include "tests/render/assets/sample_project.h"
#include "tests/support/registry.h"

#include <QDir>

namespace sheen::test {

class PackageTest : public QObject {
    Q_OBJECT

    static std::string packageOf(const ScratchFolder& folder, const std::vector<std::string>& pathnames) {
        std::vector<assets::PackageEntry> entries;
        entries.reserve(pathnames.size());
        for (const std::string& pathname : pathnames)
            entries.push_back({pathname, fmt::format("{:032}", entries.size()), "new", "meta"});
        [&] { QVERIFY(assets::writePackage(folder.path("p.unitypackage"), entries)); }();
        return folder.path("p.unitypackage");
    }

    static QString entriesOf(const std::string& folder) {
        return QDir(folder.c_str()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).join(' ');
    }

private slots:
    void pathnamesComeAsUnityWritesThem() {
        const ScratchFolder folder;
        const auto result = assets::unpackPackage(packageOf(folder, {"Assets/材质 1/a.mat\n00", "Assets\\b.png\r\n"}),
                                                  folder.path("out"));
        SHEEN_VERIFY_OK(result);
        QCOMPARE(result->assets,
                 (std::vector{folder.path("out/Assets/b.png"), folder.path("out/Assets/材质 1/a.mat")}));
        QCOMPARE(readBytes(folder.path("out/Assets/b.png.meta")).value(), "meta");
        QCOMPARE(entriesOf(folder.path("out")), "Assets");
    }

    void nothingIsWrittenOutsideOrReplaced() {
        const ScratchFolder folder;
        folder.write("out/Assets/mine.txt", "old");
        folder.write("far/keep", "");
        if (canMakeLinks)
            folder.link("out/Assets/link", folder.path("far"));
        const std::string package =
            packageOf(folder, {"../up.txt", "Assets/..\\..\\up.txt", folder.path("absolute.txt"),
                               canMakeLinks ? "Assets/link/a.txt" : "\\up.txt", "Assets/mine.txt"});
        QCOMPARE(assets::unpackPackage(package, folder.path("out"))->warnings.size(), 5u);
        QCOMPARE(entriesOf(folder.path()), "far out p.unitypackage");
        QCOMPARE(entriesOf(folder.path("far")), "keep");
        QCOMPARE(readBytes(folder.path("out/Assets/mine.txt")).value(), "old");
    }

    void aBrokenOrCancelledPackageLeavesNothing() {
        const ScratchFolder folder;
        const std::string package = packageOf(folder, {"Assets/a.txt", "Assets/b.txt"});
        const std::string bytes = readBytes(package).value();
        SHEEN_VERIFY_FAILS(assets::unpackPackage(folder.write("cut.unitypackage", bytes.substr(0, bytes.size() - 40)),
                                                 folder.path("out")),
                           "not a whole .unitypackage");
        SHEEN_VERIFY_FAILS(assets::unpackPackage(folder.write("text.unitypackage", "hello"), folder.path("out")),
                           "not a whole .unitypackage");
        SHEEN_VERIFY_FAILS(assets::unpackPackage(package, folder.path("out"), [](float) { return false; }),
                           "cancelled");
        QCOMPARE(entriesOf(folder.path("out")), "");
    }

    void anAbsurdSizeIsRefusedUnread() {
        std::string header(1024, '\0');
        const auto put = [&](std::size_t offset, const std::string& text) {
            header.replace(offset, text.size(), text);
        };
        put(0, "0/asset");
        put(100, "0000644");
        put(124, "777777777777");
        put(148, "        0");
        int checksum = 0;
        for (const char byte : header)
            checksum += byte;
        put(148, fmt::format("{:07o}", checksum));
        const ScratchFolder folder;
        SHEEN_VERIFY_FAILS(assets::unpackPackage(folder.write("p.unitypackage", header), folder.path("out")),
                           "limit of 8 GB");
    }
};

SHEEN_SUITE(PackageTest);

} // namespace sheen::test

#include "package_test.moc"
