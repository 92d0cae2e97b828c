#include "editor/text/code_editor.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

namespace sheen::test {

/// The probe in a scene with more than its own object.
class ProbeTest : public QObject {
    Q_OBJECT

    static const editor::ProbePicture& probe(WindowFixture& app, std::string_view text) {
        app.select(text);
        app.trigger("probe");
        app.settle();
        return app.preview().shot()->probe.value();
    }

    /// Opens a scene whose camera is at the origin. `objects` may use probed.shader and red.shader.
    static void openScene(WindowFixture& app, std::string_view probed, std::string_view objects,
                          std::string_view settings = {}) {
        const std::string path = app.folder.write("probed.shader", probed);
        std::string red = unlitShader("return float4(2, 0, 0, 1);");
        app.folder.write("red.shader", red.insert(red.rfind('}'), "Fallback \"VertexLit\""));
        app.open(app.folder.write("scene.json", fmt::format(R"({{"version": 1, {} "objects": [{}],
            "camera": {{"position": [0, 0, 0], "fov": 90}}}})",
                                                            settings, objects)));
        app.workspace().notices().requestJump({path, 1, 1});
    }

private slots:
    void depthAndGrabSeeTheOtherObjects_data() {
        QTest::addColumn<QString>("path");
        QTest::newRow("forward") << "forward";
        QTest::newRow("deferred") << "deferred";
    }

    void depthAndGrabSeeTheOtherObjects() {
        QFETCH(QString, path);
        WindowFixture app;
        std::string glass = unlitShader("float behind = LinearEyeDepth(tex2D(_CameraDepthTexture, 0.5).r);\n"
                                        "float3 seen = tex2D(_GrabTexture, 0.5).rgb;\n"
                                        "return float4(seen, behind);",
                                        "", "sampler2D _CameraDepthTexture, _GrabTexture;");
        glass.insert(glass.find("Pass {"), R"(Tags { "Queue" = "Transparent" } GrabPass {} )");
        openScene(app, glass,
                  R"({"mesh": "quad", "position": [0, 0, 2], "material": "probed.shader"},
                     {"mesh": "quad", "position": [0, 0, 5], "scale": 4, "material": "red.shader"})",
                  fmt::format(R"("path": "{}",)", path.toStdString()));
        QVERIFY(std::abs(probe(app, "behind").valueAt({0.5, 0.5})->x - 5) < 1e-3f);
        // The camera is not HDR, so the 2 that was drawn is grabbed as 1.
        QCOMPARE(probe(app, "seen").valueAt({0.5, 0.5}), glm::vec4(1, 0, 0, 0));
    }

    void theRangeLeavesOutTheSkyAndWhatIsHidden() {
        WindowFixture app;
        // The wall's middle is far off, so it is drawn last. It hides all of the probed quad that has u > 0.5.
        openScene(app, unlitShader("return 10 + i.uv.x;"),
                  R"({"mesh": "quad", "position": [0, 0, 2], "material": "probed.shader"},
                     {"mesh": "quad", "position": [20, 0, 1.9], "scale": 40, "material": "red.shader"})",
                  R"("sky": "outdoor",)");
        const editor::ProbePicture& picture = probe(app, "10 + i.uv.x");
        QVERIFY(picture.lowest() >= 10 && picture.lowest() < 10.05f);
        QVERIFY(picture.highest() <= 10.51f && picture.highest() > 10.45f);
        QVERIFY(!picture.valueAt({0.02, 0.02}));
        QVERIFY(!picture.valueAt({0.52, 0.5}));
    }

    void anEffectSeesItsSourceAsItIsStored() {
        WindowFixture app;
        openScene(app, unlitShader("float3 source = tex2D(_MainTex, i.uv).rgb;\nreturn 0;", "", "sampler2D _MainTex;"),
                  R"({"mesh": "quad", "position": [0, 0, 2], "material": "red.shader"})",
                  R"("effects": [{"material": "probed.shader"}],)");
        QCOMPARE(probe(app, "source").valueAt({0.5, 0.5}), glm::vec4(1, 0, 0, 0));
    }

    void theKeyStopsAfterAnUndoAndMovesOnAfterAClick() {
        WindowFixture app;
        app.openOnQuad(unlitShader("float first = 0.25;\nfloat second = 0.5;\nreturn first + second;"));
        probe(app, "first");
        app.select("0.5");
        app.type("3");
        app.settle();
        app.trigger("undo");
        app.settle();
        QVERIFY(app.preview().probe());
        app.trigger("probe");
        app.settle();
        QVERIFY(!app.preview().probe());

        probe(app, "first");
        QCOMPARE(probe(app, "second").valueAt({0.5, 0.5})->x, 0.5f);
    }

    void twoQuickPressesLeaveNoProbe() {
        WindowFixture app;
        app.openOnQuad(unlitShader("return 0.25;"));
        app.select("0.25");
        app.trigger("probe");
        app.trigger("probe");
        app.settle();
        QVERIFY(!app.preview().probe());
    }
};

SHEEN_SUITE(ProbeTest);

} // namespace sheen::test

#include "probe_test.moc"
