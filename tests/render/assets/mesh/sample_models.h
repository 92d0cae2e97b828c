#pragma once

#include <QByteArray>
#include <fmt/format.h>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace sheen::test {

/// A triangle with a corner at (1, 2, 3), in decimetres.
inline std::string fbxTriangle(std::string_view axes = {}, std::string_view layers = {}, int version = 7400) {
    return fmt::format(R"(; FBX project file
FBXHeaderExtension: {{
 FBXVersion: {}
}}
GlobalSettings: {{
 Properties70: {{
  {}
  P: "UnitScaleFactor", "double", "Number", "",10
 }}
}}
Objects: {{
 Geometry: 1, "Geometry::", "Mesh" {{
  Vertices: *9 {{
   a: 1,2,3,0,0,0,0,1,0
  }}
  PolygonVertexIndex: *3 {{
   a: 0,1,-3
  }}
  {}
 }}
 Model: 2, "Model::Triangle", "Mesh" {{
  Version: 232
 }}
}}
Connections: {{
 C: "OO",2,0
 C: "OO",1,2
}}
)",
                       version, axes, layers);
}

inline std::string fbxAxis(std::string_view name, int axis, int sign) {
    return fmt::format(
        "P: \"{0}Axis\", \"int\", \"Integer\", \"\",{1}\nP: \"{0}AxisSign\", \"int\", \"Integer\", \"\",{2}\n", name,
        axis, sign);
}

/// One value of `size` numbers for each of the triangle's corners.
inline std::string fbxLayer(std::string_view kind, std::string_view array, int index, int size,
                            std::string_view values) {
    return fmt::format("LayerElement{0}: {1} {{\nMappingInformationType: \"ByPolygonVertex\"\n"
                       "ReferenceInformationType: \"Direct\"\n{2}: *{3} {{\na: {4}\n}}\n}}\n"
                       "Layer: {1} {{\nLayerElement: {{\nType: \"LayerElement{0}\"\nTypedIndex: {1}\n}}\n}}\n",
                       kind, index, array, size * 3, values);
}

/// The triangle, animated by a curve that has no keys.
inline std::string fbxWithEmptyCurve() {
    std::string model = fbxTriangle();
    model.insert(model.find(" Model: 2"), R"(AnimationStack: 3, "AnimStack::Take", "" {
}
AnimationLayer: 4, "AnimLayer::Base", "" {
}
AnimationCurveNode: 5, "AnimCurveNode::T", "" {
}
AnimationCurve: 6, "AnimCurve::", "" {
KeyTime: *0 {
a:
}
KeyValueFloat: *0 {
a:
}
}
)");
    model.insert(model.find(" C: "), R"(C: "OO",4,3
C: "OO",5,4
C: "OP",5,2,"Lcl Translation"
C: "OP",6,5,"d|X"
)");
    return model;
}

/// A triangle in metres, whose corner at (0, 2, 0) follows a bone at (0, 1, 0). The bone is bound upright and saved a
/// quarter turn about Z from that; a take turns it from upright to that in a second. The shape Long lifts the corner
/// by 1.
constexpr const char* fbxArm = R"(; FBX project file
FBXHeaderExtension: { FBXVersion: 7400
}
GlobalSettings: { Properties70: { P: "UnitScaleFactor", "double", "Number", "",100
} }
Objects: {
 Geometry: 1, "Geometry::", "Mesh" {
  Vertices: *9 { a: 0,0,0,1,0,0,0,2,0
  }
  PolygonVertexIndex: *3 { a: 0,1,-3
  }
 }
 Model: 2, "Model::Arm", "Mesh" { }
 Model: 3, "Model::Shoulder", "LimbNode" { }
 Model: 4, "Model::Elbow", "LimbNode" { Properties70: {
  P: "Lcl Translation", "Lcl Translation", "", "A",0,1,0
  P: "Lcl Rotation", "Lcl Rotation", "", "A",0,0,90
 } }
 Material: 5, "Material::Skin", "" { Properties70: { P: "DiffuseColor", "Color", "", "A",1,0.5,0
 } }
 Deformer: 6, "Deformer::", "Skin" { }
 Deformer: 7, "SubDeformer::", "Cluster" {
  Indexes: *2 { a: 0,1
  }
  Weights: *2 { a: 1,1
  }
 }
 Deformer: 8, "SubDeformer::", "Cluster" {
  Indexes: *1 { a: 2
  }
  Weights: *1 { a: 1
  }
  Transform: *16 { a: 1,0,0,0,0,1,0,0,0,0,1,0,0,-1,0,1
  }
 }
 Deformer: 9, "Deformer::", "BlendShape" { }
 Deformer: 10, "SubDeformer::Long", "BlendShapeChannel" { }
 Geometry: 11, "Geometry::Long", "Shape" {
  Indexes: *1 { a: 2
  }
  Vertices: *3 { a: 0,1,0
  }
 }
 AnimationStack: 12, "AnimStack::Wave", "" { }
 AnimationLayer: 13, "AnimLayer::Base", "" { }
 AnimationCurveNode: 14, "AnimCurveNode::R", "" { }
 AnimationCurve: 15, "AnimCurve::", "" {
  KeyTime: *2 { a: 0,46186158000
  }
  KeyValueFloat: *2 { a: 0,90
  }
 }
}
Connections: {
 C: "OO",2,0
 C: "OO",3,0
 C: "OO",4,3
 C: "OO",1,2
 C: "OO",5,2
 C: "OO",6,1
 C: "OO",7,6
 C: "OO",8,6
 C: "OO",3,7
 C: "OO",4,8
 C: "OO",9,1
 C: "OO",10,9
 C: "OO",11,10
 C: "OO",13,12
 C: "OO",14,13
 C: "OP",14,4,"Lcl Rotation"
 C: "OP",15,14,"d|Z"
}
)";

/// The triangle as FBX 6.1 has it, turned a quarter about Z round a pivot at (1, 0, 0).
constexpr const char* oldFbxTriangle = R"(; FBX 6.1.0 project file
FBXHeaderExtension: { FBXVersion: 6100
}
Objects: {
 Model: "Model::Triangle", "Mesh" {
  Properties60: {
   Property: "RotationPivot", "Vector3D", "",1,0,0
   Property: "Lcl Rotation", "Lcl Rotation", "A+",0,0,90
  }
  Vertices: 1,2,3,0,0,0,
   0,1,0
  PolygonVertexIndex: 0,1,-3
 }
}
Connections: {
 Connect: "OO", "Model::Triangle", "Model::Scene"
}
)";

template <class Number>
std::string bytesOf(std::initializer_list<Number> numbers) {
    return {reinterpret_cast<const char*>(std::data(numbers)), numbers.size() * sizeof(Number)};
}

/// A binary FBX record that starts at `offset`. `children` is given the offset of the first.
inline std::string fbxRecord(std::size_t offset, const std::string& name, const std::vector<std::string>& values,
                             const std::function<std::string(std::size_t)>& children = {}) {
    const std::string own = fmt::to_string(fmt::join(values, ""));
    const std::size_t end = offset + 13 + name.size() + own.size();
    const std::string within = children ? children(end) + std::string(13, '\0') : "";
    return bytesOf({static_cast<std::uint32_t>(end + within.size()), static_cast<std::uint32_t>(values.size()),
                    static_cast<std::uint32_t>(own.size())}) +
           static_cast<char>(name.size()) + name + own + within;
}

inline std::string binaryFbxTriangle() {
    const auto text = [](const std::string& words) {
        return 'S' + bytesOf({static_cast<std::uint32_t>(words.size())}) + words;
    };
    const auto id = [](std::int64_t number) { return 'L' + bytesOf({number}); };
    const std::string packed =
        qCompress(QByteArray::fromStdString(bytesOf<double>({1, 2, 3, 0, 0, 0, 0, 1, 0}))).mid(4).toStdString();
    std::string file = std::string("Kaydara FBX Binary  \0\x1a\0", 23) + bytesOf({7400});
    file += fbxRecord(file.size(), "Objects", {}, [&](std::size_t start) {
        return fbxRecord(
            start, "Model", {id(2), text(std::string("Tri\0\1Model", 10)), text("Mesh")}, [&](std::size_t at) {
                const std::string vertices =
                    fbxRecord(at, "Vertices", {'d' + bytesOf({9, 1, static_cast<int>(packed.size())}) + packed});
                return vertices +
                       fbxRecord(at + vertices.size(), "PolygonVertexIndex", {'i' + bytesOf({3, 0, 12, 0, 1, -3})});
            });
    });
    return file + fbxRecord(file.size(), "Connections", {}, [&](std::size_t start) {
               return fbxRecord(start, "C", {text("OO"), id(2), id(0)});
           });
}

/// The positions are in a file called corners.bin.
inline std::string gltfTriangle(std::string_view more) {
    return fmt::format(
        R"({{"asset": {{"version": "2.0"}}, "scene": 0, "scenes": [{{"nodes": [0]}}], "nodes": [{{"mesh": 0}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}}}]}}],
        "accessors": [{{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}}],
        "bufferViews": [{{"buffer": 0, "byteLength": 36}}], "buffers": [{{"uri": "corners.bin", "byteLength": 36}}]{}}})",
        more);
}

constexpr const char* emptyAnimation = R"(, "animations": [{"channels": [], "samplers": []}])";

constexpr const char* colladaTriangle = R"(<?xml version="1.0"?><COLLADA version="1.4.1">
<asset><unit meter="0.1"/><up_axis>Z_UP</up_axis></asset><library_geometries><geometry id="g"><mesh>
<source id="p"><float_array id="a" count="9">1 2 3 0 0 0 0 1 0</float_array><technique_common>
<accessor source="#a" count="3" stride="3"><param name="X"/><param name="Y"/><param name="Z"/></accessor>
</technique_common></source><vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry>
</library_geometries><library_visual_scenes><visual_scene id="s"><node><instance_geometry url="#g"/></node>
</visual_scene></library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>)";

/// Two triangles at right angles that meet at the origin. One faces +Z, with area 2 and 90 degrees there; the other
/// faces +Y, with area 1/2 and 45 degrees there. The file's normals all point along X.
constexpr const char* objFold = "v 0 0 0\nv 2 0 0\nv 0 2 0\nv 1 0 1\nv 1 0 0\nvn 1 0 0\n"
                                "f 1//1 2//1 3//1\nf 1//1 4//1 5//1\n";

} // namespace sheen::test
