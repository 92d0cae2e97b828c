#pragma once

#include "render/scene/scene.h"

namespace sheen::editor {

/// Where Sheen keeps how the input was last looked at.
std::string viewFileOf(const std::string& input, const std::string& suffix);

/// How the user last looked at a Unity scene, prefab or model, which is never written. It is kept with Sheen's own
/// data.
struct SceneView {
    /// Lights have no lasting ids, so a move holds while the light in that place has that name and is where it was.
    struct MovedLight {
        std::size_t index = 0;
        std::string name;
        scene::Transform from;
        scene::Transform to;
    };

    std::string cameraName;
    std::optional<scene::Camera> camera; ///< Only its place, size and clip planes count.
    std::vector<MovedLight> lights;

    /// How `shown` differs from the scene as it was read.
    static SceneView of(const scene::Scene& shown, const scene::Scene& read, std::string cameraName);
    /// Empty if there is none, or it is damaged or from a newer version.
    static SceneView read(const std::string& input);
    Result<void> write(const std::string& input) const;
    void applyTo(scene::Scene& scene) const;
};

} // namespace sheen::editor
