#include "render/assets/export/export.h"
#include "render/assets/presets.h"
#include "render/assets/texture/texture_meta.h"
#include "render/assets/unity/meta.h"
#include "render/assets/unity/package.h"
#include "render/compiler/source/files.h"
#include "tests/render/assets/sample_project.h"
#include "tests/support/registry.h"

#include <QDirIterator>

#include <set>

namespace sheen::test {

/// What an export replaces and what it keeps, when the destination is not empty.
class KeepingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<SampleProject> m_project;
    std::unique_ptr<ScratchFolder> m_out;
    assets::Material m_material;

    static QStringList namesBelow(const std::string& folder, const QString& pattern = "*") {
        QStringList names;
        for (QDirIterator entries(folder.c_str(), {pattern}, QDir::Files, QDirIterator::Subdirectories);
             entries.hasNext();)
            names << QString::fromStdString(relativePath(folder, entries.next().toStdString()));
        names.sort();
        return names;
    }

    static bool guidsAreUniqueBelow(const std::string& folder) {
        std::set<std::optional<std::string>> guids;
        return std::ranges::all_of(namesBelow(folder, "*.meta"), [&](const QString& meta) {
            return guids.insert(assets::guidOf(resolvePath(folder, meta.chopped(5).toStdString()))).second;
        });
    }

    static bool warnsOf(const assets::ExportReport& report, const std::string& path) {
        return std::ranges::any_of(report.warnings, [&](const Diagnostic& warning) {
            return warning.location.file == path && warning.message.find("kept") != std::string::npos;
        });
    }

    assets::ExportReport exported(bool asGlsl = false, const assets::ExportOptions& options = {}) {
        return (asGlsl ? assets::exportGlsl(m_material, m_out->path(), m_project->store, {}, options)
                       : assets::exportMat(m_material, m_out->path(), m_project->store, options))
            .value();
    }

    /// Changes what every file of the export is made from.
    void changeTheSource() {
        const auto change = [&](const char* name, const char* from, const char* to) {
            m_project->store.invalidate(m_project->write(name, replaced(*readBytes(m_project->path(name)), from, to)));
        };
        change("Assets/Shaders/Tinted.shader", "return tint", "return 2 * tint");
        change("Assets/Lib/Tint.cginc", "return c", "return 2 * c");
        m_material.values["_MainTex"] = assets::TextureSlot{{assets::Ramp{{{0, {{0, {0, 1, 0, 1}}}}}}}};
        m_material.values["_Gloss"] = 3.0f;
    }

    std::string shaderWithImporterTextures() {
        m_project->writeAsset("Assets/Art/lut.png", readBytes(m_project->path("Assets/Art/grid.png")).value(),
                              std::string(32, 'e'));
        return m_project->writeAsset(
            "Assets/Lut.shader",
            "Shader \"Lut\" { Properties { _A (\"\", 2D) = \"\" {} [NonModifiableTextureData] _B (\"\", 2D) = \"\" {} "
            "} "
            "SubShader { Pass {} } }",
            std::string(32, 'd'),
            fmt::format("ShaderImporter:\n  defaultTextures:\n  - _A: {{fileID: 2800000, guid: {}, type: 3}}\n"
                        "  nonModifiableTextures:\n  - _B: {{fileID: 2800000, guid: {}, type: 3}}\n",
                        sampleTextureGuid, std::string(32, 'e')));
    }

private slots:
    void init() {
        m_project = std::make_unique<SampleProject>();
        m_out = std::make_unique<ScratchFolder>();
        m_material = m_project->load(m_project->path("Assets/Shaders/Tinted.shader"));
        m_material.values["_MainTex"] = assets::TextureSlot{{assets::Ramp{{{0, {{0, {1, 0, 0, 1}}}}}}}};
    }

    void anUneditedExportIsReplaced() {
        for (const bool asGlsl : {false, true})
            exported(asGlsl);
        const QStringList names = namesBelow(m_out->path());
        changeTheSource();
        for (const bool asGlsl : {false, true})
            QCOMPARE(exported(asGlsl).warnings, Diagnostics());
        QCOMPARE(namesBelow(m_out->path()), names);
        QVERIFY(readBytes(m_out->path("Tint.cginc"))->find("2 * c") != std::string::npos);
        QVERIFY(m_project->load(m_out->path("Tinted.mat")).values.at("_Gloss") == assets::Value(3.0f));
    }

    void anEditedFileIsKept_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("asGlsl");
        QTest::addColumn<bool>("isRecorded");
        for (const bool isRecorded : {true, false}) {
            for (const char* name : {"Tinted.shader", "Tint.cginc", "Tinted_MainTex.png", "Tinted.mat"})
                QTest::addRow("%s %d", name, isRecorded) << name << false << isRecorded;
            for (const char* name : {"Tinted.0.Always.frag", "Tinted._MainTex.png", "Tinted.json"})
                QTest::addRow("%s %d", name, isRecorded) << name << true << isRecorded;
        }
    }

    void anEditedFileIsKept() {
        QFETCH(const QString, name);
        QFETCH(const bool, asGlsl);
        QFETCH(const bool, isRecorded);
        exported(asGlsl);
        // The first release kept no record.
        QVERIFY(isRecorded || QFile::remove(m_out->path(".sheen-exports").c_str()));
        const std::string mine = readBytes(m_out->path(name.toStdString())).value() + " \n";
        const std::string path = m_out->write(name.toStdString(), mine);
        QVERIFY(warnsOf(exported(asGlsl), path));
        changeTheSource();
        const assets::ExportReport report = exported(asGlsl);
        QCOMPARE(readBytes(path).value(), mine);
        QVERIFY(warnsOf(report, path));
        QVERIFY(guidsAreUniqueBelow(m_out->path()));

        const QStringList names = namesBelow(m_out->path());
        exported(asGlsl);
        QCOMPARE(namesBelow(m_out->path()), names);
        if (asGlsl)
            return;
        const assets::Material back = m_project->load(report.main);
        QVERIFY(back.values.at("_Gloss") == assets::Value(3.0f));
        QVERIFY(back.shader != path && readBytes(back.shader)->find("2 * tint") != std::string::npos);
    }

    void anEditedFileServesWhileItsSourceIsUnchanged() {
        exported();
        const std::string shader = m_out->write("Tinted.shader", readBytes(m_out->path("Tinted.shader")).value() + ' ');
        m_material.values["_Gloss"] = 3.0f;
        const assets::Material back = m_project->load(exported().main);
        QCOMPARE(back.origin, m_out->path("Tinted.mat"));
        QCOMPARE(back.shader, shader);
        QVERIFY(back.values.at("_Gloss") == assets::Value(3.0f));
    }

    void anExportWithNoRecordIsTakenOverWhileItIsEqual() {
        exported();
        const QStringList names = namesBelow(m_out->path());
        QVERIFY(QFile::remove(m_out->path(".sheen-exports").c_str()));
        QCOMPARE(exported().warnings, Diagnostics());
        changeTheSource();
        QCOMPARE(exported().warnings, Diagnostics());
        QCOMPARE(namesBelow(m_out->path()), names);
    }

    void materialsThatShareANameBothStay() {
        for (const bool asGlsl : {false, true}) {
            m_material.values["_Gloss"] = 1.0f;
            const std::string first = exported(asGlsl, {.scene = "a.json"}).main;
            const std::string bytes = readBytes(first).value();
            m_material.values["_Gloss"] = 2.0f;
            const std::string second = exported(asGlsl, {.scene = "b.json"}).main;
            QCOMPARE(second, m_out->path(asGlsl ? "Tinted 2.json" : "Tinted 2.mat"));
            m_material.values["_Gloss"] = 3.0f;
            QCOMPARE(exported(asGlsl, {.scene = "b.json"}).main, second);
            QCOMPARE(readBytes(first).value(), bytes);
        }
        QVERIFY(guidsAreUniqueBelow(m_out->path()));
    }

    void materialsThatDifferOnlyInATextureBothStay() {
        exported(false, {.scene = "a.json"});
        const std::string picture = readBytes(m_out->path("Tinted_MainTex.png")).value();
        m_material.values["_MainTex"] = assets::TextureSlot{{assets::Ramp{{{0, {{0, {0, 0, 1, 1}}}}}}}};
        QCOMPARE(exported(false, {.scene = "b.json"}).main, m_out->path("Tinted 2.mat"));
        QCOMPARE(readBytes(m_out->path("Tinted_MainTex.png")).value(), picture);
    }

    void aFileThatTwoExportsShareIsReplacedByNeither() {
        SampleProject other;
        exported();
        SHEEN_VERIFY_OK(
            assets::exportMat(other.load(other.path("Assets/Shaders/Tinted.shader")), m_out->path(), other.store));
        changeTheSource();
        exported();
        QCOMPARE(readBytes(m_out->path("Tint.cginc")), readBytes(other.path("Assets/Lib/Tint.cginc")));
    }

    void eachPresetHasItsOwnName() {
        for (const assets::Preset& preset : assets::presets()) {
            QCOMPARE(assets::materialName(m_project->load(preset.input())), preset.name);
            QCOMPARE(assets::materialName(m_project->load(preset.materialPath())), preset.name);
        }
        SHEEN_VERIFY_OK(assets::copyPreset(*assets::findPreset("toon"), m_out->path("My Toon")));
        QCOMPARE(assets::materialName(m_project->load(m_out->path("My Toon/material.sheenmat"))), "My Toon");
    }

    void anUneditedMetaFollowsTheSettings() {
        exported();
        std::get<assets::TextureSlot>(m_material.values["_MainTex"]).source.filter = assets::Filter::Point;
        QCOMPARE(exported().warnings, Diagnostics());
        QVERIFY(assets::readImportSettings(m_out->path("Tinted_MainTex.png")).sampling.filter == assets::Filter::Point);
    }

    void aGeneratedNormalMapIsImportedAsOne() {
        const glm::vec4 on(1, 0, 0, 0);
        const std::pair<assets::TextureSource, bool> cases[] = {
            {{assets::Generated{"noise", {{"normalMap", on}, {"size", 16.0f * on}}}}, true},
            {{assets::Generated{"noise", {{"size", 16.0f * on}}}}, false},
            {{assets::Generated{"brushed", {{"size", 16.0f * on}}}}, true},
            {{.origin = assets::Generated{"brushed", {{"size", 16.0f * on}}}, .normalMap = false}, false},
            {{assets::Generated{"height-to-normal", {}, m_project->path("Assets/Art/grid.png")}}, true}};
        for (const auto& [source, isNormalMap] : cases) {
            m_material.values["_MainTex"] = assets::TextureSlot{source};
            exported();
            QCOMPARE(assets::readImportSettings(m_out->path("Tinted_MainTex.png")).normalMap, isNormalMap);
        }
    }

    void aShadersOwnTexturesTravel() {
        m_material = m_project->load(shaderWithImporterTextures());
        m_material.values["_A"] = assets::TextureSlot();
        // The destination has the shader's GUID and a texture's already, so the copies get others.
        m_out->write("Assets/x.shader", "");
        m_out->write("Assets/x.shader.meta", "guid: " + std::string(32, 'd'));
        m_out->write("Assets/x.png", "");
        m_out->write("Assets/x.png.meta", "guid: " + std::string(32, 'e'));
        const auto report = assets::exportMat(m_material, m_out->path("Assets/Out"), m_project->store);
        SHEEN_VERIFY_OK(report);
        QVERIFY(guidsAreUniqueBelow(m_out->path()));
        QVERIFY(readBytes(report->main)->find("_B") == std::string::npos);
        const auto textures = m_project->load(report->main).importerTextures;
        QVERIFY(textures.at("_A") == assets::TextureSource{assets::ImageFile{m_out->path("Assets/Out/grid.png")}});
        QVERIFY(textures.at("_B") == assets::TextureSource{assets::ImageFile{m_out->path("Assets/Out/lut.png")}});

        SHEEN_VERIFY_OK(assets::exportPackage(m_material, m_out->path("p.unitypackage"), m_project->store));
        const ScratchFolder unpacked;
        SHEEN_VERIFY_OK(assets::unpackPackage(m_out->path("p.unitypackage"), unpacked.path()));
        QCOMPARE(namesBelow(unpacked.path(), "*.png"), QStringList({"Assets/Art/grid.png", "Assets/Art/lut.png"}));
    }

    void aShadersDefaultTextureIsNoChangeToAMat() {
        shaderWithImporterTextures();
        const std::string text = replaced(sampleMat(MatGeneration::Unity6), sampleShaderGuid, std::string(32, 'd'));
        const std::string path = m_project->write("Assets/m.mat", text);
        SHEEN_VERIFY_OK(assets::saveMaterial(m_project->load(path), path, m_project->store));
        QCOMPARE(readBytes(path).value(), text);
    }

    void nothingIsCopiedWithinAProject() {
        m_project->write("Assets/Vendor/Assets/readme.txt", "");
        m_project->write("Packages/com.example.mine/package.json", R"({"name": "com.example.mine"})");
        for (const char* folder : {"Assets/Vendor/Out", "Assets/Vendor/Assets/Out", "Packages/com.example.mine/Out"}) {
            SHEEN_VERIFY_OK(assets::exportMat(m_material, m_project->path(folder), m_project->store));
            QCOMPARE(namesBelow(m_project->path(folder), "*.shader"), QStringList());
        }
        QVERIFY(guidsAreUniqueBelow(m_project->path()));
    }

    void aPackagesShaderTakesItsOwnIncludesAlong() {
        const std::string package = "Library/PackageCache/com.example.fx@1.0.0/";
        m_project->write(package + "package.json", R"({"name": "com.example.fx", "version": "1.0.0"})");
        m_project->write(package + "Lib/Fx.cginc", "float4 frag() : SV_Target { return 1; }\n");
        m_material = m_project->load(m_project->writeAsset(
            package + "Fx.shader",
            "Shader \"Fx\" { SubShader { Pass { CGPROGRAM\n#pragma vertex vert_img\n#pragma fragment frag\n"
            "#include \"UnityCG.cginc\"\n#include \"Packages/com.example.fx/Lib/Fx.cginc\"\nENDCG } } }",
            std::string(32, 'f')));
        const assets::ExportReport report = exported();
        QCOMPARE(report.warnings, Diagnostics());
        Diagnostics errors;
        passes::compileVariants(*m_project->store.shaders().load(m_out->path("Fx.shader")),
                                passes::VariantChoice::Default, errors);
        QVERIFY(!hasErrors(errors));

        SHEEN_VERIFY_OK(assets::exportMat(m_material, m_project->path("Assets/Out"), m_project->store));
        QCOMPARE(namesBelow(m_project->path("Assets/Out")), QStringList({"Fx.mat", "Fx.mat.meta"}));
    }
};

SHEEN_SUITE(KeepingTest);

} // namespace sheen::test

#include "keeping_test.moc"
