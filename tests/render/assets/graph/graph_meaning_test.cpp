#include "tests/render/assets/graph/memory_graphs.h"
#include "tests/render/pipeline/universal_stage.h"
#include "tests/support/seeds.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <random>

namespace sheen::test {
namespace {

using Port = GraphBuilder::Port;

class MeaningStage : public UniversalStage {
public:
    QString addAsset(const std::string& name, const std::string& text) {
        const std::string guid = fmt::format("abc{:029}", ++m_files);
        folder.write("Assets/" + name, text);
        folder.write("Assets/" + name + ".meta", "guid: " + guid + '\n');
        return QString::fromStdString(guid);
    }

    /// The colour of a quad whose base colour is the port's value.
    glm::vec3 colorOf(GraphBuilder graph, const Port& port, const std::vector<std::string>& keywords = {}) {
        graph.connect(port, graph.block(baseColorBlock));
        const std::string path = folder.write(fmt::format("Assets/{}.shadergraph", ++m_files), graph.text());
        assets::Material material{.shader = path};
        material.keywords.insert(keywords.begin(), keywords.end());
        scene.objects = {};
        addQuad(material);
        return centre();
    }

private:
    int m_files = 0;
};

/// Grows a graph at random, and works out each value by the manual's rules for dynamic slots.
class RandomGraph {
public:
    struct Value {
        Port port;
        glm::vec4 numbers{};
        int width = 1;
    };

    explicit RandomGraph(unsigned seed) : m_random(seed) {
        for (int index = 0; index < 8; ++index)
            m_values.push_back(source(index % 4 + 1, index < 4 ? QString("_P%1").arg(index) : ""));
    }

    Value grow(int nodes) {
        for (int count = 0; count < nodes; ++count)
            m_values.push_back(below(4) == 0 ? rearranged() : combined());
        return m_values.back();
    }

    static glm::vec4 widened(const Value& value) {
        return value.width == 1 ? glm::vec4(value.numbers.x)
                                : glm::vec4(value.numbers.x, value.numbers.y, value.width > 2 ? value.numbers.z : 0,
                                            value.width > 3 ? value.numbers.w : 1);
    }

    GraphBuilder graph;

private:
    int below(int count) { return static_cast<int>(m_random() % count); }

    /// Mostly a late one, so that the graph is deep.
    Value any() {
        const int count = static_cast<int>(m_values.size());
        return m_values[below(3) == 0 ? below(count) : count - 1 - below(3)];
    }

    /// Zeros and ones are common, since they are simplified.
    Value source(int width, const QString& reference) {
        constexpr float choices[] = {0, 1, 1, -1, 0.5f, -0.25f, 0.75f, 1.5f};
        const glm::vec4 numbers{choices[below(8)], choices[below(8)], choices[below(8)], choices[below(8)]};
        if (reference.isEmpty())
            return {graph.constant({&numbers.x, &numbers.x + width}), numbers, width};
        const QJsonValue value =
            width == 1 ? QJsonValue(numbers.x) : QJsonValue(xyzw(numbers.x, numbers.y, numbers.z, numbers.w));
        return {graph.property("Vector" + QString::number(width), reference, reference, value), numbers, width};
    }

    Value combined() {
        const QStringList kinds{"Add", "Subtract", "Multiply", "Minimum", "Lerp", "OneMinus", "Negate", "Sine"};
        const int kind = below(8);
        std::vector<Value> inputs(kind < 4 ? 2 : kind == 4 ? 3 : 1);
        std::vector<Port> ports;
        int width = 1;
        for (Value& input : inputs) {
            input = any();
            ports.push_back(input.port);
            width = input.width == 1 ? width : width == 1 ? input.width : std::min(width, input.width);
        }
        inputs.resize(3, inputs.front());
        const glm::vec4 a = widened(inputs[0]);
        const glm::vec4 b = widened(inputs[1]);
        const glm::vec4 results[] = {a + b,    a - b, a * b,      glm::min(a, b), glm::mix(a, b, widened(inputs[2])),
                                     1.0f - a, -a,    glm::sin(a)};
        Value made{applied(graph, kinds[kind], ports), results[kind], width};
        // Small values keep the rounding small.
        if (glm::length(widened(made)) > 6)
            made = {applied(graph, "Saturate", {made.port}), glm::clamp(made.numbers, 0.0f, 1.0f), width};
        return made;
    }

    Value rearranged() {
        const Value input = any();
        const int width = below(4) + 1;
        Value made{.width = width};
        if (below(2) == 0) {
            QString mask;
            for (int index = 0; index < width; ++index) {
                const int picked = below(input.width);
                mask += "xyzw"[picked];
                made.numbers[index] = input.numbers[picked];
            }
            const auto node = graph.add("SwizzleNode", dynamicSingle, {{"m_SGVersion", 1}, {"convertedMask", mask}});
            graph.connect(input.port, node["In"]);
            made.port = node["Out"];
            return made;
        }
        const auto split = graph.add("SplitNode", "In:DynamicVector >R:Vector1 >G:Vector1 >B:Vector1 >A:Vector1");
        graph.connect(input.port, split["In"]);
        made.port = graph.constant(std::vector<double>(width));
        for (int index = 0; index < width; ++index) {
            const int picked = below(2) == 0 ? index : below(4);
            graph.connect(split[QString("RGBA"[picked])], {made.port.node, QString("XYZW"[index])});
            made.numbers[index] = picked < input.width ? input.numbers[picked] : 0;
        }
        return made;
    }

    std::mt19937 m_random;
    std::vector<Value> m_values;
};

} // namespace

class GraphMeaningTest : public QObject {
    Q_OBJECT

    MeaningStage m_stage;

private slots:
    void foldingKeepsTheValue_data() { addSeedRows(16); }

    void foldingKeepsTheValue() {
        QFETCH(unsigned, seed);
        RandomGraph random(seed);
        const RandomGraph::Value value = random.grow(30);
        // The picture has no negative light.
        const auto lifted = customFunction(random.graph, "Lift", "In:Vector3 >Out:Vector3", "Out = In + 8;");
        random.graph.connect(value.port, lifted["In"]);
        COMPARE_COLOR(m_stage.colorOf(random.graph, lifted["Out"]), glm::vec3(RandomGraph::widened(value)) + 8.0f, 3);
    }

    void keywordsChooseTheirInputs() {
        GraphBuilder graph;
        const auto glow = graph.keyword("Glow", "_GLOW", {}, {{"m_SGVersion", 1}, {"m_GeneratePropertyBlock", false}});
        const auto level = graph.keyword("Level", "_LEVEL", {"Low", "Mid", "High"}, {{"m_Value", 1}});
        graph.connect(graph.constant({0.1, 0.2, 0.3}), level["Low"]);
        graph.connect(graph.constant({0.5}), level["Mid"]);
        graph.connect(graph.constant({0.9, 0.8, 0.7, 0.6}), glow["On"]);
        graph.connect(level["Out"], glow["Off"]);
        COMPARE_COLOR(m_stage.colorOf(graph, glow["Out"]), glm::vec3(0.5f));
        COMPARE_COLOR(m_stage.colorOf(graph, glow["Out"], {"_GLOW"}), glm::vec3(0.9f, 0.8f, 0.7f));
    }

    void aSubGraphFollowsItsNode() {
        GraphBuilder inner;
        const Port given = inner.property("Vector1", "Given", "_Given", 0.125);
        const auto branch = inner.add(
            "BranchOnInputConnectionNode",
            "Input:PropertyConnectionState Connected:DynamicVector NotConnected:DynamicVector=0.25 >Out:DynamicVector");
        inner.connect(given, branch["Input"]);
        inner.connect(given, branch["Connected"]);
        const auto mode = inner.dropdown("Mode", "_Mode", {"Same", "Inverse"});
        inner.connect(branch["Out"], mode["Same"]);
        inner.connect(applied(inner, "OneMinus", {branch["Out"]}), mode["Inverse"]);
        const auto ends = inner.outputs("Chosen:Vector1 Raw:Vector1");
        inner.connect(mode["Out"], ends["Chosen"]);
        inner.connect(given, ends["Raw"]);
        const QString guid = m_stage.addAsset("Choose.shadersubgraph", inner.text());

        GraphBuilder graph;
        const QString ports = ">Chosen:Vector1 >Raw:Vector1 _Given:Vector1=0.5";
        const auto connected = graph.subGraph(guid, ports);
        graph.connect(graph.constant({0.875}), connected["_Given"]);
        const auto inverse = graph.subGraph(
            guid, ports, {{"m_Dropdowns", QJsonArray{"_Mode"}}, {"m_DropdownSelectedEntries", QJsonArray{"Inverse"}}});
        // Its node was saved before the sub-graph had the input.
        const auto stale = graph.subGraph(guid, ">Chosen:Vector1 >Raw:Vector1");
        const Port color = graph.constant({0, 0, 0});
        graph.connect(connected["Chosen"], {color.node, "X"});
        graph.connect(applied(graph, "Multiply", {inverse["Chosen"], inverse["Raw"]}), {color.node, "Y"});
        graph.connect(stale["Raw"], {color.node, "Z"});
        COMPARE_COLOR(m_stage.colorOf(graph, color), glm::vec3(0.875f, 0.75f * 0.5f, 0.125f));
    }

    void customFunctionsComeFromStringsAndFiles() {
        const QString file = m_stage.addAsset(
            "Code/Mine.hlsl", "void Mine_half(half a, out half b, out half c) { b = a / 2; c = a / 4; }\n");
        GraphBuilder graph;
        const auto fromFile = graph.add("CustomFunctionNode", ">B:Vector1 A:Vector1=1 >C:Vector1",
                                        {{"m_FunctionName", "Mine"}, {"m_FunctionSource", file}, {"m_Precision", 2}});
        // Two nodes may give one name to different bodies.
        const auto first = customFunction(graph, "Join", "X:Vector1 Y:Vector1 >Out:Vector3",
                                          "Out = $precision3(X, Y, 0); // no new line");
        const auto second = customFunction(graph, "Join", "X:Vector3 Map:Texture2DInput >Out:Vector3",
                                           "Out = X + float3(0, 0, tex2D(Map, X.xy).r);");
        graph.connect(fromFile["B"], first["X"]);
        graph.connect(fromFile["C"], first["Y"]);
        graph.connect(first["Out"], second["X"]);
        COMPARE_COLOR(m_stage.colorOf(graph, second["Out"]), glm::vec3(0.5f, 0.25f, 1));
    }

    void gradientsAndTexturesPassIntoSubGraphs() {
        GraphBuilder inner;
        const auto ramp =
            inner.add("SampleGradient", "Gradient:GradientInput Time:Vector1=0.25 >Out:Vector4", {{"m_SGVersion", 1}});
        inner.connect(inner.property("Gradient", "Ramp", "_Ramp", QJsonObject()), ramp["Gradient"]);
        const auto read =
            inner.add("SampleTexture2DNode", ">RGBA:Vector4 Texture:Texture2DInput UV:UV Sampler:SamplerState");
        inner.connect(inner.property("Texture2D", "Map", "_Map", QJsonObject()), read["Texture"]);
        inner.connect(inner.add("SamplerStateNode", ">Out:SamplerState", {{"m_filter", 1}})["Out"], read["Sampler"]);
        inner.connect(applied(inner, "Multiply", {ramp["Out"], read["RGBA"]}), inner.outputs("Out:Vector3")["Out"]);

        GraphBuilder graph;
        const auto node = graph.subGraph(m_stage.addAsset("Ramp.shadersubgraph", inner.text()),
                                         ">Out:Vector3 _Ramp:GradientInput _Map:Texture2DInput");
        const QJsonObject keys{
            {"key0", xyzw(1, 0, 0, 1)}, {"key1", xyzw(0, 0, 1, 1)}, {"ctime1", 65535}, {"m_NumColorKeys", 2}};
        graph.connect(graph.property("Gradient", "Fire", "_Fire", keys), node["_Ramp"]);
        graph.connect(graph.property("Texture2D", "Map", "_Map", QJsonObject(), {{"useTilingAndOffset", true}}),
                      node["_Map"]);
        COMPARE_COLOR(m_stage.colorOf(graph, node["Out"]), glm::vec3(0.75f, 0, 0.25f));
    }

    void theOlderSwizzleHasAMenuForEachChannel() {
        GraphBuilder graph;
        const auto node =
            graph.add("SwizzleNode", dynamicSingle, {{"m_RedChannel", 2}, {"m_GreenChannel", 0}, {"m_BlueChannel", 1}});
        graph.connect(graph.constant({0.1, 0.2, 0.3}), node["In"]);
        COMPARE_COLOR(m_stage.colorOf(graph, node["Out"]), glm::vec3(0.3f, 0.1f, 0.2f));
    }

    void aLocalVariableStandsForAnEdge() {
        GraphBuilder graph;
        const auto set = graph.add("LocalVariableRegisterNode", "In:DynamicVector", {{"m_Variable", "Tint"}});
        graph.connect(graph.constant({0.1, 0.2, 0.3}), set["In"]);
        const auto redirect = graph.add("RedirectNodeData", dynamicSingle);
        graph.connect(graph.add("GetLocalVariableNode", ">Out:DynamicVector", {{"m_Variable", "Tint"}})["Out"],
                      redirect["In"]);
        COMPARE_COLOR(m_stage.colorOf(graph, redirect["Out"]), glm::vec3(0.1f, 0.2f, 0.3f));
    }
};

SHEEN_SUITE(GraphMeaningTest);

} // namespace sheen::test

#include "graph_meaning_test.moc"
