#include "render/assets/unity/unity_file.h"
#include "tests/render/assets/unity/binary_mat_writer.h"
#include "tests/support/registry.h"

namespace sheen::test {

class UnityFileTest : public QObject {
    Q_OBJECT

private slots:
    void eachObjectOfATextFileIsFoundByItsId() {
        const std::string text = "%YAML 1.1\n--- !u!1 &7\nGameObject:\n  m_Name: Lamp\n"
                                 "--- !u!21 &-4000000000000 stripped\nMaterial:\n  m_Name: Inner\n"
                                 "--- !u!4 &8\nTransform: {broken\n--- !u!21 &2100000\nMaterial:\n  m_Name: Main\n";
        const assets::UnityFile file = assets::UnityFile::open(text, "a.prefab").value();
        QCOMPARE(file.objects().size(), 4u);
        const auto nameOf = [&](std::int64_t fileId, int classId) {
            const assets::UnityFile::Object* object = file.find(fileId, std::array{classId});
            return object ? file.read(*object).value()["m_Name"].text : "none";
        };
        QCOMPARE(nameOf(7, 1), "Lamp");
        QCOMPARE(nameOf(-4'000'000'000'000, 21), "Inner");
        QCOMPARE(nameOf(0, 21), "Main");
        QCOMPARE(nameOf(0, 1), "Lamp");
        QCOMPARE(nameOf(7, 21), "none");
        QVERIFY(file.read(file.objects()[2]).error().code == code::invalidYaml);
    }

    void aBinaryFileListsItsObjectsToo() {
        for (const int format : {9, 15, 17, 22}) {
            const std::string bytes = BinaryMatWriter(format).bytes();
            const assets::UnityFile file = assets::UnityFile::open(bytes, "m.mat").value();
            const assets::UnityFile::Object* material = file.find(0, std::array{21});
            QVERIFY(material);
            QCOMPARE(file.find(material->fileId, std::array{21}), material);
            QCOMPARE(file.read(*material)->key, "Material");
        }
    }
};

SHEEN_SUITE(UnityFileTest);

} // namespace sheen::test

#include "unity_file_test.moc"
