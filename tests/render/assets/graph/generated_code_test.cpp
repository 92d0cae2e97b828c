#include "tests/render/assets/graph/memory_graphs.h"
#include "tests/support/registry.h"

namespace sheen::test {
namespace {

using Port = GraphBuilder::Port;

/// The lines of the function whose head starts so, without the head and the outer indentation.
QStringList bodyOf(const std::string& shader, const QString& head = "void surface(") {
    const QString text = QString::fromStdString(shader);
    QStringList lines = text.mid(text.indexOf("    " + head)).section("\n    }\n", 0, 0).split('\n').mid(1);
    for (QString& line : lines)
        line.remove(0, 8);
    return lines;
}

Port uvNode(GraphBuilder& graph) {
    return graph.add("UVNode", ">Out:Vector4")["Out"];
}

/// Noise over a scrolling UV tints a texture.
GraphBuilder scrollingNoise() {
    GraphBuilder graph;
    const Port time = graph.add("TimeNode", ">Time:Vector1")["Time"];
    const Port speed = graph.property("Vector2", "Speed", "_Speed", xyzw(1, 0, 0, 0));
    const Port moved = applied(graph, "Add", {uvNode(graph), applied(graph, "Multiply", {time, speed})});
    const auto noise = graph.add("GradientNoiseNode", "UV:UV Scale:Vector1=10 >Out:Vector1", {{"m_HashType", 0}});
    graph.connect(moved, noise["UV"]);
    const auto read =
        graph.add("SampleTexture2DNode", ">RGBA:Vector4 Texture:Texture2DInput UV:UV Sampler:SamplerState");
    graph.connect(graph.property("Texture2D", "Base Map", "_BaseMap", QJsonObject()), read["Texture"]);
    graph.connect(applied(graph, "Multiply", {read["RGBA"], noise["Out"]}), graph.block(baseColorBlock));
    return graph;
}

} // namespace

class GeneratedCodeTest : public QObject {
    Q_OBJECT

    MemoryGraphs m_project;

    std::string codeOf(const GraphBuilder& graph) { return m_project.generate(graph.text()).value().text; }

private slots:
    void foldsChainsAndNamesLandmarks() {
        QCOMPARE(bodyOf(codeOf(scrollingNoise())),
                 (QStringList{"float4 baseMap = SAMPLE_TEXTURE2D(_BaseMap, sampler_BaseMap, i.uv0.xy);",
                              "float noise = GraphGradientNoise(i.uv0.xy + _TimeParameters.x * _Speed, 10.0);",
                              "o.baseColor = baseMap.rgb * noise;"}));
    }

    void bracketsOnlyWhatNeedsIt() {
        GraphBuilder graph;
        const Port a = graph.property("Vector1", "A", "_A", 0);
        const Port b = graph.property("Vector1", "B", "_B", 0);
        const Port c = graph.property("Vector1", "C", "_C", 0);
        const Port product =
            applied(graph, "Multiply", {applied(graph, "Add", {a, b}), applied(graph, "Multiply", {b, c})});
        graph.connect(applied(graph, "Subtract", {product, applied(graph, "Subtract", {a, c})}),
                      graph.block(baseColorBlock));
        QCOMPARE(bodyOf(codeOf(graph)), QStringList{"o.baseColor = (_A + _B) * _B * _C - (_A - _C);"});
    }

    void computesOnceWhatIsUsedTwiceAndLeavesOutTheUnused() {
        GraphBuilder graph;
        const Port height = graph.property("Vector1", "Height", "_Height", 0);
        applied(graph, "Cosine", {height});
        graph.add("Own.Unused", ">Out:Vector1");
        graph.connect(applied(graph, "Add", {applied(graph, "Sine", {height}), applied(graph, "Sine", {height})}),
                      graph.block(baseColorBlock));
        const passes::ImportedShader made = m_project.generate(graph.text()).value();
        QCOMPARE(bodyOf(made.text),
                 (QStringList{"float heightSine = sin(_Height);", "o.baseColor = heightSine + heightSine;"}));
        QVERIFY(made.diagnostics.empty());
    }

    void namesAGroupsResultAndKeepsNotes() {
        GraphBuilder graph;
        const Port sine = applied(graph, "Sine", {graph.property("Vector1", "Phase", "_Phase", 0)});
        const Port wave = applied(graph, "Absolute", {sine});
        graph.group("Bouncing wave", {{sine.node}, {wave.node}});
        graph.note("Why", "Never below zero.", "Bouncing wave");
        graph.connect(applied(graph, "OneMinus", {wave}), graph.block(baseColorBlock));
        QCOMPARE(bodyOf(codeOf(graph)),
                 (QStringList{"// Bouncing wave", "// Why: Never below zero.", "float bouncingWave = abs(sin(_Phase));",
                              "", "o.baseColor = 1.0 - bouncingWave;"}));
    }

    void givesAMadeUpReferenceItsTitle() {
        GraphBuilder graph;
        graph.connect(graph.property("Vector1", "Edge width", "Vector1_8B35DE98", 0), graph.block(baseColorBlock));
        QCOMPARE(bodyOf(codeOf(graph)),
                 (QStringList{"float edgeWidth = Vector1_8B35DE98;", "", "o.baseColor = edgeWidth;"}));
    }

    void makesUpTheNamesOfUnity2018() {
        // Both as public materials have them.
        GraphBuilder graph;
        graph.property("Color", "Tint", "", xyzw(0, 0, 0, 0),
                       {{"m_Guid", QJsonObject{{"m_GuidSerialized", "3ad656ff-3b57-47eb-adee-5859c2258c01"}}}});
        graph.add("UnlitMasterNode", "Color:ColorRGB");
        QVERIFY(m_project.generate(graph.olderText()).value().text.find("Color_5B8149BE (") != std::string::npos);
    }

    void writesASubGraphOnceAsAFunction() {
        GraphBuilder inner;
        const Port value = inner.property("Vector1", "Value", "_Value", 0);
        inner.property("Vector1", "Ignored", "_Ignored", 0);
        const auto ends = inner.outputs("Out:Vector1 Spare:Vector1");
        inner.connect(applied(inner, "Fraction", {value}), ends["Out"]);
        const QString guid = m_project.add("Saw tooth.shadersubgraph", inner.text());
        GraphBuilder graph;
        Port last = graph.property("Vector1", "X", "_X", 0);
        for (int use = 0; use < 2; ++use) {
            const auto node = graph.subGraph(guid, ">Out:Vector1 >Spare:Vector1 _Value:Vector1 _Ignored:Vector1");
            graph.connect(last, node["_Value"]);
            last = node["Out"];
        }
        graph.connect(last, graph.block(baseColorBlock));
        const passes::ImportedShader made = m_project.generate(graph.text()).value();
        QCOMPARE(bodyOf(made.text, "float SawToothGraph(float value) {"), QStringList{"return frac(value);"});
        QCOMPARE(bodyOf(made.text),
                 (QStringList{"float sawTooth = SawToothGraph(_X);", "o.baseColor = SawToothGraph(sawTooth);"}));
        QCOMPARE(made.parts, std::vector<std::string>{"/graphs/Saw tooth.shadersubgraph"});
    }

    void hasAVertexFunctionOnlyIfItMovesSomething() {
        GraphBuilder graph;
        const Port position = graph.block("VertexDescription.Position", "Position");
        QVERIFY(codeOf(graph).find("void vertex") == std::string::npos);
        const Port lift = graph.property("Vector3", "Lift", "_Lift", xyzw(0, 1, 0, 0));
        graph.connect(applied(graph, "Add", {graph.add("PositionNode", ">Out:Vector3")["Out"], lift}), position);
        QCOMPARE(bodyOf(codeOf(graph), "void vertex("), QStringList{"o.position = i.positionOS + _Lift;"});
    }

    void declaresTheBlackboard_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QJsonValue>("value");
        QTest::addColumn<QJsonObject>("settings");
        QTest::addColumn<QString>("wanted");
        const auto row = [](const char* name, const QString& kind, const QJsonValue& value, const QJsonObject& settings,
                            const QString& wanted) {
            QTest::newRow(name) << kind << value << settings << wanted.arg("_P (\"P\",");
        };
        row("slider", "Vector1", 0.25, {{"m_FloatType", 1}, {"m_RangeValues", xyzw(-1, 2, 0, 0)}},
            " %1 Range(-1, 2)) = 0.25");
        row("tiny", "Vector1", 0.00001, {}, " %1 Float) = 0.00001");
        row("toggle", "Boolean", true, {}, "[ToggleUI] %1 Float) = 1");
        row("HDR", "Color", xyzw(2, 1, 0, 1), {{"m_ColorMode", 1}}, "[HDR] %1 Color) = (2, 1, 0, 1)");
        row("normal map", "Texture2D", QJsonObject(), {{"m_DefaultType", 3}},
            "[Normal] [NoScaleOffset] %1 2D) = \"bump\" {}");
        row("tiled", "Texture2D", QJsonObject(), {{"useTilingAndOffset", true}}, "  %1 2D) = \"white\" {}");
        row("per material", "Vector1", 1,
            {{"m_GeneratePropertyBlock", false}, {"overrideHLSLDeclaration", true}, {"hlslDeclarationOverride", 2}},
            "[HideInInspector] %1 Float) = 1");
    }

    void declaresTheBlackboard() {
        QFETCH(QString, kind);
        QFETCH(QJsonValue, value);
        QFETCH(QJsonObject, settings);
        QFETCH(QString, wanted);
        GraphBuilder graph;
        graph.property(kind, "P", "_P", value, settings);
        const QString code = QString::fromStdString(codeOf(graph));
        QVERIFY2(code.contains(wanted), qPrintable(code));
    }

    void listsCategoriesInTheirOrder() {
        GraphBuilder graph;
        graph.property("Vector1", "A", "_A", 0);
        graph.property("Vector1", "B", "_B", 0);
        graph.keyword("Glow", "_GLOW_ON");
        graph.category("Look", {"_GLOW_ON", "_A"});
        const passes::ImportedShader made = m_project.generate(graph.text()).value();
        QCOMPARE(made.categories.size(), 2U);
        QCOMPARE(made.categories[0].properties, std::vector<std::string>{"_B"});
        QCOMPARE(made.categories[1].title, "Look");
        QCOMPARE(made.categories[1].properties, (std::vector<std::string>{"_GLOW", "_A"}));
    }

    void readsBothGenerationsAlike() {
        GraphBuilder graph;
        const Port sine = applied(graph, "Sine", {graph.property("Vector3", "Phase", "_Phase", xyzw(1, 2, 3, 0))});
        const auto choice = graph.keyword("Glow", "_GLOW_ON");
        graph.connect(sine, choice["On"]);
        graph.group("Wave", {{sine.node}});
        graph.note("", "A note.", "Wave");
        GraphBuilder older = graph;
        graph.connect(choice["Out"], graph.block(baseColorBlock));
        older.connect(choice["Out"], older.add("UnlitMasterNode", "Color:ColorRGB")["Color"]);
        const QStringList lines = bodyOf(codeOf(graph));
        QVERIFY(lines.contains("#if defined(_GLOW_ON)") && lines.contains("// A note."));
        QCOMPARE(bodyOf(m_project.generate(older.olderText()).value().text), lines);
    }

    void readsFilesAsTheyAreSaved() {
        const GraphBuilder graph = scrollingNoise();
        QString text = QString::fromStdString(graph.text());
        text.replace("\"m_Path\":", "\"x\": NaN,\n\"y\": -Infinity,\n\"m_Path\":").replace("\n", "\r\n");
        QCOMPARE(m_project.generate(text.toStdString()).value().text, codeOf(graph));
    }

    void tracesEachPartToItsNode() {
        const passes::SourceMap map(MemoryGraphs::mainPath, m_project.generate(scrollingNoise().text()).value());
        const auto originOf = [&](std::string_view code) {
            const auto offset = static_cast<std::uint32_t>(map.generated()->text().rfind(code));
            return *map.originAt(map.generated()->locate(offset, offset));
        };
        QCOMPARE(originOf("GraphGradientNoise").title, "GradientNoise");
        QCOMPARE(originOf("+ _Time").title, "Add");
        QCOMPARE(originOf("* _Speed").title, "Multiply");
        QCOMPARE(originOf("_Speed, 10").title, "Speed");
        QCOMPARE(m_project.lineAt(originOf("+ _Time").place), "\"m_Name\": \"Add\",");
    }

    void keepsAGraphOfEighteenNodesShort() {
        GraphBuilder graph = scrollingNoise();
        graph.setTarget(universalTarget, {}, universalLit);
        Port glow = uvNode(graph);
        for (const char* name : {"_A", "_B", "_C", "_D"})
            glow = applied(graph, "Power", {glow, graph.property("Vector1", name, name, 1)});
        graph.connect(glow, graph.block("SurfaceDescription.Emission"));
        const QStringList lines = QString::fromStdString(codeOf(graph)).split('\n');
        QVERIFY(lines.size() < 120);
        for (const QString& line : lines)
            QVERIFY2(line.size() <= 100, qPrintable(line));
    }
};

SHEEN_SUITE(GeneratedCodeTest);

} // namespace sheen::test

#include "generated_code_test.moc"
