#pragma once

#include "render/assets/asset_store.h"
#include "tests/render/scene/scene_edits.h"
#include "tests/support/scratch_folder.h"

namespace sheen::test {

/// A scene to fill. The camera looks along +Z at the origin from three units away.
class StagedScene {
public:
    StagedScene();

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

    ScratchFolder folder;
    assets::AssetStore store;
    scene::Scene scene;

private:
    int m_shaders = 0;
};

} // namespace sheen::test
