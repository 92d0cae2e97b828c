#pragma once

#include "editor/theme/bars.h"

namespace sheen::editor {

class Preview;

/// Says what is being probed and what values it takes. It shows only while there is a probe.
class ProbeBar : public NoticeBar {
    Q_OBJECT

public:
    ProbeBar(Preview& preview, QWidget* parent);

private:
    void showProbe();

    Preview& m_preview;
    QPushButton* m_fit;
};

} // namespace sheen::editor
