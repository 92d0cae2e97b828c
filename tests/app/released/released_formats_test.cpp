#include "app/window/recent_files.h"
#include "editor/code/code_panel.h"
#include "editor/document/source_documents.h"
#include "render/assets/export/export.h"
#include "render/compiler/source/files.h"
#include "render/os/user_folders.h"
#include "render/scene/scene_file.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QSettings>
#include <QTabBar>

#include <QDir>
#include <algorithm>

namespace sheen::test {

/// The samples were written by the release that brought their version, and are never updated: users have such files.
/// Only the folder in their absolute paths was replaced, by @FOLDER@.
class ReleasedFormatsTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    std::string sample(const std::string& name, int version = 1) const {
        const std::string path = fmt::format("{}/tests/app/released/version{}/{}", SHEEN_SOURCE_FOLDER, version, name);
        return QString::fromStdString(readBytes(path).value()).replace("@FOLDER@", file().c_str()).toStdString();
    }

    std::string file(const std::string& name = {}) const { return absolutePath(m_folder.path("files/" + name)); }

    assets::Material wantedMaterial() const {
        using namespace assets;
        FaceFiles faces;
        for (std::size_t face = 0; face < faces.paths.size(); ++face)
            faces.paths[face] = file(fmt::format("{}.png", face + 1));
        const TextureSource picture{ImageFile{file("art/a.png")}, Filter::Point, Wrap::Mirror, false, false, true};
        Material material{.origin = file("material.sheenmat"), .shader = file("Tint.shader")};
        material.values["_Color"] = glm::vec4(1, 0.5f, 0.25f, 1);
        material.values["_Level"] = 0.75f;
        material.values["_List"] = std::vector<float>{1, 2, 3, 4, 5};
        material.values["_File"] = TextureSlot{picture, {2, 3}, {0.5f, 0}};
        material.values["_Faces"] = TextureSlot{{faces}};
        material.values["_Made"] =
            TextureSlot{{Generated{"height-to-normal", {{"bumpiness", {2, 0, 0, 0}}}, file("h.png")}}};
        material.values["_Ramp"] = TextureSlot{{Ramp{{{0, {{0.5f, {0, 1, 0, 1}}}}}, Ramp::Blend::Steps}}};
        material.values["_Rows"] = TextureSlot{{Ramp{{{0.25f, {{1, {1, 0, 0, 1}}}}}}}};
        material.keywords = {"A"};
        material.queue = 2500;
        material.tags = {{"Kind", "材质"}};
        material.disabledPasses = {"ShadowCaster"};
        material.drivers["_Level"] = {Driver::Curve::Steps, glm::vec4(0.25f), {1, 2, 3, 4}, 2, 8, 4};
        material.blits = {{0, "source", "half", 2, 3, {{"_Old", "previous"}}}};
        return material;
    }

    void compareSettings(const scene::Scene& read) const {
        using namespace scene;
        QVERIFY(read.path == RenderPath::Prepass && read.colorSpace == ColorSpace::Linear && read.hdr);
        QVERIFY(read.msaa == 2 && read.pixelLightCount == 1 && read.shadowCascades == 2);
        QVERIFY(read.shadowDistance == 9 && read.maximumLod == 200 && read.background == glm::vec3(0.1f, 0.2f, 0.3f));
        QVERIFY(read.materials[read.sky].values.at("_Tex") ==
                assets::Value(assets::TextureSlot{{assets::Generated{"studio"}}}));
        QVERIFY(read.ambient == (Ambient{Ambient::Mode::Gradient, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, 2}));
        QVERIFY(read.reflections == (Reflections{{assets::ImageFile{file("sky.hdr")}}, 0.5f}));
        QVERIFY(read.fog == (Fog{Fog::Mode::ExponentialSquared, {1, 1, 0}, 1, 2, 0.3f}));
        QVERIFY(read.camera == (Camera{{{0, 1, -4}, {4, 5, 6}}, 20, 1, 20, true, 3}));
        QVERIFY(read.globals == (assets::Values{{"_G", glm::vec4(1, 2, 3, 4)}}));
        QVERIFY(read.globalKeywords == passes::Keywords{"G"});
    }

    void compareLists(const scene::Scene& read) const {
        using namespace scene;
        const Light light{"灯 1",
                          false,
                          LightType::Point,
                          {},
                          {{1, 2, 3}},
                          {0, 1, 0},
                          2,
                          3,
                          4,
                          LightImportance::NotImportant,
                          Shadows::Soft,
                          0.5f,
                          1,
                          2,
                          {assets::ImageFile{file("c.png")}},
                          3};
        QVERIFY(read.lights == Table<Light>{light});
        QVERIFY(read.probes == (Table<ReflectionProbe>{ReflectionProbe{"p", {}, {1, 1, 1}, 32, "_Cube"}}));
        QCOMPARE(read.effects.size(), 1u);
        QVERIFY(!read.effects[0].enabled && read.materials[read.effects[0].material].origin == "preset:grayscale");
        QVERIFY(read.materials[read.effects[0].material].blits == std::vector{assets::Blit{.pass = 0}});

        assets::Material changed = wantedMaterial();
        changed.values["_Level"] = 1.0f;
        changed.values.erase("_List");
        changed.keywords.clear();
        const Object model{.name = "Model",
                           .enabled = false,
                           .mesh = file("m/x.obj"),
                           .transform = {.scale = glm::vec3(2)},
                           .positionDriver = assets::Driver{.to = {1, 2, 3, 1}},
                           .materials = {read.objects[1].materials.at(0)},
                           .castShadows = CastShadows::TwoSided,
                           .receiveShadows = false};
        QCOMPARE(read.objects.size(), 3u);
        QVERIFY(read.materials[read.objects[0].materials.at(0)].values == (assets::Values{{"_Level", 0.5f}}));
        QVERIFY(read.objects[1] == model);
        QVERIFY(read.materials[model.materials[0]] == changed);
        QVERIFY(read.materials[read.objects[2].materials.at(0)].shader == file("Tint.shader"));
        QCOMPARE(read.materials[read.objects[2].materials.at(1)].queue, 3000);
    }

private slots:
    void init() {
        for (const std::string name : {"Tint.shader", "material.sheenmat", "scene.json"})
            m_folder.write("files/" + name, sample(name));
    }

    void aMaterialOpensWholeAndSavesAsItWas() {
        assets::AssetStore store;
        Diagnostics warnings;
        const assets::Material material = store.material(file("material.sheenmat"), warnings).value();
        QVERIFY(warnings.empty() && material == wantedMaterial());
        QVERIFY(assets::saveMaterial(material, material.origin, store));
        QCOMPARE(readBytes(material.origin).value(), sample("material.sheenmat"));
    }

    void aSceneOpensWholeAndSavesAsItWas() {
        assets::AssetStore store;
        Diagnostics warnings;
        const scene::Scene read = scene::readScene(file("scene.json"), store, warnings).value();
        QVERIFY(warnings.empty());
        compareSettings(read);
        compareLists(read);
        QVERIFY(scene::writeScene(read, file("scene.json"), store));
        QCOMPARE(readBytes(file("scene.json")).value(), sample("scene.json"));
    }

    void aRecoveryCopyComesBack() {
        m_folder.write("files/scene.json", "{}");
        // The paths in its scene lead seven folders up.
        const std::string copy =
            m_folder.write("home/.local/share/Sheen/sheen/recovery/1/work.json", sample("work.json"));
        const QString root = QString::fromStdString(folderOf(folderOf(copy)));
        std::vector<editor::AbandonedWork> found = editor::Recovery::findAbandoned(root);
        QCOMPARE(found.size(), 1u);
        editor::Session session;
        editor::Workspace workspace{session};
        editor::Recovery recovery(workspace, root);
        recovery.restore(std::move(found.front()));
        QCOMPARE(workspace.input(), file("scene.json"));
        compareSettings(workspace.scene());
        compareLists(workspace.scene());
        const editor::SourceDocument* code = workspace.sources().find(file("Tint.shader"));
        QVERIFY(code && !code->hasConflict());
        QCOMPARE(code->bytes(), sample("Tint.shader") + "// mine");
    }

    void aRecoveryCopyOfSeveralDocumentsComesBack() {
        m_folder.write("files/plain.sheenmat", R"({"shader": "Tint.shader"})");
        const std::string copy =
            m_folder.write("home/.local/share/Sheen/sheen/recovery/2/work.json", sample("work.json", 2));
        const QString root = QString::fromStdString(folderOf(folderOf(copy)));
        editor::Session session;
        editor::Workspace workspace{session};
        editor::Recovery recovery(workspace, root);
        recovery.restore(editor::Recovery::findAbandoned(root).at(0));
        QCOMPARE(workspace.input(), file("plain.sheenmat"));
        QVERIFY(workspace.material()->values == (assets::Values{{"_Level", 0.5f}}));
        QCOMPARE(workspace.documents().at(1)->shownSource()->bytes(), sample("Tint.shader") + "// mine");
    }

    void tabsComeBack() {
        m_folder.write("files/plain.sheenmat", R"({"shader": "Tint.shader"})");
        m_folder.write("files/Tint.shader", sample("Tint.shader") + "// mine");
        const QString data = QString::fromStdString(os::dataFolder());
        QVERIFY(QDir().mkpath(data) && writeAtomically(data.toStdString() + "/tabs.json", sample("tabs.json", 2)));
        WindowFixture app(WindowFixture::Run::Next);
        app.window.start({});
        app.settle();
        QCOMPARE(app.workspace().input(), file("plain.sheenmat"));
        QCOMPARE(app.workspace().documents().at(1)->input(), file("Tint.shader"));
        QCOMPARE(app.code().caret(), 223);
    }

    void settingsApply() {
        const std::string path = m_folder.write("sheen.conf", sample("sheen.conf"));
        const QSettings released(QString::fromStdString(path), QSettings::IniFormat);
        QSettings().clear();
        for (const QString& key : released.allKeys())
            QSettings().setValue(key, released.value(key));
        app::MainWindow window;
        window.show();
        QCOMPARE(window.code().zoom(), 2);
        QVERIFY(!window.code().wrapsLines());
        QCOMPARE(app::recentFiles(), QStringList{QString::fromStdString(file("scene.json"))});
        QCOMPARE(window.size(), QSize(1400, 876));
        const auto showsEffects = [](const QTabBar* tabs) { return tabs->tabText(tabs->currentIndex()) == "Effects"; };
        QTRY_VERIFY(std::ranges::any_of(window.findChildren<QTabBar*>(), showsEffects));
    }
};

SHEEN_SUITE(ReleasedFormatsTest);

} // namespace sheen::test

#include "released_formats_test.moc"
