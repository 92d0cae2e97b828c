#include "render/pipeline/shadows/cascades.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

namespace sheen::pipeline {
namespace {

struct Ball {
    glm::vec3 center;
    float radius;
};

/// Where each cascade ends, as a share of the shadow distance.
std::vector<float> splitShares(int count, glm::vec3 chosen) {
    const bool isSound =
        chosen.x > 0 && (count >= 4 ? chosen.x < chosen.y && chosen.y < chosen.z && chosen.z < 1 : chosen.x < 1);
    if (count >= 4)
        return isSound ? std::vector{chosen.x, chosen.y, chosen.z, 1.0f} : std::vector{0.0667f, 0.2f, 0.4667f, 1.0f};
    if (count == 3)
        return isSound && chosen.x < chosen.y && chosen.y < 1 ? std::vector{chosen.x, chosen.y, 1.0f}
                                                              : std::vector{0.1f, 0.3f, 1.0f};
    return count >= 2 ? std::vector{isSound ? chosen.x : 1.0f / 3, 1.0f} : std::vector{1.0f};
}

/// How far the view's corners are from its axis: at a depth of 1 or, for an orthographic camera, at any.
float spreadOf(const Viewpoint& camera) {
    return glm::length(glm::vec2(1 / camera.projection[0][0], 1 / camera.projection[1][1]));
}

/// The smallest ball round the part of the camera's view between two depths. Its size ignores where the camera looks.
Ball ballAroundSlice(const Viewpoint& camera, float start, float end) {
    const float spread = spreadOf(camera);
    const bool parallel = camera.orthographic();
    const float depth = std::min(end, (start + end) / 2 * (parallel ? 1 : 1 + spread * spread));
    const float radius = glm::length(glm::vec2(end - depth, parallel ? spread : spread * end));
    return {camera.position() + camera.forward() * depth, radius};
}

} // namespace

std::vector<Cascade> fitCascades(const CascadeRequest& request) {
    // Vertex programs move geometry out of its bounds.
    const glm::vec3 half = request.casters.extents() * 1.1f + 0.5f;
    const glm::vec3 middle = request.casters.center();
    const float wholeRadius = std::max(half.x, half.y);
    const glm::mat3 rotation(request.lightPose);
    // Shadows end at a distance, not a depth, so the slices need only go as deep as the view's corners are then.
    const float cornerDistance = request.camera.orthographic() ? 1 : std::hypot(1.0f, spreadOf(request.camera));
    const float range =
        std::clamp(request.shadowDistance / cornerDistance, request.camera.nearPlane, request.camera.farPlane);
    // Texels to spare in each tile, so that neither the filter nor the snapping below reaches into the next.
    constexpr float filterMargin = 12;

    std::vector<Cascade> cascades;
    float start = request.camera.nearPlane;
    for (const float share : splitShares(request.count, request.splits)) {
        const float end = glm::mix(request.camera.nearPlane, range, share);
        const Ball slice = ballAroundSlice(request.camera, start, end);
        const bool whole = request.cutsShort && wholeRadius <= slice.radius;
        const float texel = 2 * (whole ? wholeRadius : slice.radius) / (request.tileSize - filterMargin);
        // Moving by whole texels keeps edges from crawling.
        const glm::vec2 center =
            whole ? glm::vec2(middle) : glm::round(glm::vec2(slice.center * rotation) / texel) * texel;
        const float radius = texel * request.tileSize / 2;
        const glm::mat4 pose = glm::translate(glm::mat4(rotation), glm::vec3(center, middle.z - half.z));
        const bool last = whole || end >= request.farthestReceiver;
        cascades.push_back({{pose, glm::ortho(-radius, radius, -radius, radius, 0.0f, 2 * half.z), 0, 2 * half.z},
                            {slice.center, slice.radius},
                            texel});
        if (last)
            break;
        start = end;
    }
    return cascades;
}

CascadeCulling::CascadeCulling(std::span<const Cascade> cascades, const Frustum& view, const assets::Bounds& scene)
    : m_cascades(cascades), m_planes(view.planes()), m_direction(cascades.front().viewpoint.forward()),
      m_exit(glm::mix(scene.minimum, scene.maximum, glm::greaterThan(m_direction, glm::vec3(0)))),
      m_lengthsPerStep(1.0f / glm::max(glm::abs(m_direction), 1e-9f)) {
    for (std::size_t side = 0; side < m_planes.size(); ++side)
        m_approaches[side] = std::max(glm::dot(glm::vec3(m_planes[side]), m_direction), 0.0f);
}

unsigned CascadeCulling::cascadesShadedBy(const assets::Bounds& caster) const {
    // Vertex programs move geometry out of its bounds, and the filter and the bias reach some texels further.
    const float radius = glm::length(caster.extents()) * 1.1f + 0.5f + 8 * m_cascades.back().texelWidth;
    const glm::vec3 start = caster.center();
    const glm::vec3 lengths = (glm::abs(m_exit - start) + radius) * m_lengthsPerStep;
    const float length = std::min({lengths.x, lengths.y, lengths.z});
    bool isOutOfView = false;
    for (std::size_t side = 0; side < m_planes.size(); ++side) {
        const glm::vec4& plane = m_planes[side];
        isOutOfView |= glm::dot(glm::vec3(plane), start) + plane.w + length * m_approaches[side] < -radius;
    }

    unsigned shaded = 0;
    bool isUsedUp = isOutOfView;
    for (std::size_t index = 0; index + 1 < m_cascades.size(); ++index) {
        const glm::vec4 ball = m_cascades[index].ball;
        const glm::vec3 offset = glm::vec3(ball) - start;
        const float along = glm::dot(offset, m_direction);
        const auto squaredDistanceAt = [&](float step) { return glm::dot(offset, offset) + step * (step - 2 * along); };
        const float outer = ball.w + radius;
        const float inner = std::max(ball.w - radius, 0.0f);
        shaded |= unsigned{!isUsedUp && !(squaredDistanceAt(std::max(0.0f, std::min(along, length))) > outer * outer)}
                  << index;
        // A point takes the first ball that holds it.
        isUsedUp |= std::max(squaredDistanceAt(0), squaredDistanceAt(length)) < inner * inner;
    }
    return shaded | unsigned{!isUsedUp} << (m_cascades.size() - 1);
}

} // namespace sheen::pipeline
