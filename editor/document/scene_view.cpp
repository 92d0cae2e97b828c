#include "editor/document/scene_view.h"

#include "render/assets/base/file_tree.h"
#include "render/assets/json/json.h"
#include "render/assets/json/json_output.h"
#include "render/os/user_folders.h"
#include "render/scene/baking.h"
#include "render/scene/scene_limits.h"

#include <QCryptographicHash>
#include <nlohmann/json.hpp>

namespace sheen::editor {

namespace {

using assets::JsonOutput;

JsonOutput poseJson(const scene::Transform& transform) {
    return {{"position", assets::toJson(transform.position)}, {"rotation", assets::toJson(transform.rotation)}};
}

scene::Transform poseIn(const assets::Json& json) {
    return {json.at("position").vec3(), json.at("rotation").vec3()};
}

SceneView viewIn(const assets::Json& json) {
    SceneView view{json.at("cameraName").text()};
    if (const assets::Json* camera = json.find("camera"))
        view.camera = {.transform = poseIn(*camera),
                       .nearPlane = camera->at("near").number(),
                       .farPlane = camera->at("far").number(),
                       .orthographicSize = camera->at("orthographicSize").number()};
    for (const assets::Json& light : json.at("lights").items())
        view.lights.push_back({static_cast<std::size_t>(light.at("index").integer(0, INT_MAX)), light.at("name").text(),
                               poseIn(light.at("from")), poseIn(light.at("to"))});
    return view;
}

} // namespace

std::string viewFileOf(const std::string& input, const std::string& suffix) {
    const QByteArray name =
        QCryptographicHash::hash(QByteArray::fromStdString(input), QCryptographicHash::Sha1).toHex();
    return os::dataFolder() + "/views/" + name.toStdString() + suffix;
}

SceneView SceneView::of(const scene::Scene& shown, const scene::Scene& read, std::string cameraName) {
    SceneView view{std::move(cameraName)};
    if (shown.camera != read.camera)
        view.camera = shown.camera;
    for (const auto& row : read.lights.changesTo(shown.lights).rows) {
        if (row.before && row.after && row.before->transform != row.after->transform)
            view.lights.push_back({static_cast<std::size_t>(read.lights.indexOf(row.id)), row.before->name,
                                   row.before->transform, row.after->transform});
    }
    return view;
}

SceneView SceneView::read(const std::string& input) {
    return assets::readJsonFile(viewFileOf(input, ".json"))
        .and_then([](const assets::Json& json) { return assets::interpretJson([&] { return viewIn(json); }); })
        .value_or(SceneView());
}

Result<void> SceneView::write(const std::string& input) const {
    JsonOutput json = {{"version", assets::fileVersion},
                       {"input", input},
                       {"cameraName", cameraName},
                       {"lights", JsonOutput::array()}};
    if (camera) {
        json["camera"] = poseJson(camera->transform);
        json["camera"].update(
            {{"near", camera->nearPlane}, {"far", camera->farPlane}, {"orthographicSize", camera->orthographicSize}});
    }
    for (const MovedLight& light : lights)
        json["lights"].push_back(
            {{"index", light.index}, {"name", light.name}, {"from", poseJson(light.from)}, {"to", poseJson(light.to)}});
    return assets::writeWithFolders(viewFileOf(input, ".json"), assets::formatJson(json));
}

void SceneView::applyTo(scene::Scene& scene) const {
    if (camera) {
        scene.camera.transform = camera->transform;
        scene.camera.nearPlane = camera->nearPlane;
        scene.camera.farPlane = camera->farPlane;
        scene.camera.orthographicSize = camera->orthographicSize;
        scene::constrain(scene.camera);
    }
    const scene::Scene unmoved = scene;
    for (const MovedLight& moved : lights) {
        const scene::Light* light = moved.index < scene.lights.size() ? &scene.lights[moved.index] : nullptr;
        if (light && light->name == moved.name && light->transform.position == moved.from.position &&
            light->transform.rotation == moved.from.rotation)
            scene.lights.edit(moved.index).transform = {moved.to.position, moved.to.rotation, light->transform.scale};
    }
    if (scene.baking.unity && scene::changesBakedLight(scene, scene::changesBetween(unmoved, scene)))
        scene.baking.usesUnity = false;
}

} // namespace sheen::editor
