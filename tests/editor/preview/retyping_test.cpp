#include "editor/preview/retyping.h"
#include "editor/text/code_editor.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QSignalSpy>

namespace sheen::test {

class RetypingTest : public QObject {
    Q_OBJECT

    /// With numbers at the offsets 10 and 20 of the file "a".
    static gl::Frame frameWithNumbers() {
        const glsl::Program program{.stages = {{.literals = {{.place = {0, 10}}, {.place = {0, 20}}}}}, .files = {"a"}};
        return {.commands = {gl::Draw{.program = std::make_shared<const glsl::Program>(program)}}};
    }

private slots:
    void framesTakeANumberOnlyWhileNothingElseIsNew() {
        const gl::Frame last = frameWithNumbers();
        editor::Retyping retyping;
        const auto drawsAfter = [&](std::initializer_list<std::optional<glsl::RetypedNumber>> edits) {
            for (const std::optional<glsl::RetypedNumber>& edit : edits)
                retyping.noteEdit(edit);
            return retyping.beginFrame(&last).value_or(glsl::RetypedNumber()).value;
        };
        const auto number = [](std::uint32_t offset, float value) { return glsl::RetypedNumber{"a", offset, value}; };
        QCOMPARE(drawsAfter({number(10, 1), number(10, 2)}), 2.0f);
        QCOMPARE(drawsAfter({}), 2.0f);
        QCOMPARE(drawsAfter({number(20, 3)}), 0.0f);
        QCOMPARE(drawsAfter({number(20, 4)}), 4.0f);
        QCOMPARE(drawsAfter({std::nullopt, number(20, 5)}), 0.0f);
        QCOMPARE(drawsAfter({number(30, 6)}), 0.0f);
        QVERIFY(!retyping.isUnderWay());

        QCOMPARE(drawsAfter({number(10, 7)}), 7.0f);
        QVERIFY(QSignalSpy(&retyping, &editor::Retyping::rested).wait(60'000));
        QCOMPARE(drawsAfter({number(10, 8)}), 0.0f);
    }

    // The compiler leaves out a branch that constants decide, which putting a number into the GLSL cannot undo.
    void theNewCodeIsDrawnOnceTheNumberRests() {
        WindowFixture app;
        app.openOnQuad(unlitShader("const float k = 0.2; if (k > 0.5) return 1; return float4(k, 0, 0, 1);"));
        QVERIFY(isNear(app.pixel(), {51, 0, 0}));
        app.select("0.2");
        app.code().replaceSelectedText("0.6");
        QCOMPARE(app.pixel(), QColor(Qt::white));
    }
};

SHEEN_SUITE(RetypingTest);

} // namespace sheen::test

#include "retyping_test.moc"
