#include "render/pipeline/builtin/light_uniforms.h"

#include "render/pipeline/frame/color.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>
#include <cmath>

namespace sheen::pipeline {
namespace {

float quadraticFalloff(const Light& light) {
    return quadraticAttenuation / (light.source->range * light.source->range);
}

glm::mat4 lightSpace(const Light& light) {
    const glm::mat4 toLight = glm::affineInverse(light.pose);
    if (light.directional()) {
        const float perUnit = 1 / std::max(light.source->cookieSize, 1e-4f);
        return glm::scale(glm::translate(glm::mat4(1), {0.5f, 0.5f, 0}), glm::vec3(perUnit)) * toLight;
    }
    glm::mat4 shape = glm::scale(glm::mat4(1), glm::vec3(1 / light.source->range));
    if (light.spot()) {
        // Then xy / w runs from -0.5 to 0.5 across the cone.
        shape[2][3] = 2 * light.spotTangent / light.source->range;
        shape[3][3] = 0;
    }
    return shape * toLight;
}

PixelLight pixelLight(const Light& light, const assets::TexturePtr& cookie) {
    const EngineAssets& engine = engineAssets();
    auto uniforms = std::make_shared<gl::Uniforms>();
    uniforms->set("_LightColor0", glm::vec4(light.color, light.source->intensity));
    uniforms->set("_WorldSpaceLightPos0", light.directional() ? glm::vec4(-light.axis(), 0) : light.pose[3]);
    uniforms->set("unity_WorldToLight", lightSpace(light));
    uniforms->setTexture("_LightTextureB0", engine.falloff);
    uniforms->setTexture("_LightTexture0", cookie ? cookie : light.spot() ? engine.spotCookie : engine.falloff);
    if (light.directional())
        return {uniforms, cookie ? keyword("DIRECTIONAL_COOKIE") : keyword("DIRECTIONAL")};
    uniforms->set("_LightPositionRange", glm::vec4(light.position(), 1 / light.source->range));
    return {uniforms, light.spot() ? keyword("SPOT") : cookie ? keyword("POINT_COOKIE") : keyword("POINT")};
}

PixelLight absentLight() {
    auto uniforms = std::make_shared<gl::Uniforms>();
    uniforms->set("_WorldSpaceLightPos0", glm::vec4(0));
    return {uniforms, keyword("DIRECTIONAL")};
}

} // namespace

const PixelLight& PixelLights::of(const Light* light) {
    PixelLight& known = m_known[light];
    if (!known.uniforms) {
        const bool point = light && light->source->type == scene::LightType::Point;
        const glsl::TextureShape shape = point ? glsl::TextureShape::Cube : glsl::TextureShape::Flat;
        known = light ? pixelLight(*light, m_world.texture(light->source->cookie, shape)) : absentLight();
    }
    return known;
}

void writeVertexLights(gl::Uniforms& uniforms, const std::vector<LightShare>& lights) {
    glm::vec4 x(0);
    glm::vec4 y(0);
    glm::vec4 z(0);
    glm::vec4 falloff(1);
    std::array<glm::vec4, vertexLitLightCount> colors{};
    for (int slot = 0; slot < static_cast<int>(lights.size()); ++slot) {
        const Light& light = *lights[slot].light;
        x[slot] = light.position().x;
        y[slot] = light.position().y;
        z[slot] = light.position().z;
        falloff[slot] = quadraticFalloff(light);
        colors[slot] = glm::vec4(light.color * lights[slot].weight, 1);
    }
    uniforms.set("unity_4LightPosX0", x);
    uniforms.set("unity_4LightPosY0", y);
    uniforms.set("unity_4LightPosZ0", z);
    uniforms.set("unity_4LightAtten0", falloff);
    uniforms.set("unity_LightColor", std::span<const glm::vec4>(colors));
}

std::shared_ptr<gl::Uniforms> vertexLitUniforms(const std::vector<const Light*>& lights, const glm::mat4& view) {
    std::array<glm::vec4, vertexLitLightCount> colors{}, positions, attenuations, axes;
    positions.fill({0, 0, 1, 0});
    attenuations.fill({-1, 1, 0, 0});
    axes.fill({0, 0, 1, 0});
    for (std::size_t slot = 0; slot < lights.size(); ++slot) {
        const Light& light = *lights[slot];
        const glm::vec4 backward = view * glm::vec4(-light.axis(), 0);
        colors[slot] = glm::vec4(light.color, 1);
        positions[slot] = light.directional() ? backward : view * light.pose[3];
        if (light.directional())
            continue;
        attenuations[slot].z = quadraticFalloff(light);
        attenuations[slot].w = light.source->range * light.source->range;
        if (light.spot()) {
            const float half = std::atan(light.spotTangent);
            attenuations[slot].x = std::cos(half);
            attenuations[slot].y = 1 / (std::cos(half / 2) - std::cos(half));
            axes[slot] = backward;
        }
    }
    auto uniforms = std::make_shared<gl::Uniforms>();
    uniforms->set("unity_LightColor", std::span<const glm::vec4>(colors));
    uniforms->set("unity_LightPosition", std::span<const glm::vec4>(positions));
    uniforms->set("unity_LightAtten", std::span<const glm::vec4>(attenuations));
    uniforms->set("unity_SpotDirection", std::span<const glm::vec4>(axes));
    uniforms->set("unity_VertexLightParams", glm::vec4(lights.size(), 0, 1, 0));
    return uniforms;
}

void addToHarmonics(Harmonics& harmonics, const LightShare& share, const assets::Bounds& bounds,
                    scene::ColorSpace space) {
    const Light& light = *share.light;
    glm::vec3 toward = -light.axis();
    float strength = share.weight;
    if (!light.directional()) {
        const glm::vec3 offset = light.position() - bounds.center();
        const float distance = glm::length(offset);
        if (distance > 0)
            toward = offset / distance;
        // Harmonics light the whole object, so a lamp within a large one counts for the part that it is near.
        const float radius = glm::length(bounds.extents());
        const float reach = std::max(distance, radius) / light.source->range;
        strength *= lightFalloff(reach * reach);
        if (light.spot() && distance > radius) {
            const float along = -glm::dot(offset, light.axis());
            const float across = std::sqrt(std::max(0.0f, distance * distance - along * along));
            strength *= along > 0 ? spotProfile((across - radius / 2) / (along * light.spotTangent)) : 0;
        }
    }
    const glm::vec3 color = light.color * strength;
    harmonics.addLight(toward, space == scene::ColorSpace::Linear ? color : gammaToLinear(color));
}

} // namespace sheen::pipeline
