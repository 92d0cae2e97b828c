#pragma once

#include "editor/frame/draw_details.h"
#include "editor/preview/preview.h"
#include "editor/widgets/panel.h"

class QLabel;

namespace sheen::editor {

class Form;

/// Every draw of the last frame, to step through and look into, and the comparison with another frame.
///
/// Draws are timed, and the viewport shows a step or a target, only while this panel is in view.
class FramePanel : public Panel {
    Q_OBJECT

public:
    FramePanel(Workspace& workspace, Preview& preview, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    int drawCount() const { return static_cast<int>(m_draws.size()); }
    /// -1 while the whole frame is shown.
    int currentDraw() const;
    void stepTo(int draw);
    void addSteppingTools();
    void addViewRows();
    void fillTargetMenu(QMenu& menu);
    ListEntry drawEntry(int row) const;
    QString summary() const;
    QString comparisonSummary() const;

    Workspace& m_workspace;
    Preview& m_preview;
    ShotPtr m_shot; ///< Owns what m_draws points into.
    std::vector<BoundDraw> m_draws;
    std::vector<ListEntry> m_details;
    Form* m_form;
    EntryList* m_drawList;
    QLabel* m_reason;
    EntryList* m_detailList;
};

} // namespace sheen::editor
