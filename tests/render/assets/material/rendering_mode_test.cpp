#include "render/assets/export/export.h"
#include "render/scene/scene_file.h"
#include "tests/render/scene/scene_edits.h"
#include "tests/support/registry.h"
#include "tests/support/scratch_folder.h"

namespace sheen::test {

class RenderingModeTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;
    assets::AssetStore m_store;
    Diagnostics m_warnings;

    assets::Material material(const std::string& members) {
        const std::string text = R"({"version": 1, "shader": "Standard", )" + members + "}";
        return m_store.material(m_folder.write("a.sheenmat", text), m_warnings).value();
    }
    scene::Scene sceneOf(const std::string& text) {
        return scene::parseScene(text, m_folder.path("scene.json"), m_store, m_warnings).value();
    }
    static std::string stateOf(const assets::Material& material) {
        const auto number = [&](const char* name) { return std::get<float>(material.values.at(name)); };
        return fmt::format("{} {} {} {} {} {}", number("_SrcBlend"), number("_DstBlend"), number("_ZWrite"),
                           material.queue, material.keywords.empty() ? "-" : *material.keywords.begin(),
                           material.tags.empty() ? "-" : material.tags.at("RenderType"));
    }

private slots:
    void eachModeSetsTheStateInAMaterialAndInAScene() {
        const char* const expected[] = {"1 0 1 -1 - -", "1 0 1 2450 _ALPHATEST_ON TransparentCutout",
                                        "5 10 0 3000 _ALPHABLEND_ON Transparent",
                                        "1 10 0 3000 _ALPHAPREMULTIPLY_ON Transparent"};
        for (int mode = 0; mode < 4; ++mode) {
            const std::string set = fmt::format(R"("set": {{"_Mode": {}}})", mode);
            QCOMPARE(stateOf(material(set)), expected[mode]);
            material(R"("set": {"_Mode": 2})");
            const scene::Scene scene = sceneOf(R"({"objects": [{"material": "a.sheenmat", )" + set + "}]}");
            QCOMPARE(stateOf(materialOfObject(scene)), expected[mode]);
        }
    }

    void whatTheFileSaysWins() {
        QCOMPARE(stateOf(material(R"("queue": 2900, "set": {"_ZWrite": 1, "_Mode": 2})")),
                 "5 10 1 2900 _ALPHABLEND_ON Transparent");
        QCOMPARE(stateOf(material(R"("set": {"_Mode": 3, "_SrcBlend": 1, "_DstBlend": 0, "_ZWrite": 1})")),
                 "1 0 1 -1 - -");
    }

    void aStateThatLeftItsModeIsSavedAsItIs() {
        material(R"("set": {"_Mode": 0})");
        scene::Scene scene = sceneOf(R"({"objects": [{"material": "a.sheenmat", "set": {"_Mode": 1}}]})");
        materialOfObject(scene).queue = -1;
        QVERIFY(sceneOf(scene::sceneText(scene, m_folder.path("scene.json"), m_store)) == scene);

        assets::Material edited = material(R"("set": {"_Mode": 2})");
        edited.queue = -1;
        edited.keywords.clear();
        QVERIFY(assets::saveMaterial(edited, edited.origin, m_store));
        QVERIFY(m_store.material(edited.origin, m_warnings).value() == edited);
    }
};

SHEEN_SUITE(RenderingModeTest);

} // namespace sheen::test

#include "rendering_mode_test.moc"
