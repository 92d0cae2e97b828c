#include "editor/document/saver.h"
#include "editor/document/source_documents.h"
#include "render/assets/export/export.h"
#include "render/compiler/source/files.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QSignalSpy>

namespace sheen::test {

/// A save loses nothing unseen: neither what its file cannot hold, nor what was in the file.
class LossesTest : public QObject {
    Q_OBJECT

    struct Saving {
        ScratchFolder folder;
        editor::Session session;
        editor::Workspace workspace{session};
        std::optional<std::string> path;
        int answer = 2;
        QStringList shown;
        editor::Saver saver{workspace,
                            {[this](const QString&, const QString&, const QStringList&) { return path; },
                             [](const QString&, const QString&) { return true; },
                             [this](const QString&, const QString& detail, const QStringList&) {
                                 shown << detail;
                                 return answer;
                             }}};

        Saving() {
            const std::string shader = folder.write(
                "a.shader", unlitShader("return 0;", "_Level (\"\", Float) = 0 _MainTex (\"\", 2D) = \"\" {}"));
            assets::saveMaterial({.origin = shader, .shader = shader}, folder.path("a.mat"), workspace.store()).value();
            open(folder.path("a.mat"));
        }

        void open(const std::string& input) {
            workspace.adopt(input, scene::loadInput(input, workspace.store()).value());
        }
        void edit(const editor::MaterialChange& change) {
            workspace.editMaterial(workspace.currentSlot(), "Edit", change);
        }
    };

    static void addDriver(assets::Material& material) {
        material.drivers["_Level"] = {};
        material.values["_Level"] = 0.5f;
    }

private slots:
    void whatAMatCannotHoldIsShownBeforeItGoes() {
        Saving session;
        session.edit([](assets::Material& material) {
            addDriver(material);
            material.values["_Plain"] = 1.0f;
            material.values["_MainTex"] = assets::TextureSlot{{assets::Ramp{{{0, {{0, {1, 0, 0, 1}}}}}}}};
        });
        QVERIFY(session.saver.save());
        QVERIFY(session.shown.isEmpty() && session.workspace.document().hasUnsavedWork() &&
                session.workspace.document().isSceneModified());
        QVERIFY(readBytes(session.folder.path("a.mat"))->find("_Level: 0.5") != std::string::npos);

        QVERIFY(!session.saver.saveEverything(session.workspace.document()));
        QCOMPARE(session.shown.size(), 1);
        for (const char* words : {"the driver of _Level", "the value of _Plain", "generate _MainTex"})
            QVERIFY2(session.shown[0].contains(words), words);
        session.answer = 1;
        QVERIFY(session.saver.saveEverything(session.workspace.document()));
        QVERIFY(!session.workspace.document().hasUnsavedWork());
    }

    void takingTheDriverAwayLeavesNothingToAsk() {
        Saving session;
        session.edit(addDriver);
        QVERIFY(session.saver.save());
        session.edit([](assets::Material& material) { material.drivers.clear(); });
        QVERIFY(!session.workspace.document().hasUnsavedWork());
    }

    void quittingOffersToKeepTheDriver() {
        const Saving files;
        WindowFixture app;
        app.open(files.folder.path("a.mat"));
        app.workspace().editMaterial(app.workspace().currentSlot(), "Drive", addDriver);
        app.answerNext("Save");
        app.answerNext("Save as Sheen Material…");
        app.choosePathNext(files.folder.path("kept.sheenmat"));
        QVERIFY(app.window.close());
        Diagnostics warnings;
        QVERIFY(
            app.workspace().store().material(files.folder.path("kept.sheenmat"), warnings)->drivers.contains("_Level"));
    }

    void saveAsSparesTheFilesInUse() {
        Saving session;
        const std::string scene = session.folder.write(
            "scene.json", R"({"objects": [{"material": "a.shader"}, {"material": "a.mat"}], "note": 1})");
        session.open(scene);
        session.workspace.editMaterial(session.workspace.currentSlot(), "Edit", addDriver);
        const std::string bytes = readBytes(session.folder.path("a.mat")).value();
        const QSignalSpy failures(&session.workspace.notices(), &editor::Notices::failed);
        session.path = session.folder.path("a.mat");
        QVERIFY(!session.saver.saveMaterialAs(session.workspace.currentSlot()));
        QVERIFY(!session.saver.saveSceneAs());
        QVERIFY(!session.saver.saveSourceAs(**session.workspace.sources().open(session.folder.path("a.shader"))));
        QCOMPARE(failures.size(), 3);
        QCOMPARE(readBytes(*session.path).value(), bytes);

        session.workspace.undoStack().undo();
        session.path = session.folder.path("copy.json");
        QVERIFY(session.saver.saveSceneAs());
        QCOMPARE(readBytes(*session.path), readBytes(scene));
    }

    void aMergeIsNotSavedOverUnlessItWasOpened() {
        Saving session;
        const std::string merged = "<<<<<<< HEAD\n=======\n>>>>>>> other\n";
        session.edit([](assets::Material& material) { material.values["_Level"] = 1.0f; });
        session.folder.write("a.mat", merged);
        QVERIFY(!session.saver.save());
        QCOMPARE(readBytes(session.folder.path("a.mat")).value(), merged);

        editor::SourceDocument& code = **session.workspace.sources().open(session.folder.write("b.cginc", "one"));
        code.setText("two");
        session.folder.write("b.cginc", merged);
        QVERIFY(!session.saver.saveSource(code));
        code.takeDiskVersion();
        code.setText("resolved");
        QVERIFY(session.saver.saveSource(code));
        QCOMPARE(readBytes(code.path()).value(), "resolved");
    }
};

SHEEN_SUITE(LossesTest);

} // namespace sheen::test

#include "losses_test.moc"
