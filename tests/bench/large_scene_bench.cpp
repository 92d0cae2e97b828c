#include "editor/widgets/slider_field.h"
#include "render/scene/input.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/editor_session.h"
#include "tests/render/scene/unity_text.h"
#include "tests/support/scratch_folder.h"

#include <QDockWidget>
#include <QTest>

#include <algorithm>
#include <cmath>

namespace sheen::bench {
namespace {

struct SliderCase {
    const char* key;
    const char* material; ///< Of every object.
    const char* panel;
};

/// A wall of quads, all in view, and a spot light.
std::string writeWall(const test::ScratchFolder& folder, int objects, const char* material) {
    const auto columns = static_cast<int>(std::ceil(std::sqrt(objects)));
    const double size = 2.0 / columns;
    std::string list;
    for (int index = 0; index < objects; ++index) {
        const int row = index / columns;
        list += fmt::format(R"({}{{"name": "Tile {}", "mesh": "quad", "material": "{}", )"
                            R"("position": [{}, {}, 0], "scale": {}}})",
                            index > 0 ? ",\n" : "", index, material, size * (index % columns) - 1, size * row - 1,
                            size * 0.9);
    }
    return folder.write(fmt::format("wall{}.json", objects),
                        fmt::format(R"({{"lights": [{{}}], "objects": [{}]}})", list));
}

editor::Slider& shownSlider(EditorSession& session, const char* panel) {
    auto* dock = session.window().findChild<QDockWidget*>(panel);
    app::DockLayout::reveal(*dock);
    session.workspace().select(session.workspace().scene().lights.ids().front());
    session.settle();
    for (editor::Slider* slider : dock->findChildren<editor::Slider*>()) {
        if (slider->isVisible())
            return *slider;
    }
    throw std::runtime_error("the panel shows no slider");
}

/// For each step of a drag, the interface thread's CPU time from the pointer's move until the new picture is painted.
std::vector<double> secondsOfSliding(EditorSession& session, const std::string& scene, const char* panel) {
    if (!session.open(scene))
        throw std::runtime_error("cannot draw " + scene);
    editor::Slider& slider = shownSlider(session, panel);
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

/// The time for each object of opening a Unity scene of 10,000 over that for one of 1,000. Half are prefab instances.
Figure openingGrowth(const test::ScratchFolder& folder) {
    using namespace test::unity;
    folder.write("tile.prefab", drawn({.name = "Tile"}));
    folder.write("tile.prefab.meta", "guid: " + guid(1));
    const auto secondsForEach = [&](int objects) {
        std::string text = header + camera(1);
        for (std::int64_t index = 1; index <= objects / 2; ++index)
            text += drawn({.id = 10 * index, .name = "Wall", .z = static_cast<float>(index)}) +
                    instance(10 * index + 5, 1, modification(11, "m_LocalPosition.x", std::to_string(index)));
        const std::string path = folder.write("level.unity", text);
        assets::AssetStore store;
        return secondsOf([&] { orThrow(scene::loadInput(path, store)); }) / objects;
    };
    Timings timings;
    for (int round = 0; round < 3; ++round)
        timings.add(secondsForEach(10'000), secondsForEach(1000));
    return timings.ratio("largeOpening");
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
    Figures figures;
    std::size_t mostRows = 0;
    for (const SliderCase& each : {SliderCase{"largeSharedMaterial", "paint.sheenmat", "inspector"},
                                   {"largeOwnMaterials", "paint.shader", "inspector"},
                                   {"largeLight", "paint.shader", "scene"}}) {
        const auto secondsAmong = [&](int objects) {
            return median(secondsOfSliding(session, writeWall(folder, objects, each.material), each.panel));
        };
        Timings timings;
        for (int round = 0; round < 3; ++round) {
            const double few = secondsAmong(10);
            timings.add(secondsAmong(10'000), few);
        }
        figures.push_back(timings.ratio(each.key));
        std::size_t rows = 0;
        for (const scene::Changes& step : session.workspace().document().history())
            rows += rowsIn(step);
        mostRows = std::max(mostRows, rows);
    }
    const Figure worst = std::ranges::max(figures, {}, &Figure::value);
    figures.push_back({"largeSlider", worst.value, worst.key});
    figures.push_back({"largeUndoRows", static_cast<double>(mostRows),
                       "objects, lights and materials that a drag's undo step holds"});
    figures.push_back(openingGrowth(folder));
    return figures;
}

} // namespace sheen::bench
