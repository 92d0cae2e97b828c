#include "editor/rows/property_label.h"
#include "tests/editor/form_driver.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QLineEdit>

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
