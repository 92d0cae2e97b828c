#pragma once

#include "editor/document/workspace.h"
#include "editor/viewport/view_geometry.h"

#include <QCoreApplication>
#include <QLineF>

class QPainter;

namespace sheen::editor {

/// Something in the viewport that can be dragged.
struct Handle {
    Selection target;
    int axis = -1; ///< 0 to 2 for an arrow; -1 moves freely, or turns a directional light.

    bool operator==(const Handle&) const = default;
};

/// The marks of lights and probes, and the arrows of the selected thing, for one view of the scene.
class Gizmos {
    Q_DECLARE_TR_FUNCTIONS(Gizmos)

public:
    Gizmos(const scene::Scene& scene, Selection selection, const Lens& lens, glm::vec3 pivot);

    void paint(QPainter& painter, const std::optional<Handle>& hot) const;
    std::optional<Handle> handleAt(QPointF point) const;
    /// Where a thing's mark is, if it is in front of the camera.
    std::optional<QPointF> markOf(Selection target) const;

    /// The change that dragging a handle by `offset` makes.
    SceneChange dragged(const Handle& handle, QPointF offset) const;
    /// The change that swings a light around the pivot.
    SceneChange swung(scene::LightId light, QPointF offset) const;
    static QString labelOf(Selection target);

private:
    bool isDirectional(Selection target) const;
    std::optional<glm::vec3> positionOf(Selection target) const;
    std::optional<QLineF> arrow(int axis) const;
    std::vector<Selection> marked() const;
    void paintMark(QPainter& painter, Selection target, bool hot) const;

    const scene::Scene& m_scene;
    Selection m_selection;
    Lens m_lens;
    glm::vec3 m_pivot;
};

} // namespace sheen::editor
