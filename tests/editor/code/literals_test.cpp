#include "editor/text/code_editor.h"
#include "editor/widgets/color_picker.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

namespace sheen::test {

class LiteralsTest : public QObject {
    Q_OBJECT

    static std::string stylesOf(const std::string& line) {
        editor::HighlightState state{.inProgram = true};
        return editor::highlightLine(line, state);
    }

private slots:
    void numbersMoveInStepsThatSuitThem_data() {
        QTest::addColumn<QString>("line"); // '@' stands before the number.
        QTest::addColumn<int>("steps");
        QTest::addColumn<QString>("expected");
        QTest::newRow("fraction") << "x = @0.5;" << 3 << "x = 0.53;";
        QTest::newRow("suffix") << "x = @.5f;" << -10 << "x = 0.40f;";
        QTest::newRow("fine") << "x = @0.005;" << 1 << "x = 0.006;";
        QTest::newRow("exponent") << "x = @1e-4;" << 1 << "x = 0.0002;";
        QTest::newRow("large") << "pow(x, @32);" << 5 << "pow(x, 32.5);";
        QTest::newRow("stays a float") << "1 / @256.0;" << 10 << "1 / 257.0;";
        QTest::newRow("own sign") << "f(-@0.1);" << 30 << "f(0.20);";
        QTest::newRow("returned sign") << "return -@0.1;" << 10 << "return 0.00;";
        QTest::newRow("subtraction") << "x-@0.1;" << -20 << "x- -0.10;";
        QTest::newRow("count") << "for (i = 0; i < @8; ++i)" << 2 << "for (i = 0; i < 10; ++i)";
        QTest::newRow("index") << "x = a[@1];" << 1 << "x = a[2];";
        QTest::newRow("state") << "LOD @200" << 1 << "LOD 201";
        QTest::newRow("hexadecimal") << "x = @0xFF;" << 1 << "x = 0xFF;";
        QTest::newRow("comment") << "// @0.5" << 1 << "// 0.5";
        QTest::newRow("name") << "float@4 x;" << 1 << "float4 x;";
    }

    void numbersMoveInStepsThatSuitThem() {
        QFETCH(QString, line);
        QFETCH(int, steps);
        const auto offset = static_cast<int>(line.indexOf('@'));
        std::string text = line.remove('@').toStdString();
        if (const auto number = editor::numberAt(text, stylesOf(text), offset))
            text.replace(number->begin, number->end - number->begin, number->shifted(steps));
        QTEST(QString::fromStdString(text), "expected");
    }

    void coloursAreToldFromOtherVectors() {
        const auto colorsIn = [](const std::string& line) { return editor::colorsIn(line, stylesOf(line)); };
        QVERIFY(colorsIn("_Tint (\"色\", Color) = (2,.5,0,1)").at(0).color == glm::vec4(2, 0.5, 0, 1));
        QCOMPARE(colorsIn("lerp(half3(1., 0, 0), fixed3(0, 0.5f, 1), t)").at(1).spell({1, 0.25, 0, 1}), "(1, 0.25, 0)");
        for (const char* line :
             {"float3(0, 10, 0)", "float4(uv, 0, 1)", "// fixed3(1, 0, 0)", "_V (\"\", Vector) = (1,1,1,1)"})
            QVERIFY2(colorsIn(line).empty(), line);
    }

    void draggingANumberIsOneUndoStep() {
        WindowFixture app;
        const std::string shader = unlitShader("return 0.2;");
        app.openOnQuad(shader);
        const QPoint from = app.code().rectAt(static_cast<int>(shader.find("0.2")) + 1).center();
        app.drag(*app.code().viewport(), from, from + QPoint(80, 0), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(app.code().bytes(), unlitShader("return 0.60;"));
        QVERIFY(isNear(app.pixel(), {153, 153, 153}));
        app.code().undo();
        QCOMPARE(app.code().bytes(), shader);
    }

    void keysNudgeTheNumberAtTheCaret() {
        WindowFixture app;
        app.openOnQuad(unlitShader("return 0.2;"));
        app.select("0.2");
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Down})
            QTest::keyClick(&app.code(), key, Qt::ControlModifier);
        QCOMPARE(app.code().bytes(), unlitShader("return 0.22;"));
    }

    void aWrappedColourIsUnderlinedOnEachRow() {
        WindowFixture app;
        const std::string shader = unlitShader("return fixed4(1, 0," + std::string(90, ' ') + "0, 1);");
        app.openOnQuad(shader);
        const QImage painted = app.code().viewport()->grab().toImage();
        const auto cellOf = [&](const char* text) { return app.code().rectAt(static_cast<int>(shader.find(text))); };
        QVERIFY(cellOf("1, 0,").top() < cellOf(", 1);").top());
        QCOMPARE(painted.pixelColor(cellOf("1, 0,").bottomLeft()), QColor(Qt::red));
        QCOMPARE(painted.pixelColor(cellOf(", 1);").bottomLeft()), QColor(Qt::red));
        QVERIFY(painted.pixelColor(cellOf(", 1);").bottomLeft() + QPoint(50, 0)) != QColor(Qt::red));
    }

    void aSwatchOpensAPickerThatRewritesTheColour() {
        WindowFixture app;
        const std::string shader = unlitShader("return fixed4(1, 0, 0, 1);");
        app.openOnQuad(shader);
        app.select("fixed4");
        const QRect swatch = app.code().markRect(app.code().lineOf(app.code().caret()));
        QCOMPARE(app.code().viewport()->grab().toImage().pixelColor(swatch.center()), QColor(Qt::red));
        QTest::mouseClick(app.code().viewport(), Qt::LeftButton, {}, swatch.center());
        auto* picker = app.find<editor::ColorPicker>();
        QVERIFY(picker);
        emit picker->edited({0, 0.5, 0, 1});
        emit picker->edited({0, 0.2, 1, 1});
        QCOMPARE(app.code().bytes(), unlitShader("return fixed4(0, 0.2, 1, 1);"));
        QVERIFY(isNear(app.pixel(), {0, 51, 255}));
        picker->close();
        app.code().undo();
        QCOMPARE(app.code().bytes(), shader);
    }
};

SHEEN_SUITE(LiteralsTest);

} // namespace sheen::test

#include "literals_test.moc"
