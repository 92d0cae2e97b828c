#include "render/assets/references/shader_import.h"
#include "tests/render/assets/sample_project.h"
#include "tests/support/registry.h"

namespace sheen::test {

class ShaderImportTest : public QObject {
    Q_OBJECT

    /// The importer names `guid` for _MainTex in the list called `list`.
    static std::string writeShader(const SampleProject& project, std::string_view attribute, std::string_view list,
                                   std::string_view guid = sampleTextureGuid) {
        return project.writeAsset(
            "Assets/Shaders/Tinted.shader",
            fmt::format(
                "Shader \"T\" {{ Properties {{ {} _MainTex (\"\", 2D) = \"white\" {{}} }} SubShader {{ Pass {{}} }} }}",
                attribute),
            sampleShaderGuid,
            fmt::format("ShaderImporter:\n  {}:\n  - _Gone: {{fileID: 2800000, guid: {}, type: 3}}\n"
                        "  - _Other: {{instanceID: 0}}\n  - _MainTex: {{fileID: 2800000, guid: {},\n      type: 3}}\n",
                        list, std::string(32, 'e'), guid));
    }

    static std::string writeMat(const SampleProject& project, std::string_view entries) {
        return project.write(
            "Assets/m.mat",
            fmt::format("--- !u!21 &2100000\nMaterial:\n  m_Shader: {{fileID: 4800000, guid: {}, type: 3}}\n"
                        "  m_SavedProperties:\n    m_TexEnvs: [{}]\n",
                        sampleShaderGuid, entries));
    }

    static bool drawsGrid(SampleProject& project, const std::string& input) {
        const assets::Material material = project.load(input);
        const assets::Value value =
            assets::valueOf(material, *project.store.shaders().load(material.shader)->property("_MainTex"));
        return std::get<assets::TextureSlot>(value).source ==
               assets::TextureSource{assets::ImageFile{project.path("Assets/Art/grid.png")}};
    }

    static constexpr const char* emptySlot = "{_MainTex: {m_Texture: {fileID: 0}}}";

private slots:
    void aDefaultTextureFillsASlotThatTheMaterialDoesNotMention() {
        SampleProject project;
        const std::string shader = writeShader(project, "", "defaultTextures");
        QVERIFY(drawsGrid(project, shader));
        QVERIFY(project.load(shader).values.empty());
        QVERIFY(drawsGrid(project, project.write("Assets/m.sheenmat", "{\"version\": 1, \"shader\": \"T\"}")));
        QVERIFY(drawsGrid(project, writeMat(project, "")));
        QVERIFY(!drawsGrid(project, writeMat(project, emptySlot)));
        QVERIFY(project.warnings.empty());
    }

    void aNonModifiableTextureOverridesTheMaterials() {
        SampleProject project;
        writeShader(project, "[NonModifiableTextureData]", "nonModifiableTextures");
        QVERIFY(drawsGrid(project, writeMat(project, emptySlot)));
    }

    void anEntryLeftInTheWrongListDoesNotCount() {
        SampleProject project;
        QVERIFY(!drawsGrid(project, writeShader(project, "", "nonModifiableTextures")));
    }

    void aMissingTextureIsReportedWhereItIsNeeded() {
        SampleProject project;
        const std::string shader = writeShader(project, "", "defaultTextures", std::string(32, 'f'));
        project.load(writeMat(project, emptySlot));
        QVERIFY(project.warnings.empty());
        project.load(shader);
        QCOMPARE(project.warnings.size(), 1u);
        QCOMPARE(project.warnings[0].location.file, shader + ".meta");
        QCOMPARE(project.warnings[0].location.line, 7);
    }
};

SHEEN_SUITE(ShaderImportTest);

} // namespace sheen::test

#include "shader_import_test.moc"
