#include "tests/bench/benchmarks.h"
#include "tests/bench/editor_session.h"
#include "tests/bench/long_shader.h"
#include "tests/support/scratch_folder.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QTimer>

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
        });
        m_ticks.setTimerType(Qt::PreciseTimer);
        m_ticks.start(1);
    }

    Figure figure(std::string key, const std::string& circumstances) const {
        return {std::move(key), m_longest.x, fmt::format("{}; {:.1f} ms of CPU time", circumstances, m_longest.y)};
    }

private:
    static glm::dvec2 now() { return {millisecondsOn(CLOCK_MONOTONIC), millisecondsOn(CLOCK_THREAD_CPUTIME_ID)}; }

    QTimer m_ticks;
    glm::dvec2 m_lastTick = now();
    glm::dvec2 m_longest{0};
};

/// Types a statement, at a quick typist's pace, before the first `anchor` in the code.
void typeStatement(editor::CodeEditor& code, std::string_view anchor) {
    const auto position = static_cast<int>(code.bytes().find(anchor));
    code.reveal(position, position);
    for (const char key : std::string_view("c.x += saturate(i.uv.y * 0.25);\r")) {
        const int keyCode = key == '\r' ? int{Qt::Key_Return} : std::toupper(key);
        QCoreApplication::postEvent(&code, new QKeyEvent(QEvent::KeyPress, keyCode, Qt::NoModifier, QString(key)));
        EditorSession::wait(80);
    }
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

} // namespace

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
