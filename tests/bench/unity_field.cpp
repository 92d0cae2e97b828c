#include "tests/bench/unity_field.h"

#include "tests/render/scene/unity_text.h"

#include <glm/gtc/quaternion.hpp>

#include <random>

namespace sheen::bench {
namespace {

using namespace test::unity;

constexpr int objectsAcross = 100;
constexpr int fieldMaterials = 12;
constexpr int firstMaterialGuid = 100;
constexpr int firstPrefabGuid = 200;
/// A cube, a cylinder, a sphere and a capsule.
constexpr int fieldMeshes[] = {10202, 10206, 10207, 10208};

std::string builtinAsset(int fileId, char library) {
    return fmt::format("{{fileID: {}, guid: 0000000000000000{}000000000000000, type: 0}}", fileId, library);
}

std::string fieldMaterial(int index) {
    return reference(firstMaterialGuid + index, 2100000);
}

std::string placed(std::int64_t id, glm::vec3 at, glm::vec3 degrees, float scale) {
    const glm::quat turn(glm::radians(degrees));
    return record(1, id, fmt::format("m_Name: Thing {}\nm_IsActive: 1", id)) +
           component(4, id, 1,
                     fmt::format("m_LocalRotation: {{x: {}, y: {}, z: {}, w: {}}}\n"
                                 "m_LocalPosition: {{x: {}, y: {}, z: {}}}\nm_LocalScale: {{x: {}, y: {}, z: {}}}",
                                 turn.x, turn.y, turn.z, turn.w, at.x, at.y, at.z, scale, scale, scale));
}

std::string rendered(std::int64_t id, int mesh, int material) {
    return component(33, id, 2, "m_Mesh: " + builtinAsset(mesh, 'e')) +
           component(23, id, 3, "m_Enabled: 1\nm_CastShadows: 1\nm_Materials:\n- " + fieldMaterial(material));
}

std::string surroundings() {
    std::string text = record(104, 2, "m_AmbientMode: 0\nm_SkyboxMaterial: " + builtinAsset(10304, 'f')) +
                       camera(10, "m_ClearFlags: 1\nm_HDR: 1\nfar clip plane: 1000") + placed(20, {}, {50, -30, 0}, 1) +
                       component(108, 20, 2, "m_Type: 1\nm_Shadows:\n  m_Type: 2") +
                       placed(30, {}, {}, unityFieldSide / 8) + rendered(30, 10209, 0);
    for (int lamp = 0; lamp < 8; ++lamp) {
        const auto angle = static_cast<float>(lamp);
        const glm::vec2 at = (10 + 5 * angle) * glm::vec2(std::cos(2.4f * angle), std::sin(2.4f * angle));
        text += placed(100 + 10 * lamp, {at.x, 2.5f, at.y}, {}, 1) +
                component(108, 100 + 10 * lamp, 2, "m_Type: 2\nm_Range: 6\nm_Color: {r: 1, g: 0.6, b: 0.3, a: 1}");
    }
    return text;
}

std::string things(FieldMeshes meshes) {
    std::mt19937 random(1);
    std::string text;
    for (int index = 0; index < objectsAcross * objectsAcross; ++index) {
        const std::int64_t id = 1000 + 10 * index;
        const glm::vec2 at =
            (glm::vec2(index % objectsAcross, index / objectsAcross) / float{objectsAcross} - 0.5f) * unityFieldSide;
        const auto shape = static_cast<int>(random() % static_cast<unsigned>(meshes));
        const auto material = static_cast<int>(random() % fieldMaterials);
        const float scale = 0.4f + static_cast<float>(random() % 50) / 100;
        if (index % 2 == 0) {
            text += placed(id, {at.x, scale / 2, at.y}, {0, random() % 360, 0}, scale) +
                    rendered(id, fieldMeshes[shape], material);
            continue;
        }
        text += instance(id, firstPrefabGuid + shape,
                         modification(11, "m_LocalPosition.x", std::to_string(at.x)) +
                             modification(11, "m_LocalPosition.z", std::to_string(at.y)) +
                             modification(11, "m_LocalScale.y", std::to_string(scale)) +
                             modification(13, "m_Materials.Array.data[0]", "", fieldMaterial(material)));
    }
    return text;
}

} // namespace

std::string writeUnityField(const test::ScratchFolder& folder, RenderPipeline pipeline, FieldMeshes meshes) {
    const bool isUniversal = pipeline == RenderPipeline::Universal;
    const std::string project = isUniversal ? "universal/" : "builtin/";
    const auto add = [&](const std::string& name, const std::string& records, int number) {
        folder.write(project + "Assets/" + name + ".meta", "guid: " + guid(number));
        return folder.write(project + "Assets/" + name, header + records);
    };
    const auto setSettings = [&](const std::string& name, const std::string& fields) {
        folder.write(project + "ProjectSettings/" + name + ".asset", header + record(47, 1, fields));
    };
    folder.write(project + "ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2022.3.0f1\n");
    setSettings("ProjectSettings", "m_ActiveColorSpace: 1");
    if (isUniversal) {
        setSettings("GraphicsSettings", "m_CustomRenderPipeline: " + reference(2, 11400000));
        add("Pipeline.asset",
            record(114, 11400000,
                   "m_MainLightRenderingMode: 1\nm_MainLightShadowsSupported: 1\nm_SoftShadowsSupported: 1\n"
                   "m_MainLightShadowmapResolution: 4096\nm_ShadowCascadeCount: 4\nm_ShadowDistance: 150\nm_MSAA: 2\n"
                   "m_RendererDataList:\n- " +
                       reference(3, 11400000)),
            2);
        add("Renderer.asset", record(114, 11400000, "m_RenderingMode: 0"), 3);
    }
    const std::string shader =
        isUniversal ? "{fileID: 4800000, guid: 933532a4fcc9baf4fa0491de14d08ed7, type: 3}" : builtinAsset(46, 'f');
    for (int index = 0; index < fieldMaterials; ++index)
        add(fmt::format("Paint{}.mat", index),
            record(21, 2100000,
                   fmt::format("m_Shader: {}\nm_SavedProperties:\n  m_Colors:\n  - {}: {{r: {}, g: {}, b: 0.5, a: 1}}",
                               shader, isUniversal ? "_BaseColor" : "_Color", 0.3 + 0.2 * (index % 4),
                               0.8 - 0.25 * (index % 3))),
            firstMaterialGuid + index);
    for (int shape = 0; shape < std::ssize(fieldMeshes); ++shape)
        add(fmt::format("Thing{}.prefab", shape),
            placed(10, {0, 0.4f, 0}, {}, 0.7f) + rendered(10, fieldMeshes[shape], 0), firstPrefabGuid + shape);
    return add("Field.unity", surroundings() + things(meshes), 1);
}

} // namespace sheen::bench
