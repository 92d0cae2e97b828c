#pragma once

#include "editor/preview/preview.h"
#include "render/pipeline/precision_survey.h"

namespace sheen::editor {

/// Keeps a list of the lines that the scene's precision harms. It measures between frames, once the scene is at rest.
class PrecisionCheck : public QObject {
    Q_OBJECT

public:
    struct Finding {
        pipeline::LossyLine line;
        std::optional<Fix> widening;
        std::string code; ///< The line's text.
    };

    enum class State { Off, Waiting, Measuring, Done, Failed };

    PrecisionCheck(Workspace& workspace, Preview& preview, QObject* parent);

    /// Nothing is measured while it is not wanted, or on the desktop's precision.
    void setWanted(bool isWanted);
    void measureAgain();

    State state() const { return m_state; }
    /// Until it is Done, those of the measurement before.
    const std::vector<Finding>& findings() const { return m_findings; }
    bool isCutShort() const { return m_isCutShort; }
    /// The scene's time in the measurement.
    float time() const { return m_time; }
    const std::string& failure() const { return m_failure; }

signals:
    void changed();

private:
    void begin();
    void takeStep();
    void finish();
    void setState(State state);

    Workspace& m_workspace;
    Preview& m_preview;
    bool m_isWanted = false;
    State m_state = State::Off;
    std::shared_ptr<pipeline::PrecisionSurvey> m_survey; ///< Answers from any other are dropped.
    std::vector<Finding> m_findings;
    bool m_isCutShort = false;
    float m_time = 0;
    std::string m_failure;
    QTimer m_restTimer;
    QTimer m_pauseTimer;
};

} // namespace sheen::editor
