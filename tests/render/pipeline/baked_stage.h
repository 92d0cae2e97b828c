#pragma once

#include "tests/render/pipeline/stage.h"

namespace sheen::test {

/// A linear scene with a quick bake, whose pictures are unclamped light.
class BakedStage : public Stage {
public:
    BakedStage();

    /// A Lambert surface shader. Both colours are linear.
    assets::Material paint(glm::vec3 albedo, glm::vec3 emission = glm::vec3(0), const std::string& options = "");

    scene::Object& addStatic(const std::string& mesh, assets::Material material,
                             const scene::Transform& transform = {});
    /// A cube of six quads that face inwards, round the origin.
    void addRoom(const assets::Material& material, float side);
    /// It shines along +Z.
    scene::Light& addArea(glm::vec2 size, glm::vec3 position);

    /// The world position that the last picture shows at that pixel, on the plane z = 0.
    glm::vec2 pointAt(glm::ivec2 pixel) const;
};

/// Of a rectangle that runs from `low` to `high` in a plane at `distance`, from a point that faces that plane.
float formFactor(glm::vec2 low, glm::vec2 high, float distance);

/// Empty when each channel is within `share` of the one wanted.
QString lightMismatch(glm::vec3 actual, glm::vec3 wanted, float share = 0.03f);

} // namespace sheen::test

#define COMPARE_LIGHT(...) QCOMPARE(::sheen::test::lightMismatch(__VA_ARGS__), QString())
