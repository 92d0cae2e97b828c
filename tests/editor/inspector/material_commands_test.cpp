#include "editor/commands/material_commands.h"
#include "editor/problems/problems_panel.h"
#include "editor/widgets/menu_field.h"
#include "editor/widgets/number_field.h"
#include "editor/widgets/quick_pick.h"
#include "editor/widgets/row_label.h"
#include "render/compiler/source/files.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QClipboard>
#include <QScreen>
#include <QTest>
#include <QTreeWidget>
#include <fmt/format.h>

namespace sheen::test {

class MaterialCommandsTest : public QObject {
    Q_OBJECT

    struct Tuning : WindowFixture {
        FormDriver form{showPanel("inspector")};

        Tuning() {
            folder.write("other.shader",
                         QString::fromStdString(unlitShader("return float4(0, _Level, 0, 1);",
                                                            R"(_Level ("Level", Float) = 0)", "float _Level;"))
                             .replace("\"Test\"", "\"Mine/Green\"")
                             .toStdString());
            openOnQuad(unlitShader("return _Color * _Level;",
                                   R"(_Color ("Tint", Color) = (1, 0, 0, 1) _Level ("Level", Float) = 0.2)",
                                   "float4 _Color; float _Level;"));
        }
        void command(const QString& entry) const {
            form.click("materialActions");
            FormDriver::pick(entry);
        }
    };

private slots:
    void aNarrowFieldNeverShowsAnotherNumber() {
        const WindowFixture app;
        editor::NumberField field;
        field.setPrefix("X");
        for (int width = 28; width < 110; width += 3) {
            field.resize(width, 24);
            for (const float value : {300.0f, 0.05f, -1234.5f, 123456.0f, 0.000012f, 1.0001f}) {
                field.setValue(value);
                const QString shown = field.restingText().first;
                const bool isCutShort = shown.endsWith("…") && field.text().startsWith(shown.chopped(1)) &&
                                        (shown.size() == 1 || shown.contains('.'));
                QVERIFY2(shown.toFloat() == value || isCutShort, qPrintable(shown));
            }
        }
    }

    void rowsFitTheDefaultWidth() {
        WindowFixture app;
        app.trigger("resetLayout");
        const FormDriver form(app.showPanel("inspector"));
        app.openOnQuad(unlitShader("return 1;", R"(_V ("Waves", Vector) = (300, 0.05, -12.5, 1000)
            _A ("Second Emission Mask Scroll Speed X", Float) = 0 _B ("Second Emission Mask Scroll Speed Y", Float) = 0)",
                                   "#pragma multi_compile _QUALITY_LOW _QUALITY_HIGH"));
        QStringList numbers;
        for (const auto* field : form.row("_V").findChildren<editor::NumberField*>())
            numbers << field->restingText().first;
        QCOMPARE(numbers, (QStringList{"300", "0.05", "-12.5", "1000"}));
        QVERIFY(form.within("_A").get<editor::RowLabel>().lines() != form.within("_B").get<editor::RowLabel>().lines());
        QCOMPARE(form.row("_QUALITY_HIGH").label()->text(), "_QUALITY");
        QVERIFY(form.get<editor::MenuField>("material").currentText().startsWith("test"));
    }

    void theShaderMenuKeepsMatchingValues() {
        Tuning app;
        app.form.enter("_Level", "0.6");
        app.form.pickColor("_Color", "0000ff").close();
        QTest::mouseClick(&app.form.get<editor::MenuField>("shader"), Qt::LeftButton);
        QTRY_VERIFY(app.find<editor::QuickPick>());
        app.type("mine/green\n");
        QTRY_COMPARE(app.pixel(), QColor(0, 153, 0));
        QVERIFY(!app.workspace().material()->values.contains("_Color"));
        app.workspace().undoStack().undo();
        QCOMPARE(app.pixel(), QColor(0, 0, 153));
    }

    void aMatIsSavedWithItsNewShader() {
        Tuning app;
        app.form.enter("_Level", "0.6");
        app.choosePathNext(app.folder.path("made.mat"));
        app.command("Duplicate Material…");
        QTRY_COMPARE(app.workspace().material()->origin, app.folder.path("made.mat"));
        editor::changeShader({app.workspace(), app.workspace().currentSlot()}, app.folder.path("other.shader"));
        app.settle();
        app.trigger("save");
        QVERIFY(!app.window.isWindowModified());
        app.reopen();
        QCOMPARE(app.pixel(), QColor(0, 153, 0));
        QVERIFY(app.workspace().material()->overrides.parts.empty());
    }

    void aNewMaterialStartsFromTheDefaults() {
        Tuning app;
        app.form.enter("_Level", "0.6");
        app.choosePathNext(app.folder.path("fresh.sheenmat"));
        app.command("New Material…");
        QTRY_COMPARE(app.workspace().material()->origin, app.folder.path("fresh.sheenmat"));
        QCOMPARE(app.pixel(), QColor(51, 0, 0));
    }

    void valuesGoThroughTheClipboard() {
        Tuning app;
        app.form.enter("_Level", "0.6");
        app.command("Copy Values");
        app.open(app.folder.path("other.shader"));
        app.command("Paste Values");
        QCOMPARE(app.pixel(), QColor(0, 153, 0));

        app.form.enter("_Level", "1");
        app.form.within("_Level").click("more");
        FormDriver::pick("Copy Value");
        app.open(app.folder.path("scene.json"));
        app.form.within("_Level").click("more");
        FormDriver::pick("Paste Value");
        QApplication::clipboard()->setText("#3366ff");
        app.form.within("_Color").click("more");
        FormDriver::pick("Paste Value");
        QCOMPARE(app.pixel(), QColor(0x3366ff));
    }

    void theEyedropperTakesAColourFromTheScreen() {
        Tuning app;
        app.form.enter("_Level", "0.6");
        QWidget& picker = app.form.pickColor("_Color", "ffff00");
        app.settle();
        const QPoint spot = app.viewport().mapToGlobal(QPoint(40, 40));
        QTRY_COMPARE(picker.screen()->grabWindow().toImage().pixelColor(spot), QColor(153, 153, 0));
        FormDriver(picker).click("pipette");
        QTest::mouseClick(&picker, Qt::LeftButton, {}, picker.mapFromGlobal(spot));
        QVERIFY(picker.isVisible());
        picker.close();
        QVERIFY(isNear(app.pixel(), {92, 92, 0}));
    }

    void warningsOfOneKindFoldAndAnIncludesErrorIsListedOnce() {
        WindowFixture app;
        app.openOnQuad(unlitShader("return _A + _B + _C + _D + _E;", "", "float _A, _B, _C, _D, _E;"));
        const auto* list = app.window.problems().findChild<QTreeWidget*>();
        QTRY_COMPARE(list->topLevelItemCount(), 1);
        QCOMPARE(list->topLevelItem(0)->childCount(), 5);

        app.folder.write("a.cginc",
                         "float4 frag() : SV_Target { return NAME; }\nfloat4 vert() : SV_POSITION { return 0; }");
        std::string passes;
        for (const char* name : {"one", "two", "three"})
            passes +=
                fmt::format("Pass {{ CGPROGRAM\n#pragma vertex vert\n#pragma fragment frag\n#define NAME 1 + missing\n"
                            "float missing_{};\n#include \"a.cginc\"\nENDCG }}\n",
                            name);
        app.open(app.folder.write("passes.shader", "Shader \"P\" { SubShader { " + passes + " } }"));
        QCOMPARE(std::ranges::count(app.window.problems().problems(), Severity::Error, &Diagnostic::severity), 1);
    }
};

SHEEN_SUITE(MaterialCommandsTest);

} // namespace sheen::test

#include "material_commands_test.moc"
