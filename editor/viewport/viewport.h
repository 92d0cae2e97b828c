#pragma once

#include "editor/preview/preview.h"
#include "editor/viewport/gizmos.h"

#include <QWidget>

namespace sheen::editor {

/// Shows the preview's picture, and turns the mouse and keys into moves of the camera, lights and objects.
class Viewport : public QWidget {
    Q_OBJECT

public:
    Viewport(Workspace& workspace, Preview& preview, QWidget* parent = nullptr);

    /// Fits the selected object in the view, else the current material's, else all of them.
    void frameSubject();
    void resetView();
    void resetLights();
    void setGizmosShown(bool shown);

    Gizmos gizmos() const;
    /// What is written over the picture: why it is stale, and which render path was used instead.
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

private:
    enum class Gesture { None, Click, Orbit, Pan, Light, Handle, Wipe };

    Orbit orbit() const { return {m_workspace.scene().camera, m_distance}; }
    Lens lens() const { return {m_workspace.scene().camera, size()}; }
    void look(const Orbit& orbit);
    /// Of the object and those inside it, or of all, in the last frame.
    std::optional<assets::Bounds> boundsOf(scene::ObjectId object) const;
    void findPivot();
    bool showsGizmos() const;
    bool isOverWipe(QPointF point) const;
    void drag(Gesture gesture, QPointF offset);
    void pick(QPointF point);
    void paintEmptyState(QPainter& painter) const;

    Workspace& m_workspace;
    Preview& m_preview;
    float m_distance = 3;
    bool m_pivotIsGuess = true; ///< No frame has shown this camera yet.
    double m_wipe = 0.5;
    bool m_gizmosShown = true;
    bool m_paintedFrame = false;
    Gesture m_gesture = Gesture::None;
    std::optional<Handle> m_hot;
    std::optional<QPointF> m_pointer;
};

} // namespace sheen::editor
