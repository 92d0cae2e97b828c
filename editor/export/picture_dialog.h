#pragma once

#include "render/pipeline/capture.h"

#include <QDialog>

namespace sheen::editor {

class Form;
class Preview;
class Workspace;

/// Asks how to export a screenshot, a frame sequence, a turntable or an animation, and starts the export. It remembers
/// the answers.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    enum class Kind { Screenshot, Sequence, Turntable, Animation };

    /// It deletes itself when it closes.
    PictureDialog(Workspace& workspace, Preview& preview, Kind kind, QWidget* parent);

    void accept() override;

private:
    void addSizeRows(Form& form);
    void addSequenceRows(Form& form);
    void addAnimationRows(Form& form);
    void chooseFile();
    void save(const std::string& path);

    Workspace& m_workspace;
    Preview& m_preview;
    Kind m_kind;
    int m_videoFormat = 0; ///< GIF, MP4 or WebM.
    pipeline::CaptureOptions m_options;
    pipeline::Sequence m_sequence{.frames = 60};
};

} // namespace sheen::editor
