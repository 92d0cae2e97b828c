#pragma once

#include "render/assets/texture/image_file.h"
#include "tests/render/scene/unity_text.h"
#include "tests/support/graph_builder.h"
#include "tests/support/scratch_folder.h"

// A graph with one of each kind of file that a graph can refer to.
namespace sheen::test::water {

enum Guid { Graph = 40, Dim, Spare, Function, Map, Mask, Mat };

constexpr std::int64_t shaderId = -6465566751694194690;
constexpr std::int64_t materialId = -876546973899608171;

inline QString guid(int number) {
    return QString::fromStdString(unity::guid(number));
}

inline std::string add(const ScratchFolder& folder, const std::string& name, std::string_view bytes, int number) {
    folder.write("Assets/" + name + ".meta", "fileFormatVersion: 2\nguid: " + unity::guid(number) + '\n');
    return folder.write("Assets/" + name, bytes);
}

inline QJsonObject texture(int number) {
    return {{"m_SerializedTexture", R"({"texture":{"fileID":2800000,"guid":")" + guid(number) + R"(","type":3}})"}};
}

/// Halves a colour, by a Custom Function whose file includes another.
inline std::string dimText() {
    GraphBuilder graph;
    const auto halve = graph.add("CustomFunctionNode", "In:Vector3 >Out:Vector3",
                                 {{"m_FunctionName", "Halve"}, {"m_FunctionSource", guid(Function)}});
    graph.connect(graph.property("Vector3", "In", "In", QJsonObject()), halve["In"]);
    graph.connect(halve["Out"], graph.outputs("Out:Vector3")["Out"]);
    return graph.text();
}

/// Its colour is _Map (0.8, 1, 1) times a node's own texture (1, 0.6, 1) times _Color, and half that with _DIM_ON.
inline GraphBuilder graph() {
    GraphBuilder graph;
    const auto sample = [&] {
        return graph.add("SampleTexture2DNode", ">RGBA:Vector4 Texture:Texture2DInput UV:UV Sampler:SamplerState");
    };
    const auto times = [&](const GraphBuilder::Port& a, const GraphBuilder::Port& b) {
        const auto product = graph.add("MultiplyNode", "A:DynamicValue B:DynamicValue >Out:DynamicValue");
        graph.connect(a, product["A"]);
        graph.connect(b, product["B"]);
        return product["Out"];
    };
    const auto map = sample();
    const auto mask = sample();
    graph.connect(graph.property("Texture2D", "Map", "_Map", texture(Map)), map["Texture"]);
    graph.setSlot(mask["Texture"], {{"m_Texture", texture(Mask)}});
    const auto tint = graph.property("Color", "Tint", "_Color", QJsonObject{{"r", 1}, {"g", 1}, {"b", 1}, {"a", 1}});
    const auto color = times(times(map["RGBA"], mask["RGBA"]), tint);
    const auto dim = graph.subGraph(guid(Dim), ">Out:Vector3 In:Vector3");
    graph.subGraph(guid(Spare), ">Out:Vector3 In:Vector3");
    const auto keyword = graph.keyword("Dim", "_DIM_ON");
    graph.connect(color, dim["In"]);
    graph.connect(dim["Out"], keyword["On"]);
    graph.connect(color, keyword["Off"]);
    graph.connect(keyword["Out"], graph.block("SurfaceDescription.BaseColor"));
    graph.category("", {"_Map"});
    graph.category("Look", {"_Color"});
    graph.category("夜 \"mode\"", {"_DIM_ON"});
    return graph;
}

/// With _DIM_ON, and a _Color of (1, 1, 0.4).
inline std::string matText(std::int64_t id = shaderId, std::string_view more = "") {
    return fmt::format("{}--- !u!21 &2100000\nMaterial:\n  serializedVersion: 8\n  m_Name: Pond\n  m_Shader: {}\n{}"
                       "  m_ValidKeywords:\n  - _DIM_ON\n  m_InvalidKeywords: []\n  m_SavedProperties:\n"
                       "    serializedVersion: 3\n    m_TexEnvs: []\n    m_Floats:\n    - _DIM: 1\n    m_Colors:\n"
                       "    - _Color: {{r: 1, g: 1, b: 0.4, a: 1}}\n",
                       unity::header, unity::reference(Graph, id), more);
}

/// Writes Assets/Pond.mat and all that it needs, and returns the graph's path.
inline std::string writeProject(const ScratchFolder& folder, const std::string& name = "Water.shadergraph") {
    const auto picture = [](glm::vec4 color) {
        assets::Image image = assets::Image::blank(1, 1, assets::PixelFormat::Rgba8);
        image.setPixel(0, 0, color);
        return assets::encodeImage(image, "a.png").value();
    };
    add(folder, "Art/Map.png", picture({0.8f, 1, 1, 1}), Map);
    add(folder, "Art/Mask.png", picture({1, 0.6f, 1, 1}), Mask);
    folder.write("Assets/Lib/Gain.hlsl", "#define GAIN 0.5\n");
    add(folder, "Code/Halve.cginc",
        "#include \"../Lib/Gain.hlsl\"\nvoid Halve_float(float3 c, out float3 o) { o = c * GAIN; }\n", Function);
    add(folder, "Parts/Dim.shadersubgraph", dimText(), Dim);
    add(folder, "Parts/Spare.ShaderSubGraph", dimText(), Spare);
    add(folder, "Pond.mat", matText(), Mat);
    return add(folder, "Graphs/" + name, graph().text(), Graph);
}

} // namespace sheen::test::water
