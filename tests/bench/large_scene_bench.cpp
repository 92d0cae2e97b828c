#include "tests/bench/benchmarks.h"
#include "tests/bench/editor_session.h"
#include "tests/support/scratch_folder.h"

#include <QAbstractSlider>
#include <QDockWidget>
#include <QTest>

#include <cmath>

namespace sheen::bench {
namespace {

/// A wall of quads, all in view, on one material file.
std::string writeWall(const test::ScratchFolder& folder, int objects) {
    const auto columns = static_cast<int>(std::ceil(std::sqrt(objects)));
    const double size = 2.0 / columns;
    std::string list;
    for (int index = 0; index < objects; ++index) {
        const int row = index / columns;
        list += fmt::format(R"({}{{"name": "Tile {}", "mesh": "quad", "material": "paint.sheenmat", )"
                            R"("position": [{}, {}, 0], "scale": {}}})",
                            index > 0 ? ",\n" : "", index, size * (index % columns) - 1, size * row - 1, size * 0.9);
    }
    return folder.write(fmt::format("wall{}.json", objects), fmt::format(R"({{"objects": [{}]}})", list));
}

QAbstractSlider& shownSlider(EditorSession& session) {
    for (QAbstractSlider* slider :
         session.window().findChild<QDockWidget*>("inspector")->findChildren<QAbstractSlider*>()) {
        if (slider->isVisible())
            return *slider;
    }
    throw std::runtime_error("the inspector shows no slider");
}

/// For each step of a drag, the interface thread's CPU time from the pointer's move until the new picture is painted.
std::vector<double> secondsOfSliding(EditorSession& session, const std::string& scene) {
    if (!session.open(scene))
        throw std::runtime_error("cannot draw " + scene);
    QAbstractSlider& slider = shownSlider(session);
    const auto along = [&](int step) { return QPoint(slider.width() * step / 40, slider.height() / 2); };
    QTest::mousePress(&slider, Qt::LeftButton, {}, along(4));
    session.settle();
    std::vector<double> seconds;
    for (int step = 6; step <= 34; step += 2) {
        const double start = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
        session.secondsToPicture([&] { QTest::mouseMove(&slider, along(step)); });
        seconds.push_back((millisecondsOn(CLOCK_THREAD_CPUTIME_ID) - start) / 1000);
    }
    QTest::mouseRelease(&slider, Qt::LeftButton, {}, along(34));
    session.settle();
    return seconds;
}

std::size_t rowsIn(const scene::Changes& step) {
    return step.objects.rows.size() + step.objects.order.after.size() + step.lights.rows.size() +
           step.probes.rows.size() + step.effects.rows.size() + step.materials.rows.size();
}

} // namespace

Figures measureLargeScene() {
    const test::ScratchFolder folder;
    folder.write("paint.shader", R"(Shader "Paint" {
        Properties { _Shade ("Shade", Range(0, 1)) = 0 }
        SubShader { Pass { Color ([_Shade], 0.5, 0.5, 1) } }
    })");
    folder.write("paint.sheenmat", R"({"shader": "paint.shader"})");
    EditorSession session;
    session.setPlaying(false);
    waitUntilQuiet(QCoreApplication::applicationPid(), [] { EditorSession::wait(4000); });
    Timings timings;
    for (int round = 0; round < 3; ++round) {
        const double few = median(secondsOfSliding(session, writeWall(folder, 10)));
        timings.add(median(secondsOfSliding(session, writeWall(folder, 10'000))), few);
    }
    std::size_t rows = 0;
    for (const scene::Changes& step : session.workspace().history())
        rows += rowsIn(step);
    return {timings.ratio("largeSlider"),
            {"largeUndoRows", static_cast<double>(rows), "objects, lights and materials that undoing the drag keeps"}};
}

} // namespace sheen::bench
