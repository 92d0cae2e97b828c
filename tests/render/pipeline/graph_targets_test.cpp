#include "render/assets/graph/codes.h"
#include "render/compiler/passes/codes.h"
#include "tests/render/pipeline/target_stage.h"
#include "tests/support/graph_builder.h"

namespace sheen::test {

class GraphTargetsTest : public QObject {
    Q_OBJECT

    static inline const QString highDefinitionTarget = "UnityEditor.Rendering.HighDefinition.ShaderGraph.HDTarget";
    static inline const QString highDefinitionLit = "UnityEditor.Rendering.HighDefinition.ShaderGraph.HDLitSubTarget";
    static inline const QString builtInTarget = "UnityEditor.Rendering.BuiltIn.ShaderGraph.BuiltInTarget";

    static QString subTarget(const QString& name) {
        return QString("UnityEditor.Rendering.%1.ShaderGraph.%2SubTarget")
            .arg(name.startsWith("BuiltIn") ? "BuiltIn" : "Universal", name);
    }

    static GraphBuilder orangeGraph() {
        GraphBuilder graph;
        graph.connect(graph.constant({0.8, 0.4, 0.2}), graph.block("SurfaceDescription.BaseColor"));
        return graph;
    }

    static passes::ShaderPtr load(StagedScene& stage, const std::string& text) {
        const std::string name = fmt::format("Graph{}.shadergraph", std::hash<std::string>()(text));
        return stage.store.shaders().load(stage.folder.write(name, text));
    }

    static glm::vec3 colorOf(TargetStage& stage, const std::string& text) {
        stage.scene.objects.clear();
        stage.addQuad({.shader = load(stage, text)->path});
        return stage.centre();
    }

    static Diagnostic onlyFinding(const std::string& text) {
        StagedScene stage;
        const Diagnostics found = load(stage, text)->diagnostics;
        return found.size() == 1 ? found.front() : Diagnostic{.message = fmt::format("{} findings", found.size())};
    }

private Q_SLOTS:
    void masterNodesAreDrawnUnderUrp() {
        TargetStage stage;
        stage.addSun(60);
        const auto master = [&](const QString& type, const QString& ports, const QJsonObject& settings = {}) {
            GraphBuilder graph;
            graph.add(type, ports, settings);
            return colorOf(stage, graph.olderText());
        };
        const QString color = "Color:Vector3=0.8,0.4,0.2 Alpha:Vector1=0.5 AlphaClipThreshold:Vector1=";
        COMPARE_COLOR(master("UnlitMasterNode", color + "0"), orangePaint);
        COMPARE_COLOR(master("UnlitMasterNode", color + "0.6"), noColor);
        COMPARE_COLOR(master("UnlitMasterNode", color + "0", {{"m_SurfaceType", 1}}), orangePaint / 2.0f);
        const QString matte = "Albedo:Vector3=0.8,0.4,0.2 Smoothness:Vector1=0 Emission:Vector3=0,0,0.5 ";
        COMPARE_COLOR(master("PBRMasterNode", matte + "Specular:Vector3=0,0,0", {{"m_Model", 0}}),
                      orangePaint * cosineOf(60) + glm::vec3(0, 0, 0.5f));
        for (const QString kind : {"Lit", "Unlit"}) {
            COMPARE_COLOR(master("UnityEditor.Experimental.Rendering.Universal.Sprite" + kind + "MasterNode",
                                 "Color:Vector4=0.8,0.4,0.2,0.25"),
                          orangePaint / 4.0f);
        }
    }

    void eachPipelineTakesItsOwnTarget() {
        GraphBuilder graph = orangeGraph();
        graph.connect(graph.constant({0.5}), graph.block("SurfaceDescription.Alpha", "Vector1"));
        graph.setTarget(highDefinitionTarget, {}, highDefinitionLit);
        graph.addTarget(builtInTarget, {{"m_SurfaceType", 1}}, subTarget("BuiltInUnlit"));
        graph.addTarget(universalTarget, {}, universalUnlit);
        for (const bool isBuiltIn : {false, true}) {
            TargetStage stage(isBuiltIn);
            COMPARE_COLOR(colorOf(stage, graph.text()), orangePaint * (isBuiltIn ? 0.5f : 1));
        }
    }

    void propertiesMayHaveUnitysUsualNames_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"UniversalLit", "UniversalSpriteLit", "UniversalFullscreen", "UniversalCanvas",
                                 "BuiltInLit", "BuiltInUnlit", "BuiltInCanvas"})
            QTest::newRow(name) << name;
    }
    void propertiesMayHaveUnitysUsualNames() {
        QFETCH(QString, name);
        GraphBuilder graph = orangeGraph();
        graph.setTarget(name.startsWith("BuiltIn") ? builtInTarget : universalTarget, {}, subTarget(name));
        for (const char* color : {"_Color", "_BaseColor", "_SpecColor", "_RendererColor", "_LightDirection"})
            graph.property("Vector4", color, color, QJsonObject());
        for (const char* number : {"_Cutoff", "_Surface", "_Stencil"})
            graph.property("Vector1", number, number, 0);
        for (const char* texture : {"_MainTex", "_BaseMap", "_BlitTexture"})
            graph.property("Texture2D", texture, texture, QJsonObject());
        StagedScene stage;
        const passes::ShaderPtr shader = load(stage, graph.text());
        QVERIFY(shader->diagnostics.empty());
        QCOMPARE(passes::isImageEffect(*shader), name == "UniversalFullscreen");
        for (const passes::PassPtr& pass : shader->subShaders.front().passes) {
            for (const Diagnostic& found : pass->variant({})->diagnostics)
                QFAIL(toString(found).c_str());
        }
    }

    void theCustomEditorStaysAName() {
        TargetStage stage;
        const auto epilogueOf = [&](const char* editor) {
            return stage.textOf({.settings = {{"m_CustomEditorGUI", editor}}}).epilogue;
        };
        QCOMPARE(epilogueOf("My.Gui"), std::vector<std::string>{"CustomEditor \"My.Gui\""});
        QVERIFY(epilogueOf("Gui\"\nFallback \"Diffuse").empty());
    }

    void aTargetsTextIsShort_data() { addBothPipelines(); }
    void aTargetsTextIsShort() {
        QFETCH(bool, isBuiltIn);
        const assets::graph::TargetText text = TargetStage(isBuiltIn).textOf({"Lit", "", {{"m_AlphaClip", true}}});
        QVERIFY(text.commands.size() + text.prologue.size() + text.passes.size() <= 50);
    }

    void aTargetThatIsNotDrawnIsOneLocatedError() {
        GraphBuilder graph = orangeGraph();
        graph.setTarget(highDefinitionTarget, {}, highDefinitionLit);
        QVERIFY(onlyFinding(graph.text()).code == code::otherPipeline);
        graph.addTarget(universalTarget, {}, "Studio.ToonSubTarget");
        const Diagnostic own = onlyFinding(graph.text());
        QVERIFY2(own.message.find("'Studio.ToonSubTarget'") != std::string::npos, own.message.c_str());
        QVERIFY(own.severity == Severity::Error && own.location.line > 1);

        GraphBuilder older;
        QVERIFY(onlyFinding(older.olderText()).code == code::unsupportedTarget);
        older.add("UnityEditor.Rendering.HighDefinition.HDLitMasterNode", "Albedo:Vector3");
        QVERIFY(onlyFinding(older.olderText()).code == code::otherPipeline);

        graph.setTarget(universalTarget, {{"m_AlphaMode", 9}}, universalUnlit);
        const Diagnostic outOfRange = onlyFinding(graph.text());
        QVERIFY2(outOfRange.message.find("m_AlphaMode") != std::string::npos, outOfRange.message.c_str());
    }

    void aDecalIsDrawnAsASurfaceWithAWarning() {
        GraphBuilder graph = orangeGraph();
        graph.connect(graph.constant({0}), graph.block("SurfaceDescription.Smoothness", "Vector1"));
        graph.connect(graph.constant({0.5}), graph.block("SurfaceDescription.Alpha", "Vector1"));
        graph.setTarget(universalTarget, {}, subTarget("UniversalDecal"));
        const Diagnostic found = onlyFinding(graph.text());
        QVERIFY(found.code == code::unsupportedTarget && found.severity == Severity::Warning);
        TargetStage stage;
        stage.expectsFaults = true;
        stage.addSun();
        COMPARE_COLOR(colorOf(stage, graph.text()), (orangePaint * 0.96f + 0.01f) / 2.0f);
    }
};

SHEEN_SUITE(GraphTargetsTest);

} // namespace sheen::test

#include "graph_targets_test.moc"
