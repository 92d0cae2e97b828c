#include "editor/text/code_editor.h"
#include "editor/widgets/color_field.h"
#include "editor/widgets/slider_field.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QComboBox>
#include <QSignalSpy>

namespace sheen::test {

class InspectorTest : public QObject {
    Q_OBJECT

    /// The inspector of a quad whose shader has these properties.
    struct Inspected : WindowFixture {
        FormDriver form{showPanel("inspector")};

        Inspected(std::string_view properties, std::string_view declarations = {},
                  std::string_view body = "return 1;") {
            openOnQuad(unlitShader(body, properties, declarations));
        }
        const assets::Material& material() { return *workspace().material(); }
        float number(const char* name) { return std::get<float>(material().values.at(name)); }
        void pickFromRowMenu(const QString& row, const QString& entry) {
            form.within(row).click("more");
            FormDriver::pick(entry);
        }
    };

    static constexpr const char* level = R"(_Level ("Level", Range(0, 1)) = 0.2)";

private slots:
    void numbersAndVectorsReachThePicture() {
        Inspected app(R"(_F ("F", Float) = 0 _I ("I", Integer) = 0 _V ("V", Vector) = (0, 0, 0, 1))",
                      "float _F; int _I; float4 _V;", "return float4(_F, _I / 5.0, _V.z, 1);");
        app.form.enter("_F", "0.2");
        app.form.enter("_I", "2.4");
        app.form.enter("_V", "0.6", "Z");
        QCOMPARE(app.pixel(), QColor(51, 102, 153));
        QCOMPARE(app.workspace().undoStack().count(), 3);
    }

    void eachDragIsOneUndoStep() {
        Inspected app(level, "float _Level;", "return _Level;");
        auto& slider = app.form.get<editor::Slider>();
        WindowFixture::drag(slider, {20, 8}, {slider.width(), 8});
        QCOMPARE(app.pixel(), QColor(Qt::white));
        WindowFixture::drag(slider, {slider.width() - 7, 8}, {0, 8});
        QCOMPARE(app.pixel(), QColor(Qt::black));
        QCOMPARE(app.workspace().undoStack().count(), 2);
        app.workspace().undoStack().setIndex(0);
        QCOMPARE(app.form.text("_Level"), "0.2");
        QCOMPARE(app.pixel(), QColor(51, 51, 51));
    }

    void coloursShowWhileBeingPicked() {
        Inspected app(R"(_Color ("Tint", Color) = (1, 1, 1, 1))", "float4 _Color;", "return _Color;");
        app.form.pickColor("_Color", "336699");
        QCOMPARE(app.pixel(), QColor(0x33, 0x66, 0x99));
        app.form.pickColor("_Color", "ff8000").close();
        QCOMPARE(app.pixel(), QColor(255, 128, 0));
        QCOMPARE(app.workspace().undoStack().count(), 1);
    }

    void drawersSetValuesAndKeywords() {
        Inspected app(R"([Toggle] _Plain ("A", Float) = 0 [Toggle(NAMED)] _Named ("B", Float) = 0
            [ToggleOff] _Shine ("C", Float) = 1 [ToggleUI] _Quiet ("D", Float) = 0
            [KeywordEnum(None, Add, Soft Light)] _Mix ("E", Float) = 0
            [Enum(Low, 2, High, 7)] _Grade ("F", Float) = 2
            [Enum(UnityEngine.Rendering.BlendMode)] _Blend ("G", Float) = 1
            [IntRange] _Count ("H", Range(0, 8)) = 1)");
        for (const char* toggle : {"_Plain", "_Named", "_Shine", "_Quiet"})
            app.form.click(toggle);
        QCOMPARE(app.form.text("_Blend"), "One");
        app.form.choose("_Mix", "Soft Light");
        app.form.choose("_Grade", "High");
        app.form.choose("_Blend", "OneMinusSrcAlpha");
        app.form.enter("_Count", "3.7");
        QCOMPARE(app.material().keywords, passes::Keywords({"_PLAIN_ON", "NAMED", "_SHINE_OFF", "_MIX_SOFT_LIGHT"}));
        QCOMPARE(app.number("_Quiet"), 1.0f);
        QCOMPARE(app.number("_Mix"), 2.0f);
        QCOMPARE(app.number("_Grade"), 7.0f);
        QCOMPARE(app.number("_Blend"), 10.0f);
        QCOMPARE(app.number("_Count"), 4.0f);
    }

    void decorationsAndHiddenProperties() {
        Inspected app(R"([HideInInspector] _Secret ("S", Float) = 0 [Header(Rim light)] _A ("<b>A</b>", Float) = 0
            _B ("B", Float) = 0 [Space(40)] _C ("C", Float) = 0 [Enum(Some.Script)] [Custom(1)] _D ("D", Float) = 5)");
        QCOMPARE(app.form.text("_D"), "5");
        const auto top = [&](const char* row) { return app.form.row(row).mapToGlobal(QPoint()).y(); };
        QVERIFY(top("_C") - top("_B") >= top("_B") - top("_A") + 40);
        QVERIFY(app.form.says("Rim light") && app.form.says("<b>A</b>"));
        QVERIFY(!app.form.shown("_Secret"));
        app.form.click("materialActions");
        FormDriver::pick("Show Hidden Properties");
        QCOMPARE(app.form.text("_Secret"), "0");
    }

    void searchFindsLabelsAndNames() {
        Inspected app(R"(_RimPower ("Edge", Float) = 0 _Gloss ("Rim gloss", Float) = 0 _Other ("Other", Float) = 0)");
        app.form.row("_Other");
        app.form.search("rim");
        QVERIFY(app.form.shown("_RimPower") && app.form.shown("_Gloss") && !app.form.shown("_Other"));
        app.form.search("zzz");
        QVERIFY(app.form.says("No property matches"));
    }

    void resetTakesBackValuesAndKeywords() {
        Inspected app(R"([Toggle] _Glow ("Glow", Float) = 0 _Size ("Size", Float) = 3)");
        app.form.click("_Glow");
        app.form.enter("_Size", "9");
        QVERIFY(app.form.row("_Size").isMarked());
        app.pickFromRowMenu("_Size", "Reset to Default");
        QCOMPARE(app.form.text("_Size"), "3");
        QVERIFY(!app.form.row("_Size").isMarked());
        app.form.click("materialActions");
        FormDriver::pick("Reset All to Defaults");
        QVERIFY(app.material().values.empty() && app.material().keywords.empty());
    }

    void looseKeywordsGetSwitches() {
        Inspected app(R"([Toggle(OWNED)] _Owned ("Owned", Float) = 0)", R"(#pragma shader_feature RED
            #pragma multi_compile PLAIN GREEN BLUE
            #pragma shader_feature OWNED
            #pragma multi_compile_fog)",
                      R"(float4 c = 0;
            #if RED
            c.r = 1;
            #endif
            #if BLUE
            c.b = 1;
            #endif
            return c;)");
        app.form.click("RED");
        app.form.choose("BLUE", "BLUE");
        QCOMPARE(app.pixel(), QColor(Qt::magenta));
        QVERIFY(!app.form.shown("OWNED") && !app.form.shown("FOG_EXP2"));
    }

    void queueFollowsTheShaderUntilSet() {
        Inspected app("");
        QCOMPARE(app.form.text("Queue number"), "2000");
        app.form.choose("Render queue", "Transparent");
        QCOMPARE(app.material().queue, 3000);
        app.form.enter("Queue number", "3001");
        QCOMPARE(app.material().queue, 3001);
        app.form.choose("Render queue", "From shader");
        QCOMPARE(app.material().queue, -1);
    }

    void aDriverMovesTheValueWithTime() {
        Inspected app(level, "float _Level;", "return _Level;");
        app.pickFromRowMenu("_Level", "Drive over Time");
        FormDriver::pick("Ramp");
        QVERIFY(!app.form.row("_Level").field()->isEnabled());
        app.form.enter("Seconds", "5");
        app.workspace().setTime(3);
        QCOMPARE(app.pixel(), QColor(153, 153, 153));
        app.form.enter("To", "0");
        QCOMPARE(app.pixel(), QColor(Qt::black));
        app.form.click("trash");
        QCOMPARE(app.pixel(), QColor(51, 51, 51));
    }

    void writingDefaultsChangesOnlyTheTunedNumbers() {
        const auto block = [](std::string_view size, std::string_view tint) {
            return fmt::format(R"(/* 大小 */ _Size ("大小", Float) = {} _Same ("Same", Float) = 1.50
                _Tint ("Tint", Color) = {} // end
                )",
                               size, tint);
        };
        Inspected app(block("3", "(1,1,1,1)"));
        app.form.enter("_Size", "-0.00001");
        app.form.pickColor("_Tint", "ff0033").close();
        app.form.click("materialActions");
        FormDriver::pick("Write These Values as the Shader's Defaults");
        app.settle();
        QCOMPARE(std::string(app.code().bytes()), unlitShader("return 1;", block("-0.00001", "(1, 0, 0.2, 1)")));
        QVERIFY(!app.form.row("_Tint").isMarked());
        QVERIFY(!app.workspace().document().isSceneModified());
    }

    void fieldsOutliveTypingAndFollowThePropertiesBlock() {
        Inspected app(level);
        app.form.enter("_Level", "0.7");
        const QPointer<QWidget> row = &app.form.row("_Level");
        app.select("return 1");
        app.type("return 0");
        app.settle();
        QVERIFY(row && row->isVisible());
        app.select("Range(0, 1)");
        app.type("Float");
        app.settle();
        QCOMPARE(app.form.text("_Level"), "0.7");
        QVERIFY(!app.form.shown<editor::Slider>());
    }

    void goToDeclaration() {
        Inspected app(std::string("\n\n") + level);
        app.pickFromRowMenu("_Level", "Go to Declaration");
        QCOMPARE(app.code().lineOf(app.code().caret()), 3);
    }
};

SHEEN_SUITE(InspectorTest);

} // namespace sheen::test

#include "inspector_test.moc"
