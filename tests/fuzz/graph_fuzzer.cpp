#include "render/compiler/source/check.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/render/assets/graph/memory_graphs.h"

#include <random>

namespace {

/// In an input, what follows this is the sub-graph that the first GUID names.
constexpr std::string_view subGraphMark = "SUBGRAPH\n";

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using namespace sheen::test;
    GraphBuilder inner;
    const auto mode = inner.dropdown("Mode", "_Mode", {"A", "B"});
    inner.connect(applied(inner, "Sine", {inner.property("Vector2", "In", "_In", xyzw(1, 2, 0, 0))}), mode["A"]);
    inner.connect(mode["Out"], inner.outputs("Out:Vector3 Other:Vector1")["Out"]);

    GraphBuilder graph;
    const auto use = graph.subGraph(QString::fromStdString(MemoryGraphs().nextGuid()), ">Out:Vector3 _In:Vector2");
    const auto read =
        graph.add("SampleTexture2DNode", ">RGBA:Vector4 Texture:Texture2DInput UV:UV Sampler:SamplerState");
    const auto glow = graph.keyword("Glow", "_GLOW_ON");
    const auto custom = customFunction(graph, "F", "In:Matrix2 Ramp:GradientInput >Out:Vector2", "Out = In[0];");
    graph.connect(custom["Out"], use["_In"]);
    graph.connect(applied(graph, "Multiply", {use["Out"], read["RGBA"]}), glow["On"]);
    graph.group("Group", {read});
    graph.note("Note", "Text", "Group");
    GraphBuilder older = graph;
    graph.connect(glow["Out"], graph.block(baseColorBlock));
    graph.connect(use["Out"], graph.block("VertexDescription.Own#3"));
    older.connect(glow["Out"], older.add("PBRMasterNode", "Albedo:ColorRGB Normal:Normal")["Albedo"]);
    return seedCorpus(*argc, *argv,
                      {graph.text() + std::string(subGraphMark) + inner.text(),
                       older.olderText() + std::string(subGraphMark) + inner.olderText(), inner.text()});
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t mostBytes);

/// Most changes of bytes only break the JSON, so half of the time a value gets that of another line with its key.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t mostBytes,
                                               unsigned seed) {
    std::mt19937 random(seed);
    QByteArrayList lines = QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)).split('\n');
    QByteArray& line = lines[static_cast<qsizetype>(random() % lines.size())];
    const QByteArray key = line.left(line.indexOf(':') + 1);
    QByteArrayList others;
    std::ranges::copy_if(lines, std::back_inserter(others),
                         [&](const QByteArray& other) { return other.startsWith(key) && other != line; });
    if (key.isEmpty() || others.empty() || random() % 2 == 0)
        return LLVMFuzzerMutate(data, size, mostBytes);
    line = others[static_cast<qsizetype>(random() % others.size())];
    const QByteArray changed = lines.join('\n').left(static_cast<qsizetype>(mostBytes));
    std::ranges::copy(changed, data);
    return static_cast<std::size_t>(changed.size());
}

void sheen::test::fuzz(std::string_view bytes) {
    MemoryGraphs project;
    const std::size_t mark = bytes.find(subGraphMark);
    if (mark != std::string_view::npos)
        project.add("Inner.shadersubgraph", std::string(bytes.substr(mark + subGraphMark.size())));
    project.generate(std::string(bytes.substr(0, mark)));
    if (failedChecks() > 0)
        std::abort();
}
