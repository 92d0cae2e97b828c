#include "editor/problems/problems_panel.h"
#include "editor/rows/property_label.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace sheen::test {

class CustomInspectorTest : public QObject {
    Q_OBJECT

    static constexpr const char* marked = R"lab(
        [HideInInspector] shader_is_using_thry_editor ("", Float) = 0
        [Header(No editor)] _Warning ("Broken--{condition_showS:(0==1)}", Float) = 0
        [HideInInspector] m_base ("Base--{button_help:{text:Help}}", Float) = 0
        _MainTex ("Picture--{reference_properties:[_Pan]}", 2D) = "white" {}
        [HideInInspector] [Vector2] _Pan ("Pan", Vector) = (0, 0, 0, 0)
        [HideInInspector] m_start_glow ("Glow--{reference_property:_UseGlow}", Float) = 0
        [HideInInspector] [ThryToggle(GLOW)] _UseGlow ("Enable", Float) = 0
        [ThryWideEnum(Steady, 0, Pulse, 4)] _Style ("Style", Float) = 0
        _Rate ("Rate--{condition_showS:(_Style==4)}", Float) = 1
        [HideInInspector] m_end_glow ("", Float) = 0
        [HideInInspector] m_other ("Other", Float) = 0
        _Depth ("Depth", Float) = 0
    )lab";

private slots:
    void labelsLoseTheirOptions_data() {
        QTest::addColumn<QString>("label");
        QTest::addColumn<QString>("shown");
        for (const auto& [label, shown] : {std::pair("Tint--{reference_property:_A}", "Tint"),
                                           {" <size=13><b> Hue</b></size>--{a:b}", "Hue"},
                                           {"--{a:b}", "_Name"},
                                           {"Layer|One|Two", "Layer"},
                                           {"Metal (R) | Gloss (A)", "Metal (R) | Gloss (A)"},
                                           {"sShiftUVMode2nd", "Shift UV Mode 2nd"},
                                           {"sRGB", "sRGB"},
                                           {"a < b -- c", "a < b -- c"}})
            QTest::newRow(label) << label << shown;
    }

    void labelsLoseTheirOptions() {
        QFETCH(QString, label);
        QFETCH(QString, shown);
        QCOMPARE(editor::propertyLabel({.name = "_Name", .label = label.toStdString(), .attributes = {{"Drawer"}}}),
                 shown);
    }

    void markersMakeSectionsThatAreBuiltWhenOpened() {
        WindowFixture app;
        const FormDriver form(app.showPanel("inspector"));
        app.openOnQuad(unlitShader("\n#ifdef GLOW\nreturn 1;\n#endif\nreturn float4(0, 0, 0, 1);", marked,
                                   "#pragma shader_feature GLOW"));
        form.click("Options");
        QCOMPARE(form.row("_Pan").findChildren<QLineEdit*>().size(), 2);
        QVERIFY(!app.find<editor::FormRow>("_Warning") && !form.says("No editor"));
        QVERIFY(!app.find<editor::FormRow>("_Style") && !app.find<editor::FormRow>("_Depth"));
        form.click("Glow");
        form.click("_UseGlow");
        QCOMPARE(app.pixel(), QColor(Qt::white));
        QVERIFY(!form.shown("_Rate"));
        form.choose("_Style", "Pulse");
        QCOMPARE(form.text("_Rate"), "1");

        form.search("depth");
        form.enter("_Depth", "3");
        QVERIFY(form.says("Other") && !form.shown("_Style"));
        QCOMPARE(std::get<float>(app.workspace().material()->values.at("_Depth")), 3.0f);
    }

    void thrysConditionsAndActionsApply() {
        WindowFixture app;
        const FormDriver form(app.showPanel("inspector"));
        app.openOnQuad(unlitShader("return 1;", R"lab(
            [HideInInspector] shader_is_using_thry_editor ("", Float) = 0
            [ThryWideEnum(Solid, 0, Clear, 2)] _Mode ("Preset--{on_value_actions:[{value:2,actions:[
                {type:SET_PROPERTY,data:render_queue=3000},{type:SET_PROPERTY,data:_Fade=0.5}]}]}", Float) = 0
            [HideInInspector] g_start_clear ("--{condition_show:{type:PROPERTY_BOOL,data:_Mode==2}}", Float) = 0
            _Fade ("Fade", Float) = 1
            [VectorLabel(Near, Far)] _Span ("Span--{condition_showS:(_Fade<1 && _Mode!=0)}", Vector) = (0, 0, 0, 0)
            [HideInInspector] g_end_clear ("", Float) = 0)lab"));
        QVERIFY(form.row("_Mode").isVisible() && !form.shown("_Fade"));
        form.choose("_Mode", "Clear");
        QCOMPARE(form.text("_Fade"), "0.5");
        QCOMPARE(app.workspace().material()->queue, 3000);
        form.enter("Far", "7");
        QCOMPARE(std::get<glm::vec4>(app.workspace().material()->values.at("_Span")), glm::vec4(0, 7, 0, 0));
    }

    void groupDrawersMakeSections() {
        WindowFixture app;
        const FormDriver form(app.showPanel("inspector"));
        app.openOnQuad(unlitShader("\n#if GLOW && WARM\nreturn 1;\n#endif\nreturn float4(0, 0, 0, 1);", R"lab(
            [Main(G, GLOW)] _Glow ("Glow", Float) = 0
            [KWEnum(G, Cold, COLD, Warm, WARM)] _Kind ("Kind", Float) = 0
            [Sub(GWARM)] _Heat ("Heat", Float) = 0
            [Sub(G)] [ShowIf(_Kind, Less, 1)] _Frost ("Frost", Float) = 0)lab",
                                   "#pragma shader_feature GLOW\n#pragma shader_feature COLD WARM"));
        form.click("Glow");
        form.click("_Glow");
        QVERIFY(form.row("_Frost").isVisible() && !form.shown("_Heat"));
        form.choose("_Kind", "Warm");
        QVERIFY(form.row("_Heat").isVisible() && !form.shown("_Frost"));
        QCOMPARE(app.pixel(), QColor(Qt::white));
    }

    void aSidecarStandsInForCSharp() {
        std::string properties = R"([HideInInspector] _Look ("", Float) = 0)";
        for (int index = 0; index < 10; ++index)
            properties += fmt::format(R"( _Rim{0} ("R{0}", Float) = 0 _FogPart{0} ("F{0}", Float) = 0)", index);
        std::string shader = unlitShader("\n#ifdef BRIGHT\nreturn 1;\n#endif\nreturn float4(0, 0, 0, 1);", properties,
                                         "#pragma shader_feature BRIGHT");
        shader.insert(shader.rfind('}'), "CustomEditor \"My.Gui\"");
        WindowFixture app;
        const FormDriver form(app.showPanel("inspector"));
        app.openOnQuad(shader);
        form.click("Fog");
        QVERIFY(form.row("_FogPart9").isVisible() && !form.shown("_Rim0") &&
                form.says("My.Gui is C#, and is not running"));

        app.folder.write("My.Gui.inspector.json", R"({
            "groups": [{"title": "Look", "open": true, "items": ["_Look", {"when": "_Look", "items": ["_Rim*"]}]}],
            "properties": {"_Look": {"label": "Mood", "hidden": false, "choices": ["Dark", "Bright"]}},
            "keywords": {"BRIGHT": "_Look == 1"},
            "states": [{"when": "_Look == 1", "set": {"_Rim3": 4}, "queue": 2100}]})");
        form.choose("_Look", "Bright");
        QCOMPARE(form.text("_Rim3"), "4");
        QCOMPARE(app.pixel(), QColor(Qt::white));
        QVERIFY(app.workspace().material()->queue == 2100 && !form.says("not running") && !form.shown("Keywords"));

        app.folder.write("My.Gui.inspector.json", "{\"keywords\":\n{\"BRIGHT\": \"_Look ==\"}}");
        const auto isAtTheMistake = [](const Diagnostic& one) {
            return one.location.file.ends_with(".json") && one.location.line == 2;
        };
        QVERIFY(
            FormDriver::waitFor([&] { return std::ranges::any_of(app.window.problems().problems(), isAtTheMistake); }));
    }

    void aModeSwitchesShadersAndTakesTheirDefaults() {
        const auto sibling = [](const QString& name, float green) {
            QString shader = QString::fromStdString(unlitShader(
                "return float4(_Red, _Green, 0, 1);",
                fmt::format(R"(_Red ("", Float) = {0} _Green ("", Float) = {0})", green), "float _Red, _Green;"));
            shader.insert(shader.lastIndexOf('}'), "CustomEditor \"Gui\"");
            return shader.replace("\"Test\"", '"' + name + '"').toStdString();
        };
        WindowFixture app;
        const FormDriver form(app.showPanel("inspector"));
        app.folder.write("Gui.inspector.json", R"({"modes": {"Dark": "Mine", "Bright": "Hidden/Mine"}})");
        app.folder.write("bright.shader", sibling("Hidden/Mine", 1));
        app.openOnQuad(sibling("Mine", 0));
        form.enter("_Red", "0.2");
        form.enter("_Green", "1");
        form.enter("_Green", "0");
        form.choose("mode", "Bright");
        QCOMPARE(app.pixel(), QColor(51, 255, 0));
        form.choose("mode", "Dark");
        QCOMPARE(app.pixel(), QColor(51, 0, 0));
    }

    void thousandsOfRowsAreMadeAsTheyAreSeen() {
        std::string properties;
        for (int index = 0; index < 3000; ++index)
            properties += fmt::format("_P{0} (\"Value {0}\", Float) = {0}\n", index);
        WindowFixture app;
        const FormDriver form(app.showPanel("inspector"));
        app.openOnQuad(unlitShader("return 1;", properties));
        form.search("value");
        QVERIFY(form.says("Matches: 3000"));
        QScrollBar* bar = form.get<QScrollArea>().verticalScrollBar();
        QVERIFY(FormDriver::waitFor([&] {
            bar->setValue(bar->maximum());
            return form.shown("_P2999");
        }));
        QCOMPARE(form.text("_P2999"), "2999");
        QVERIFY(app.window.findChildren<editor::FormRow*>().size() < 300);
    }

    void aLongListKeepsFewRowsAndItsPlaceThroughAnEdit() {
        std::string properties;
        for (int index = 0; index < 300; ++index)
            properties += fmt::format("_P{0} (\"Value {0}\", Vector) = ({0}, 0, 0, 0)\n", index);
        WindowFixture app;
        const FormDriver form(app.showPanel("inspector"));
        app.openOnQuad(unlitShader("return 1;", properties));
        const auto isInView = [&](const char* name) {
            return form.shown(name) && !form.shown(name)->visibleRegion().isEmpty();
        };
        for (int index = 0; index <= 120; index += 3)
            form.get<QScrollArea>().ensureWidgetVisible(&form.row("_P" + QString::number(index)), 0, 150);
        QTRY_VERIFY(!form.shown("_P0") && app.window.findChildren<editor::FormRow*>().size() < 100);

        app.select("Value 120");
        app.type("Renamed");
        QTRY_VERIFY(isInView("_P120") && form.shown<editor::FormRow>("_P120")->label()->text() == "Renamed");
    }

    void bannersDivideALongBlock() {
        std::string properties = "_Note (\"No editor\", Float) = 0\n_Note (\"Reinstall it\", Float) = 0\n";
        for (int index = 0; index < 80; ++index) {
            if (index % 40 == 0)
                properties += fmt::format("\n//----------\n// Part {}\n", index / 40);
            properties += fmt::format("[myEnum] _P{} (\"Side|Left|Right\", Float) = 1\n", index);
        }
        WindowFixture app;
        const FormDriver form(app.showPanel("inspector"));
        app.openOnQuad(unlitShader("return 1;", properties));
        form.click("Part 1");
        QCOMPARE(form.text("_P79"), "Right");
        QVERIFY(!app.find<editor::FormRow>("_P39") && !app.find<editor::FormRow>("_Note"));
    }
};

SHEEN_SUITE(CustomInspectorTest);

} // namespace sheen::test

#include "custom_inspector_test.moc"
