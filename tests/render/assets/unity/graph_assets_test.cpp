#include "render/assets/export/export.h"
#include "render/assets/unity/project.h"
#include "render/compiler/source/files.h"
#include "tests/render/assets/water_graph.h"
#include "tests/render/scene/universal_project.h"
#include "tests/support/registry.h"

#include <filesystem>

namespace sheen::test {

class GraphAssetsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<UniversalProject> m_project;
    std::string m_graph;

    passes::ShaderPtr shader() { return m_project->store.shaders().load(m_graph); }
    std::string pond() const { return m_project->path("Assets/Pond.mat"); }

    void move(const std::string& from, const std::string& to) {
        for (const char* ending : {"", ".meta"})
            std::filesystem::rename(m_project->path(from + ending), m_project->path(to + ending));
    }

    QStringList picturesOf(const assets::Material& material) {
        QStringList names;
        for (const lab::Property& property : shader()->properties) {
            const assets::Value value = assets::valueOf(material, property);
            const auto* slot = std::get_if<assets::TextureSlot>(&value);
            if (const auto* file = slot ? std::get_if<assets::ImageFile>(&slot->source.origin) : nullptr)
                names << QString::fromStdString(fileNameOf(file->path));
        }
        return names;
    }

private slots:
    void init() {
        m_project = std::make_unique<UniversalProject>();
        m_graph = water::writeProject(*m_project, "Water.ShaderGraph");
    }

    void aGraphIsAShaderAndASubGraphIsOnlyPreviewed() {
        const std::string dim = m_project->path("Assets/Parts/Dim.shadersubgraph");
        QCOMPARE(assets::assetKindOf(m_graph), assets::AssetKind::Shader);
        QCOMPARE(assets::assetKindOf(dim), assets::AssetKind::SubGraph);
        QVERIFY(shader()->diagnostics.empty());
        const assets::Material preview = m_project->load(dim);
        QVERIFY(m_project->store.shaders().load(preview.shader)->activeSubShader(INT_MAX));
        QVERIFY(!m_project->store.shaders().namesIn(m_project->path()).contains(dim));
        SHEEN_VERIFY_FAILS(assets::saveMaterial(preview, m_project->path("Assets/Dim.mat"), m_project->store),
                           "cannot use a sub-graph");
    }

    void aGraphIsFoundByName() {
        passes::ShaderLibrary& shaders = m_project->store.shaders();
        const std::string named = m_project->write("Assets/A.sheenmat", R"({"shader": "Shader Graphs/Water"})");
        QCOMPARE(m_project->load(named).shader, m_graph);
        const std::string user =
            m_project->write("Assets/B.shader", R"(Shader "B" { Fallback "Shader Graphs/Water" })");
        QCOMPARE(shaders.load(user)->fallback->path, m_graph);

        GraphBuilder moved = water::graph();
        moved.set("m_Path", "Nature/湖");
        m_project->store.invalidate(m_project->write("Assets/Graphs/Water.ShaderGraph", moved.text()));
        QVERIFY(!shaders.find("Shader Graphs/Water", m_project->path()));
        QCOMPARE(shaders.find("Nature/湖/Water", m_project->path())->path, m_graph);
    }

    void aGraphMayBeLargerThanAShader() {
        m_project->write("Assets/Graphs/Water.ShaderGraph",
                         water::graph().text() + std::string(limits::sourceBytes, ' '));
        QVERIFY(shader()->diagnostics.empty());
        std::filesystem::resize_file(m_graph, limits::importedBytes + 1);
        m_project->store.invalidate(m_graph);
        QVERIFY(shader()->diagnostics.at(0).message.ends_with("limit of 64 MB"));
    }

    void aMovedSubGraphIsFollowed() {
        QVERIFY(shader()->diagnostics.empty());
        move("Assets/Parts/Dim.shadersubgraph", "Assets/Art/Dark.shadersubgraph");
        m_project->store.invalidate(m_project->path("Assets/Parts/Dim.shadersubgraph"));
        QVERIFY(shader()->diagnostics.empty());
        QCOMPARE(std::ranges::count(m_project->store.dependencies(), m_project->path("Assets/Art/Dark.shadersubgraph")),
                 1);
    }

    void aMissingFileThatTurnsUpIsNoticed_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("changed");
        QTest::newRow("by its folder") << "Assets/Parts/Dim.shadersubgraph"
                                       << "Assets/Parts";
        QTest::newRow("by its .meta") << "Assets/Code/Halve.cginc"
                                      << "Assets/Code/Halve.cginc.meta";
    }

    void aMissingFileThatTurnsUpIsNoticed() {
        QFETCH(const QString, file);
        QFETCH(const QString, changed);
        move(file.toStdString(), ".away");
        QVERIFY(hasErrors(shader()->diagnostics));
        QVERIFY(std::ranges::count(m_project->store.dependencies(), folderOf(m_project->path(file.toStdString()))));
        move(".away", file.toStdString());
        m_project->store.invalidate(m_project->path(changed.toStdString()));
        QVERIFY(shader()->diagnostics.empty());
    }

    void aCustomFunctionMayBeInAnyTextFile() {
        move("Assets/Code/Halve.cginc", "Assets/Code/Halve.txt");
        Diagnostics found = shader()->diagnostics;
        QVERIFY(!passes::compileVariants(*shader(), passes::VariantChoice::Default, found).empty());
        QVERIFY(found.empty());
    }

    void aMatOpensAndSavesWithOnlyItsChanges_data() {
        QTest::addColumn<QString>("text");
        const std::string parent = "  m_Parent: " + unity::reference(water::Graph, water::materialId) + '\n';
        QTest::newRow("newer") << water::matText().c_str();
        QTest::newRow("older") << water::matText(4800000).c_str();
        QTest::newRow("variant of the graph's own") << water::matText(water::shaderId, parent).c_str();
    }

    void aMatOpensAndSavesWithOnlyItsChanges() {
        QFETCH(const QString, text);
        m_project->write("Assets/Pond.mat", text.toStdString());
        assets::Material material = m_project->load(pond());
        QVERIFY(m_project->warnings.empty());
        QCOMPARE(material.shader, m_graph);
        QCOMPARE(picturesOf(material), (QStringList{"Map.png", "Mask.png"}));
        QCOMPARE(assets::keywordsOf(material, *shader()), passes::Keywords{"_DIM_ON"});
        SHEEN_VERIFY_OK(assets::saveMaterial(material, pond(), m_project->store));
        QCOMPARE(readBytes(pond())->c_str(), text);

        assets::assign(material, *shader()->property("_DIM"), 0.0f);
        SHEEN_VERIFY_OK(assets::saveMaterial(material, pond(), m_project->store));
        QCOMPARE(readBytes(pond())->c_str(), QString(text).replace("\n  - _DIM_ON", " []").replace("M: 1", "M: 0"));
    }

    void aTextureMayBeNamedByItsGuidAlone() {
        GraphBuilder graph;
        graph.property("Texture2D", "Map", "_Map", QJsonObject{{"m_Guid", water::guid(water::Map)}});
        m_project->write("Assets/Graphs/Water.ShaderGraph", graph.text());
        QCOMPARE(picturesOf(m_project->load(m_graph)), QStringList{"Map.png"});
        SHEEN_VERIFY_OK(assets::exportMat(m_project->load(m_graph), m_project->path(".out"), m_project->store));
        QVERIFY(isFile(m_project->path(".out/Map.png")));
    }

    void aMatOfAGraphThatCannotBeDrawnKeepsItsValues() {
        GraphBuilder graph = water::graph();
        graph.setTarget("UnityEditor.Rendering.HighDefinition.ShaderGraph.HDTarget", {},
                        "UnityEditor.Rendering.HighDefinition.ShaderGraph.HDLitSubTarget");
        m_project->write("Assets/Graphs/Water.ShaderGraph", graph.text());
        QVERIFY(hasErrors(shader()->diagnostics));
        SHEEN_VERIFY_OK(assets::saveMaterial(m_project->load(pond()), pond(), m_project->store));
        QCOMPARE(readBytes(pond()), water::matText());
    }

    void aNewMatRefersToTheGraphAsUnityWould() {
        const auto saved = [&](const char* name) {
            return assets::saveMaterial(m_project->load(m_graph), m_project->path(name), m_project->store)
                .and_then([](const assets::ExportReport& report) { return readBytes(report.main); })
                .value_or("");
        };
        const std::string fresh = saved("Assets/A.mat");
        QVERIFY(fresh.find("m_Shader: " + unity::reference(water::Graph, water::shaderId).substr(0, 66)) !=
                std::string::npos);
        QVERIFY(fresh.find(unity::guid(water::Map)) != std::string::npos);
        QVERIFY(fresh.find(unity::guid(water::Mask)) == std::string::npos);
        m_project->add("Graphs/Water.ShaderGraph", water::graph().text(), water::Graph,
                       "ScriptedImporter:\n  fileIDToRecycleName:\n    4800000: MainAsset\n");
        QVERIFY(saved("Assets/B.mat").find("m_Shader: " + unity::reference(water::Graph, 4800000)) !=
                std::string::npos);
    }

    void aScenesMaterialsMayBeAGraphsOwn() {
        const std::string own = unity::reference(water::Graph, water::materialId);
        m_project->setRenderer(0, "m_RenderingMode: 0",
                               {"m_Name: Screen\nm_Active: 1\ninjectionPoint: 600\nrequirements: 0\npassIndex: 0\n"
                                "passMaterial: " +
                                own});
        const scene::Scene& scene = m_project->open(
            unity::record(104, 1, "m_SkyboxMaterial: " + own) + urp::camera(30, "m_RendererIndex: 0") +
            unity::drawn({10, "Own"}, own) + unity::drawn({20, "Pond"}, unity::reference(water::Mat, 2100000)));
        QCOMPARE(m_project->messages(), "");
        QCOMPARE(m_project->materialOf("Own").origin, m_graph);
        QCOMPARE(picturesOf(m_project->materialOf("Own")), (QStringList{"Map.png", "Mask.png"}));
        QCOMPARE(m_project->materialOf("Pond").shader, m_graph);
        QCOMPARE(scene.effects.size(), 1U);
        QCOMPARE(scene.materials[scene.effects.begin()->material].shader, m_graph);
    }
};

SHEEN_SUITE(GraphAssetsTest);

} // namespace sheen::test

#include "graph_assets_test.moc"
