#include "render/assets/asset_store.h"
#include "render/assets/graph/codes.h"
#include "render/compiler/source/input_limits.h"
#include "tests/render/assets/graph/memory_graphs.h"
#include "tests/support/registry.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/seeds.h"

#include <QRegularExpression>

#include <random>

namespace sheen::test {
namespace {

/// A graph or a sub-graph that adds up so many uses of another.
std::string usesOf(const QString& guid, int count, bool isSubGraph) {
    GraphBuilder graph;
    GraphBuilder::Port sum = graph.constant({1});
    for (int use = 0; use < count; ++use)
        sum = applied(graph, "Add", {sum, graph.subGraph(guid, ">Out:Vector1")["Out"]});
    graph.connect(sum, isSubGraph ? graph.outputs("Out:Vector1")["Out"] : graph.block(baseColorBlock));
    return graph.text();
}

Diagnostics findingsOf(MemoryGraphs& project, const std::string& text) {
    const Result<passes::ImportedShader> made = project.generate(text);
    return made ? made->diagnostics : Diagnostics{made.error()};
}

/// Sub-graphs that each use the next so many times.
Diagnostics findingsOfTower(int floors, int uses) {
    MemoryGraphs project;
    QString guid;
    for (int floor = 0; floor < floors; ++floor)
        guid = project.add(fmt::format("{}.shadersubgraph", floor), usesOf(guid, floor == 0 ? 0 : uses, true));
    return findingsOf(project, usesOf(guid, 1, false));
}

/// Puts the text wherever a graph has a name of the user's.
GraphBuilder namedThroughout(const QString& text) {
    GraphBuilder graph;
    graph.set("m_Path", text);
    const GraphBuilder::Port sine = applied(graph, "Sine", {graph.property("Vector1", text, "_" + text, 0.5)});
    const auto choice = graph.keyword(
        text, "K" + text, {"First", "Second"},
        {{"m_Entries", QJsonArray{QJsonObject{{"id", 1}, {"displayName", text}, {"referenceName", text}},
                                  QJsonObject{{"id", 2}, {"displayName", "B"}, {"referenceName", "B"}}}}});
    graph.connect(sine, choice["First"]);
    graph.group(text, {{sine.node}});
    graph.note(text, text, text);
    graph.category(text, {"_" + text});
    const GraphBuilder::Node custom = customFunction(graph, "Pass", "In:Vector1 >Out:Vector1", "Out = In;");
    graph.setSlot(custom["Out"], {{"m_DisplayName", text + '.'}});
    graph.connect(choice["Out"], custom["In"]);
    graph.connect(custom[text + '.'], graph.block(baseColorBlock));
    graph.connect(sine, graph.block("VertexDescription." + text + "#1", "Vector1"));
    return graph;
}

} // namespace

class GraphFaultsTest : public QObject {
    Q_OBJECT

    MemoryGraphs m_project;

    /// Checks that there is one finding, and that it is at a line of the graph with that text.
    void expectOne(const std::string& graph, Severity severity, Code kind, std::string_view words,
                   std::string_view line) {
        const Diagnostics findings = findingsOf(m_project, graph);
        QCOMPARE(findings.size(), 1U);
        const Diagnostic& found = findings.front();
        QVERIFY2(found.severity == severity && found.code == kind && found.message.find(words) != std::string::npos,
                 toString(found).c_str());
        QVERIFY2(m_project.lineAt(found.location).find(line) != std::string::npos,
                 m_project.lineAt(found.location).c_str());
    }

private slots:
    void namesTheNodesOfACycle() {
        GraphBuilder graph;
        const auto sum = graph.add("AddNode", dynamicPair);
        graph.connect(applied(graph, "Sine", {applied(graph, "Floor", {sum["Out"]})}), sum["B"]);
        graph.connect(sum["Out"], graph.block(baseColorBlock));
        expectOne(graph.text(), Severity::Error, code::graphCycle, "Add > Floor > Sine > Add", "\"Add\"");
    }

    void ignoresADanglingEdge() {
        GraphBuilder graph;
        const GraphBuilder::Port number = graph.constant({1});
        graph.connect(number, graph.block(baseColorBlock));
        GraphBuilder lostSlot = graph;
        lostSlot.setSlot(number, {{"m_Id", 9}});
        expectOne(lostSlot.text(), Severity::Warning, code::danglingEdge,
                  "a slot that the node 'Vector1' does not have", "m_OutputSlot");
        std::string lostNode = graph.text();
        lostNode.replace(lostNode.find("node0"), 5, "nodeX");
        expectOne(lostNode, Severity::Warning, code::danglingEdge, "the node 'SurfaceDescription.BaseColor'",
                  "m_OutputSlot");
    }

    void namesAMissingSubGraph() {
        const QString guid(32, 'a');
        expectOne(usesOf(guid, 1, false), Severity::Error, code::missingSubGraph, guid.toStdString(), "\"SubGraph\"");
    }

    void takesTheOnlySubGraphOfThatName() {
        m_project.add("Lost.shadersubgraph", usesOf("", 0, true));
        GraphBuilder graph;
        graph.connect(graph.subGraph(QString(32, 'a'), ">Out:Vector1", {{"m_Name", "Lost"}})["Out"],
                      graph.block(baseColorBlock));
        expectOne(graph.text(), Severity::Note, code::foundByName, "Lost.shadersubgraph", "\"Lost\"");
    }

    void namesASubGraphThatHoldsItself() {
        const QString guid =
            m_project.add("Ring.shadersubgraph", usesOf(QString::fromStdString(m_project.nextGuid()), 1, true));
        expectOne(usesOf(guid, 1, false), Severity::Error, code::graphCycle,
                  "Ring.shadersubgraph > Ring.shadersubgraph", "\"SubGraph\"");
    }

    void namesANodeOfTheProjectsOwn() {
        GraphBuilder graph;
        graph.connect(graph.add("Studio.HexagonNode", ">Out:Vector1")["Out"], graph.block(baseColorBlock));
        expectOne(graph.text(), Severity::Error, code::unknownNode,
                  "(Studio.HexagonNode) is written in the project's own C#", "\"Hexagon\"");
    }

    void namesAnEdgeOfTheWrongType() {
        GraphBuilder graph;
        graph.connect(applied(graph, "Sine", {graph.property("Texture2D", "Map", "_Map", QJsonObject())}),
                      graph.block(baseColorBlock));
        expectOne(graph.text(), Severity::Error, code::mismatchedEdge, "the input 'In' of the node 'Sine'", "\"Sine\"");
    }

    void saysThatAnUnexposedPropertyIsUnset() {
        GraphBuilder graph;
        graph.connect(graph.property("Vector1", "Wind", "_Wind", 1, {{"m_GeneratePropertyBlock", false}}),
                      graph.block(baseColorBlock));
        expectOne(graph.text(), Severity::Note, code::unexposedProperty, "_Wind", "\"Property\"");
    }

    void refusesCodeWhereItWouldEscape() {
        for (const auto& [name, body] : {std::pair("F(); float G", "Out = 1;"), {"F", "Out = 1; } ENDHLSL"}}) {
            GraphBuilder graph;
            graph.connect(customFunction(graph, name, ">Out:Vector1", body)["Out"], graph.block(baseColorBlock));
            expectOne(graph.text(), Severity::Error, code::brokenNode, "Custom Function", "\"CustomFunction\"");
        }
        GraphBuilder graph;
        graph.connect(graph.add("SwizzleNode", dynamicSingle, {{"convertedMask", "x;y"}})["Out"],
                      graph.block(baseColorBlock));
        expectOne(graph.text(), Severity::Error, code::brokenNode, "mask", "\"Swizzle\"");
    }

    void locatesADamagedFile() {
        std::string merged = usesOf("", 0, false);
        merged.insert(merged.rfind("    \"m_Name\""), "<<<<<<< HEAD\n");
        const Diagnostics findings = findingsOf(m_project, merged);
        QCOMPARE(m_project.lineAt(findings.front().location), "<<<<<<< HEAD");
        expectOne("{\"a\": 1}", Severity::Error, code::notAGraph, "not a Shader Graph", "{");
        const std::string whole = usesOf("", 0, false);
        expectOne(whole.substr(0, whole.rfind("\n{")), Severity::Error, code::notAGraph, "cut short", "m_Id");
    }

    void holdsToTheLimits() {
        QVERIFY(findingsOfTower(limits::subGraphNesting, 1).empty());
        for (const auto& [findings, limit] : {std::pair(findingsOfTower(limits::subGraphNesting + 1, 1), "limit of 64"),
                                              {findingsOfTower(40, 2), "limit of 100000 nodes"}}) {
            QCOMPARE(findings.size(), 1U);
            QVERIFY(findings.front().code == code::overLimit && findings.front().location.line > 0);
            QVERIFY2(findings.front().message.find(limit) != std::string::npos, findings.front().message.c_str());
        }
    }

    void keepsNamesAsText_data() {
        QTest::addColumn<QString>("text");
        for (const char* text : {"a\" injected \"b", "x\ninjected\n#error injected", "ENDHLSL injected",
                                 "*/ injected /*", "ends in \\", "a) injected(] [", "float", "surface", "HLSLPROGRAM",
                                 "2 fast", "噪声 强度", "$(x) {0} %1", "", "a\rinjected"})
            QTest::newRow(QString(text).toUtf8().toPercentEncoding().prepend('_').constData()) << QString(text);
    }

    void keepsNamesAsText() {
        QFETCH(QString, text);
        const ScratchFolder folder;
        assets::AssetStore store;
        const passes::ShaderPtr shader =
            store.shaders().load(folder.write("a.shadergraph", namedThroughout(text).text()));
        Diagnostics findings = shader->diagnostics;
        QVERIFY(!passes::compileVariants(*shader, passes::VariantChoice::Default, findings).empty());
        QVERIFY2(findings.empty(), findings.empty() ? "" : toString(findings.front()).c_str());
        QCOMPARE(shader->properties.size(), 2U);
        // Outside comments and strings the word may only be a part of a name.
        QString code = QString::fromUtf8(shader->source->text());
        code.remove(QRegularExpression("\"[^\"\n]*\"|/{2}[^\n]*"));
        QVERIFY2(!code.contains(QRegularExpression("\\binjected\\(|#error|\\\\|/\\*")), qPrintable(code));
    }

    void survivesDamage_data() { addSeedRows(4); }

    /// Whatever a field is changed to, the answer is a shader or a message with a place.
    void survivesDamage() {
        QFETCH(unsigned, seed);
        std::mt19937 random(seed);
        const QStringList lines = QString::fromStdString(namedThroughout("Name").text()).split('\n');
        const QStringList values{"-1", "1e9", "7", "\"\"", "\"node1\"", "null", "[]", "{}", "true"};
        for (int round = 0; round < 100; ++round) {
            QStringList changed = lines;
            QString& line = changed[static_cast<qsizetype>(random() % lines.size())];
            line.replace(QRegularExpression(": [^[{,]+"),
                         ": " + values[static_cast<qsizetype>(random() % values.size())]);
            for (const Diagnostic& found : findingsOf(m_project, changed.join('\n').toStdString()))
                QVERIFY2(found.location.line > 0 && found.code != code::internalError, toString(found).c_str());
        }
    }
};

SHEEN_SUITE(GraphFaultsTest);

} // namespace sheen::test

#include "graph_faults_test.moc"
