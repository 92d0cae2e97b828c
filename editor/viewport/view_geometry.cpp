#include "editor/viewport/view_geometry.h"

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace sheen::editor {
namespace {

glm::vec2 pointAsVector(QPointF point) {
    return {static_cast<float>(point.x()), static_cast<float>(point.y())};
}

float halfFieldTangent(const scene::Camera& camera) {
    return std::tan(glm::radians(camera.fieldOfView) / 2);
}

Orbit centredOn(Orbit orbit, glm::vec3 pivot) {
    orbit.camera.transform.position = pivot - orbit.camera.transform.forward() * orbit.distance;
    return orbit;
}

} // namespace

Lens::Lens(const scene::Camera& camera, QSizeF size) : m_camera(camera), m_size(size) {
    const glm::mat4 axes = scene::Transform{.rotation = camera.transform.rotation}.matrix();
    m_right = axes[0];
    m_up = axes[1];
    m_forward = axes[2];
}

float Lens::depthOf(glm::vec3 point) const {
    return glm::dot(point - m_camera.transform.position, m_forward);
}

float Lens::unitAt(float depth) const {
    const float halfHeight = m_camera.orthographic ? m_camera.orthographicSize : depth * halfFieldTangent(m_camera);
    return 2 * halfHeight / static_cast<float>(m_size.height());
}

std::optional<QPointF> Lens::project(glm::vec3 point) const {
    const float depth = depthOf(point);
    if (depth <= 1e-4f)
        return std::nullopt;
    const glm::vec3 offset = (point - m_camera.transform.position) / unitAt(depth);
    return QPointF(m_size.width() / 2 + glm::dot(offset, m_right), m_size.height() / 2 - glm::dot(offset, m_up));
}

Ray Lens::rayThrough(QPointF point) const {
    const glm::vec3 aside = shift(point - QPointF(m_size.width(), m_size.height()) / 2, 1);
    if (m_camera.orthographic)
        return {m_camera.transform.position + aside, m_forward};
    return {m_camera.transform.position, glm::normalize(m_forward + aside)};
}

glm::vec3 Lens::shift(QPointF offset, float depth) const {
    const glm::vec2 amount = pointAsVector(offset) * unitAt(depth);
    return m_right * amount.x - m_up * amount.y;
}

glm::vec3 Lens::rolled(glm::vec3 vector, QPointF radians) const {
    const glm::vec2 angles = pointAsVector(radians);
    return glm::angleAxis(-angles.x, m_up) * glm::angleAxis(-angles.y, m_right) * vector;
}

glm::vec3 Orbit::pivot() const {
    return camera.transform.position + camera.transform.forward() * distance;
}

Orbit Orbit::turned(QPointF degrees) const {
    Orbit result = *this;
    glm::vec3& rotation = result.camera.transform.rotation;
    rotation.x = std::clamp(std::remainder(rotation.x, 360.0f) + pointAsVector(degrees).y, -89.9f, 89.9f);
    rotation.y = std::remainder(rotation.y + pointAsVector(degrees).x, 360.0f);
    return centredOn(result, pivot());
}

Orbit Orbit::zoomed(float factor) const {
    Orbit result = *this;
    if (camera.orthographic) {
        result.camera.orthographicSize = std::clamp(camera.orthographicSize * factor, 1e-3f, 1e5f);
        return result;
    }
    result.distance = std::clamp(distance * factor, 1e-3f, 1e5f);
    return centredOn(result, pivot());
}

Orbit Orbit::framing(const assets::Bounds& bounds, float aspect) const {
    const float radius = std::max(glm::length(bounds.extents()), 1e-3f) / std::min(aspect, 1.0f);
    Orbit result = *this;
    result.distance = radius / halfFieldTangent(camera);
    if (camera.orthographic)
        result.camera.orthographicSize = radius;
    result.camera.nearPlane = std::min(camera.nearPlane, result.distance / 4);
    result.camera.farPlane = std::max(camera.farPlane, result.distance * 4);
    return centredOn(result, bounds.center());
}

glm::vec3 rotationFacing(glm::vec3 direction) {
    const glm::vec3 unit = glm::normalize(direction);
    return glm::degrees(glm::vec3(std::asin(std::clamp(-unit.y, -1.0f, 1.0f)), std::atan2(unit.x, unit.z), 0));
}

} // namespace sheen::editor
