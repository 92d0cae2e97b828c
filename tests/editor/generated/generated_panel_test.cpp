#include "editor/generated/generated_panel.h"
#include "editor/text/code_editor.h"
#include "editor/widgets/menu_field.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QApplication>
#include <QMenu>

namespace sheen::test {

class GeneratedPanelTest : public QObject {
    Q_OBJECT

    static std::string linkedText(const editor::CodeView& view) {
        std::string text;
        for (int line = 0; line < view.lines(); ++line) {
            if (view.markersAtLine(line) & 1 << editor::CodeView::LinkMarker)
                text += view.lineBytes(line);
        }
        return text;
    }

    static editor::CodeView& showGenerated(WindowFixture& app) {
        app.trigger("showGenerated");
        app.settle();
        return app.find<editor::GeneratedPanel>()->view();
    }

private slots:
    void linesAreLinkedBothWays() {
        WindowFixture app;
        app.openOnQuad(unlitShader("float a = frac(i.uv.x * 7.5);\nreturn saturate(a * 3.25);"));
        editor::CodeView& glsl = showGenerated(app);
        app.select("frac");
        QTRY_VERIFY(linkedText(glsl).find("fract(") != std::string::npos);
        QVERIFY(linkedText(glsl).find("3.25") == std::string::npos);
        const auto at = static_cast<int>(glsl.bytes().find("3.25"));
        glsl.setFocus();
        glsl.reveal(at, at);
        QTRY_COMPARE(linkedText(app.code()), "return saturate(a * 3.25);");
        app.select("3.25");
        app.type("4.75");
        app.settle();
        QVERIFY(glsl.bytes().find("4.75") != std::string::npos);
    }

    void keywordsChooseTheVariant() {
        WindowFixture app;
        app.openOnQuad(
            unlitShader("#if B\nreturn 0.625;\n#else\nreturn 0.375;\n#endif", "", "#pragma multi_compile A B"));
        const editor::CodeView& glsl = showGenerated(app);
        QVERIFY(glsl.bytes().find("0.375") != std::string::npos);
        app.find<editor::MenuField>("generatedKeywords")->showPopup();
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        menu->actions().back()->trigger();
        menu->close();
        app.settle();
        QVERIFY(glsl.bytes().find("0.625") != std::string::npos);
    }

    void aSurfaceShadersPassesAreShownAsCg() {
        WindowFixture app;
        app.openOnQuad(R"(Shader "S" { SubShader { CGPROGRAM
            #pragma surface paint Lambert
            struct Input { float3 worldPos; };
            void paint(Input i, inout SurfaceOutput o) { o.Albedo = i.worldPos; }
            ENDCG } })");
        const editor::CodeView& generated = showGenerated(app);
        auto* passes = app.find<QComboBox>("generatedPass");
        QTest::keyClick(passes, Qt::Key_Down);
        app.settle();
        QCOMPARE(passes->currentText(), "ForwardAdd");
        QCOMPARE(app.find<QComboBox>("generatedListing")->currentText(), "Generated Cg");
        app.select("void paint");
        QTRY_VERIFY(linkedText(generated).find("paint(") != std::string::npos);
    }
};

SHEEN_SUITE(GeneratedPanelTest);

} // namespace sheen::test

#include "generated_panel_test.moc"
