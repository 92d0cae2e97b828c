#include "render/assets/mesh/showcase_mesh.h"

#include "render/assets/mesh/surfaces.h"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace sheen::assets {
namespace {

constexpr glm::vec3 showcaseCenter(0, 0.06f, 0);
constexpr float shellRadius = 0.44f;
constexpr float lipRadius = 0.028f;
constexpr float coreRadius = 0.365f;

/// Draws a smooth outline from lines and arcs, each of which sets off in the direction in which the last one ended.
class OutlinePen {
public:
    /// Starts on the axis, heading away from it along an underside.
    explicit OutlinePen(float height) : m_position(0, height) { mark(); }

    OutlinePen& line(float length) {
        m_position += glm::vec2(std::cos(m_heading), std::sin(m_heading)) * length;
        m_length += length;
        mark();
        return *this;
    }

    /// A positive angle makes a bulge, a negative one a hollow.
    OutlinePen& arc(float radius, float degrees) {
        const int steps = static_cast<int>(std::ceil(std::abs(degrees) / (radius > 0.1f ? 4.0f : 15.0f)));
        const float turn = glm::radians(degrees) / static_cast<float>(steps);
        const float outwards = std::copysign(radius, degrees);
        const glm::vec2 center = m_position - normal() * outwards;
        for (int step = 0; step < steps; ++step) {
            m_heading += turn;
            m_position = center + normal() * outwards;
            m_length += std::abs(turn) * radius;
            mark();
        }
        return *this;
    }

    /// Turns the outline about the y axis, then moves it. The texture goes round twice, and its texels are square
    /// where the outline is widest.
    void addTo(Mesh& mesh, glm::quat rotation, glm::vec3 offset) const {
        float widest = 0;
        for (const OutlinePoint& point : m_points)
            widest = std::max(widest, point.position.x);
        const std::size_t first = mesh.positions.size();
        addTurnedOutline(mesh, m_points);
        for (std::size_t vertex = first; vertex < mesh.positions.size(); ++vertex) {
            mesh.positions[vertex] = rotation * mesh.positions[vertex] + offset;
            mesh.normals[vertex] = rotation * mesh.normals[vertex];
            mesh.tangents[vertex] = {rotation * glm::vec3(mesh.tangents[vertex]), mesh.tangents[vertex].w};
            mesh.uvs[0][vertex] *= glm::vec2(2, 1 / (glm::pi<float>() * widest));
        }
    }

private:
    glm::vec2 normal() const { return {std::sin(m_heading), -std::cos(m_heading)}; }

    void mark() {
        const bool onAxis = m_position.x < 1e-4f;
        m_points.push_back({{onAxis ? 0 : m_position.x, m_position.y}, normal(), m_length});
    }

    glm::vec2 m_position;
    float m_heading = 0;
    float m_length = 0;
    std::vector<OutlinePoint> m_points;
};

OutlinePen shellOutline() {
    constexpr float degreesToLip = 128;
    OutlinePen pen(-shellRadius);
    pen.arc(shellRadius, degreesToLip).arc(lipRadius, 180).arc(shellRadius - 2 * lipRadius, -degreesToLip);
    return pen;
}

OutlinePen footOutline() {
    OutlinePen pen(-0.5f);
    pen.line(0.34f).arc(0.015f, 90).line(0.025f).arc(0.02f, 90).line(0.03f); // The plinth.
    pen.arc(0.008f, -90).arc(0.016f, 90).line(0.045f);                       // A step.
    pen.arc(0.036f, -160).arc(0.014f, 160); // The neck, and a collar that ends inside the shell.
    return pen;
}

} // namespace

Mesh showcaseMesh() {
    const glm::quat upright(1, 0, 0, 0);
    // The opening looks past the viewer's right shoulder, so that both the shell and the core catch a light.
    const glm::quat tilt = glm::angleAxis(glm::radians(-32.0f), glm::vec3(0, 1, 0)) *
                           glm::angleAxis(glm::radians(-58.0f), glm::vec3(1, 0, 0));
    Mesh mesh{.name = "showcase"};
    shellOutline().addTo(mesh, tilt, showcaseCenter);
    OutlinePen(-coreRadius).arc(coreRadius, 180).addTo(mesh, upright, showcaseCenter);
    footOutline().addTo(mesh, upright, glm::vec3(0));
    return mesh;
}

} // namespace sheen::assets
