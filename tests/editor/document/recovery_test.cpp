#include "editor/text/code_editor.h"
#include "render/compiler/source/files.h"
#include "render/os/user_folders.h"
#include "tests/editor/window_fixture.h"
#include "tests/render/scene/scene_edits.h"
#include "tests/render/scene/unity_text.h"
#include "tests/support/registry.h"

#include <QDir>

namespace sheen::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    static QDir root() { return QString::fromStdString(os::dataFolder()) + "/recovery"; }

    static std::size_t abandoned() { return editor::Recovery::findAbandoned(root().path()).size(); }

    /// What a kill at this moment would leave: the window's folder as it is on disk, with nobody holding it.
    static void leaveRemains(const std::function<bool(const editor::AbandonedWork&)>& isUpToDate) {
        const QDir live(root().filePath(root().entryList(QDir::Dirs | QDir::NoDotAndDotDot).front()));
        const auto copy = [&] {
            QDir(root().filePath("remains")).removeRecursively();
            root().mkdir("remains");
            for (const char* name : {"work.json", "drawing"})
                QFile::copy(live.filePath(name), root().filePath("remains/") + name);
            const std::vector<editor::AbandonedWork> found = editor::Recovery::findAbandoned(root().path());
            return found.size() == 1 && isUpToDate(found.front());
        };
        QTRY_VERIFY_WITH_TIMEOUT(copy(), 30'000);
    }

    static void editAndDie(WindowFixture& app, const std::string& path) {
        app.open(path);
        app.workspace().edit("Tune", [](scene::Scene& scene) {
            materialOfObject(scene).values["_Level"] = 0.5f;
            scene.lights.add({.name = "Mine"});
        });
        app.select("return _Level");
        app.type("return 1 - _Level");
        app.settle();
        leaveRemains([&](const editor::AbandonedWork& work) {
            return work.hasEdits() && !work.documents[0].sources.empty() &&
                   work.documents[0].sources[0].editedBytes == app.code().bytes() && !work.diedWhileDrawing;
        });
    }

    const std::string m_shader =
        "// \xB8\xDF\xB9\xE2\n" + unlitShader("return _Level;", "_Level (\"Level\", Float) = 0.2", "float _Level;");

private slots:
    void cleanup() { root().removeRecursively(); }

    void editsComeBackAsUnsavedWork() {
        const ScratchFolder files;
        const std::string path = files.write("a.shader", m_shader);
        std::string code;
        scene::Scene scene;
        {
            WindowFixture first;
            editAndDie(first, path);
            code = first.code().bytes();
            scene = first.workspace().scene();
        }
        WindowFixture app;
        app.answerNext("Restore");
        app.window.start({});
        app.settle();
        QCOMPARE(app.code().bytes(), code);
        QVERIFY(app.workspace().scene() == scene);
        QVERIFY(app.window.isWindowModified());
        QVERIFY(!app.preview().isPaused());
        QCOMPARE(*readBytes(path), m_shader);
        QTRY_VERIFY(!root().exists("remains"));
    }

    void everyDocumentComesBack() {
        const ScratchFolder files;
        files.write("a.shader", m_shader);
        const std::string material = files.write("a.sheenmat", R"({"shader": "a.shader"})");
        const std::string scene =
            files.write("scene.json", R"({"objects": [{"scale": 20, "material": "a.sheenmat"}]})");
        std::string code;
        {
            WindowFixture first;
            first.trigger("unlit");
            first.select("Shader");
            first.type("/**/Shader");
            code = first.code().bytes();
            first.open(scene);
            first.workspace().edit("Tune",
                                   [](scene::Scene& tuned) { materialOfObject(tuned).values["_Level"] = 0.6f; });
            leaveRemains([&](const editor::AbandonedWork& work) {
                return work.documents.size() == 2 && !work.diedWhileDrawing;
            });
        }
        WindowFixture app;
        app.answerNext("Restore");
        app.window.start({});
        QCOMPARE(app.pixel().red(), 153);
        app.trigger("save");
        QVERIFY(readBytes(material).value().find("0.6") != std::string::npos);
        app.trigger("previousDocument");
        app.settle();
        QCOMPARE(app.code().bytes(), code);
        QVERIFY(app.workspace().shader() && app.window.isWindowModified());
    }

    void aUnityScenesTunedMaterialsComeBack() {
        const ScratchFolder files;
        files.write("a.shader", m_shader);
        files.write("a.shader.meta", "guid: " + unity::guid(1));
        files.write("a.mat", unity::material(1, "{r: 1, g: 0, b: 0, a: 1}"));
        files.write("a.mat.meta", "guid: " + unity::guid(2));
        const std::string path =
            files.write("a.unity", unity::drawn({.name = "Box"}, unity::reference(2, 2100000)) + unity::camera(20));
        {
            WindowFixture first;
            first.open(path);
            first.workspace().edit("Tune",
                                   [](scene::Scene& scene) { materialOfObject(scene).values["_Level"] = 0.6f; });
            leaveRemains([&](const editor::AbandonedWork& work) {
                return work.hasEdits() && !work.documents[0].materials.empty() && !work.diedWhileDrawing;
            });
        }
        WindowFixture app;
        app.answerNext("Restore");
        app.window.start({});
        app.settle();
        QCOMPARE(app.pixel().red(), 153);
        app.trigger("save");
        QTRY_VERIFY(!app.window.isWindowModified());
        QVERIFY(readBytes(files.path("a.mat")).value().find("_Level: 0.6") != std::string::npos);
    }

    void theOfferCanWaitOrBeDeclined() {
        const ScratchFolder files;
        const std::string path = files.write("a.shader", m_shader);
        WindowFixture first;
        editAndDie(first, path);
        for (const auto& [answer, left] : {std::pair("Ask Next Time", 1u), std::pair("Discard", 0u)}) {
            WindowFixture app;
            app.answerNext(answer);
            app.window.start({path});
            app.settle();
            QCOMPARE(app.code().bytes(), m_shader);
            QCOMPARE(abandoned(), left);
        }
    }

    void aCrashWhileDrawingPausesThePreview() {
        const ScratchFolder files;
        const std::string path = files.write("a.shader", m_shader);
        {
            WindowFixture first;
            first.open(path);
            emit first.preview().drawingChanged(true);
            leaveRemains([&](const editor::AbandonedWork& work) { return work.input == path; });
        }
        WindowFixture app;
        app.window.start({path});
        app.settle();
        QVERIFY(app.preview().isPaused());
        QVERIFY(!app.preview().shot());
        QCOMPARE(app.code().bytes(), m_shader);
        app.trigger("pausePreview");
        QVERIFY(app.pixel().isValid());
    }

    void aRunningWindowsWorkIsLeftAlone() {
        WindowFixture app;
        app.openOnQuad(m_shader);
        app.select("0.2");
        app.type("0.7");
        leaveRemains([](const editor::AbandonedWork& work) { return work.hasEdits(); });
        QDir(root().filePath("remains")).removeRecursively();
        QCOMPARE(abandoned(), 0u);
    }

    void aCleanExitLeavesNothing() {
        {
            WindowFixture app;
            app.openOnQuad(m_shader);
        }
        QVERIFY(root().isEmpty());
    }
};

SHEEN_SUITE(RecoveryTest);

} // namespace sheen::test

#include "recovery_test.moc"
