#pragma once

#include "render/assets/values/mesh.h"
#include "render/scene/scene.h"

#include <QPointF>
#include <QSizeF>

#include <optional>

namespace sheen::editor {

struct Ray {
    glm::vec3 origin{0};
    glm::vec3 direction{0, 0, 1};
};

/// A camera as seen in a widget: converts between the world and the widget's points.
class Lens {
public:
    Lens(const scene::Camera& camera, QSizeF size);

    float depthOf(glm::vec3 point) const;
    /// How far one point of the widget reaches in the world, at a depth.
    float unitAt(float depth) const;
    /// Empty behind the camera.
    std::optional<QPointF> project(glm::vec3 point) const;
    Ray rayThrough(QPointF point) const;
    /// The move in the world, at a depth, that looks like `offset`.
    glm::vec3 shift(QPointF offset, float depth) const;
    /// `vector` as if on a ball whose near side was dragged by `radians`.
    glm::vec3 rolled(glm::vec3 vector, QPointF radians) const;

private:
    scene::Camera m_camera;
    QSizeF m_size;
    glm::vec3 m_right;
    glm::vec3 m_up;
    glm::vec3 m_forward;
};

/// A camera and the distance to the point ahead of it that it turns around.
struct Orbit {
    scene::Camera camera;
    float distance = 3;

    glm::vec3 pivot() const;
    Orbit turned(QPointF degrees) const;
    Orbit zoomed(float factor) const;
    Orbit framing(const assets::Bounds& bounds, float aspect) const;
};

/// The Euler angles that point forward along `direction`, with no roll.
glm::vec3 rotationFacing(glm::vec3 direction);

} // namespace sheen::editor
