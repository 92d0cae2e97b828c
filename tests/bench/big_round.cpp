#include "tests/bench/big_round.h"

#include "editor/commands/material_access.h"
#include "editor/theme/theme.h"
#include "tests/bench/edit_handle.h"
#include "tests/bench/measure.h"

#include <QApplication>
#include <QProcess>
#include <nlohmann/json.hpp>

namespace sheen::bench {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BigJob, input, toggles, slider, sliderStep)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BigTimes, open, edits, toggles, steps, redraws, width, height)

namespace {

/// Lets what follows a picture end, such as the search for problems, as a user's pause would.
void rest() {
    waitUntilQuiet(QCoreApplication::applicationPid(), [] { EditorSession::wait(100); });
}

/// What the inspector's field for the property writes to.
editor::Accessor<float> fieldOf(editor::Workspace& workspace, const std::string& name) {
    const editor::MaterialAccess access(workspace, workspace.currentSlot());
    return editor::alternativeOf<float>(access.bindValue(*workspace.shader()->property(name)));
}

double secondsToOpen(EditorSession& session, const std::string& input) {
    // The baseline has the engine's own programs ready too.
    session.open("preset:blinn-phong");
    waitUntilQuiet(QCoreApplication::applicationPid(), [] { EditorSession::wait(400); });
    session.workspace().close(session.workspace().document());
    session.settle();
    const double seconds = session.secondsToPicture([&] { session.window().open(input); });
    rest();
    if (hasErrors(session.preview().diagnostics()) || !session.workspace().shader())
        throw std::runtime_error(input + " does not draw in the window");
    return seconds;
}

double secondsToSwitchOn(EditorSession& session, const std::string& name) {
    editor::Workspace& workspace = session.workspace();
    const editor::Accessor<float> field = fieldOf(workspace, name);
    const double seconds = session.secondsToPicture([&] {
        field.write("Switch", 1);
        workspace.finishEdit();
    });
    session.secondsToPicture([&] { workspace.undoStack().undo(); });
    rest();
    return seconds;
}

void drag(EditorSession& session, const BigJob& job, BigTimes& times) {
    const editor::Accessor<float> field = fieldOf(session.workspace(), job.slider);
    for (int step = 0; step < 11; ++step) {
        times.steps.push_back(session.secondsToPicture([&] { field.write("Slide", field.read() + job.sliderStep); }));
        times.redraws.push_back(secondsToRedraw(session));
    }
    session.workspace().finishEdit();
    session.secondsToPicture([&] { session.workspace().undoStack().undo(); });
    rest();
}

BigTimes timeRound(const BigJob& job) {
    EditorSession session;
    session.setPlaying(false);
    BigTimes times{.open = secondsToOpen(session, job.input)};
    times.width = session.preview().size().width();
    times.height = session.preview().size().height();
    for (const std::string& name : job.toggles)
        times.toggles.push_back(secondsToSwitchOn(session, name));
    if (!job.slider.empty())
        drag(session, job, times);
    if (const std::optional<EditHandle> handle = EditHandle::insert(session, EditHandle::Place::LargestProgram)) {
        for (const char letter : {'y', 'z', 'w'}) {
            rest();
            times.edits.push_back(handle->retypeCode(letter));
            if (session.preview().shot()->rendering.programsCompiled == 0)
                throw std::runtime_error("a keystroke gave no new program for " + job.input);
        }
    }
    return times;
}

} // namespace

BigTimes runBigRound(const BigJob& job) {
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(QCoreApplication::applicationFilePath(),
                  {bigRoundFlag.data(), QString::fromStdString(nlohmann::json(job).dump())});
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw std::runtime_error("a round ended early for " + job.input);
    return nlohmann::json::parse(process.readAllStandardOutput().toStdString()).get<BigTimes>();
}

int serveBigRound(int& argc, char** argv) {
    const auto job = nlohmann::json::parse(argv[argc - 1]).get<BigJob>();
    const QApplication application(argc, argv);
    editor::theme::apply(editor::theme::Mode::Dark);
    fmt::print("{}\n", nlohmann::json(timeRound(job)).dump());
    return 0;
}

} // namespace sheen::bench
