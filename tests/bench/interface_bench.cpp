#include "editor/assist/completion_popup.h"
#include "editor/inspector/inspector_panel.h"
#include "render/compiler/source/files.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/editor_session.h"
#include "tests/bench/long_shader.h"
#include "tests/support/production_shader.h"
#include "tests/support/scratch_folder.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

#include <algorithm>
#include <ctime>

namespace sheen::bench {
namespace {

/// The longest gap between the ticks of a 1 ms timer on the interface thread. The gap includes any wait for a core.
class StallMeter {
public:
    StallMeter() {
        m_ticks.callOnTimeout([this] {
            const glm::dvec2 previous = std::exchange(m_lastTick, now());
            m_longest = glm::max(m_longest, m_lastTick - previous);
            m_gaps.push_back(m_lastTick.x - previous.x);
        });
        m_ticks.setTimerType(Qt::PreciseTimer);
        m_ticks.start(1);
    }

    Figure figure(std::string key, const std::string& circumstances) const {
        const auto over = [this](double limit) {
            return std::ranges::count_if(m_gaps, [limit](double gap) { return gap > limit; });
        };
        return {std::move(key), m_longest.x,
                fmt::format("{}; {:.1f} ms of CPU time; of {} gaps, {} over 8 ms, {} over 12 and {} over 16",
                            circumstances, m_longest.y, m_gaps.size(), over(8), over(12), over(16))};
    }

private:
    static glm::dvec2 now() { return {millisecondsOn(CLOCK_MONOTONIC), millisecondsOn(CLOCK_THREAD_CPUTIME_ID)}; }

    QTimer m_ticks;
    glm::dvec2 m_lastTick = now();
    glm::dvec2 m_longest{0};
    std::vector<double> m_gaps;
};

/// At a quick typist's pace.
void type(editor::CodeEditor& code, std::size_t position, std::string_view keys) {
    code.reveal(static_cast<int>(position), static_cast<int>(position));
    EditorSession::wait(80);
    for (const char key : keys) {
        const int keyCode = key == '\r' ? int{Qt::Key_Return} : std::toupper(key);
        QCoreApplication::postEvent(&code, new QKeyEvent(QEvent::KeyPress, keyCode, Qt::NoModifier, QString(key)));
        EditorSession::wait(80);
    }
}

constexpr std::string_view statement = "c.x += saturate(i.uv.y * 0.25);\r";

/// Before the first `anchor` in the code.
void typeStatement(editor::CodeEditor& code, std::string_view anchor) {
    type(code, code.source().text().find(anchor), statement);
}

void openOrThrow(EditorSession& session, const std::string& input) {
    if (!session.open(input))
        throw std::runtime_error(input + " does not draw");
}

Figure typingInLongShader(EditorSession& session, const test::ScratchFolder& folder) {
    openOrThrow(session, folder.write("long.shader", longShader(5000)));
    StallMeter meter;
    typeStatement(session.code(), "float4 edit0");
    session.settle();
    return meter.figure("typingStall", "typing in 5,000 lines");
}

Figures workingOnSlowShader(EditorSession& session, const test::ScratchFolder& folder) {
    openOrThrow(session, folder.write("slow.shader", R"(Shader "Slow" { Properties { _Rounds ("Rounds", Float) = 16 }
SubShader { Pass { CGPROGRAM
#pragma vertex vert_img
#pragma fragment frag
#include "UnityCG.cginc"
float _Rounds;
float4 frag(v2f_img i) : SV_Target {
    float3 c = 0.5;
    for (int round = 0; round < _Rounds; ++round)
        c = sin(sin(sin(sin(c.yzx + i.uv.xyx) * 3) * 3) * 3);
    return float4(c, 1);
}
ENDCG } } })"));
    editor::Workspace& workspace = session.workspace();
    // The loop guard's budget keeps a GPU's frames shorter than a second.
    for (float rounds = 64; rounds < 1e5f && session.preview().shot()->seconds < 1; rounds *= 2) {
        workspace.editMaterial(workspace.currentSlot(), "Rounds",
                               [&](assets::Material& m) { m.values["_Rounds"] = rounds; });
        session.settle();
    }
    const double sharpSeconds = session.preview().shot()->seconds;

    StallMeter meter;
    std::vector<double> movingSeconds;
    const QObject listener;
    QObject::connect(&session.preview(), &editor::Preview::shotChanged, &listener,
                     [&] { movingSeconds.push_back(session.preview().shot()->seconds); });
    for (int step = 0; step < 60; ++step) {
        scene::Camera camera = workspace.scene().camera;
        camera.transform.position.x += 0.001f;
        workspace.setCamera(camera);
        EditorSession::wait(16);
    }
    const double moving = median(movingSeconds);
    typeStatement(session.code(), "return");
    session.settle();
    const std::string circumstances = fmt::format("while a sharp frame takes {:.0f} ms", sharpSeconds * 1e3);
    return {meter.figure("slowFrameStall", "orbiting and typing " + circumstances),
            {"movingFrame", moving * 1e3, "a frame of a moving view, " + circumstances}};
}

Figures resting(EditorSession& session) {
    openOrThrow(session, "preset:blinn-phong");
    waitUntilQuiet(QCoreApplication::applicationPid(), [] { EditorSession::wait(4000); });
    int frames = 0;
    const QObject listener;
    QObject::connect(&session.preview(), &editor::Preview::shotChanged, &listener, [&] { ++frames; });
    const double before = millisecondsOn(CLOCK_PROCESS_CPUTIME_ID);
    EditorSession::wait(2000);
    const double used = millisecondsOn(CLOCK_PROCESS_CPUTIME_ID) - before;
    return {{"stillFrames", static_cast<double>(frames), "drawn in two seconds of a still scene"},
            {"stillCpu", used / 20, "percent of one core over the same, all threads"}};
}

/// Turns the wheel to the inspector's end, opening each fold as it comes into view, and then back to the top.
Figure scrollingInspector(EditorSession& session) {
    auto* panel = session.window().findChild<editor::InspectorPanel*>();
    const auto* area = panel->findChild<QScrollArea*>();
    QWidget* view = area->viewport();
    const QScrollBar* bar = area->verticalScrollBar();
    const auto openFold = [view] {
        for (int y = 0; y < view->height(); y += 10) {
            auto* button = qobject_cast<QToolButton*>(view->childAt(view->width() / 2, y));
            if (button && button->property("isFolded").toBool()) {
                button->click();
                return true;
            }
        }
        return false;
    };
    const auto turnWheel = [view](int notches) {
        QCoreApplication::postEvent(view, new QWheelEvent({}, {}, {}, {0, notches * QWheelEvent::DefaultDeltasPerStep},
                                                          Qt::NoButton, Qt::NoModifier, Qt::NoScrollPhase, false));
    };
    StallMeter meter;
    int folds = 0;
    for (int turnsAtEnd = 0; turnsAtEnd < 5; EditorSession::wait(16)) {
        if (openFold())
            ++folds;
        else
            turnWheel(-3);
        turnsAtEnd = bar->value() == bar->maximum() ? turnsAtEnd + 1 : 0;
    }
    const int height = bar->maximum();
    for (; bar->value() > 0; EditorSession::wait(16))
        turnWheel(8);
    return meter.figure("bigScrollStall", fmt::format("{} properties, {} folds opened, {} pixels",
                                                      session.workspace().shader()->properties.size(), folds, height));
}

/// A statement near the end, with the completions that it brings up, and then into the label of a property.
Figure typingInBigShader(EditorSession& session) {
    editor::CodeEditor& code = session.code();
    const std::string& text = code.source().text();
    const std::size_t place = text.rfind("\treturn ") + 1 > 0 ? text.rfind("\treturn ") : text.rfind("  return ");
    const int line = session.workspace().shader()->properties.back().nameSpan.location().line;
    const std::size_t label = text.find("(\"", static_cast<std::size_t>(code.lineBegin(line - 1))) + 1;
    session.window().activateWindow();
    code.setFocus();
    session.settle();
    int offers = 0;
    QTimer watch;
    watch.callOnTimeout([&, popup = code.findChild<editor::CompletionPopup*>()] { offers += popup->isVisible(); });
    watch.start(80);

    StallMeter meter;
    if (place != std::string::npos) {
        // A word's completions may take longer to come than the word takes to type.
        type(code, place, "satu");
        for (int turn = 0; turn < 200 && offers == 0; ++turn)
            EditorSession::wait(80);
        type(code, place + 4, "rate(0.25);\r");
        type(code, static_cast<std::size_t>(code.caret()), statement);
    }
    type(code, label + 1, "A new label ");
    session.settle();
    return meter.figure("bigTypingStall", fmt::format("{:.1f} MB, completions in view for {} keys",
                                                      static_cast<double>(text.size()) / 1e6, offers));
}

} // namespace

Figures measureBigInterface(const Inputs& inputs) {
    const test::ScratchFolder folder;
    EditorSession session;
    session.setPlaying(false);
    Figures worst;
    Figures rows;
    for (const std::string& input :
         inputs.empty() ? Inputs{folder.write("generated.shader", test::productionShader({100'000, 463}))} : inputs) {
        if (!session.open(input) || session.workspace().shader()->properties.empty())
            continue;
        waitUntilQuiet(QCoreApplication::applicationPid(), [] { EditorSession::wait(1000); });
        Figures own = {scrollingInspector(session), typingInBigShader(session)};
        worst = worst.empty() ? own : worst;
        for (std::size_t index = 0; index < own.size(); ++index) {
            worst[index] = std::ranges::max(worst[index], own[index], {}, &Figure::value);
            own[index].key += '.' + fileNameOf(input);
            rows.push_back(own[index]);
        }
    }
    if (worst.empty())
        throw std::runtime_error("no input has properties and draws without errors");
    std::ranges::move(rows, std::back_inserter(worst));
    return worst;
}

Figures measureInterface() {
    const test::ScratchFolder folder;
    EditorSession session;
    session.setPlaying(true);
    Figures figures = resting(session);
    figures.push_back(typingInLongShader(session, folder));
    std::ranges::move(workingOnSlowShader(session, folder), std::back_inserter(figures));
    return figures;
}

} // namespace sheen::bench
