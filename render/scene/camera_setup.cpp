#include "render/scene/camera_setup.h"

#include "render/scene/hierarchy.h"
#include "render/scene/material_slots.h"
#include "render/scene/scene_limits.h"

namespace sheen::scene {

void useCamera(Scene& scene, const CameraSetup& setup) {
    scene.camera = setup.camera;
    if (scene.objects.find(setup.object)) {
        const Placement placement = Hierarchy(scene).spaceOf(setup.object);
        scene.camera.transform = Transform::of({placement.position(), glm::quat_cast(placement.rotation)});
    }
    constrain(scene.camera);
    scene.path = setup.path;
    scene.hdr = setup.hdr;
    scene.msaa = setup.msaa;
    scene.background = setup.background;
    if (!setup.sky)
        scene.sky = {};
    else if (!scene.sky || scene.materials[scene.sky].origin != setup.sky->origin)
        scene.sky = addMaterial(scene, *setup.sky);
    for (const auto& [effect, isOn] : setup.effects) {
        if (scene.effects.find(effect))
            scene.effects.edit(effect).enabled = isOn;
    }
}

} // namespace sheen::scene
