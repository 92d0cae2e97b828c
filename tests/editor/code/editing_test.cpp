#include "editor/code/code_panel.h"
#include "editor/problems/problems_panel.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"
#include "tests/support/seeds.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QTreeWidget>

#include <array>
#include <random>

namespace sheen::test {

class EditingTest : public QObject {
    Q_OBJECT

    static void openText(WindowFixture& app, std::string_view text) {
        app.open(app.folder.write("a.cginc", text));
        app.code().setFocus();
    }

private slots:
    void highlightingTellsShaderLabFromCg() {
        using editor::CodeStyle;
        WindowFixture app;
        const std::string shader = unlitShader("return /* Pass\n */ lerp(0.5, 1, _A);", "_A (\"Pass\", 2D) = \"\" {}");
        app.openOnQuad(shader);
        const std::pair<const char*, CodeStyle> expected[] = {
            {"SubShader", CodeStyle::Keyword}, {"\"Pass", CodeStyle::String}, {"2D", CodeStyle::Type},
            {"#pragma", CodeStyle::Directive}, {"float4", CodeStyle::Type},   {"Pass\n", CodeStyle::Comment},
            {"*/", CodeStyle::Comment},        {"lerp", CodeStyle::Function}, {"0.5", CodeStyle::Number},
            {"_A)", CodeStyle::Property}};
        for (const auto& [text, style] : expected)
            QVERIFY2(app.code().styleAt(static_cast<int>(shader.find(text))) == style, text);
    }

    void highlightingAfterEditsIsThatOfAFreshView_data() { addSeedRows(5); }

    void highlightingAfterEditsIsThatOfAFreshView() {
        QFETCH(unsigned, seed);
        std::mt19937 random(seed);
        const auto below = [&](int bound) { return std::uniform_int_distribution(0, bound - 1)(random); };
        const std::array pieces = {"/*", "*/", "{\n", "}\n", "\n", "float a;\n", "ENDCG\n", "CGPROGRAM\n", "1", ""};
        editor::CodeView view(true);
        view.setBytes(QByteArray("void f() {\n    return 1;\n}\n").repeated(20).toStdString());
        view.send(view.SCI_EMPTYUNDOBUFFER);
        for (int round = 0; round < 60; ++round) {
            for (int edit = below(4); edit >= 0; --edit) {
                const int at = below(view.length());
                view.replaceRange(at, std::min(at + below(4), view.length()), pieces[below(pieces.size())]);
                if (below(4) == 0)
                    view.undo();
                if (below(2) == 0)
                    view.styleAt(below(view.length()));
            }
            editor::CodeView fresh(true);
            fresh.setBytes(view.bytes());
            for (int line = 0; line + 1 < view.lines(); ++line) {
                QCOMPARE(view.styleAt(view.lineEnd(line)), fresh.styleAt(view.lineEnd(line)));
                QCOMPARE(view.lineStyles(line), fresh.lineStyles(line));
                QCOMPARE(view.send(view.SCI_GETFOLDLEVEL, line), fresh.send(view.SCI_GETFOLDLEVEL, line));
            }
        }
    }

    void matchesAreCountedThroughALongText() {
        WindowFixture app;
        openText(app, QByteArray("needle\n" + QByteArray(999, '-') + '\n').repeated(300).toStdString());
        QTest::keyClick(&app.code(), Qt::Key_F, Qt::ControlModifier);
        app.type("needle");
        QTRY_VERIFY(std::ranges::count(app.window.findChildren<QLabel*>(), "1/300", &QLabel::text) == 1);
    }

    void newLinesFollowTheBracesAndTheFilesHabits() {
        WindowFixture app;
        openText(app, "struct A {\r\n\tHERE\r\n};");
        app.select("HERE");
        app.type("\b{\n1;\n}");
        QCOMPARE(app.code().bytes(), "struct A {\r\n\t{\r\n\t\t1;\r\n\t}\r\n};");
    }

    void bracketsCloseThemselves_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("after");
        const auto add = [](const char* name, const char* before, const char* typed, const char* after) {
            QTest::newRow(name) << before << typed << after;
        };
        add("closed", "HERE;", "f(a[0", "f(a[0]);");
        add("typed in full", "HERE;", "f(g(a), \"b\") + 1", "f(g(a), \"b\") + 1;");
        add("taken back", "HERE;", "f(\b", "f;");
        add("before a name", "HEREa;", "f(", "f(a;");
        add("the closer is there", "HERE, 1);", "f(0", "f(0, 1);");
        add("another's closer", "g(HERE);", "0)", "g(0));");
        add("in a comment", "// a HERE", "\b(b", "// a (b");
    }

    void bracketsCloseThemselves() {
        QFETCH(QString, before);
        QFETCH(QString, typed);
        QFETCH(QString, after);
        WindowFixture app;
        openText(app, before.toStdString());
        app.select("HERE");
        app.type(typed.toStdString());
        QCOMPARE(QString::fromStdString(app.code().bytes()), after);
    }

    void severalCaretsTypeAtOnce() {
        WindowFixture app;
        const std::string text = "uv + uv2;\nuv * 2;\nuv;";
        openText(app, text);
        app.select("uv");
        QTest::keyClick(&app.code(), Qt::Key_D, Qt::ControlModifier);
        app.type("(");
        QCOMPARE(QString::fromStdString(app.code().bytes()), "(uv) + uv2;\n(uv) * 2;\nuv;");
        app.code().undo();
        QCOMPARE(app.code().bytes(), text);

        app.code().reveal(0, 0);
        QTest::keyClick(&app.code(), Qt::Key_Down, Qt::ControlModifier | Qt::AltModifier);
        QTest::mouseClick(app.code().viewport(), Qt::LeftButton, Qt::AltModifier,
                          app.code().rectAt(app.code().lineBegin(2)).center() + QPoint(1, 0));
        app.type("a\n");
        QCOMPARE(QString::fromStdString(app.code().bytes()), "a\nuv + uv2;\na\nuv * 2;\na\nuv;");
    }

    void aLongLineWrapsBetweenNames() {
        WindowFixture app;
        std::string line;
        for (int term = 0; term < 30; ++term)
            line += "someLongName+";
        openText(app, line);
        app.code().grab();
        QTRY_VERIFY(app.code().rectsOf(0, app.code().length()).size() > 1);
        for (int begin = 0; begin < app.code().length(); begin += 13)
            QTRY_COMPARE(app.code().rectAt(begin + 1).top(), app.code().rectAt(begin + 11).top());
    }

    void commentsToggle() {
        WindowFixture app;
        const std::string text = "  a;\n\n    b;\nc;";
        openText(app, text);
        app.select("a;\n\n    b");
        QTest::keyClick(&app.code(), Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(app.code().bytes(), "  // a;\n\n  //   b;\nc;");
        QTest::keyClick(&app.code(), Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(app.code().bytes(), text);
    }

    void findWrapsAndReplaceAllIsOneStep() {
        WindowFixture app;
        const std::string text = "uv 高光 uv2 UV";
        openText(app, text);
        QTest::keyClick(&app.code(), Qt::Key_H, Qt::ControlModifier);
        app.type("uv\n\n");
        QCOMPARE(app.code().selectedText(), "UV");
        app.type("\n");
        QCOMPARE(app.code().selectionBegin(), 0);
        app.trigger("wholeWord");
        app.find<QLineEdit>("replaceText")->setText("uv.xy");
        app.trigger("replaceAll");
        QCOMPARE(app.code().bytes(), "uv.xy 高光 uv2 uv.xy");
        app.code().undo();
        QCOMPARE(app.code().bytes(), text);
    }

    void blocksFoldAndBracesMatch() {
        WindowFixture app;
        openText(app, "void f() {\n    a; // }\n}\nb;");
        app.select("void f() {");
        app.trigger("toggleFold");
        QCOMPARE(app.code().visibleLines(), (std::vector{0, 3}));
        app.trigger("unfoldAll");
        QCOMPARE(app.code().visibleLines().size(), 4u);
        app.trigger("matchingBrace");
        QCOMPARE(app.code().lineOf(app.code().caret()), 2);
    }

    void zoomAppliesToEveryTab() {
        WindowFixture app;
        openText(app, "a");
        const int usual = app.code().textHeight(0);
        for (int step = 0; step < 3; ++step)
            QTest::keyClick(&app.code(), Qt::Key_Equal, Qt::ControlModifier);
        app.open(app.folder.write("b.cginc", "b"));
        QVERIFY(app.code().textHeight(0) > usual);
        app.trigger("nextTab");
        QCOMPARE(app.code().bytes(), "a");
        app.trigger("zoomReset");
        QCOMPARE(app.code().textHeight(0), usual);
        app.trigger("closeTab");
        QCOMPARE(app.code().bytes(), "b");
    }

    void aProblemLeadsToItsPlaceInAnInclude() {
        WindowFixture app;
        const std::string include = app.folder.write("a.cginc", "// 高光\nfloat f() { /* 光 */ return nope; }\n");
        app.openOnQuad(unlitShader("return f();", "", "#include \"a.cginc\""));
        auto* list = app.window.problems().findChild<QTreeWidget*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->topLevelItem(0)).center());
        QCOMPARE(app.code().source().path(), include);
        QCOMPARE(app.code().bytes(app.code().caret(), app.code().caret() + 4), "nope");
        app.select("nope");
        app.type("1");
        QCOMPARE(app.pixel(), QColor(Qt::white));
    }

    void repaintingOnlyTheChangedLinesLeavesNothingStale() {
        WindowFixture app;
        app.openOnQuad(unlitShader("float a = 1;\nfloat4 c = float4(1, 0, 0, 1);\nreturn a * c;"));
        app.code().setCaretWidth(0);
        QWidget& view = *app.code().viewport();
        const std::pair<std::string_view, std::string_view> edits[] = {
            {"a = 1", "b = 1"}, {"a * c", "x * y"}, {"float b", "/*float b"}, {"/*", ""}, {"x * y", "b * c"}};
        for (const auto& [before, after] : edits) {
            const auto at = static_cast<int>(app.code().bytes().find(before));
            app.code().replaceRange(at, at + static_cast<int>(before.size()), after);
            app.settle();
            const auto onScreen = [&] {
                const QPoint corner = view.mapTo(&app.window, QPoint());
                return view.screen()
                    ->grabWindow(app.window.winId(), corner.x(), corner.y(), view.width(), view.height())
                    .toImage();
            };
            QCoreApplication::sendPostedEvents();
            const QImage patched = onScreen();
            view.repaint();
            QCOMPARE(patched, onScreen());
        }
        for (int line = 0; line < app.code().lines(); ++line)
            QVERIFY(!app.code().hasMark(line));
    }

    void undoGoesToWhateverHasTheKeys() {
        WindowFixture app;
        const std::string shader = unlitShader("return 1;");
        app.openOnQuad(shader);
        app.workspace().edit("Fog", [](scene::Scene& scene) { scene.fog.emplace(); });
        app.select("1;");
        app.code().replaceSelectedText("0;");
        QTest::keyClick(&app.code(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.code().bytes(), shader);
        QVERIFY(app.workspace().scene().fog);
        app.viewport().setFocus();
        QTest::keyClick(&app.viewport(), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!app.workspace().scene().fog);
    }
};

SHEEN_SUITE(EditingTest);

} // namespace sheen::test

#include "editing_test.moc"
