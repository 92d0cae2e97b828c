#include "tests/render/pipeline/baked_stage.h"

#include <glm/gtc/constants.hpp>

namespace sheen::test {

BakedStage::BakedStage() {
    scene.colorSpace = scene::ColorSpace::Linear;
    scene.baking.resolution = 16;
    scene.camera.orthographic = true;
    scene.camera.orthographicSize = 1;
    options.floatOutput = true;
}

assets::Material BakedStage::paint(glm::vec3 albedo, glm::vec3 emission, const std::string& options) {
    assets::Material material = shader(fmt::format(R"(CGPROGRAM
        #pragma surface surf Lambert {}
        struct Input {{ float3 worldPos; }};
        float3 _Albedo, _Glow;
        void surf(Input IN, inout SurfaceOutput o) {{ o.Albedo = _Albedo; o.Emission = _Glow; }}
        ENDCG)",
                                                   options),
                                       R"(_Albedo ("", Vector) = (0, 0, 0, 0) _Glow ("", Vector) = (0, 0, 0, 0))");
    material.values = {{"_Albedo", glm::vec4(albedo, 1)}, {"_Glow", glm::vec4(emission, 1)}};
    return material;
}

scene::Object& BakedStage::addStatic(const std::string& mesh, assets::Material material,
                                     const scene::Transform& transform) {
    return scene.objects.edit(
        scene::addObject(scene, {.mesh = mesh, .transform = transform, .isStatic = true}, std::move(material)));
}

void BakedStage::addRoom(const assets::Material& material, float side) {
    for (const glm::vec3 rotation : {glm::vec3(0), {0, 90, 0}, {0, 180, 0}, {0, 270, 0}, {90, 0, 0}, {-90, 0, 0}})
        addStatic("quad", material,
                  {scene::Transform{.rotation = rotation}.forward() * (side / 2), rotation, glm::vec3(side)});
}

scene::Light& BakedStage::addArea(glm::vec2 size, glm::vec3 position) {
    scene::Light& light = addLamp(scene::LightType::Area, position, 100);
    light.size = size;
    return light;
}

glm::vec2 BakedStage::pointAt(glm::ivec2 pixel) const {
    return ((glm::vec2(pixel) + 0.5f) / glm::vec2(options.width, options.height) * 2.0f - 1.0f) *
           scene.camera.orthographicSize;
}

float formFactor(glm::vec2 low, glm::vec2 high, float distance) {
    // That of the rectangle between the point's foot and a corner, which is odd in both coordinates.
    const auto toCorner = [distance](float x, float y) {
        const float p = std::hypot(x, distance);
        const float q = std::hypot(y, distance);
        return (x / p * std::atan(y / p) + y / q * std::atan(x / q)) / glm::two_pi<float>();
    };
    return toCorner(high.x, high.y) - toCorner(low.x, high.y) - toCorner(high.x, low.y) + toCorner(low.x, low.y);
}

QString lightMismatch(glm::vec3 actual, glm::vec3 wanted, float share) {
    if (glm::all(glm::lessThanEqual(glm::abs(actual - wanted), share * wanted + 1e-4f)))
        return {};
    return QString::fromStdString(fmt::format("got {:.4f} {:.4f} {:.4f}, not {:.4f} {:.4f} {:.4f}", actual.r, actual.g,
                                              actual.b, wanted.r, wanted.g, wanted.b));
}

} // namespace sheen::test
