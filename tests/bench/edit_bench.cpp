#include "tests/bench/bare_driver.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/edit_handle.h"

#include <QCoreApplication>

namespace sheen::bench {
namespace {

Timings timeEdits(EditorSession& session, const EditHandle& handle) {
    BareDriver driver;
    driver.prime(*session.preview().shot()->rendering.frame);
    Timings timings;
    for (const char letter : {'y', 'z', 'w'}) {
        const double ours = handle.retypeCode(letter);
        const editor::ShotPtr shot = session.preview().shot();
        if (shot->rendering.programsCompiled > 0)
            timings.add(ours, driver.secondsToDraw(*shot->rendering.frame));
    }
    return timings;
}

Timings timeLiterals(EditorSession& session, const EditHandle& handle) {
    Timings timings;
    for (const char digit : {'1', '2', '3', '4', '5'}) {
        const double ours = handle.retypeDigit(digit);
        timings.add(ours, secondsToRedraw(session));
    }
    return timings;
}

Timings timeSlider(EditorSession& session) {
    editor::Workspace& workspace = session.workspace();
    Timings timings;
    for (const lab::Property& property : workspace.shader()->properties) {
        const assets::Value start = assets::valueOf(*workspace.material(), property);
        if (!std::holds_alternative<float>(start) || !property.attributes.empty())
            continue;
        const std::string name = property.name;
        for (int step = 1; step <= 5; ++step) {
            const auto slide = [&](assets::Material& material) {
                material.values[name] = std::get<float>(start) + 0.001f * static_cast<float>(step);
            };
            const double ours = session.secondsToPicture(
                [&] { workspace.editMaterial(workspace.currentSlot(), "Slide", slide, editor::EditStep::Continuing); });
            timings.add(ours, secondsToRedraw(session));
        }
        break;
    }
    return timings;
}

} // namespace

Figures measureEditing(const Inputs& inputs) {
    EditorSession session;
    session.setPlaying(false);
    // The gallery's thumbnails, drawn once on a first start, would share the driver.
    waitUntilQuiet(QCoreApplication::applicationPid(), [] { EditorSession::wait(4000); });
    Timings edits;
    Timings literals;
    Timings sliders;
    int drawn = 0;
    for (const std::string& input : inputs) {
        if (!session.open(input))
            continue;
        ++drawn;
        sliders.add(timeSlider(session));
        if (const std::optional<EditHandle> handle = EditHandle::insert(session, EditHandle::Place::FirstProgram)) {
            edits.add(timeEdits(session, *handle));
            literals.add(timeLiterals(session, *handle));
        }
    }
    if (drawn == 0)
        throw std::runtime_error(fmt::format("none of the {} inputs draws without errors", inputs.size()));
    constexpr const char* noNumber = "no input has a number of its own in a fragment stage that is drawn";
    return {edits.ratio("edit", noNumber), literals.ratio("literal", noNumber),
            sliders.ratio("slider", "no input has a plain number among its properties")};
}

} // namespace sheen::bench
