#pragma once

#include "render/pipeline/renderer.h"
#include "tests/render/pipeline/staged_scene.h"
#include "tests/support/registry.h"

/// Compares colours to within 2/255, or to within a third argument of 255ths.
#define COMPARE_COLOR(...) QCOMPARE(::sheen::test::colorMismatch(__VA_ARGS__), QString())

namespace sheen::test {

inline const glm::vec3 orangePaint{0.8f, 0.4f, 0.2f};
inline const glm::vec3 noColor{0};

/// Empty when the colours agree.
QString colorMismatch(glm::vec3 actual, glm::vec3 wanted, int tolerance = 2);

float cosineOf(float degrees);

/// A light's attenuation, up to 0.8 of its range.
float attenuationAt(float distance, float range);

glm::vec3 encodedAsSrgb(glm::vec3 light);

/// A scene to fill and render.
class Stage : public StagedScene {
public:
    /// Renders. An error or a warning fails the test, unless `expectsFaults` is set.
    const pipeline::Rendering& render();

    /// The last picture's pixel that shows (x, y, 0).
    glm::vec4 at(float x, float y) const;

    /// Renders, and returns the middle pixel.
    glm::vec3 centre();

    /// The last frame's draws with this light mode.
    std::vector<gl::Draw> draws(std::string_view lightMode) const;

    bool reported(Severity severity, std::string_view words) const;

    std::unique_ptr<pipeline::Renderer> renderer = pipeline::Renderer::open(store).value();
    pipeline::RenderOptions options{.width = 65, .height = 65};
    pipeline::Rendering last;
    bool expectsFaults = false;
};

} // namespace sheen::test
