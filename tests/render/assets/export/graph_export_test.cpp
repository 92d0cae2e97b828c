#include "render/assets/export/convert.h"
#include "render/assets/material/sidecar.h"
#include "render/assets/unity/meta.h"
#include "render/assets/unity/package.h"
#include "render/compiler/source/files.h"
#include "tests/render/assets/sample_project.h"
#include "tests/render/assets/water_graph.h"
#include "tests/render/pipeline/stage.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace sheen::test {

class GraphExportTest : public QObject {
    Q_OBJECT

    static inline const glm::vec3 pondColor{0.4f, 0.3f, 0.2f};
    static inline const assets::ExportOptions converting{.convertsGraph = true};

    std::unique_ptr<SampleProject> m_project;
    std::string m_graph;

    assets::Material pond() { return m_project->load(m_project->path("Assets/Pond.mat")); }

    /// Drawn with a store of its own.
    static assets::Image pictureOf(const std::string& input) {
        Stage stage;
        Diagnostics warnings;
        stage.addQuad(stage.store.material(input, warnings).value());
        return warnings.empty() ? stage.render().image : assets::Image::blank(65, 65, assets::PixelFormat::Rgba8);
    }

    static QStringList filesIn(const std::string& folder) {
        QStringList names;
        for (QDirIterator files(folder.c_str(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            names << files.next().mid(std::ssize(folder) + 1);
        names.sort();
        return names;
    }

    static QStringList assetsIn(const std::string& folder) {
        return filesIn(folder).filter(QRegularExpression("(?<!\\.meta)$"));
    }

private slots:
    void init() {
        m_project = std::make_unique<SampleProject>();
        m_graph = water::writeProject(*m_project);
    }

    void aFunctionFileNeedsNoReadableGuidToBeIncluded() {
        const std::string meta = m_project->write("Assets/Code/Halve.cginc.meta", "guid: Xi4a4XyvBipEfHecrmRwuKFQ=\n");
        const std::string before = readBytes(meta).value();
        const std::string shader = m_project->path("Assets/Graphs/Water.shader");
        QVERIFY(assets::convertToShader({.shader = m_graph}, shader, m_project->store));
        QVERIFY(readBytes(shader).value().find("../Code/Halve.cginc") != std::string::npos);
        QCOMPARE(readBytes(meta).value(), before);
    }

    void aGraphTravelsWithAllThatItNames_data() {
        QTest::addColumn<bool>("isOlder");
        QTest::newRow("objects with ids") << false;
        QTest::newRow("nested strings") << true;
    }

    void aGraphTravelsWithAllThatItNames() {
        QFETCH(const bool, isOlder);
        if (isOlder) {
            GraphBuilder older = water::graph();
            older.add("UnlitMasterNode", "Color:ColorRGB");
            m_project->write("Assets/Graphs/Water.shadergraph", older.olderText());
        }
        const ScratchFolder out;
        const auto report = assets::exportMat(pond(), out.path(), m_project->store);
        SHEEN_VERIFY_OK(report);
        QVERIFY(report->warnings.empty());
        QCOMPARE(assetsIn(out.path()).join(' '), "Dim.shadersubgraph Gain.hlsl Halve.cginc Map.png Mask.png Pond.mat "
                                                 "Spare.ShaderSubGraph Water.shadergraph");
        QCOMPARE(readBytes(out.path("Water.shadergraph")), readBytes(m_graph));
        QCOMPARE(assets::guidOf(out.path("Water.shadergraph")), unity::guid(water::Graph));
        QCOMPARE(assets::guidOf(out.path("Spare.ShaderSubGraph")), unity::guid(water::Spare));
    }

    void aCopyFollowsGuidsThatTheDestinationHasTaken() {
        const SampleProject other;
        other.write("ProjectSettings/ProjectVersion.txt", "");
        water::add(other, "Theirs.shadersubgraph", "{}", water::Dim);
        water::add(other, "Theirs.hlsl", "#error", water::Function);
        water::add(other, "Theirs.png", "", water::Mask);
        SHEEN_VERIFY_OK(assets::exportMat(pond(), other.path("Assets/Ours"), m_project->store));
        COMPARE_COLOR(pictureOf(other.path("Assets/Ours/Pond.mat")).pixel(32, 32), pondColor);
    }

    void filesThatWereFoundByNameTravelToo() {
        for (const char* name : {"Parts/Dim.shadersubgraph.meta", "Code/Halve.cginc.meta"})
            QVERIFY(QFile::remove(m_project->path(std::string("Assets/") + name).c_str()));
        m_project->write("Assets/Graphs/Water.shadergraph",
                         QString(water::graph().text().c_str()).replace("\"SubGraph\"", "\"Dim\"").toStdString());
        const ScratchFolder out;
        const auto report = assets::exportMat(pond(), out.path(), m_project->store);
        SHEEN_VERIFY_OK(report);
        QCOMPARE(report->warnings.size(), 2U);
        QVERIFY(report->warnings[0].message.ends_with("choose it again in Unity"));
        COMPARE_COLOR(pictureOf(report->main).pixel(32, 32), pondColor);
    }

    void everyFormDrawsAsTheGraphDid_data() {
        QTest::addColumn<QString>("output");
        QTest::addColumn<bool>("converts");
        QTest::addColumn<bool>("isBuiltIn");
        QTest::newRow("package") << "p.unitypackage" << false << false;
        QTest::newRow("converted package") << "p.unitypackage" << true << false;
        QTest::newRow("converted folder") << "" << true << false;
        QTest::newRow("converted folder, built-in") << "" << true << true;
        QTest::newRow("converted .mat") << "a.mat" << true << false;
        QTest::newRow("converted .sheenmat") << "a.sheenmat" << true << false;
    }

    void everyFormDrawsAsTheGraphDid() {
        QFETCH(const QString, output);
        QFETCH(const bool, converts);
        QFETCH(const bool, isBuiltIn);
        if (isBuiltIn) {
            GraphBuilder graph = water::graph();
            graph.setTarget("UnityEditor.Rendering.BuiltIn.ShaderGraph.BuiltInTarget", {},
                            "UnityEditor.Rendering.BuiltIn.ShaderGraph.BuiltInUnlitSubTarget");
            m_project->write("Assets/Graphs/Water.shadergraph", graph.text());
        }
        const assets::Image before = pictureOf(pond().origin);
        COMPARE_COLOR(before.pixel(32, 32), pondColor);
        const ScratchFolder out;
        const bool isPackage = output.endsWith("package");
        const auto write = isPackage          ? assets::exportPackage
                           : output.isEmpty() ? assets::exportMat
                                              : assets::saveMaterial;
        const auto report =
            write(pond(), out.path(output.toStdString()), m_project->store, {.convertsGraph = converts});
        SHEEN_VERIFY_OK(report);
        QVERIFY(report->warnings.empty());
        m_project.reset();
        if (isPackage)
            SHEEN_VERIFY_OK(assets::unpackPackage(report->main, out.path()));
        QCOMPARE(filesIn(out.path()).filter("graph", Qt::CaseSensitive).isEmpty(), converts);
        QVERIFY(pictureOf(isPackage ? out.path("Assets/Pond.mat") : report->main).bytes == before.bytes);
    }

    void onlyTheIncludesThatAreReachedTravel() {
        const ScratchFolder out;
        SHEEN_VERIFY_OK(assets::exportMat(pond(), out.path(), m_project->store, converting));
        const QStringList includes = assetsIn(out.path("GraphIncludes"));
        QVERIFY(includes.contains("Nodes.hlsl") && includes.contains("UniversalUnlitPass.hlsl"));
        QVERIFY(includes.filter(QRegularExpression("BuiltIn|LitPass")).isEmpty());
        QCOMPARE(filesIn(out.path()).size(), 2 * assetsIn(out.path()).size());
        QVERIFY(!QString(readBytes(out.path("Water.shader"))->c_str()).contains("sheen", Qt::CaseInsensitive));
    }

    void theIncludesNameNothingThatOnlySheenHas() {
        const QRegularExpression ours(R"(\b(Sheen\w|sheen_|SHEEN_)\w*)");
        const QStringList names = filesIn(":/include/SheenGraph");
        QVERIFY(!names.isEmpty());
        for (const QString& name : names)
            QCOMPARE(ours.match(readBytes(":/include/SheenGraph/" + name.toStdString())->c_str()).captured(), "");
    }

    void aMaterialKeepsItsValuesBesideTheGraph() {
        const std::string path = assets::convertedShaderPath(m_graph);
        QCOMPARE(path, m_project->path("Assets/Graphs/Water.shader"));
        const assets::Material before = pond();
        const auto done = assets::convertToShader(before, path, m_project->store);
        SHEEN_VERIFY_OK(done);
        assets::Material wanted = before;
        wanted.shader = path;
        QVERIFY(done->material == wanted);
        QCOMPARE(readBytes(before.origin), water::matText());
        // What the project has is not copied.
        QCOMPARE(assetsIn(folderOf(path)).filter(QRegularExpression("^[^/]*$")).join(' '),
                 "Water.shader Water.shader.inspector.json Water.shadergraph");
        QCOMPARE(assets::convertedShaderPath(m_graph), m_project->path("Assets/Graphs/Water 2.shader"));

        const passes::ShaderPtr shader = m_project->store.shaders().load(path);
        QCOMPARE(shader->name, "Converted/Water");
        QCOMPARE(assets::sidecarOf(*shader)->groups.back().title, "夜 \"mode\"");
        QVERIFY(!m_project->store.shaders().load(m_graph)->sidecar);
        SHEEN_VERIFY_OK(assets::saveMaterial(done->material, before.origin, m_project->store));
        QCOMPARE(pond().shader, path);
        COMPARE_COLOR(pictureOf(before.origin).pixel(32, 32), pondColor);
    }

    void aSecondConversionKeepsEditsAndGuids() {
        const std::string path = assets::convertedShaderPath(m_graph);
        SHEEN_VERIFY_OK(assets::convertToShader(pond(), path, m_project->store));
        const std::optional<std::string> guid = assets::guidOf(path);
        const std::string nodes = m_project->path("Assets/Graphs/GraphIncludes/Nodes.hlsl");
        const std::string edited = *readBytes(nodes) + "// Mine\n";
        m_project->write("Assets/Graphs/GraphIncludes/Nodes.hlsl", edited);
        m_project->store.invalidate(
            m_project->write("Assets/Graphs/Water.shadergraph",
                             replaced(water::graph().text(), unity::guid(water::Mask), unity::guid(water::Map))));

        const auto again = assets::convertToShader(pond(), path, m_project->store);
        SHEEN_VERIFY_OK(again);
        QCOMPARE(readBytes(nodes), edited);
        QCOMPARE(again->report.warnings.size(), 1U);
        QCOMPARE(again->report.warnings[0].location.file, nodes);
        QCOMPARE(assets::guidOf(path), guid);
        COMPARE_COLOR(pictureOf(path).pixel(32, 32), glm::vec3(0.64f, 1, 1));
    }

    void theNewNameIsFreeAndStaysText() {
        GraphBuilder graph = water::graph();
        graph.set("m_Path", "Converted");
        m_graph = water::add(*m_project, "Graphs/深 'sea'.shadergraph", graph.text(), 60);
        const auto nameAt = [&](const std::string& file) {
            const auto done =
                assets::convertToShader(m_project->load(m_graph), m_project->path(file), m_project->store);
            const passes::ShaderPtr shader = m_project->store.shaders().load(done.value().material.origin);
            return QString::fromStdString(shader->diagnostics.empty() ? shader->name : shader->diagnostics[0].message);
        };
        QCOMPARE(nameAt("Assets/深 'sea'.shader"), "Converted/深 'sea' 2");
        QCOMPARE(nameAt("Assets/深 'sea'.shader"), "Converted/深 'sea' 2");
        QCOMPARE(nameAt("Assets/Art/深 'sea'.shader"), "Converted/深 'sea' 3");
        // Windows allows no quote in a name.
        QVERIFY(nameAt(os::isWindows ? "Assets/a' { } b.shader" : "Assets/a\" { } b.shader").endsWith("{ } b"));
    }

    void aGraphWithErrorsIsNotConverted() {
        m_project->write("Assets/Lib/Gain.hlsl", "");
        m_project->write("Assets/Code/Halve.cginc", "void Halve_float(float3 c, out float3 o) { o = c * }\n");
        const ScratchFolder out;
        SHEEN_VERIFY_FAILS(assets::exportMat(pond(), out.path(), m_project->store, converting), "Halve.cginc:1");
        SHEEN_VERIFY_FAILS(assets::convertToShader(pond(), out.path("a.shader"), m_project->store), "not converted");
        SHEEN_VERIFY_FAILS(assets::convertToShader(pond(), m_graph, m_project->store), "must end in .shader");
        QCOMPARE(filesIn(out.path()), QStringList());
    }

    void noPartOfTheGraphIsWrittenOver() {
        for (const char* part :
             {"Graphs/Water.shadergraph", "Parts/Dim.shadersubgraph", "Lib/Gain.hlsl", "Art/Mask.png"})
            SHEEN_VERIFY_FAILS(assets::exportPackage(pond(), m_project->path("Assets/") + '/' + part, m_project->store),
                               "one of the inputs");
    }
};

SHEEN_SUITE(GraphExportTest);

} // namespace sheen::test

#include "graph_export_test.moc"
