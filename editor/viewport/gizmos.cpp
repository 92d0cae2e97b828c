#include "editor/viewport/gizmos.h"

#include "editor/commands/scene_items.h"
#include "editor/theme/theme.h"
#include "render/scene/hierarchy.h"

#include <QPainter>
#include <glm/glm.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

namespace sheen::editor {
namespace {

constexpr float arrowLength = 70;
constexpr float sunRadius = 150;
constexpr double markRadius = 13;
constexpr std::size_t mostMarkedLights = 64;
constexpr QRgb gizmoAxisColors[] = {0xf2555f, 0x7fd14f, 0x4f9bff};

double fractionAlong(const QLineF& line, QPointF offset) {
    return QPointF::dotProduct(offset, line.p2() - line.p1()) / (line.length() * line.length());
}

template <class Node>
auto& localPosition(Node& node) {
    if constexpr (requires { node.transform; })
        return node.transform.position;
    else
        return node.position;
}

glm::vec3 axisOf(const scene::Scene& scene, const scene::Light& light) {
    return scene::Hierarchy(scene).place(light).rotation[2];
}

} // namespace

Gizmos::Gizmos(const scene::Scene& scene, Selection selection, const Lens& lens, glm::vec3 pivot, Tool tool)
    : m_scene(scene), m_selection(selection), m_lens(lens), m_pivot(pivot), m_tool(tool) {}

QString Gizmos::labelOf(const Handle& handle) const {
    if (toolOf(handle) != Tool::Move)
        return toolOf(handle) == Tool::Rotate ? tr("Rotate") : tr("Scale");
    return std::holds_alternative<scene::LightId>(handle.target) ? tr("Move Light") : tr("Move");
}

Tool Gizmos::toolOf(const Handle& handle) const {
    const bool isObject = std::holds_alternative<scene::ObjectId>(handle.target);
    const bool turns = handle.axis >= 0 && (isObject || std::holds_alternative<scene::LightId>(handle.target));
    const bool takesTool = m_tool == Tool::Rotate ? turns : isObject;
    return handle.target == m_selection && takesTool ? m_tool : Tool::Move;
}

bool Gizmos::isDirectional(Selection target) const {
    const scene::Light* light = m_scene.lights.find(scene::idOf<scene::Light>(target));
    return light && light->type == scene::LightType::Directional;
}

std::optional<glm::vec3> Gizmos::positionOf(Selection target) const {
    if (isDirectional(target)) {
        const float radius = sunRadius * m_lens.unitAt(m_lens.depthOf(m_pivot));
        return m_pivot - axisOf(m_scene, m_scene.lights[std::get<scene::LightId>(target)]) * radius;
    }
    return visitNode(m_scene, target, [this](auto id) {
        const auto& node = m_scene.tableOf(id)[id];
        return std::optional(scene::Hierarchy(m_scene).spaceOf(node.parent).toWorld(localPosition(node)));
    });
}

std::optional<QPointF> Gizmos::markOf(Selection target) const {
    const std::optional<glm::vec3> position = positionOf(target);
    return position ? m_lens.project(*position) : std::nullopt;
}

std::optional<QLineF> Gizmos::arrow(int axis) const {
    const std::optional<QPointF> base = markOf(m_selection);
    const Tool tool = toolOf({m_selection, axis});
    if (!base || isDirectional(m_selection) || tool == Tool::Rotate)
        return std::nullopt;
    glm::vec3 end = *positionOf(m_selection);
    // A scale is along the object's own axes.
    const glm::mat3 axes =
        tool == Tool::Scale
            ? scene::Hierarchy(m_scene).place(m_scene.objects[std::get<scene::ObjectId>(m_selection)]).rotation
            : glm::mat3(1);
    end += axes[axis] * arrowLength * m_lens.unitAt(m_lens.depthOf(end));
    const std::optional<QPointF> tip = m_lens.project(end);
    // An arrow seen end on would turn a small drag into a leap.
    return tip && QLineF(*base, *tip).length() > markRadius + 6 ? std::optional(QLineF(*base, *tip)) : std::nullopt;
}

std::vector<QLineF> Gizmos::ring(int axis) const {
    constexpr int segments = 64;
    std::vector<QLineF> lines;
    if (toolOf({m_selection, axis}) != Tool::Rotate || !markOf(m_selection))
        return lines;
    const glm::vec3 centre = *positionOf(m_selection);
    const float radius = arrowLength * m_lens.unitAt(m_lens.depthOf(centre));
    const auto pointAt = [&](int step) {
        const float angle = glm::two_pi<float>() * static_cast<float>(step) / segments;
        glm::vec3 point = centre;
        point[(axis + 1) % 3] += radius * std::cos(angle);
        point[(axis + 2) % 3] += radius * std::sin(angle);
        return point;
    };
    for (int step = 0; step < segments; ++step) {
        const std::optional<QPointF> from = m_lens.project(pointAt(step));
        const std::optional<QPointF> to = m_lens.project(pointAt(step + 1));
        if (from && to && *from != *to && m_lens.depthOf(pointAt(step)) < m_lens.depthOf(centre) + 0.3f * radius)
            lines.emplace_back(*from, *to);
    }
    return lines;
}

std::vector<Selection> Gizmos::marked() const {
    std::vector<Selection> targets;
    for (std::size_t i = 0; i < std::min(m_scene.lights.size(), mostMarkedLights); ++i) {
        if (m_scene.lights[i].enabled)
            targets.emplace_back(m_scene.lights.ids()[i]);
    }
    targets.insert(targets.end(), m_scene.probes.ids().begin(), m_scene.probes.ids().end());
    std::erase(targets, m_selection);
    targets.push_back(m_selection);
    std::erase_if(targets, [this](Selection target) { return !markOf(target); });
    return targets;
}

std::optional<Handle> Gizmos::handleAt(QPointF point) const {
    std::optional<Handle> found;
    for (const Selection target : marked()) {
        if (QLineF(*markOf(target), point).length() <= markRadius)
            found = Handle{target};
    }
    for (int axis = 0; axis < 3 && !found; ++axis) {
        if (const std::optional<QLineF> line = arrow(axis)) {
            const double along = std::clamp(fractionAlong(*line, point - line->p1()), 0.0, 1.0);
            if (QLineF(line->pointAt(along), point).length() <= 8)
                found = Handle{m_selection, axis};
        }
    }
    double nearest = found ? 0 : 8;
    for (int axis = 0; axis < 3; ++axis) {
        for (const QLineF& line : ring(axis)) {
            if (const double distance = QLineF(line.center(), point).length(); distance < nearest) {
                nearest = distance;
                found = Handle{m_selection, axis, (line.p2() - line.p1()) / line.length()};
            }
        }
    }
    return found;
}

SceneChange Gizmos::turned(const Handle& handle, QPointF offset) const {
    const auto angle = static_cast<float>(QPointF::dotProduct(offset, handle.turning) / arrowLength);
    return [target = handle.target, turn = glm::angleAxis(angle, glm::mat3(1)[handle.axis])](scene::Scene& scene) {
        visitNode(scene, target, [&](auto id) {
            auto& node = scene.tableOf(id).edit(id);
            if constexpr (requires { node.transform; }) {
                const glm::quat parent = glm::quat_cast(scene::Hierarchy(scene).spaceOf(node.parent).rotation);
                const glm::quat own = glm::inverse(parent) * turn * parent * glm::quat_cast(node.transform.axes());
                node.transform.rotation = scene::Transform::of({.rotation = own}).rotation;
            }
        });
    };
}

SceneChange Gizmos::scaled(const Handle& handle, QPointF offset) const {
    glm::vec3 growth(0);
    if (handle.axis < 0)
        growth = glm::vec3(static_cast<float>(offset.x() - offset.y()) / arrowLength);
    else if (const std::optional<QLineF> line = arrow(handle.axis))
        growth[handle.axis] = static_cast<float>(fractionAlong(*line, offset));
    // An arrow's length doubles or halves it, so it never reaches zero.
    return [object = std::get<scene::ObjectId>(handle.target), growth](scene::Scene& scene) {
        if (scene.objects.find(object))
            scene.objects.edit(object).transform.scale *= glm::exp2(growth);
    };
}

SceneChange Gizmos::dragged(const Handle& handle, QPointF offset) const {
    if (toolOf(handle) != Tool::Move)
        return toolOf(handle) == Tool::Rotate ? turned(handle, offset) : scaled(handle, offset);
    if (isDirectional(handle.target))
        return swung(std::get<scene::LightId>(handle.target), offset);
    glm::vec3 move(0);
    if (const std::optional<glm::vec3> position = positionOf(handle.target)) {
        const float depth = m_lens.depthOf(*position);
        if (handle.axis < 0)
            move = m_lens.shift(offset, depth);
        else if (const std::optional<QLineF> line = arrow(handle.axis))
            move[handle.axis] = static_cast<float>(fractionAlong(*line, offset)) * arrowLength * m_lens.unitAt(depth);
    }
    return [target = handle.target, move](scene::Scene& scene) {
        visitNode(scene, target, [&](auto id) {
            auto& node = scene.tableOf(id).edit(id);
            localPosition(node) += glm::inverse(glm::mat3(scene::Hierarchy(scene).spaceOf(node.parent).matrix)) * move;
        });
    };
}

SceneChange Gizmos::swung(scene::LightId id, QPointF offset) const {
    return [id, lens = m_lens, pivot = m_pivot, radians = offset / sunRadius](scene::Scene& scene) {
        if (!scene.lights.find(id))
            return;
        scene::Light& light = scene.lights.edit(id);
        const scene::Placement space = scene::Hierarchy(scene).spaceOf(light.parent);
        const glm::vec3 position = pivot + lens.rolled(space.toWorld(light.transform.position) - pivot, radians);
        if (light.type != scene::LightType::Point)
            light.transform.rotation =
                rotationFacing(glm::transpose(space.rotation) * lens.rolled(axisOf(scene, light), radians));
        if (light.type != scene::LightType::Directional)
            light.transform.position = glm::inverse(space.matrix) * glm::vec4(position, 1);
    };
}

void Gizmos::paint(QPainter& painter, const std::optional<Handle>& hot) const {
    for (int axis = 0; axis < 3; ++axis) {
        const QColor color = hot == Handle{m_selection, axis} ? QColor(Qt::white) : QColor(gizmoAxisColors[axis]);
        painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(color);
        for (const QLineF& segment : ring(axis))
            painter.drawLine(segment);
        const std::optional<QLineF> line = arrow(axis);
        if (!line)
            continue;
        const QPointF along = (line->p2() - line->p1()) / line->length();
        const QPointF across(-along.y(), along.x());
        painter.drawLine(*line);
        if (toolOf({m_selection, axis}) == Tool::Scale)
            painter.drawRect(QRectF(line->p2() - QPointF(3.5, 3.5), QSizeF(7, 7)));
        else
            painter.drawPolygon(QPolygonF{line->p2() + along * 6, line->p2() + across * 3.5 - along * 4,
                                          line->p2() - across * 3.5 - along * 4});
    }
    for (const Selection target : marked())
        paintMark(painter, target, hot == Handle{target});
}

void Gizmos::paintRectangle(QPainter& painter, const scene::Light& light) const {
    const glm::mat4 pose = scene::Hierarchy(m_scene).place(light).pose();
    QPolygonF outline;
    for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
        const std::optional<QPointF> point = m_lens.project(pose * glm::vec4(corner * light.size / 2.0f, 0, 1));
        if (!point)
            return;
        outline << *point;
    }
    painter.setPen(QPen(theme::colors().warning, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(outline);
}

void Gizmos::paintMark(QPainter& painter, Selection target, bool hot) const {
    const QPointF centre = *markOf(target);
    const QColor rim = hot ? Qt::white : target == m_selection ? theme::colors().accent : QColor(255, 255, 255, 70);
    if (std::holds_alternative<scene::ObjectId>(target)) {
        painter.setPen(QPen(rim, 2));
        painter.setBrush(QColor(255, 255, 255, 200));
        painter.drawEllipse(centre, 5, 5);
        return;
    }
    QString icon = "probe";
    if (const scene::LightId id = scene::idOf<scene::Light>(target)) {
        const scene::Light& light = m_scene.lights[id];
        icon = lightIconName(light.type);
        if (light.type == scene::LightType::Area && target == m_selection)
            paintRectangle(painter, light);
        const glm::vec3 position = *positionOf(target);
        const float reach = 0.45f * sunRadius * m_lens.unitAt(m_lens.depthOf(position));
        const std::optional<QPointF> aim = m_lens.project(position + axisOf(m_scene, light) * reach);
        if (aim && light.type != scene::LightType::Point) {
            painter.setPen(QPen(QColor(255, 232, 170, 190), 1.5, Qt::DotLine, Qt::RoundCap));
            painter.drawLine(centre, *aim);
        }
    }
    painter.setPen(QPen(rim, 1.5));
    painter.setBrush(theme::colors().panel);
    painter.drawEllipse(centre, markRadius, markRadius);
    theme::icon(icon, &theme::Colors::warning).paint(&painter, QRect(centre.toPoint() - QPoint(8, 8), QSize(16, 16)));
}

} // namespace sheen::editor
