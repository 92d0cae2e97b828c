#include "editor/preview/frame_job.h"
#include "editor/text/code_editor.h"
#include "editor/viewport/delay_notice.h"
#include "render/os/latch.h"
#include "tests/editor/window_fixture.h"
#include "tests/support/registry.h"

#include <QScopeGuard>

namespace sheen::test {

class SlowFramesTest : public QObject {
    Q_OBJECT

    template <class Condition>
    static bool eventually(Condition condition) {
        return QTest::qWaitFor(condition, 120'000);
    }

    static bool shows(WindowFixture& app, const QColor& color) {
        const QImage& image = app.preview().shot()->image;
        return isNear(image.pixelColor(image.rect().center()), color);
    }

    /// Holds the render thread as a driver's compiler would, deaf to being stopped.
    static std::shared_ptr<os::Latch> holdInCompiler(WindowFixture& app) {
        const auto release = std::make_shared<os::Latch>(1);
        const std::vector<gl::Command>& commands = app.preview().shot()->rendering.frame->commands;
        const auto isDraw = [](const gl::Command& command) { return std::holds_alternative<gl::Draw>(command); };
        const gl::Draw draw = std::get<gl::Draw>(*std::ranges::find_if(commands, isDraw));
        const auto isHeld = std::make_shared<os::Latch>(1);
        const auto hold = [=](pipeline::Renderer& renderer) {
            renderer.device().activity()->report(gl::Activity::Step::Compiling, &draw);
            isHeld->countDown();
            release->wait();
            return Result<void>();
        };
        app.preview().enqueue(&app.window, hold, [](const Result<void>&) {});
        isHeld->wait();
        return release;
    }

private slots:
    void newerCodeDoesNotWaitForTheCompiler() {
        WindowFixture app;
        app.openOnQuad(unlitShader("return float4(1, 0, 0, 1);"));
        const std::shared_ptr<os::Latch> release = holdInCompiler(app);
        const auto releaseAtLast = qScopeGuard([&] { release->countDown(); });
        app.workspace().setTime(1);
        auto* notice = app.find<editor::DelayNotice>();
        QVERIFY(eventually([&] { return notice->isVisible(); }));
        QCOMPARE(notice->headline(), "Compiling Test");

        app.select("1, 0, 0");
        app.type("0, 1, 0");
        QVERIFY(eventually([&] { return shows(app, Qt::green); }));
        app.settle();
        QVERIFY(!notice->isVisible());
    }

    void onlyOtherWorkingCodeMakesACompileObsolete() {
        assets::AssetStore store;
        const ScratchFolder folder;
        const std::string path = folder.path("a.shader");
        scene::Scene scene;
        scene::addObject(scene, {}, {.shader = path});
        store.shaders().setUnsavedText(path, unlitShader("return 1;"));
        const passes::ShaderPtr shader = store.shaders().load(path);
        const passes::PassPtr pass = shader->subShaders.at(0).passes.at(0);
        const gl::Activity::Status compiling{
            .label = pipeline::DrawLabel{.shader = shader, .pass = pass, .variant = pass->variant({})}};
        const auto isObsoleteAfter = [&](std::string_view body) {
            store.shaders().setUnsavedText(path, unlitShader(body));
            return editor::isObsolete(compiling, scene, store);
        };
        QVERIFY(!isObsoleteAfter("return 1; // A comment."));
        QVERIFY(!isObsoleteAfter("return 1 +"));
        QVERIFY(isObsoleteAfter("return i.uv.x;"));
        QVERIFY(editor::isObsolete(compiling, {}, store));
    }

    // In software, this frame would take far longer than the test's patience.
    void newerCodeStopsASlowDraw() {
        WindowFixture app;
        std::string round;
        for (int step = 0; step < 60; ++step)
            round += "x = sin(x + k);";
        app.openOnQuad(unlitShader("float4 x = i.uv.xyyx;\nfor (int k = 0; k < 0; k++) { " + round + " }\n" +
                                   "return float4(0, 1, 0, 1) + x * 1e-9;"));
        app.select("k < 0");
        app.code().replaceSelectedText("k < 19000");
        const editor::ShotPtr before = app.preview().shot();
        QVERIFY(eventually([&] {
            const std::optional<editor::Delay>& delay = app.preview().delay();
            return app.preview().shot() != before || (delay && delay->status.step == gl::Activity::Step::Drawing);
        }));
        app.select("k < 19000");
        app.code().replaceSelectedText("k < 1");
        app.select("0, 1, 0");
        app.code().replaceSelectedText("0, 0, 1");
        QVERIFY(isNear(app.pixel(), Qt::blue));
        QVERIFY(app.preview().diagnostics().empty());
    }

    void aJobThatThrowsGetsItsErrorAndDrawingGoesOn() {
        WindowFixture app;
        app.openOnQuad(unlitShader("return float4(1, 0, 0, 1);"));
        std::string message;
        app.preview().enqueue(
            &app.window, [](pipeline::Renderer&) -> Result<void> { throw std::bad_alloc(); },
            [&](const Result<void>& result) { message = result.error().message; });
        app.settle();
        QCOMPARE(message, "out of memory");
        app.select("1, 0, 0");
        app.type("0, 1, 0");
        QVERIFY(isNear(app.pixel(), Qt::green));
    }
};

SHEEN_SUITE(SlowFramesTest);

} // namespace sheen::test

#include "slow_frames_test.moc"
