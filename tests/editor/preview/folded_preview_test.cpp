#include "editor/preview/preview.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/padding.h"
#include "tests/support/registry.h"

namespace sheen::test {

class FoldedPreviewTest : public QObject {
    Q_OBJECT

    /// How many programs the frame after it had to compile.
    static int set(WindowFixture& app, const std::string& name, float value, editor::EditStep step) {
        int compiled = 0;
        const QObject listener;
        connect(&app.preview(), &editor::Preview::shotChanged, &listener,
                [&] { compiled += app.preview().shot()->rendering.programsCompiled; });
        app.workspace().editMaterial(
            app.workspace().currentSlot(), "Set", [&](assets::Material& material) { material.values[name] = value; },
            step);
        app.settle();
        return compiled;
    }

private slots:
    void aDragCompilesOnlyAtItsFirstStep() {
        using enum editor::EditStep;
        WindowFixture app;
        app.openOnQuad(unlitShader("if (_Heavy) return heavy(i.uv.x);\nif (_Level > 0.75) return float4(0, 0, 1, 1);\n"
                                   "return _Level > 0.25 ? float4(0, 1, 0, 1) : float4(1, 0, 0, 1);",
                                   "[ToggleUI] _Heavy (\"\", Float) = 0 _Level (\"\", Range(0, 1)) = 0",
                                   "float _Heavy, _Level;\n" + heavyFunction()));
        QVERIFY(isNear(app.pixel(), Qt::red));
        QCOMPARE(set(app, "_Level", 0.5f, Single), 1);
        QVERIFY(isNear(app.pixel(), Qt::green));
        QCOMPARE(set(app, "_Level", 0.1f, Continuing), 1);
        QVERIFY(isNear(app.pixel(), Qt::red));
        QCOMPARE(set(app, "_Level", 0.9f, Continuing), 0);
        QVERIFY(isNear(app.pixel(), Qt::blue));

        // A click on a switch is no drag, so the branch that it leaves goes.
        QCOMPARE(set(app, "_Heavy", 1, Continuing), 1);
        for (const pipeline::BoundDraw& bound : pipeline::drawsOf(*app.preview().shot()->rendering.frame))
            QCOMPARE(std::ranges::count(bound.draw->program->uniforms, "_Level", &glsl::Uniform::name), 0);
    }
};

SHEEN_SUITE(FoldedPreviewTest);

} // namespace sheen::test

#include "folded_preview_test.moc"
