#include "app/window/opening_card.h"
#include "editor/document/source_documents.h"
#include "editor/text/code_editor.h"
#include "render/compiler/source/files.h"
#include "render/scene/scene_file.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/render/scene/scene_edits.h"
#include "tests/support/registry.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QSignalSpy>

namespace sheen::test {

/// A load's result arrives as an event, so whatever a test does before it next waits happens during the load.
class UnsavedWorkTest : public QObject {
    Q_OBJECT

    struct Working : WindowFixture {
        FormDriver form{showPanel("inspector")};
        std::string other = folder.write("other.shader", unlitShader("return 0;"));
        std::string sceneFile = folder.path("scene.json");

        Working() { openOnQuad(unlitShader("return _F;", R"(_F ("F", Float) = 1)", "float _F;")); }

        static void typeInto(QLineEdit& field, std::string_view text) {
            field.setFocus();
            field.selectAll();
            type(text);
        }
        QLineEdit& number() const { return form.within("_F").get<QLineEdit>(); }
        scene::Scene onDisk() {
            Diagnostics warnings;
            return scene::readScene(sceneFile, workspace().store(), warnings).value();
        }
        float savedNumber() { return std::get<float>(materialOfObject(onDisk()).values.at("_F")); }
    };

private slots:
    void ctrlSSavesWhatIsBeingTyped() {
        Working app;
        app.typeInto(app.number(), "0.25");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(app.savedNumber(), 0.25f);

        app.workspace().select(app.workspace().scene().objects.ids()[0]);
        app.typeInto(FormDriver(app.showPanel("scene")).within("Name").get<QLineEdit>(), "Wall");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(app.onDisk().objects[0].name, "Wall");
    }

    void quittingAndClosingAskAboutWhatIsBeingTyped() {
        Working app;
        app.typeInto(app.number(), "0.25");
        app.answerNext("Save");
        app.window.close();
        QCOMPARE(app.savedNumber(), 0.25f);

        Working second;
        second.typeInto(second.number(), "0.5");
        second.answerNext("Save");
        second.trigger("closeTab");
        QCOMPARE(second.savedNumber(), 0.5f);
    }

    void anExportTakesWhatIsBeingTyped() {
        Working app;
        app.typeInto(app.number(), "0.25");
        app.trigger("Screenshot…");
        QCOMPARE(std::get<float>(app.workspace().material()->values.at("_F")), 0.25f);
    }

    void codeTypedDuringALoadHoldsItBack() {
        Working app;
        app.window.open(app.other);
        app.select("_F;\n            }");
        app.type("0");
        const std::string typed = app.code().bytes();
        app.settle();
        QCOMPARE(app.workspace().input(), app.sceneFile);
        QCOMPARE(app.code().bytes(), typed);

        const FormDriver card(*app.find<app::OpeningCard>());
        QVERIFY(card.says("other.shader is ready"));
        card.click("openHeldBack");
        app.settle();
        QCOMPARE(app.workspace().input(), app.other);
        QCOMPARE(app.workspace().sources().find(app.folder.path("test.shader"))->text(), typed);
        QVERIFY(app.find<app::OpeningCard>()->isHidden());
    }

    void soDoesANumberWithoutEnterAndADialog() {
        Working app;
        QLineEdit& field = app.number();
        app.window.open(app.other);
        app.typeInto(field, "0.25");
        app.settle();
        QCOMPARE(std::get<float>(app.workspace().material()->values.at("_F")), 0.25f);

        app.trigger("save");
        app.window.open("preset:blinn-phong");
        QDialog dialog(&app.window);
        dialog.open();
        app.settle();
        QCOMPARE(app.workspace().input(), app.sceneFile);
    }

    void earlierEditsDoNotHoldALoadBack() {
        Working app;
        app.form.enter("_F", "0.25");
        app.open(app.other);
        QCOMPARE(app.workspace().input(), app.other);
    }

    void onlyTheLatestOpenCounts() {
        Working app;
        const QSignalSpy opened(&app.workspace(), &editor::Workspace::switched);
        const QSignalSpy failed(&app.workspace().notices(), &editor::Notices::failed);
        app.window.open("preset:blinn-phong");
        app.window.open(app.folder.path("missing.shader"));
        app.window.open(app.other);
        QCOMPARE(app.window.opener().input(), app.other);
        app.settle();
        QCOMPARE(app.workspace().input(), app.other);

        app.window.open("preset:toon");
        app.find<QAbstractButton>("cancelOpening")->click();
        app.settle();
        QCOMPARE(opened.count(), 1);
        QCOMPARE(failed.count(), 0);
    }
};

SHEEN_SUITE(UnsavedWorkTest);

} // namespace sheen::test

#include "unsaved_work_test.moc"
