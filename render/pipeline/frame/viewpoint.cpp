#include "render/pipeline/frame/viewpoint.h"

#include "render/assets/texture/cubemap.h"
#include "render/assets/values/cube_direction.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>

namespace sheen::pipeline {

Viewpoint Viewpoint::of(const scene::Camera& camera, glm::ivec2 size, glm::vec2 jitter) {
    const glm::vec2 pixels = size;
    const glm::mat4 shift = glm::translate(glm::mat4(1), glm::vec3(2.0f * jitter / pixels, 0));
    return {poseOf(camera.transform), shift * camera.projection(pixels.x / pixels.y), camera.nearPlane,
            camera.farPlane};
}

Viewpoint Viewpoint::perspective(const glm::mat4& pose, float degrees, float aspect, float nearPlane, float farPlane) {
    return {pose, glm::perspective(glm::radians(degrees), aspect, nearPlane, farPlane), nearPlane, farPlane};
}

Viewpoint Viewpoint::cubeFace(glm::vec3 position, int face, float nearPlane, float farPlane) {
    glm::mat4 pose(cubeFaceBasis(face));
    pose[3] = glm::vec4(position, 1);
    return perspective(pose, 90, 1, nearPlane, farPlane);
}

bool Viewpoint::mirrored() const {
    return glm::determinant(glm::mat3(pose)) < 0;
}

glm::mat4 Viewpoint::view() const {
    return glm::scale(glm::mat4(1), {1, 1, -1}) * glm::affineInverse(pose);
}

glm::mat4 Viewpoint::worldToTexture() const {
    return glm::scale(glm::translate(glm::mat4(1), glm::vec3(0.5f)), glm::vec3(0.5f)) * projection * view();
}

gl::UniformsPtr Viewpoint::matrices() const {
    const glm::mat4 toView = view();
    auto uniforms = std::make_shared<gl::Uniforms>();
    uniforms->set("unity_MatrixV", toView);
    uniforms->set("unity_MatrixInvV", glm::scale(pose, {1, 1, -1}));
    uniforms->set("glstate_matrix_projection", projection);
    uniforms->set("unity_MatrixVP", projection * toView);
    return uniforms;
}

Frustum::Frustum(const Viewpoint& viewpoint) {
    const glm::mat4 rows = glm::transpose(viewpoint.projection * viewpoint.view());
    for (int side = 0; side < 4; ++side) {
        const glm::vec4 plane = side % 2 ? rows[3] - rows[side / 2] : rows[3] + rows[side / 2];
        m_planes[side] = plane / glm::length(glm::vec3(plane));
    }
    // The projection's rows cancel badly when the near plane is very close.
    const float origin = glm::dot(viewpoint.forward(), viewpoint.position());
    m_planes[4] = glm::vec4(viewpoint.forward(), -origin - viewpoint.nearPlane);
    m_planes[5] = glm::vec4(-viewpoint.forward(), origin + viewpoint.farPlane);
}

bool Frustum::touches(const assets::Bounds& bounds) const {
    // Without branches, which a crowd in no spatial order would mispredict.
    bool isInside = true;
    for (const glm::vec4& plane : m_planes) {
        const float x = std::max(plane.x * bounds.minimum.x, plane.x * bounds.maximum.x);
        const float y = std::max(plane.y * bounds.minimum.y, plane.y * bounds.maximum.y);
        const float z = std::max(plane.z * bounds.minimum.z, plane.z * bounds.maximum.z);
        isInside &= x + y + z + plane.w >= 0;
    }
    return isInside;
}

glm::mat3 cubeFaceBasis(int face) {
    const glm::vec3 axis = assets::cubeDirection(face, 0.5f, 0.5f);
    return {assets::cubeDirection(face, 1, 0.5f) - axis, assets::cubeDirection(face, 0.5f, 1) - axis, axis};
}

glm::mat4 poseOf(const scene::Transform& transform) {
    return scene::Transform{.position = transform.position, .rotation = transform.rotation}.matrix();
}

} // namespace sheen::pipeline
