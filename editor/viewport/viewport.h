#pragma once

#include "editor/preview/preview.h"
#include "editor/viewport/gizmos.h"

#include <QWidget>

#include <atomic>

namespace sheen::editor {

class AbsenceNote;
class FrameWindow;

/// Shows the preview's picture, and turns the mouse and keys into moves of the camera, lights and objects.
class Viewport : public QWidget {
    Q_OBJECT

public:
    Viewport(Workspace& workspace, Preview& preview, QWidget* parent = nullptr);
    ~Viewport() override;

    /// Fits the selected object in the view, else the current material's, else all of them.
    void frameSubject();
    void resetView();
    void resetLights();
    void setGizmosShown(bool shown);

    void setTool(Tool tool);
    Gizmos gizmos() const;
    /// What is written over the picture: why it is stale, which render path was used instead, and why the subject
    /// does not show.
    QStringList notes() const;
    /// The numbers of the probe under the pointer, one a line.
    QString probedValue() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Gesture { None, Click, Orbit, Pan, Light, Handle, Wipe, ForShader };

    Orbit orbit() const { return {m_workspace.scene().camera, m_distance}; }
    Lens lens() const { return {m_workspace.scene().camera, size()}; }
    void look(const Orbit& orbit);
    /// Of the object and those inside it, or of all, in the last frame.
    std::optional<assets::Bounds> boundsOf(scene::ObjectId object) const;
    void findPivot();
    bool showsGizmos() const;
    bool isOverWipe(QPointF point) const;
    void drag(Gesture gesture, QPointF offset);
    /// Finds the slot under the point in the background. That is none where there is no object.
    void findSlotAt(QPointF point, std::function<void(scene::MaterialSlot)> found);
    void pick(QPointF point);
    bool shaderTakesButton() const;
    void tellShader(QPointF point);
    void paintEmptyState(QPainter& painter) const;
    void paintOverlay(QPainter& painter) const;
    void logFirstFrame();
    /// Unlike update(), it does not paint what the frame window covers.
    void refresh();

    Workspace& m_workspace;
    Preview& m_preview;
    float m_distance = 3;
    bool m_pivotIsGuess = true; ///< No frame has shown this camera yet.
    double m_wipe = 0.5;
    bool m_gizmosShown = true;
    std::atomic<bool> m_hasShownFrame = false;
    Tool m_tool = Tool::Move;
    AbsenceNote* m_absence;
    Gesture m_gesture = Gesture::None;
    std::optional<Handle> m_hot;
    std::optional<QPointF> m_pointer;
    std::unique_ptr<FrameWindow> m_frameWindow;
};

} // namespace sheen::editor
