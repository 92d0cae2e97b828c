#include "render/assets/unity/mat_record.h"
#include "render/assets/unity/project.h"
#include "tests/render/assets/sample_project.h"
#include "tests/support/registry.h"

#include <QFile>

namespace sheen::test {

class MatReadingTest : public QObject {
    Q_OBJECT

    const std::string m_modern = sampleMat(MatGeneration::Unity6);

    static std::string variantOf(std::string_view parent) {
        return fmt::format("--- !u!21 &2100000\nMaterial:\n  m_Shader: {{fileID: 4800000, guid: {}, type: 3}}\n"
                           "  m_Parent: {{fileID: 2100000, guid: {}, type: 2}}\n  m_SavedProperties:\n    m_Floats:\n  "
                           "  - _Gloss: 0.75\n",
                           sampleShaderGuid, parent);
    }

private slots:
    void everyGenerationGivesTheSameMaterial() {
        for (int generation = 0; generation <= static_cast<int>(MatGeneration::Unity6); ++generation) {
            SampleProject project;
            const assets::Material material =
                project.load(project.write("Assets/m.mat", sampleMat(static_cast<MatGeneration>(generation))));
            const assets::Values wanted = {
                {"_Color", glm::vec4(0.8f, 0.4f, 0.2f, 1)},
                {"_Gloss", 0.25f},
                {"_MainTex", assets::TextureSlot{{assets::ImageFile{project.path("Assets/Art/grid.png")}}, {2, 2}}}};
            QVERIFY(material.values == wanted);
            QCOMPARE(material.keywords, (passes::Keywords{"A", "B"}));
            QCOMPARE(material.shader, project.path("Assets/Shaders/Tinted.shader"));
            QVERIFY(project.warnings.empty());
        }
    }

    void savedKeywordsOverruleToggles() {
        SampleProject project;
        const assets::Material material =
            project.load(project.write("Assets/m.mat", replaced(m_modern, "_Stale: 1.50", "_Rim: 1")));
        QVERIFY(!assets::keywordsOf(material, *project.store.shaders().load(material.shader)).contains("_RIM_ON"));
    }

    void aVariantOverridesItsParent() {
        SampleProject project;
        const std::string guid(32, 'c');
        project.writeAsset("Assets/Base/parent.mat", m_modern, guid);
        const assets::Material material = project.load(project.write("Assets/child.mat", variantOf(guid)));
        QCOMPARE(std::get<float>(material.values.at("_Gloss")), 0.75f);
        QCOMPARE(std::get<glm::vec4>(material.values.at("_Color")).g, 0.4f);
        QVERIFY(material.keywords.contains("A"));
    }

    void aRingOfVariantsIsAnError() {
        SampleProject project;
        const std::string first(32, 'c'), second(32, 'd');
        project.writeAsset("Assets/b.mat", variantOf(first), second);
        SHEEN_VERIFY_FAILS(
            project.store.material(project.writeAsset("Assets/a.mat", variantOf(second), first), project.warnings),
            "variant of itself");
    }

    void whatIsMissingIsNamed() {
        SampleProject project;
        const std::string gone(32, 'e');
        project.load(project.write("Assets/a.mat", replaced(m_modern, sampleTextureGuid, gone)));
        QCOMPARE(project.warnings.size(), 1u);
        QVERIFY(project.warnings[0].message.find("_MainTex") != std::string::npos);
        const auto result = project.store.material(
            project.write("Assets/b.mat", replaced(m_modern, sampleShaderGuid, gone)), project.warnings);
        SHEEN_VERIFY_FAILS(result, gone.c_str());
        QCOMPARE(result.error().location.line, 10);
    }

    void builtinShadersResolveById() {
        SampleProject project;
        const std::string text = replaced(m_modern, fmt::format("4800000, guid: {}", sampleShaderGuid),
                                          "46, guid: 0000000000000000f000000000000000");
        QCOMPARE(project.store.shaders().load(project.load(project.write("Assets/m.mat", text)).shader)->name,
                 "Standard");
    }

    void faultsNameTheirCause() {
        SHEEN_VERIFY_FAILS(assets::parseMatFile("", "m.mat"), "m.mat: error: the file holds no Unity material");
        SHEEN_VERIFY_FAILS(assets::parseMatFile(m_modern.substr(0, m_modern.find("  m_Saved")), "m.mat"), "truncated");
        SHEEN_VERIFY_FAILS(assets::parseMatFile(replaced(m_modern, " .25", " 0,25"), "m.mat"), "'_Gloss'");
        SHEEN_VERIFY_FAILS(
            assets::parseMatFile(replaced(m_modern, "{kept: 1}", std::string(5000, '[') + std::string(5000, ']')),
                                 "m.mat"),
            "limit of 256");
        SHEEN_VERIFY_FAILS(assets::parseMatFile("version https://git-lfs.github.com/spec/v1\n", "m.mat"), "Git LFS");
        SHEEN_VERIFY_FAILS(
            assets::parseMatFile(replaced(m_modern, "    - _Stale: 1.50\n",
                                          "<<<<<<< HEAD\n    - _A: 1\n=======\n    - _A: 2\n>>>>>>> other\n"),
                                 "m.mat"),
            "merge conflict");
    }

    void everyPrefixIsReadOrRefused() {
        for (std::size_t size = 0; size < m_modern.size(); ++size) {
            const auto file = assets::parseMatFile(m_modern.substr(0, size), "m.mat");
            QVERIFY(file ? file->record.shader.guid == sampleShaderGuid : file.error().location.file == "m.mat");
        }
    }

    void theIndexFollowsAMovedAsset() {
        SampleProject project;
        assets::GuidIndex index(project.path());
        index.indexAll();
        const std::string guid(sampleTextureGuid);
        QCOMPARE(index.find(guid, assets::AssetKind::Texture, project.path()), project.path("Assets/Art/grid.png"));
        QVERIFY(QFile::rename(project.path("Assets/Art").c_str(), project.path("Assets/Moved").c_str()));
        QCOMPARE(index.find(guid, assets::AssetKind::Texture, project.path()), project.path("Assets/Moved/grid.png"));
    }

    void listingSkipsWhatUnityIgnores() {
        SampleProject project;
        for (const char* path :
             {"Library/a.png", "Assets/.hidden/a.png", "Assets/Samples~/a.png", "Assets/Library/kept.PNG"})
            project.write(path, "");
        if (canMakeLinks)
            project.link("Assets/Ring", project.path());
        std::vector<std::string> paths;
        for (const assets::ProjectAsset& asset : assets::listAssets(project.path()))
            paths.push_back(asset.path.substr(project.path("Assets").size()));
        QCOMPARE(paths, (std::vector<std::string>{"/Art/grid.png", "/Lib/Tint.cginc", "/Library/kept.PNG",
                                                  "/Shaders/Tinted.shader"}));
    }
};

SHEEN_SUITE(MatReadingTest);

} // namespace sheen::test

#include "mat_reading_test.moc"
