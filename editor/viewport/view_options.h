#pragma once

#include <QMenu>

namespace sheen::editor {

class AspectFrame;
class Preview;

/// The guides, the export's frame, and how the preview treats feedback and slow scenes.
class ViewOptions : public QMenu {
    Q_OBJECT

public:
    ViewOptions(Preview& preview, AspectFrame& frame, QWidget* parent);

private:
    void addFrameChoices(Preview& preview, AspectFrame& frame);
};

} // namespace sheen::editor
