#include "editor/code/code_panel.h"
#include "editor/document/saver.h"
#include "editor/text/code_editor.h"
#include "render/compiler/source/files.h"
#include "render/os/user_folders.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/render/scene/unity_text.h"
#include "tests/support/registry.h"

#include <QCheckBox>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QSignalSpy>

namespace sheen::test {

class RenamingTest : public QObject {
    Q_OBJECT

    using Files = std::map<std::string, std::string>;

    static std::string with(const std::string& text, const char* old, const char* fresh) {
        return QByteArray::fromStdString(text).replace(old, fresh).toStdString();
    }

    static std::string renamed(const std::string& text) {
        return with(with(text, "_Level", "_Glow"), "_LEVEL", "_GLOW");
    }

    static std::string mat(int shader, const char* fields) {
        return unity::header +
               with(unity::record(21, 2100000, "m_Shader: " + unity::reference(shader, 4800000) + '\n' + fields),
                    "Object:", "Material:");
    }

    /// Two shaders that share `_Level` through an include, and all kinds of file that set it.
    struct Project {
        ScratchFolder folder;
        Files files;
        std::string strangerText = mat(9, "m_SavedProperties:\n  m_Floats:\n  - _Level: 1");

        Project() {
            const std::string shader =
                unlitShader("return level();", "[Toggle] _Level (\"L\", Float) = 0 _Other (\"O\", Float) = 0",
                            "#pragma shader_feature _LEVEL_ON\n#include \"shared.cginc\"");
            const char* fields =
                "m_ShaderKeywords: _LEVEL_ON\nm_SavedProperties:\n  m_Floats:\n  - _Level: 0.5\n  - _Other: 2";
            files = {
                {"a.shader", "\xEF\xBB\xBF" + with(shader, "\n", "\r\n")},
                {"a.shader.meta", "guid: " + unity::guid(1) + '\n'},
                {"b.shader", with(shader, "Test", "Second")},
                {"shared.cginc", "/* \xB8\xDF\xB9\xE2 */ float _Level;\r\nfloat level() { return _Level; }\n"},
                {"a.mat", mat(1, fields)},
                {"材质.mat", with(mat(1, fields), "\n", "\r\n")},
                {"old.mat", mat(1, "m_SavedProperties:\n  m_Floats:\n    data:\n      first:\n        name: _Level\n   "
                                   "   second: 1")},
                {"new.mat", mat(1, "m_ValidKeywords:\n- _LEVEL_ON\nm_SavedProperties:\n  m_Floats:\n  - _Level: 1")},
                {"b.sheenmat", R"({"shader": "b.shader",  "set": {"_Level": 0.25}, "keywords": ["_LEVEL_ON"]})"},
                {"scene.json", R"({"objects": [{"material": "a.mat", "set": {"_Level": 0.75}}]})"}};
            for (const auto& [name, bytes] : files)
                write(name, bytes);
            write("stranger.mat", strangerText);
        }

        std::string path(const std::string& name) const { return folder.path("Assets/" + name); }
        void write(const std::string& name, const std::string& bytes) const { folder.write("Assets/" + name, bytes); }
        std::string read(const std::string& name) const { return readBytes(path(name)).value_or("none"); }

        /// Holds each file to its first bytes, renamed unless it is among `kept`.
        void expectRenamedBut(const std::set<std::string>& kept = {}) const {
            for (const auto& [name, bytes] : files)
                QCOMPARE(read(name).c_str(), (kept.contains(name) ? bytes : renamed(bytes)).c_str());
            QCOMPARE(read("stranger.mat"), strangerText);
        }

        void expectUnchanged() const {
            for (const auto& [name, bytes] : files)
                QCOMPARE(read(name).c_str(), bytes.c_str());
        }
    };

    static FormDriver propose(WindowFixture& app, std::string_view word, const QString& name) {
        app.select(word);
        app.trigger("rename");
        const FormDriver dialog(FormDriver(app.window).get<QDialog>());
        QTest::keyClicks(&dialog.get<QLineEdit>(), name);
        app.settle();
        return dialog;
    }

    static void confirm(WindowFixture& app, const FormDriver& dialog) {
        QTest::keyClick(&dialog.get<QLineEdit>(), Qt::Key_Return);
        app.settle();
    }

    static void rename(WindowFixture& app) { confirm(app, propose(app, "_Level", "_Glow")); }

    static void press(WindowFixture& app, Qt::Key key) {
        QTest::keyClick(&app.code(), key, Qt::ControlModifier);
        app.settle();
    }

    static void save(WindowFixture& app) {
        app.trigger("save");
        app.settle();
    }

    static float valueOf(WindowFixture& app, const char* name) {
        const auto& values = app.workspace().material()->values;
        return values.contains(name) ? std::get<float>(values.at(name)) : -1;
    }

    static void tune(WindowFixture& app, const char* name, float value) {
        app.workspace().editMaterial(app.workspace().currentSlot(), "Tune",
                                     [&](assets::Material& material) { material.values[name] = value; });
    }

private slots:
    void onlyTheNamesChangeAndOneUndoTakesAllBack() {
        const Project project;
        WindowFixture app;
        app.open(project.path("a.mat"));
        const FormDriver dialog = propose(app, "_Level", "_Glow");
        QCOMPARE(dialog.get<QCheckBox>().text(), "Update the 5 materials and scenes that use it");
        confirm(app, dialog);
        QVERIFY(isNear(app.pixel(), QColor(128, 128, 128)));
        project.expectUnchanged();
        press(app, Qt::Key_Z);
        QVERIFY(!app.window.isWindowModified());
        QCOMPARE(app.workspace().sources().all().size(), 1);

        press(app, Qt::Key_Y);
        save(app);
        project.expectRenamedBut();
        QVERIFY(!app.window.isWindowModified());
        QCOMPARE(app.workspace().sources().all().size(), 1);
        press(app, Qt::Key_Z);
        QCOMPARE(valueOf(app, "_Level"), 0.5f);
        save(app);
        project.expectUnchanged();
    }

    void tunedValuesAndTheirHistoryFollow() {
        const Project project;
        WindowFixture app;
        app.open(project.path("scene.json"));
        tune(app, "_Level", 1);
        rename(app);
        QCOMPARE(valueOf(app, "_Glow"), 1.0f);
        app.workspace().undoStack().undo();
        QCOMPARE(valueOf(app, "_Glow"), 0.75f);
        app.open(project.path("b.sheenmat"));
        QCOMPARE(valueOf(app, "_Glow"), 0.25f);
        tune(app, "_Glow", 0.125);
        save(app);
        QCOMPARE(project.read("scene.json"), renamed(project.files.at("scene.json")));
        press(app, Qt::Key_Z);
        save(app);
        QCOMPARE(project.read("b.sheenmat"), with(project.files.at("b.sheenmat"), "0.25", "0.125"));
        QCOMPARE(project.read("a.shader"), project.files.at("a.shader"));
    }

    void filesThatAreDeclinedOrReadOnlyStay() {
        const Project project;
        QFile::setPermissions(QString::fromStdString(project.path("old.mat")), QFile::ReadOwner);
        WindowFixture app;
        app.open(project.path("a.mat"));
        const FormDriver dialog = propose(app, "_Level", "_Glow");
        QVERIFY(dialog.says("The old name stays in old.mat: the file is read-only."));
        dialog.get<QCheckBox>().click();
        confirm(app, dialog);
        save(app);
        project.expectRenamedBut({"材质.mat", "old.mat", "new.mat", "b.sheenmat", "scene.json"});
        app.open(project.path("b.sheenmat"));
        press(app, Qt::Key_Z);
        app.open(project.path("a.mat"));
        press(app, Qt::Key_Z);
        save(app);
        project.expectUnchanged();
    }

    void aRefusalIsShownAndChangesNothing() {
        const Project project;
        WindowFixture app;
        app.open(project.path("a.shader"));
        const FormDriver dialog = propose(app, "_Level", "_Other");
        QVERIFY(dialog.says("already means something else"));
        confirm(app, dialog);
        QVERIFY(!app.window.isWindowModified());
    }

    void laterEditsElsewhereAreUndoneFirst() {
        const Project project;
        WindowFixture app;
        app.open(project.path("a.mat"));
        rename(app);
        editor::CodeEditor& shader = app.code();
        editor::CodeEditor& include = *app.window.code().openFile(project.path("shared.cginc"));
        include.insertAt("// mine\n", 0, 0);
        const QSignalSpy notices(&app.workspace().notices(), &editor::Notices::announced);
        shader.undo();
        QVERIFY(notices.back()[0].toString().contains("shared.cginc"));
        QVERIFY(shader.bytes().find("_Glow") != std::string::npos && include.bytes().starts_with("// mine"));
        include.undo();
        include.undo();
        QVERIFY(!app.workspace().sources().anyModified());
        QCOMPARE(valueOf(app, "_Level"), 0.5f);
    }

    void whatOtherProgramsDoToMaterialsIsKept() {
        Project project;
        WindowFixture app;
        app.open(project.path("a.mat"));
        rename(app);
        for (const char* name : {"a.mat", "材质.mat"})
            project.write(name, project.files[name] = with(project.files[name], "0.5", "0.625"));
        QVERIFY(FormDriver::waitFor([&] { return valueOf(app, "_Glow") == 0.625f; }));
        QFile::remove(QString::fromStdString(project.path("new.mat")));
        project.files["new.mat"] = "none";
        save(app);
        project.expectRenamedBut();
    }

    void discardingOneFileTakesTheRestBack() {
        Project project;
        WindowFixture app;
        app.open(project.path("a.mat"));
        rename(app);
        app.workspace().closeSource(*app.workspace().sources().find(project.path("shared.cginc")));
        app.settle();
        QVERIFY(!app.window.isWindowModified());

        rename(app);
        project.write("a.shader", project.files["a.shader"] += "// theirs");
        app.code().source().checkDisk();
        app.code().source().takeDiskVersion();
        app.settle();
        QVERIFY(!app.window.isWindowModified());
        QCOMPARE(valueOf(app, "_Level"), 0.5f);
    }

    void aShaderSavedElsewhereLeavesItsMaterialsBehind() {
        const Project project;
        WindowFixture app;
        app.open(project.path("a.shader"));
        tune(app, "_Level", 1);
        save(app);
        rename(app);
        editor::Saver saver(app.workspace(), {[&](const auto&...) { return project.path("c.shader"); }, {}, {}});
        QVERIFY(saver.saveSourceAs(app.code().source()));
        save(app);
        project.expectRenamedBut({"a.shader", "a.mat", "材质.mat", "old.mat", "new.mat", "scene.json"});
        app.reopen();
        QCOMPARE(valueOf(app, "_Glow"), 1.0f);
    }

    void aCrashKeepsTheWholeRename() {
        const Project project;
        QDir root(QString::fromStdString(os::dataFolder()) + "/recovery");
        {
            WindowFixture first;
            first.open(project.path("scene.json"));
            rename(first);
            const QDir live(root.filePath(root.entryList(QDir::Dirs | QDir::NoDotAndDotDot).front()));
            QVERIFY(FormDriver::waitFor([&] {
                return readBytes(live.filePath("work.json").toStdString()).value_or("").find("b.sheenmat") !=
                       std::string::npos;
            }));
            root.mkdir("remains");
            QVERIFY(QFile::copy(live.filePath("work.json"), root.filePath("remains/work.json")));
        }
        WindowFixture app;
        app.answerNext("Restore");
        app.window.start({});
        app.settle();
        QCOMPARE(valueOf(app, "_Glow"), 0.75f);
        save(app);
        project.expectRenamedBut();
        QTRY_VERIFY(!root.exists("remains"));
    }

    void aPresetKeepsItsValuesInItsCopy() {
        WindowFixture app;
        app.open("preset:alpha-blend-shadow");
        const assets::Value value = app.workspace().material()->values.at("_Color");
        confirm(app, propose(app, "_Color (", "_Mine"));
        app.choosePathNext(app.folder.path("copy"));
        save(app);
        app.reopen();
        QVERIFY(app.workspace().material()->values.at("_Mine") == value);
    }
};

SHEEN_SUITE(RenamingTest);

} // namespace sheen::test

#include "renaming_test.moc"
