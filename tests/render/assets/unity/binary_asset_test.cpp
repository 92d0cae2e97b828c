#include "render/assets/export/export.h"
#include "render/assets/unity/mat_record.h"
#include "tests/render/assets/unity/binary_mat_writer.h"
#include "tests/support/registry.h"

namespace sheen::test {

class BinaryAssetTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatIsReadThroughItsTree() {
        for (const int format : {9, 15, 17, 22}) {
            const auto file = assets::parseMatFile(BinaryMatWriter(format).bytes(), "m.mat");
            SHEEN_VERIFY_OK(file);
            QCOMPARE(file->record.shader.guid, sampleShaderGuid);
            QCOMPARE(file->record.floats, (std::map<std::string, float>{{"_Gloss", 0.25f}, {"_Stale", 2}}));
        }
    }

    void truncationAndNewerFormatsAreNamed() {
        std::string bytes = BinaryMatWriter(17).bytes();
        for (std::size_t size = 12; size < bytes.size(); ++size)
            SHEEN_VERIFY_FAILS(assets::parseMatFile(bytes.substr(0, size), "m.mat"),
                               "m.mat: error: the binary asset is truncated");
        bytes[11] = 40;
        SHEEN_VERIFY_FAILS(assets::parseMatFile(bytes, "m.mat"), "binary format 40");
    }

    void savingMakesTextAndLosesNothing() {
        SampleProject project;
        const std::string path = project.write("Assets/m.mat", BinaryMatWriter(15).bytes());
        QVERIFY(assets::isBinaryMat(path));
        const assets::MatRecord before = assets::readMatFile(path)->record;
        SHEEN_VERIFY_OK(assets::saveMaterial(project.load(path), path, project.store));
        QVERIFY(!assets::isBinaryMat(path));
        QVERIFY(assets::readMatFile(path)->record == before);
    }
};

SHEEN_SUITE(BinaryAssetTest);

} // namespace sheen::test

#include "binary_asset_test.moc"
