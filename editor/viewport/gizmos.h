#pragma once

#include "editor/document/workspace.h"
#include "editor/viewport/view_geometry.h"

#include <QCoreApplication>
#include <QLineF>

class QPainter;

namespace sheen::editor {

/// What the selected thing's handles do.
enum class Tool { Move, Rotate, Scale };

/// Something in the viewport that can be dragged.
struct Handle {
    Selection target;
    int axis = -1;   ///< 0 to 2 for an arrow or a ring; -1 moves or scales freely, or turns a directional light.
    QPointF turning; ///< For a ring: the way that it turns on the screen, where it was taken.

    bool operator==(const Handle& other) const { return target == other.target && axis == other.axis; }
};

/// The marks of lights and probes, and the handles of the selected thing, for one view of the scene.
class Gizmos {
    Q_DECLARE_TR_FUNCTIONS(Gizmos)

public:
    Gizmos(const scene::Scene& scene, Selection selection, const Lens& lens, glm::vec3 pivot, Tool tool = Tool::Move);

    void paint(QPainter& painter, const std::optional<Handle>& hot) const;
    std::optional<Handle> handleAt(QPointF point) const;
    /// Where a thing's mark is, if it is in front of the camera.
    std::optional<QPointF> markOf(Selection target) const;

    /// The change that dragging a handle by `offset` makes.
    SceneChange dragged(const Handle& handle, QPointF offset) const;
    /// The change that swings a light around the pivot.
    SceneChange swung(scene::LightId light, QPointF offset) const;
    QString labelOf(const Handle& handle) const;

private:
    bool isDirectional(Selection target) const;
    std::optional<glm::vec3> positionOf(Selection target) const;
    /// The tool, if the handle is the selection's and that can take it; else Move.
    Tool toolOf(const Handle& handle) const;
    std::optional<QLineF> arrow(int axis) const;
    /// The half that faces the camera, in the direction of a growing angle.
    std::vector<QLineF> ring(int axis) const;
    SceneChange turned(const Handle& handle, QPointF offset) const;
    SceneChange scaled(const Handle& handle, QPointF offset) const;
    std::vector<Selection> marked() const;
    void paintRectangle(QPainter& painter, const scene::Light& light) const;
    void paintMark(QPainter& painter, Selection target, bool hot) const;

    const scene::Scene& m_scene;
    Selection m_selection;
    Lens m_lens;
    glm::vec3 m_pivot;
    Tool m_tool;
};

} // namespace sheen::editor
