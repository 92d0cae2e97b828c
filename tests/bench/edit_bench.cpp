#include "tests/bench/benchmarks.h"
#include "tests/bench/editor_session.h"

#include <QRegularExpression>
#include <QTest>

#include <algorithm>
#include <set>

namespace sheen::bench {
namespace {

/// Appended to a number in the code. Retyping its last letter is an edit that gives a new program whatever the shader,
/// and retyping the digit before the bracket changes a literal.
constexpr std::string_view editHandle = " * float4(1.0117, 1.0127, 1.0137, 1.0147).x";
constexpr std::string_view handleDigits = "1.01";

/// The end of a number that the author wrote in a fragment stage of the frame.
std::optional<int> endOfDrawnNumber(const gl::Frame& frame, const editor::CodeEditor& code) {
    static const QRegularExpression number(R"((?<![\w.\[])\d*\.?\d+f?(?![\w.]))");
    for (const gl::Command& command : frame.commands) {
        const auto* draw = std::get_if<gl::Draw>(&command);
        if (!draw || !draw->program)
            continue;
        const glsl::Program& program = *draw->program;
        const glsl::StageCode& stage = program.stages.back();
        for (const glsl::LiteralSite& site : stage.literals) {
            const auto line = std::count(stage.text.begin(), stage.text.begin() + site.offset, '\n');
            const glsl::LineOrigin origin = stage.origins.at(static_cast<std::size_t>(line));
            if (origin.line == 0 || program.files.at(static_cast<std::size_t>(origin.file)) != code.source().path())
                continue;
            const QString text = QString::fromLatin1(code.lineBytes(origin.line - 1).c_str());
            for (const QRegularExpressionMatch& match : number.globalMatch(text)) {
                if (site.value != 0 && match.captured().remove('f').toFloat() == site.value)
                    return code.lineBegin(origin.line - 1) + static_cast<int>(match.capturedEnd());
            }
        }
    }
    return std::nullopt;
}

/// The driver's share of an edit: a second context that is handed finished GLSL and a finished list of draws.
class BareDriver {
public:
    /// Loads all that the frame needs, and fills the targets that the renderer keeps between frames.
    void prime(const gl::Frame& frame) { draw(withNewPrograms(frame, true)); }

    /// Compiles the programs that are new in `frame`, and draws it, leaving out shadow maps that need no redrawing.
    double secondsToDraw(const gl::Frame& frame) {
        const gl::Frame prepared = withNewPrograms(frame, false);
        return secondsOf([&] { draw(prepared); });
    }

private:
    void draw(const gl::Frame& frame) {
        if (const Diagnostics found = orThrow(m_device->run(frame)).diagnostics; hasErrors(found))
            throw std::runtime_error(toString(found.front()));
        m_device->finish();
    }

    /// A driver remembers what any context of the process has compiled, so the handle's numbers are changed.
    static std::shared_ptr<const glsl::Program> unseenTwin(glsl::Program program) {
        for (glsl::StageCode& stage : program.stages) {
            for (std::size_t at = 0; (at = stage.text.find(handleDigits, at)) != std::string::npos; ++at)
                stage.text[at + handleDigits.size() - 1] = '2';
            stage.literals.clear();
        }
        glsl::computeHashes(program);
        return std::make_shared<glsl::Program>(std::move(program));
    }

    gl::Frame withNewPrograms(gl::Frame frame, bool fillsKeptTargets) {
        std::set<std::uint64_t> added;
        bool isKept = false;
        for (gl::Command& command : std::exchange(frame.commands, {})) {
            if (const auto* bind = std::get_if<gl::Bind>(&command))
                isKept = bind->colors.empty() && !frame[bind->depth->target].keepAs.empty();
            bool isNew = false;
            if (auto* draw = std::get_if<gl::Draw>(&command); draw && draw->program) {
                const std::uint64_t hash = draw->program->hash;
                if (!m_twins.contains(hash)) {
                    m_twins[hash] = unseenTwin(*draw->program);
                    added.insert(hash);
                }
                draw->program = m_twins[hash];
                isNew = added.contains(hash);
            }
            if (!isKept || fillsKeptTargets || isNew || std::holds_alternative<gl::Bind>(command))
                frame.commands.push_back(std::move(command));
        }
        return frame;
    }

    std::unique_ptr<gl::Device> m_device = orThrow(gl::Device::open());
    std::map<std::uint64_t, std::shared_ptr<const glsl::Program>> m_twins;
};

double secondsToRetype(EditorSession& session, int position, char key) {
    editor::CodeEditor& code = session.code();
    code.reveal(position, position + 1);
    EditorSession::wait(10);
    const double seconds = session.secondsToPicture([&] { QTest::keyClick(&code, key); });
    if (session.preview().isStale())
        throw std::runtime_error("retyping broke " + code.source().path());
    return seconds;
}

double secondsToRedraw(EditorSession& session) {
    return session.secondsToPicture([&] { session.preview().setComparison(std::nullopt); });
}

Timings timeEdits(EditorSession& session, int handleEnd) {
    BareDriver driver;
    driver.prime(*session.preview().shot()->rendering.frame);
    Timings timings;
    for (const char component : {'y', 'z', 'w'}) {
        const double ours = secondsToRetype(session, handleEnd - 1, component);
        const editor::ShotPtr shot = session.preview().shot();
        if (shot->rendering.programsCompiled > 0)
            timings.add(ours, driver.secondsToDraw(*shot->rendering.frame));
    }
    return timings;
}

Timings timeLiterals(EditorSession& session, int handleEnd) {
    const int lastDigit = handleEnd - static_cast<int>(editHandle.size() - editHandle.rfind(')')) - 1;
    Timings timings;
    for (const char digit : {'1', '2', '3', '4', '5'}) {
        const double ours = secondsToRetype(session, lastDigit, digit);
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
    for (const std::string& input : inputs) {
        if (!session.open(input))
            continue;
        sliders.add(timeSlider(session));
        const std::optional<int> numberEnd =
            endOfDrawnNumber(*session.preview().shot()->rendering.frame, session.code());
        if (!numberEnd)
            continue;
        session.secondsToPicture([&] { session.code().replaceRange(*numberEnd, *numberEnd, editHandle); });
        if (session.preview().isStale())
            continue;
        const int handleEnd = *numberEnd + static_cast<int>(editHandle.size());
        edits.add(timeEdits(session, handleEnd));
        literals.add(timeLiterals(session, handleEnd));
    }
    return {edits.ratio("edit"), literals.ratio("literal"), sliders.ratio("slider")};
}

} // namespace sheen::bench
