#include "editor/code/code_panel.h"
#include "editor/thumbnails/thumbnail_grid.h"
#include "render/compiler/source/files.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/graph_window.h"
#include "tests/support/registry.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QPushButton>

namespace sheen::test {

/// Opening graphs, and converting them.
class GraphDocumentsTest : public QObject {
    Q_OBJECT

    static std::string writeMaterial(const GraphWindow& app) {
        return app.folder.write("Assets/Yellow.sheenmat",
                                R"({"version": 1, "shader": "Paint.shadergraph", "set": {"_Red": 1}})");
    }

    static QFileDialog& fileDialog(GraphWindow& app) { return FormDriver(app.window).get<QFileDialog>(); }

private slots:
    void aDroppedGraphIsListedAndComesBack() {
        GraphWindow app;
        app.window.start({app.graph});
        app.settle();
        app.trigger("closeAll");
        FormDriver::drop(app.window, app.graph);
        QTRY_COMPARE(app.workspace().input(), app.graph);
        const auto& grid = FormDriver(app.showPanel("project")).get<editor::ThumbnailGrid>();
        QVERIFY(FormDriver::waitFor([&] { return grid.picture(app.graph) != nullptr; }));
        QCOMPARE(grid.tile(0).icon, "graph");
        const QImage picture = grid.picture(app.graph)->value();
        QVERIFY(isNear(picture.pixelColor(picture.rect().center()), Qt::green));
        app.select("float3(Red");
        QVERIFY(app.window.close());

        WindowFixture next(WindowFixture::Run::Next);
        next.window.start({});
        next.settle();
        QCOMPARE(next.workspace().input(), app.graph);
        QCOMPARE(next.code().selectedText(), "float3(Red");
        QCOMPARE(next.workspace().document().sources().size(), 1u);
    }

    void aMaterialTakesItsConvertedShaderInOneStep() {
        GraphWindow app;
        const std::string material = writeMaterial(app);
        app.open(material);
        QCOMPARE(app.code().source().file(), app.graph);
        app.find<QWidget>("graphBar")->findChild<QPushButton*>()->click();
        const std::string shader = app.folder.path("Assets/Paint.shader");
        QCOMPARE(fileDialog(app).selectedFiles(), QStringList(QString::fromStdString(shader)));
        app.choosePathNext(shader);
        QTRY_COMPARE(app.workspace().material()->shader, shader);
        QVERIFY(isNear(app.pixel(), Qt::yellow));
        QCOMPARE(app.code().source().path(), shader);
        QVERIFY(!app.find<QAction>("convertToShader")->isEnabled());

        // X does not hand the keys back from a dialog.
        app.window.activateWindow();
        app.select("1, 0)");
        QTRY_VERIFY(app.code().hasFocus());
        app.trigger("undo");
        QCOMPARE(app.workspace().material()->shader, app.graph);
        QCOMPARE(app.code().source().file(), app.graph);
        app.trigger("redo");
        app.select("1, 0)");
        app.type("0, 1)");
        QVERIFY(isNear(app.pixel(), Qt::magenta));
        app.trigger("save");
        app.reopen();
        QVERIFY(isNear(app.pixel(), Qt::magenta));
    }

    void aBareGraphsShaderOpensWithItsValues() {
        GraphWindow app;
        app.open(app.graph);
        app.setRed(1);
        const std::string shader = app.folder.path("Assets/Mine.shader");
        app.choosePathNext(shader);
        app.trigger("convertToShader");
        QTRY_COMPARE(app.workspace().input(), shader);
        QVERIFY(isNear(app.pixel(), Qt::yellow));
        QVERIFY(!app.code().isReadOnly());
        QVERIFY(!app.workspace().document().hasUnsavedWork());
    }

    void anExportOffersToConvert() {
        GraphWindow app;
        app.open(writeMaterial(app));
        const ScratchFolder out;
        app.trigger("Unity Material with Shader and Textures…");
        fileDialog(app).findChild<QCheckBox*>()->click();
        app.choosePathNext(out.path("Yellow.mat"));
        QTRY_VERIFY(isFile(out.path("Yellow.mat")));
        app.settle();
        app.open(out.path("Yellow.mat"));
        QVERIFY(isShaderLabFile(app.workspace().material()->shader));
        QVERIFY(isNear(app.pixel(), Qt::yellow));
        app.trigger("Unity Material with Shader and Textures…");
        QVERIFY(!fileDialog(app).findChild<QCheckBox*>());
    }
};

SHEEN_SUITE(GraphDocumentsTest);

} // namespace sheen::test

#include "graph_documents_test.moc"
