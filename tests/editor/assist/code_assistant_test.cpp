#include "editor/assist/completion_popup.h"
#include "editor/code/code_panel.h"
#include "editor/problems/problems_panel.h"
#include "editor/text/code_editor.h"
#include "editor/text/code_tip.h"
#include "editor/widgets/quick_pick.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QTest>
#include <QTextDocumentFragment>
#include <QToolButton>

namespace sheen::test {

class CodeAssistantTest : public QObject {
    Q_OBJECT

    static QString tipText(WindowFixture& app, const QString& name) {
        const auto* tip = app.code().findChild<editor::CodeTip*>(name);
        return tip->isVisible() ? QTextDocumentFragment::fromHtml(tip->text()).toPlainText() : QString();
    }

    static std::optional<glm::vec4> probed(WindowFixture& app, QPointF point = {0.5, 0.5}) {
        app.settle();
        const editor::ShotPtr shot = app.preview().shot();
        return shot->probe ? shot->probe->valueAt(point) : std::nullopt;
    }

    static void probe(WindowFixture& app, std::string_view text) {
        app.select(text);
        app.trigger("probe");
    }

private slots:
    void typingOffersMembersAndParameters() {
        WindowFixture app;
        app.openOnQuad(unlitShader("return 0.125;"));
        app.select("0.125");
        app.type("satu");
        app.settle();
        QVERIFY(app.find<editor::CompletionPopup>()->isVisible());
        app.type("\n(");
        app.settle();
        QVERIFY(tipText(app, "signature").startsWith("T saturate(T x)"));
        app.type("i.");
        app.settle();
        app.type("u\n.xyxy)");
        app.settle();
        QVERIFY(app.code().bytes().find("return saturate(i.uv.xyxy);") != std::string::npos);
        QCOMPARE(tipText(app, "signature"), "");
    }

    void enterAfterAClosingQuoteStartsALine() {
        WindowFixture app;
        app.openOnQuad(QByteArray::fromStdString(unlitShader("return 1;"))
                           .replace("SubShader", "Fallback Off\nSubShader")
                           .toStdString());
        app.select("Off");
        app.type("\"Diffuse\"");
        app.settle();
        app.type("\n");
        QVERIFY(app.code().bytes().find("Fallback \"Diffuse\"\n") != std::string::npos);
    }

    void hoverExplainsAndControlClickJumps() {
        WindowFixture app;
        app.openOnQuad(unlitShader("return Luminance(i.uv.xyy);"));
        app.select("Luminance");
        const QPoint word = app.code().rectAt(app.code().selectionBegin() + 2).center();
        app.movePointer(*app.code().viewport(), word);
        QTRY_VERIFY(tipText(app, "explanation").contains("Luminance("));
        QTest::mouseClick(app.code().viewport(), Qt::LeftButton, Qt::ControlModifier, word);
        app.settle();
        QVERIFY(app.code().isReadOnly());
        QVERIFY(app.code().bytes(app.code().caret(), app.code().length()).starts_with("Luminance("));
    }

    void outlineJumpsToAFunction() {
        WindowFixture app;
        app.openOnQuad(unlitShader("return glow();", "", "float glow() { return 1; }"));
        app.trigger("outline");
        app.settle();
        auto* pick = app.find<editor::QuickPick>();
        QTest::keyClicks(pick->focusWidget(), "glow");
        QTest::keyClick(pick, Qt::Key_Return);
        QTRY_VERIFY(app.code().bytes(app.code().caret(), app.code().length()).starts_with("glow() {"));
    }

    void oneClickDeclaresAProperty() {
        WindowFixture app;
        app.openOnQuad(unlitShader("return _Tint;", "_Tint (\"Tint\", Color) = (0, 1, 0, 1)"));
        QTest::mouseClick(app.window.problems().findChild<QToolButton*>(), Qt::LeftButton);
        QVERIFY(isNear(app.pixel(), Qt::green));
        QVERIFY(app.window.problems().problems().empty());
    }

    void probeGivesExactValuesAndFollowsEdits() {
        WindowFixture app;
        app.openOnQuad(unlitShader("float3 wide = float3(-3.5, 1000, 0.25) * 2;\nreturn wide.z;"));
        probe(app, "wide");
        QCOMPARE(probed(app), glm::vec4(-7, 2000, 0.5, 0));
        app.select("1000");
        app.type("21");
        QCOMPARE(probed(app), glm::vec4(-7, 42, 0.5, 0));
        probe(app, "wide");
        QVERIFY(!probed(app));
        QVERIFY(isNear(app.pixel(), QColor(128, 128, 128)));
    }

    void probeFlagsNanAndSkipsWhatIsNotReached() {
        WindowFixture app;
        app.openOnQuad(unlitShader("if (i.uv.y > 0.5) return sqrt(i.uv.x - 0.5);\nreturn 0;"));
        probe(app, "sqrt(i.uv.x - 0.5)");
        QVERIFY(std::isnan(probed(app, {0.4, 0.4})->x));
        QVERIFY(probed(app, {0.6, 0.4})->x > 0);
        QVERIFY(!probed(app, {0.6, 0.6}));
        QVERIFY(app.preview().shot()->probe->nanPixels() > 0);
    }

    void probeReachesEveryFunctionOfASurfaceShader() {
        WindowFixture app;
        app.openOnQuad(R"(Shader "Probed" { SubShader { CGPROGRAM
            #pragma surface surf Flat vertex:bend
            struct Input { float3 worldPos; };
            void bend(inout appdata_full v) { float depth = v.normal.z * 3; }
            void surf(Input IN, inout SurfaceOutput o) { for (int k = 0; k < 4; k++) o.Gloss += k; }
            half4 LightingFlat(SurfaceOutput s, half3 lightDir, half atten) { return s.Gloss / 8; }
            ENDCG } })");
        probe(app, "depth");
        QVERIFY(std::abs(probed(app)->x + 3) < 1e-5f);
        probe(app, "o.Gloss");
        QCOMPARE(probed(app)->x, 6.0f);
        probe(app, "s.Gloss / 8");
        QCOMPARE(probed(app)->x, 0.75f);
    }
};

SHEEN_SUITE(CodeAssistantTest);

} // namespace sheen::test

#include "code_assistant_test.moc"
