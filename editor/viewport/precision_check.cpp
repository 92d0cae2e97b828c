#include "editor/viewport/precision_check.h"

#include "render/compiler/assist/widening.h"
#include "render/compiler/cg/module.h"
#include "render/compiler/source/codes.h"

namespace sheen::editor {
namespace {

PrecisionCheck::Finding findingFor(const pipeline::LossyLine& line) {
    PrecisionCheck::Finding finding{line};
    const cg::Input input = line.pass->source(line.key).input;
    if (!line.isGenerated)
        finding.widening = assist::widening(input, line.place);
    // As it was compiled, which may not be as it is saved.
    const cg::Preprocessed read = cg::preprocess(input);
    for (const SourceFilePtr& file : read.record.files) {
        if (file->path() != line.place.file)
            continue;
        const std::string_view rest = file->text().substr(file->offsetAt(line.place.line, 1));
        finding.code = rest.substr(0, rest.find('\n'));
    }
    return finding;
}

} // namespace

PrecisionCheck::PrecisionCheck(Workspace& workspace, Preview& preview, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_preview(preview) {
    for (QTimer* timer : {&m_restTimer, &m_pauseTimer}) {
        timer->setSingleShot(true);
        timer->setInterval(std::chrono::milliseconds(600));
    }
    connect(&m_restTimer, &QTimer::timeout, this, &PrecisionCheck::begin);
    connect(&workspace, &Workspace::switched, this, [this] { m_findings.clear(); });
    connect(&workspace, &Workspace::sceneChanged, this, &PrecisionCheck::measureAgain);
    connect(&workspace, &Workspace::cameraChanged, this, &PrecisionCheck::measureAgain);
    connect(&workspace.session(), &Session::filesChanged, this, &PrecisionCheck::measureAgain);
    // While time plays, a measurement goes on at the moment that it began with.
    connect(&workspace, &Workspace::timeChanged, &m_pauseTimer, qOverload<>(&QTimer::start));
    connect(&m_pauseTimer, &QTimer::timeout, this, [this] {
        if (m_state != State::Waiting && m_workspace.scene().time != m_time)
            measureAgain();
    });
}

void PrecisionCheck::setWanted(bool isWanted) {
    if (std::exchange(m_isWanted, isWanted) != isWanted)
        measureAgain();
}

void PrecisionCheck::measureAgain() {
    m_survey = nullptr;
    if (m_isWanted && m_workspace.scene().precision != Precision::Desktop) {
        m_restTimer.start();
        return setState(State::Waiting);
    }
    m_restTimer.stop();
    m_findings.clear();
    setState(State::Off);
}

void PrecisionCheck::begin() {
    if (!m_preview.shot() || m_preview.isPaused() || m_preview.isStale() || m_preview.delay())
        return m_restTimer.start();
    m_time = m_workspace.scene().time;
    const QSize size = m_preview.size();
    m_survey = std::make_shared<pipeline::PrecisionSurvey>(
        m_workspace.scene(),
        pipeline::RenderOptions{.width = size.width(), .height = size.height(), .mouse = m_preview.mouse()});
    setState(State::Measuring);
    takeStep();
}

void PrecisionCheck::takeStep() {
    const auto step = [survey = m_survey](pipeline::Renderer& renderer) { return survey->step(renderer); };
    m_preview.enqueueBetweenFrames(this, step, [this, survey = m_survey](const Result<void>& stepped) {
        if (survey != m_survey)
            return;
        if (m_preview.isPaused() || (!stepped && stepped.error().code == code::cancelled))
            return measureAgain();
        if (stepped)
            return survey->isDone() ? finish() : takeStep();
        m_failure = stepped.error().message;
        m_survey = nullptr;
        m_findings.clear();
        setState(State::Failed);
    });
}

void PrecisionCheck::finish() {
    const auto explain = [lines = m_survey->lines()] {
        std::vector<Finding> findings;
        std::ranges::transform(lines, std::back_inserter(findings), findingFor);
        return findings;
    };
    m_workspace.session().illustrator().run({"widenings"}, this, explain,
                                            [this, survey = m_survey](std::vector<Finding> findings) {
                                                if (survey != m_survey)
                                                    return;
                                                m_findings = std::move(findings);
                                                m_isCutShort = survey->isCutShort();
                                                m_survey = nullptr;
                                                setState(State::Done);
                                            });
}

void PrecisionCheck::setState(State state) {
    if (std::exchange(m_state, state) != state || state != State::Off)
        emit changed();
}

} // namespace sheen::editor
