#include "editor/code/code_panel.h"
#include "editor/problems/problems_panel.h"
#include "editor/text/difference.h"
#include "editor/widgets/quick_pick.h"
#include "render/compiler/source/files.h"
#include "tests/editor/graph_window.h"
#include "tests/render/assets/water_graph.h"
#include "tests/support/registry.h"

#include <QTest>

namespace sheen::test {

/// The generated code of a graph, in the code pane.
class GraphCodeTest : public QObject {
    Q_OBJECT

    static std::string atCaret(GraphWindow& app) { return app.code().bytes(app.code().caret(), app.code().length()); }

private slots:
    void itIsReadOnlyAndTheGraphIsNeverWritten() {
        GraphWindow app;
        const std::string before = readBytes(app.graph).value();
        app.open(app.graph);
        const std::string generated(app.workspace().shader()->source->text());
        QCOMPARE(app.code().bytes(), generated);
        QVERIFY(app.barText().contains("Generated from a Shader Graph"));
        QVERIFY(isNear(app.pixel(), Qt::green));

        app.select("1, 0)");
        app.type("x\b");
        QVERIFY(app.tipText().contains("Convert to Shader"));
        app.trigger("raiseNumber");
        app.trigger("toggleComment");
        QVERIFY(!app.workspace().sources().edit(*app.workspace().shader()->source, {{0, 2, "x"}}));
        QVERIFY(!app.workspace().sources().saveAs(app.code().source(), app.graph));
        QCOMPARE(app.code().bytes(), generated);
        QVERIFY(!app.window.isWindowModified());

        app.setRed(1);
        app.trigger("save");
        app.reopen();
        QVERIFY(isNear(app.pixel(), Qt::yellow));
        QCOMPARE(readBytes(app.graph).value(), before);
    }

    void itFollowsTheFileAndKeepsItsPlace() {
        GraphBuilder graph = GraphWindow::paint(QString("// Filler.\n").repeated(200) + GraphWindow::mixing);
        GraphWindow app(graph);
        app.open(app.graph);
        app.setRed(1);
        app.select("float3(Red");
        app.code().send(editor::CodeView::SCI_LINESCROLL, 0, -3);
        const auto rowOfCaret = [&] { return app.code().rectAt(app.code().selectionBegin()).top(); };
        const int row = rowOfCaret();

        app.folder.write("Assets/Paint.shadergraph", graph.text().substr(0, 300));
        QTRY_VERIFY(app.barText().contains("cannot be read"));
        QVERIFY(isNear(app.pixel(), Qt::yellow));
        QVERIFY(app.viewportNotes().contains("The graph has errors"));
        QVERIFY(app.shows("float3(Red"));

        // These change the text above the caret and below it.
        graph.connect(graph.property("Vector1", "Cover", "_Cover", 1),
                      graph.block("SurfaceDescription.Alpha", "Vector1"));
        graph.setTarget(universalTarget, {{"m_SurfaceType", 1}}, universalUnlit);
        QVERIFY(writeAtomically(app.graph, graph.text()));
        QTRY_VERIFY(app.shows("_Cover"));
        QVERIFY(isNear(app.pixel(), Qt::yellow));
        QCOMPARE(app.code().selectedText(), "float3(Red");
        QCOMPARE(rowOfCaret(), row);
        QCOMPARE(app.code().bytes(), app.workspace().shader()->source->text());
        QVERIFY(app.barText().contains("Generated"));
    }

    void itFollowsTheGraphsTextures() {
        GraphWindow app;
        const std::string path = water::writeProject(app.folder);
        app.open(path);
        QVERIFY(isNear(app.pixel(), QColor::fromRgbF(0.8f, 0.6f, 1)));
        const QString text = QString::fromStdString(water::graph().text());
        QVERIFY(writeAtomically(
            path, QString(text).replace(water::guid(water::Map), water::guid(water::Mask)).toStdString()));
        QTRY_VERIFY(app.pixel().red() > 250);
        QVERIFY(app.pixel().green() < 110);
        QVERIFY(!app.window.isWindowModified());
    }

    void aSubGraphIsFollowedAndPreviewed() {
        const auto part = [](const std::vector<double>& color) {
            GraphBuilder sub;
            sub.connect(sub.constant(color), sub.outputs("Out:Vector3")["Out"]);
            return sub.text();
        };
        GraphBuilder graph;
        graph.connect(graph.subGraph(QString(32, 'b'), ">Out:Vector3")["Out"],
                      graph.block("SurfaceDescription.BaseColor"));
        GraphWindow app(graph);
        const std::string path = app.writeAsset("Part.shadersubgraph", part({0, 0, 1}), QString(32, 'b'));
        app.open(app.graph);
        QVERIFY(isNear(app.pixel(), Qt::blue));
        const std::string before = app.code().bytes();
        QVERIFY(writeAtomically(path, part({1, 0, 0})));
        QTRY_VERIFY(app.code().bytes() != before);
        QVERIFY(isNear(app.pixel(), Qt::red));
        app.open(path);
        QVERIFY(app.barText().contains("sub-graph"));
        QVERIFY(isNear(app.pixel(), Qt::red));
    }

    void hoverAndTheProbeNameTheNode() {
        GraphBuilder graph;
        const GraphBuilder::Node flip =
            graph.add("OneMinusNode", "In:DynamicVector >Out:DynamicVector", {{"m_Name", "One Minus"}});
        graph.connect(graph.property("Vector1", "Red", "_Red", 0.25), flip["In"]);
        graph.connect(flip["Out"], graph.block("SurfaceDescription.BaseColor"));
        GraphWindow app(graph);
        app.open(app.graph);
        app.select("1.0 - _Red");
        app.trigger("probe");
        app.settle();
        QCOMPARE(app.preview().shot()->probe.value().valueAt({0.5, 0.5}).value().x, 0.75f);
        QCOMPARE(app.preview().probe()->node, "Node: One Minus");
        app.select("1.0 - _Red");
        app.code().reveal(app.code().selectionBegin() + 4, app.code().selectionBegin() + 4);
        app.trigger("explain");
        QCOMPARE(app.tipText(), "Node: One Minus");

        graph.property("Vector1", "Other", "_Other", 0);
        const passes::ShaderPtr probed = app.preview().probe()->shader;
        QVERIFY(writeAtomically(app.graph, graph.text()));
        QTRY_VERIFY(app.preview().probe() && app.preview().probe()->shader != probed);
        QCOMPARE(app.preview().probe()->expression, "1.0 - _Red");

        app.trigger("outline");
        app.settle();
        auto* pick = app.find<editor::QuickPick>();
        QTest::keyClicks(pick->focusWidget(), "surface");
        QTest::keyClick(pick, Qt::Key_Return);
        QTRY_VERIFY(atCaret(app).starts_with("surface("));
    }

    void aFunctionFileOpensFromItAndIsLive() {
        GraphWindow app(GraphWindow::paint({}, QString(32, 'c')));
        const std::string file =
            app.writeAsset("Mixer.hlsl", "void Mixer_float(float Red, out float3 Out) { Out = float3(Red, 1, 0); }\n",
                           QString(32, 'c'));
        app.open(app.graph);
        app.select("Mixer_f");
        app.trigger("goToDefinition");
        app.settle();
        QCOMPARE(app.code().source().path(), file);
        QCOMPARE(app.barText(), "");
        app.select("0");
        app.type("1");
        QVERIFY(isNear(app.pixel(), Qt::cyan));
    }

    void anErrorIsMarkedInTheCodeAndNamesItsNode() {
        GraphWindow app(GraphWindow::paint("Out = nonsense;"));
        app.open(app.graph);
        const Diagnostic error = app.workspace().shaders().diagnostics().at(0);
        QCOMPARE(error.location.file, app.graph);
        QVERIFY2(error.message.starts_with("in the node 'Mixer"), error.message.c_str());
        app.window.problems().chooseNext();
        QVERIFY(atCaret(app).starts_with("nonsense;"));
        const Diagnostic* marked = app.code().problemOn(app.code().lineOf(app.code().caret()));
        QVERIFY(marked && marked->message.starts_with("'nonsense'"));
    }

    void aFileThatIsNoGraphSaysSo() {
        GraphWindow app;
        app.folder.write("Assets/Paint.shadergraph", "{ nonsense");
        app.open(app.graph);
        const QString reason = QString::fromStdString(app.workspace().shaders().diagnostics().at(0).message);
        QVERIFY(!app.window.code().editor());
        QVERIFY(app.barText().contains(reason, Qt::CaseInsensitive));
        QVERIFY(app.viewportNotes().contains(reason));
        app.window.problems().chooseNext();
        QVERIFY(writeAtomically(app.graph, GraphWindow::paint().text()));
        QTRY_VERIFY(app.window.code().editor());
        QVERIFY(isNear(app.pixel(), Qt::green));
    }

    void lineEditsLeaveCommonLinesAlone() {
        const std::vector<Edit> expected{{0, 0, "new\n"}, {2, 4, "B\n"}, {6, 7, ""}};
        QCOMPARE(editor::lineEditsBetween("a\nb\nc\nd", "new\na\nB\nc\n"), expected);
        QCOMPARE(applyEdits("", editor::lineEditsBetween("", "a\nb")), "a\nb");
    }
};

SHEEN_SUITE(GraphCodeTest);

} // namespace sheen::test

#include "graph_code_test.moc"
