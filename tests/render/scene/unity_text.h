#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

// Pieces of Unity's text files. An entity's GameObject has the id that it is given, and its components those after.
namespace sheen::test::unity {

constexpr const char* header = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
constexpr const char* cubeMesh = "{fileID: 10202, guid: 0000000000000000e000000000000000, type: 0}";
constexpr const char* quadMesh = "{fileID: 10210, guid: 0000000000000000e000000000000000, type: 0}";
constexpr const char* defaultMaterial = "{fileID: 10303, guid: 0000000000000000f000000000000000, type: 0}";

inline std::string guid(int number) {
    return fmt::format("c{:031x}", number);
}

inline std::string reference(int guidNumber, std::int64_t fileId) {
    return fmt::format("{{fileID: {}, guid: {}, type: 3}}", fileId, guid(guidNumber));
}

/// `fields` are lines with no indent.
inline std::string record(int classId, std::int64_t id, std::string_view fields) {
    std::string text = fmt::format("--- !u!{} &{}\nObject:\n  ", classId, id);
    for (const char letter : fields)
        text += letter == '\n' ? "\n  " : std::string(1, letter);
    return text + '\n';
}

inline std::string component(int classId, std::int64_t entity, int offset, std::string_view fields) {
    return record(classId, entity + offset, fmt::format("m_GameObject: {{fileID: {}}}\n{}", entity, fields));
}

struct Entity {
    std::int64_t id = 10;
    std::string name;
    std::int64_t father = 0; ///< The id of a Transform.
    float x = 0;
    float z = 0;
    float scale = 1;
    bool active = true;
    int layer = 0;
    const char* tag = "Untagged";
};

inline std::string entity(const Entity& of) {
    return record(1, of.id,
                  fmt::format("m_Layer: {}\nm_Name: {}\nm_TagString: {}\nm_IsActive: {:d}", of.layer, of.name, of.tag,
                              of.active)) +
           component(
               4, of.id, 1,
               fmt::format("m_LocalRotation: {{x: 0, y: 0, z: 0, w: 1}}\nm_LocalPosition: {{x: {}, y: 0, z: {}}}\n"
                           "m_LocalScale: {{x: {}, y: {}, z: {}}}\nm_Father: {{fileID: {}}}",
                           of.x, of.z, of.scale, of.scale, of.scale, of.father));
}

/// With a MeshFilter at id + 2 and a MeshRenderer at id + 3.
inline std::string drawn(const Entity& of, std::string_view material = defaultMaterial,
                         std::string_view mesh = cubeMesh) {
    return entity(of) + component(33, of.id, 2, fmt::format("m_Mesh: {}", mesh)) +
           component(23, of.id, 3, fmt::format("m_Enabled: 1\nm_Materials:\n- {}", material));
}

/// Three units before the origin.
inline std::string camera(std::int64_t id, std::string_view fields = "m_ClearFlags: 2", std::string name = "Camera",
                          const char* tag = "MainCamera") {
    return entity({.id = id, .name = std::move(name), .z = -3, .tag = tag}) + component(20, id, 2, fields);
}

inline std::string modification(std::int64_t target, std::string_view path, std::string_view value,
                                std::string_view object = "{fileID: 0}") {
    return fmt::format("\n  - target: {}\n    propertyPath: {}\n    value: {}\n    objectReference: {}",
                       reference(0, target), path, value, object);
}

/// `more` follows the modifications, as other fields of m_Modification.
inline std::string instance(std::int64_t id, int prefab, std::string_view modifications = " []",
                            std::int64_t father = 0, std::string_view more = "") {
    return record(1001, id,
                  fmt::format("m_Modification:\n  m_TransformParent: {{fileID: {}}}\n  m_Modifications:{}{}\n"
                              "m_SourcePrefab: {}",
                              father, modifications, more, reference(prefab, 100100000)));
}

/// What stands in a file for an object of one of its instances, so that others can refer to it.
inline std::string stripped(int classId, std::int64_t id, std::int64_t instanceId, std::int64_t sourceId) {
    return record(classId, id,
                  fmt::format("m_CorrespondingSourceObject: {}\nm_PrefabInstance: {{fileID: {}}}",
                              reference(0, sourceId), instanceId));
}

/// A material with one colour.
inline std::string material(int shader, std::string_view color) {
    return header + record(21, 2100000,
                           fmt::format("m_Shader: {}\nm_SavedProperties:\n  m_Colors:\n  - _Color: {}",
                                       reference(shader, 4800000), color));
}

constexpr const char* colorShader = R"(Shader "Paint" {
    Properties { _Color ("Colour", Color) = (1, 1, 1, 1) }
    SubShader { Pass { Color [_Color] } }
})";

/// A triangle with corners at the origin, (2, 0, 0) and (0, 1, 0), with Unity 2018's fourteen channels or Unity 5's
/// eight. Its second stream has UVs as halves.
inline std::string storedTriangle(std::int64_t id, int channelCount) {
    std::string channels;
    for (int index = 0; index < channelCount; ++index) {
        const bool isUv = index == (channelCount == 8 ? 3 : 4);
        channels += fmt::format("\n  - stream: {0:d}\n    offset: 0\n    format: {0:d}\n    dimension: {1}", isUv,
                                index == 0 ? 3
                                : isUv     ? 2
                                           : 0);
    }
    return record(
        43, id,
        "m_Name: Triangle\nm_SubMeshes:\n- firstByte: 0\n  indexCount: 3\n  topology: 0\n"
        "m_Shapes:\n  vertices:\n  - vertex: {x: 0, y: 3, z: 0}\n    index: 2\n  shapes:\n  - vertexCount: 1\n"
        "  channels:\n  - name: Tall\n    frameCount: 1\n  fullWeights:\n  - 100\n"
        "m_IndexBuffer: 000002000100\nm_VertexData:\n  m_VertexCount: 3\n  m_Channels:" +
            channels +
            "\n  m_DataSize: 60\n  _typelessdata: "
            "000000000000000000000000000000400000000000000000000000000000803f00000000"
            "000000000000000000000000"
            "00000000003c000000000038");
}

} // namespace sheen::test::unity
