#include "editor/viewport/viewport.h"
#include "editor/viewport/viewport_panel.h"
#include "tests/bench/bare_driver.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/edit_handle.h"

#include <QCoreApplication>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QScreen>
#include <QTest>
#include <QWindow>

#include <algorithm>
#include <cmath>

namespace sheen::bench {
namespace {

constexpr int frameRounds = 21;

double secondsToSwapEmptyWindow(QSize pixels) {
    QWindow window;
    window.setSurfaceType(QSurface::OpenGLSurface);
    window.setGeometry({{0, 0}, pixels / window.devicePixelRatio()});
    window.show();
    QOpenGLContext context;
    if (!QTest::qWaitForWindowExposed(&window) || !context.create())
        throw std::runtime_error("the display has no OpenGL");
    std::vector<double> seconds(frameRounds);
    std::ranges::generate(seconds, [&] {
        EditorSession::wait(40); // As between Sheen's frames.
        context.makeCurrent(&window);
        return secondsOf([&] {
            context.functions()->glClear(GL_COLOR_BUFFER_BIT);
            context.swapBuffers(&window);
            context.functions()->glFinish();
        });
    });
    return median(seconds);
}

Figure measureRedraws(EditorSession& session, std::string key, double swapSeconds) {
    const std::shared_ptr<const gl::Frame> frame = session.preview().shot()->rendering.frame;
    BareDriver driver;
    driver.prime(*frame);
    Timings timings;
    const int rounds = secondsToRedraw(session) > 0.1 ? 5 : frameRounds;
    for (int round = 0; round < rounds; ++round) {
        const double ours = secondsToRedraw(session);
        timings.add(ours, swapSeconds + driver.gpuSecondsToDraw(*frame));
    }
    Figure figure = timings.ratio(std::move(key));
    figure.detail += fmt::format("; the swap is {:.2f} ms; {}, {}", swapSeconds * 1e3, session.workspace().input(),
                                 session.preview().shot()->rendering.picture ? "not read back" : "read back");
    return figure;
}

void growViewportTo(EditorSession& session, QSize pixels) {
    QWidget& window = session.window();
    const QWidget& viewport = session.window().viewport().viewport();
    for (int attempt = 0; attempt < 8 && session.preview().size() != pixels; ++attempt) {
        window.resize(window.size() + pixels / window.devicePixelRatioF() - viewport.size());
        EditorSession::wait(50);
    }
    session.settle();
    if (session.preview().size() != pixels || !window.screen()->geometry().contains(window.geometry()))
        throw std::runtime_error(
            fmt::format("the screen has no room for a viewport of {}x{}", pixels.width(), pixels.height()));
}

} // namespace

Figures measureFrames(const Inputs& inputs) {
    if (QGuiApplication::platformName() == "offscreen")
        throw std::runtime_error("there is no display");
    EditorSession session;
    session.setPlaying(false);
    waitUntilQuiet(QCoreApplication::applicationPid(), [] { EditorSession::wait(1000); });
    Figures figures;
    for (const auto& [name, pixels] : {std::pair("1080p", QSize(1920, 1080)), {"4K", QSize(3840, 2160)}}) {
        growViewportTo(session, pixels);
        const double swap = secondsToSwapEmptyWindow(pixels);
        Figure worst{std::string("frame.") + name, NAN, "no input draws without errors"};
        for (const std::string& input : inputs) {
            if (!session.open(input))
                continue;
            growViewportTo(session, pixels);
            if (Figure figure = measureRedraws(session, worst.key, swap);
                std::isnan(worst.value) || figure.value > worst.value)
                worst = std::move(figure);
        }
        figures.push_back(std::move(worst));
    }
    figures.push_back({"frame", std::max(figures[0].value, figures[1].value), "the worse of 1080p and 4K"});
    return figures;
}

} // namespace sheen::bench
