#include "render/assets/export/export.h"
#include "render/assets/unity/mat_record.h"
#include "render/assets/unity/meta.h"
#include "render/compiler/source/files.h"
#include "tests/render/assets/sample_project.h"
#include "tests/support/registry.h"

#include <QFile>

#include <functional>

namespace sheen::test {

class MatSavingTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(assets::Material&)>;

    /// The file's bytes after opening, editing and saving it.
    static std::string resaved(SampleProject& project, const std::string& bytes, const Edit& edit) {
        const std::string path = project.write("Assets/m.mat", bytes);
        assets::Material material = project.load(path);
        edit(material);
        const auto report = assets::saveMaterial(material, path, project.store);
        return report ? readBytes(path).value() : toString(report.error());
    }

    static std::vector<std::string> everyGeneration() {
        using enum MatGeneration;
        return {sampleMat(Unity4), sampleMat(Unity50), sampleMat(Unity55), sampleMat(Unity2019), sampleMat(Unity6)};
    }

    static std::string utf16(const std::string& text) {
        return QByteArray(QStringEncoder(QStringConverter::Utf16LE,
                                         QStringConverter::Flag::WriteBom)(QString::fromStdString(text)))
            .toStdString();
    }

private slots:
    void anEmbeddedTextureIsReadAndKept() {
        SampleProject project;
        const std::string reference = fmt::format("{{fileID: 2800000, guid: {}, type: 3}}", sampleTextureGuid);
        const std::string text = replaced(sampleMat(MatGeneration::Unity2019), reference, "{fileID: -7}") +
                                 "--- !u!28 &-7\nTexture2D:\n  m_Width: 1\n  m_Height: 1\n  m_TextureFormat: 4\n  "
                                 "image data: 4\n  _typelessdata: 00ff00ff\n";
        glm::vec4 texel{};
        const std::string saved = resaved(project, text, [&](assets::Material& material) {
            const auto& slot = std::get<assets::TextureSlot>(material.values.at("_MainTex"));
            texel = project.store.texture(slot.source, glsl::TextureShape::Flat).value()->layers[0].pixel(0, 0);
            material.values["_Gloss"] = 0.6f;
        });
        QVERIFY(texel == glm::vec4(0, 1, 0, 1));
        QCOMPARE(saved, replaced(text, " .25", " 0.6"));
    }

    void onlyTheChangedNumbersDiffer() {
        const std::function<std::string(const std::string&)> forms[] = {
            [](const std::string& text) { return text; },
            [](const std::string& text) { return replaced(text, "\n", "\r\n"); },
            [](const std::string& text) { return replaced(text, "\n", "\r"); },
            [](const std::string& text) { return "\xEF\xBB\xBF" + text.substr(0, text.size() - 1); },
            [](const std::string& text) { return replaced(text, "Sample", "\xB2\xC4\xD6\xCA"); },
            [](const std::string& text) { return utf16(replaced(text, "Sample", "材质")); }};
        SampleProject project;
        for (const std::string& text : everyGeneration()) {
            for (const auto& form : forms) {
                QCOMPARE(resaved(project, form(text), [](assets::Material&) {}), form(text));
                const std::string saved = resaved(project, form(text), [](assets::Material& material) {
                    material.values["_Gloss"] = 0.6f;
                    std::get<glm::vec4>(material.values["_Color"]).b = 1;
                });
                QCOMPARE(saved, form(replaced(replaced(text, " .25", " 0.6"), "b: 0.2", "b: 1")));
            }
        }
    }

    void newValuesAndSettingsReadBack() {
        SampleProject project;
        for (const std::string& text : everyGeneration()) {
            assets::Material wanted;
            const std::string saved = resaved(project, text, [&](assets::Material& material) {
                material.values["_Extra"] = -1e-7f;
                material.values["_Rim"] = 1.0f;
                material.keywords = {"B", "_RIM_ON"};
                material.queue = 3001;
                material.tags = {{"RenderType", "a: b # c\n- d"}, {"null", "~"}};
                material.disabledPasses = {"ShadowCaster"};
                material.blits = {{.pass = 1, .target = "half", .downsample = 2}};
                wanted = material;
            });
            QVERIFY2(project.load(wanted.origin) == wanted, saved.c_str());
            QVERIFY(saved.find("m_Unknown: {kept: 1}") != std::string::npos &&
                    saved.find(" 1.50") != std::string::npos);
        }
    }

    void aMissingTextureKeepsItsReference() {
        SampleProject project;
        const std::string text = replaced(sampleMat(MatGeneration::Unity2019), sampleTextureGuid, std::string(32, 'e'));
        QCOMPARE(resaved(project, text,
                         [](assets::Material& material) {
                             std::get<assets::TextureSlot>(material.values["_MainTex"]).tiling.x = 3;
                         }),
                 replaced(text, "{x: 2,", "{x: 3,"));
    }

    void aVariantGainsOnlyTheOverride() {
        SampleProject project;
        project.writeAsset("Assets/parent.mat", sampleMat(MatGeneration::Unity6), std::string(32, 'c'));
        const std::string text =
            "--- !u!21 &2100000\nMaterial:\n  m_Shader: {fileID: 0}\n  m_Parent: {fileID: 2100000, guid: " +
            std::string(32, 'c') + ", type: 2}\n  m_SavedProperties:\n    m_Floats: []\n    m_Colors: []\n";
        QCOMPARE(resaved(project, text, [](assets::Material& material) { material.values["_Gloss"] = 2.0f; }),
                 replaced(text, "m_Floats: []", "m_Floats:\n    - _Gloss: 2"));
    }

    void texturesThatUnityCannotReachBecomeFiles() {
        SampleProject project;
        const ScratchFolder elsewhere;
        const std::string outside = elsewhere.write("far.png", readBytes(project.path("Assets/Art/grid.png")).value());
        resaved(project, sampleMat(MatGeneration::Unity6), [&](assets::Material& material) {
            material.values["_MainTex"] = assets::TextureSlot{{assets::ImageFile{outside}}};
            material.values["_Cube"] = assets::TextureSlot{{assets::Ramp{{{0, {{0, {1, 0, 0, 1}}}}}}}};
        });
        const assets::MatRecord record = assets::readMatFile(project.path("Assets/m.mat"))->record;
        QCOMPARE(assets::guidOf(project.path("Assets/far.png")), record.textures.at("_MainTex").texture.guid);
        QCOMPARE(assets::guidOf(project.path("Assets/m_Cube.png")), record.textures.at("_Cube").texture.guid);
        QCOMPARE(record.textures.at("_Cube").texture.fileId, assets::cubemapFileId);
        QVERIFY(!isFile(outside + ".meta"));
    }

    void permissionsAndLinksSurvive() {
        SHEEN_NEEDS_LINKS();
        SampleProject project;
        const std::string real = project.write("Assets/real.mat", sampleMat(MatGeneration::Unity6));
        const std::string link = project.path("Assets/link.mat");
        QVERIFY(QFile::setPermissions(real.c_str(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        project.link("Assets/link.mat", real);
        assets::Material material = project.load(link);
        material.values["_Gloss"] = 2.0f;
        SHEEN_VERIFY_OK(assets::saveMaterial(material, link, project.store));
        QCOMPARE(std::get<float>(project.load(real).values.at("_Gloss")), 2.0f);
        QVERIFY(QFile::permissions(real.c_str()) & QFile::ExeOwner);
    }

    void standardFollowsItsMapsAndMode() {
        SampleProject project;
        const passes::ShaderPtr shader = project.store.shaders().find("Standard", "");
        assets::Material material{.shader = shader->path};
        assets::assign(material, *shader->property("_BumpMap"),
                       assets::TextureSlot{{assets::ImageFile{project.path("Assets/Art/grid.png")}}});
        assets::assign(material, *shader->property("_EmissionColor"), glm::vec4(1));
        assets::assign(material, *shader->property("_Mode"), 2.0f);
        SHEEN_VERIFY_OK(assets::saveMaterial(material, project.path("Assets/s.mat"), project.store));
        const assets::MatRecord record = assets::readMatFile(project.path("Assets/s.mat"))->record;
        QCOMPARE(record.shader.fileId, 46);
        QCOMPARE(record.keywords, (passes::Keywords{"_ALPHABLEND_ON", "_EMISSION", "_NORMALMAP"}));
        QCOMPARE(record.floats.at("_DstBlend"), 10.0f);
        QCOMPARE(record.queue, 3000);
        QCOMPARE(record.lightmapFlags, 2);

        assets::assign(material, *shader->property("_BumpMap"), assets::TextureSlot());
        assets::assign(material, *shader->property("_Mode"), 0.0f);
        QCOMPARE(assets::keywordsOf(material, *shader), passes::Keywords{"_EMISSION"});
        QCOMPARE(material.queue, -1);
    }
};

SHEEN_SUITE(MatSavingTest);

} // namespace sheen::test

#include "mat_saving_test.moc"
