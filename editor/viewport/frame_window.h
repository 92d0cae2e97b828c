#pragma once

#include "editor/preview/presenter.h"
#include "editor/preview/preview.h"

#include <QWidget>

namespace sheen::editor {

/// The OpenGL window that covers the viewport while its frames stay with the driver.
///
/// The window lets all input through. No widget can lie over it, so the viewport's own painting and its children are
/// drawn again, as patches that the presenter blends in.
class FrameWindow : public QObject {
public:
    struct Overlay {
        std::function<void(QPainter&)> paint;
        std::function<double()> wipe; ///< The divider's place, from 0 to 1.
    };

    FrameWindow(QWidget& viewport, Preview& preview, Overlay overlay);
    ~FrameWindow() override;

    /// Whether the viewport's own pixels are hidden.
    bool coversViewport() const;
    /// Brings the viewport up to date soon, by whichever way it is shown.
    void update();
    /// For when the viewport has painted a frame, or been asked to because a child has changed.
    void redress();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void followViewport(QEvent::Type type);
    void create();
    void embed();
    void dress();
    QList<QWidget*> floatingWidgets() const;
    std::vector<Presenter::Patch> paintPatches();
    void uncoverWidgetsIfLate();

    QWidget& m_viewport;
    Preview& m_preview;
    Overlay m_overlay;
    QWindow* m_window = nullptr; ///< The container's, while there is one.
    std::unique_ptr<QWidget> m_container;
    QImage m_canvas; ///< As large as the window, but only patches of it are ever touched.
    bool m_isDressingDue = false;
    QTimer m_lateTimer;
};

} // namespace sheen::editor
