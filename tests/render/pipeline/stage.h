#pragma once

#include "render/pipeline/renderer.h"
#include "tests/render/scene/scene_edits.h"
#include "tests/support/registry.h"
#include "tests/support/scratch_folder.h"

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

/// A scene to fill and render. The camera looks along +Z at the origin from three units away.
class Stage {
public:
    Stage();

    /// Writes a shader whose one SubShader holds `body`.
    assets::Material shader(const std::string& body, const std::string& properties = "", const std::string& tail = "");

    /// A pass that returns the float4 `color`, which may read i.uv and i.screen.
    static std::string pass(const std::string& color, const std::string& declarations = "",
                            const std::string& state = "");

    assets::Material unlit(glm::vec3 color, const std::string& tags = "");
    assets::Material lambert(const std::string& options = "");
    assets::Material standard(float metallic, float smoothness);

    /// An image effect with a pass for each of `colors`, which may read c, the source's colour.
    assets::Material effect(const std::vector<std::string>& colors, const std::string& declarations = "");

    /// A sky whose colour is `color`, which may read the unit vector d.
    void setSky(const std::string& color);

    scene::Object& addQuad(assets::Material material, float size = 2, glm::vec3 position = {});
    scene::Light& addSun(float yaw = 0);
    scene::Light& addLamp(scene::LightType type, glm::vec3 position, float range);

    /// Renders. An error or a warning fails the test, unless `expectsFaults` is set.
    const pipeline::Rendering& render();

    /// The last picture's pixel that shows (x, y, 0).
    glm::vec4 at(float x, float y) const;

    /// Renders, and returns the middle pixel.
    glm::vec3 centre();

    /// The last frame's draws with this light mode.
    std::vector<gl::Draw> draws(std::string_view lightMode) const;

    bool reported(Severity severity, std::string_view words) const;

    ScratchFolder folder;
    assets::AssetStore store;
    std::unique_ptr<pipeline::Renderer> renderer;
    scene::Scene scene;
    pipeline::RenderOptions options{.width = 65, .height = 65};
    pipeline::Rendering last;
    bool expectsFaults = false;

private:
    int m_shaders = 0;
};

} // namespace sheen::test
