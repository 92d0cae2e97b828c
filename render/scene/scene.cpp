#include "render/scene/scene.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/matrix_inverse.hpp>

#include <cmath>

namespace sheen::scene {

// About Z, then X, then Y.
glm::mat3 Transform::axes() const {
    const glm::vec3 s = glm::sin(glm::radians(rotation));
    const glm::vec3 c = glm::cos(glm::radians(rotation));
    return {glm::vec3(c.y * c.z + s.y * s.x * s.z, c.x * s.z, c.y * s.x * s.z - s.y * c.z),
            glm::vec3(s.y * s.x * c.z - c.y * s.z, c.x * c.z, s.y * s.z + c.y * s.x * c.z),
            glm::vec3(s.y * c.x, -s.x, c.y * c.x)};
}

glm::mat4 Transform::matrix() const {
    const glm::mat3 turned = axes();
    return {glm::vec4(turned[0] * scale.x, 0), glm::vec4(turned[1] * scale.y, 0), glm::vec4(turned[2] * scale.z, 0),
            glm::vec4(position, 1)};
}

glm::mat4 Camera::view() const {
    const Transform lookingDownMinusZ{transform.position, transform.rotation, {1, 1, -1}};
    return glm::affineInverse(lookingDownMinusZ.matrix());
}

glm::mat4 Camera::projection(float aspect) const {
    if (!orthographic)
        return glm::perspective(glm::radians(fieldOfView), aspect, nearPlane, farPlane);
    const float halfWidth = orthographicSize * aspect;
    return glm::ortho(-halfWidth, halfWidth, -orthographicSize, orthographicSize, nearPlane, farPlane);
}

} // namespace sheen::scene
