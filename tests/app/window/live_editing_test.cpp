#include "editor/problems/problems_panel.h"
#include "editor/text/code_editor.h"
#include "editor/viewport/viewport.h"
#include "editor/widgets/slider_field.h"
#include "render/compiler/source/files.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QSignalSpy>

namespace sheen::test {

class LiveEditingTest : public QObject {
    Q_OBJECT

    static std::string levelShader(std::string_view body) {
        return unlitShader(body, "_Level (\"Level\", Range(0, 1)) = 0.2", "float _Level;");
    }

private slots:
    void typingChangesThePicture() {
        WindowFixture app;
        app.openOnQuad(unlitShader("return float4(1, 0, 0, 1);"));
        QCOMPARE(app.pixel(), QColor(Qt::red));
        app.select("1, 0, 0");
        app.type("0, 1, 0");
        QCOMPARE(app.pixel(), QColor(Qt::green));
        QVERIFY(app.window.isWindowModified());
        QCOMPARE(app.viewport().grab().toImage().pixelColor(app.viewport().rect().center()), QColor(Qt::green));
    }

    void brokenCodeIsMarkedAndThePictureKept() {
        WindowFixture app;
        app.openOnQuad(unlitShader("return float4(1, 0, 0, 1);"));
        app.select("float4(1");
        const int line = app.code().lineOf(app.code().caret());
        app.type("flaot4(1");
        QCOMPARE(app.pixel(), QColor(Qt::red));
        QVERIFY(app.preview().isStale());
        QVERIFY(app.code().problemOn(line));
        QCOMPARE(app.window.problems().problems().front().location.line, line + 1);
        app.select("flaot4(1");
        app.type("float4(0");
        QCOMPARE(app.pixel(), QColor(Qt::black));
        QVERIFY(!app.preview().isStale());
        QVERIFY(!app.code().problemOn(line));
    }

    void typingOverASelectionIsOneChange() {
        WindowFixture app;
        app.openOnQuad(unlitShader("return 1;"));
        app.select("1;");
        const QSignalSpy changes(&app.workspace().session(), &editor::Session::filesChanged);
        QTest::keyClick(&app.code(), '0');
        QTest::keyClick(&app.code(), Qt::Key_Left);
        QCOMPARE(changes.size(), 1);
    }

    void aDragsStepDrawsAtOnceAndOtherEditsShareAFrame() {
        WindowFixture app;
        app.openOnQuad(levelShader("return _Level;"));
        const QSignalSpy starts(&app.preview(), &editor::Preview::drawingChanged);
        const QSignalSpy shots(&app.preview(), &editor::Preview::shotChanged);
        const auto setLevel = [&](float level, editor::EditStep step) {
            app.workspace().editMaterial(
                app.workspace().currentSlot(), "Level",
                [&](assets::Material& material) { material.values["_Level"] = level; }, step);
        };
        setLevel(1, editor::EditStep::Continuing);
        QCOMPARE(starts.size(), 1);
        QCOMPARE(app.pixel(), QColor(Qt::white));
        setLevel(0.5f, editor::EditStep::Single);
        setLevel(0, editor::EditStep::Single);
        QCOMPARE(app.pixel(), QColor(Qt::black));
        QCOMPARE(shots.size(), 2);
    }

    void sliderChangesThePictureWithoutCompiling() {
        WindowFixture app;
        app.openOnQuad(levelShader("return _Level;"));
        QVERIFY(isNear(app.pixel(), {51, 51, 51}));
        int compiled = 0;
        connect(&app.preview(), &editor::Preview::shotChanged, this,
                [&] { compiled += app.preview().shot()->rendering.programsCompiled; });
        auto* slider = app.showPanel("inspector").findChild<editor::Slider*>();
        app.drag(*slider, slider->rect().center(), {slider->width() + 20, 5});
        QCOMPARE(app.pixel(), QColor(Qt::white));
        QCOMPARE(compiled, 0);
    }

    void tunedValuesSurviveAReload() {
        WindowFixture app;
        app.openOnQuad(levelShader("return _Level;"));
        app.workspace().editMaterial(app.workspace().currentSlot(), "Tune",
                                     [](assets::Material& material) { material.values["_Level"] = 0.6f; });
        app.select("return _Level");
        app.type("return float4(0, _Level, 0, 1)");
        QVERIFY(isNear(app.pixel(), {0, 153, 0}));
    }

    void retypedNumbersStopReachingTheDriver() {
        WindowFixture app;
        app.openOnQuad(unlitShader("return float4(0.2, 0, 0, 1);"));
        for (const auto& [from, to] : {std::pair("0.2", "0.4"), std::pair("0.4", "0.6")}) {
            app.select(from);
            app.code().replaceSelectedText(to);
            app.settle();
        }
        QVERIFY(isNear(app.pixel(), {153, 0, 0}));
        QCOMPARE(app.preview().shot()->rendering.programsCompiled, 0);
    }

    void thePictureFollowsTheDisk() {
        WindowFixture app;
        const auto paint = [&](Qt::GlobalColor color) {
            QImage texture(2, 2, QImage::Format_RGB32);
            texture.fill(color);
            QVERIFY(texture.save(QString::fromStdString(app.folder.path("map.png"))));
        };
        const auto shader = [](std::string_view body) {
            return unlitShader(body, "_MainTex (\"Map\", 2D) = \"black\" {}",
                               "sampler2D _MainTex;\n#include \"tint.cginc\"");
        };
        paint(Qt::red);
        app.folder.write("tint.cginc", "#define TINT 0\n");
        const std::string path = app.openOnQuad(shader("return tex2D(_MainTex, i.uv) + TINT;"));
        app.workspace().editMaterial(app.workspace().currentSlot(), "Map", [&](assets::Material& material) {
            material.values["_MainTex"] = assets::TextureSlot{{assets::ImageFile{app.folder.path("map.png")}}};
        });
        QCOMPARE(app.pixel(), QColor(Qt::red));
        paint(Qt::green);
        QTRY_COMPARE(app.pixel(), QColor(Qt::green));
        app.folder.write("tint.cginc", "#define TINT float4(0, 0, 1, 0)\n");
        QTRY_COMPARE(app.pixel(), QColor(Qt::cyan));
        QVERIFY(writeAtomically(path, shader("return TINT;")));
        QTRY_COMPARE(app.pixel(), QColor(Qt::blue));
        QCOMPARE(app.code().bytes(), shader("return TINT;"));
    }

    void aStillSceneDrawsNothing() {
        WindowFixture app;
        app.trigger("play");
        app.openOnQuad(unlitShader("return 1;"));
        QSignalSpy frames(&app.preview(), &editor::Preview::shotChanged);
        QVERIFY(!frames.wait(500));
        app.select("1;");
        app.type("frac(_Time.y);");
        QTRY_VERIFY_WITH_TIMEOUT(app.workspace().scene().time > 0.1f, 60'000);
    }
};

SHEEN_SUITE(LiveEditingTest);

} // namespace sheen::test

#include "live_editing_test.moc"
