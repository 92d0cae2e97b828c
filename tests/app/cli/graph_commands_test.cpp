#include "render/compiler/source/files.h"
#include "tests/render/assets/water_graph.h"
#include "tests/support/registry.h"

#include <QImage>
#include <QProcess>
#include <nlohmann/json.hpp>

namespace sheen::test {

class GraphCommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchFolder> m_folder;
    QProcess m_sheen;

    int sheen(const QString& arguments) {
        m_sheen.setWorkingDirectory(m_folder->path().c_str());
        m_sheen.start(SHEEN_EXECUTABLE, QProcess::splitCommand(arguments));
        return m_sheen.waitForFinished(300'000) && m_sheen.exitStatus() == QProcess::NormalExit ? m_sheen.exitCode()
                                                                                                : -1;
    }

    nlohmann::json checkedFiles() {
        return nlohmann::json::parse(m_sheen.readAllStandardOutput().toStdString())["files"];
    }

private slots:
    void init() {
        m_folder = std::make_unique<ScratchFolder>();
        water::writeProject(*m_folder, "深 water.shadergraph");
    }

    void aFolderCheckHasGraphsButNotSubGraphs() {
        QCOMPARE(sheen("check Assets --json"), 0);
        const nlohmann::json files = checkedFiles();
        QCOMPARE(files.size(), 2U);
        QCOMPARE(files[0]["path"].get<std::string>(), "Assets/Graphs/深 water.shadergraph");
        QCOMPARE(sheen("check Assets/Parts/Dim.shadersubgraph"), 0);
    }

    void aBrokenGraphFailsAtItsNode() {
        QVERIFY(QFile::remove(m_folder->path("Assets/Parts/Dim.shadersubgraph.meta").c_str()));
        QCOMPARE(sheen("check Assets/Pond.mat --json"), 1);
        const nlohmann::json error = checkedFiles()[0]["diagnostics"][0];
        QCOMPARE(error["file"].get<std::string>(), "Assets/Graphs/深 water.shadergraph");
        QVERIFY(error["line"] > 1);
        QCOMPARE(sheen("render Assets/Pond.mat --size 4x4 -o a.png"), 1);
        QCOMPARE(sheen("export Assets/Pond.mat --to mat --convert -o Out"), 1);
        QVERIFY(!isFile(m_folder->path("a.png")) && !isFolder(m_folder->path("Out")));
    }

    void aConvertedGraphRendersAlikeWithItsSettings() {
        const QString graph = " \"Assets/Graphs/深 water.shadergraph\" --set _DIM=1 ";
        QCOMPARE(sheen("render" + graph + "--size 9x9 -o graph.png"), 0);
        QCOMPARE(sheen("export" + graph + "--to glsl -o Glsl"), 0);
        QCOMPARE(sheen("export" + graph + "--to mat --convert -o Out"), 0);
        QVERIFY(QDir(m_folder->path("Assets").c_str()).removeRecursively());
        QCOMPARE(sheen("render \"Out/深 water.mat\" --size 9x9 -o converted.png"), 0);
        const QImage picture(m_folder->path("graph.png").c_str());
        QVERIFY(picture.pixelColor(4, 4).blue() < 200);
        QCOMPARE(QImage(m_folder->path("converted.png").c_str()), picture);
    }
};

SHEEN_SUITE(GraphCommandsTest);

} // namespace sheen::test

#include "graph_commands_test.moc"
