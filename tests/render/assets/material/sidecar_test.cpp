#include "render/assets/asset_store.h"
#include "render/assets/material/inspector_rules.h"
#include "render/compiler/source/files.h"
#include "tests/support/registry.h"
#include "tests/support/scratch_folder.h"

#include <QDir>
#include <QTest>

namespace sheen::test {

class SidecarTest : public QObject {
    Q_OBJECT

private slots:
    void conditionsAreJudged_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("answer");
        for (const auto& [text, answer] : {std::pair("_A == 2", 1),
                                           {"_A >= 3 || _Map && ON", 1},
                                           {"(_A >= 3 || _Map) && !ON", 0},
                                           {"_None", 0},
                                           {"_V", 1},
                                           {"_V.x", 0},
                                           {"_V.w < -0.5", 1},
                                           {"1 || 0 && 0", 1},
                                           {"", -1},
                                           {"_A =", -1},
                                           {"(_A", -1},
                                           {"_V.q", -1},
                                           {"_A 2", -1}})
            QTest::addRow("[%s]", text) << text << answer;
    }

    void conditionsAreJudged() {
        QFETCH(QString, text);
        QFETCH(int, answer);
        const assets::Material material{.values = {{"_A", 2.0f},
                                                   {"_V", glm::vec4(0, 1, 0, -1)},
                                                   {"_Map", assets::TextureSlot{{assets::ImageFile{"a.png"}}}}},
                                        .keywords = {"ON"}};
        const std::optional<assets::Condition> condition = assets::Condition::parse(text.toStdString());
        QCOMPARE(condition ? static_cast<int>(condition->holds(material, nullptr)) : -1, answer);
    }

    void patternsMatchWholeNames() {
        QVERIFY(assets::matchesPattern("_Shadow2ndColor", "_Shadow*Color") && assets::matchesPattern("_Rim", "_Rim*"));
        QVERIFY(!assets::matchesPattern("_ShadowColorTex", "_Shadow*Color") &&
                !assets::matchesPattern("_aba", "_ab*ba"));
    }

    void theShippedOnesAreSound() {
        const QStringList names = QDir(":/inspectors").entryList();
        QCOMPARE(names.size(), 8);
        for (const QString& name : names) {
            const std::string path = ":/inspectors/" + name.toStdString();
            const assets::Sidecar sidecar = assets::parseSidecar(path, readBytes(path).value());
            QVERIFY2(sidecar.diagnostics.empty() && !sidecar.editors.empty(), path.c_str());
        }
    }

    void mToonsRulesFollowItsEditorsName() {
        const ScratchFolder folder;
        const std::string path = folder.write("a.shader", R"(Shader "A" {
            Properties { _BlendMode ("", Float) = 0 _ZWrite ("", Float) = 1 _OutlineWidthMode ("", Float) = 0 _OutlineColorMode ("", Float) = 1 }
            SubShader { Pass { CGPROGRAM
                #pragma multi_compile _ MTOON_OUTLINE_WIDTH_WORLD
                #pragma multi_compile MTOON_OUTLINE_COLOR_FIXED MTOON_OUTLINE_COLOR_MIXED
                ENDCG } }
            CustomEditor "MToon.MToonInspector" })");
        assets::AssetStore store;
        const passes::ShaderPtr shader = store.shaders().load(path);
        assets::Material material{.origin = path, .shader = path, .keywordsAreSaved = true};
        assets::tune(material, *shader, *shader->property("_OutlineWidthMode"), 1.0f);
        assets::tune(material, *shader, *shader->property("_BlendMode"), 2.0f);
        QCOMPARE(material.keywords,
                 (passes::Keywords{"MTOON_OUTLINE_COLOR_MIXED", "MTOON_OUTLINE_WIDTH_WORLD", "_ALPHABLEND_ON"}));
        QVERIFY(material.queue == 3000 && material.values.at("_ZWrite") == assets::Value(0.0f) &&
                !material.values.contains("_SrcBlend"));
    }
};

SHEEN_SUITE(SidecarTest);

} // namespace sheen::test

#include "sidecar_test.moc"
