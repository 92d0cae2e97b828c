#include "render/assets/graph/program_text.h"

#include "render/assets/graph/blackboard_text.h"
#include "render/assets/graph/codes.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/look_up.h"
#include "render/compiler/source/unity_project.h"

#include <QRegularExpression>

namespace sheen::assets::graph {
namespace {

/// The passes interpolate these members of GraphInput only on request.
constexpr std::pair<std::string_view, std::string_view> optionalInputs[] = {{"uv1", "GRAPH_UV1"},
                                                                            {"uv2", "GRAPH_UV2"},
                                                                            {"uv3", "GRAPH_UV3"},
                                                                            {"color", "GRAPH_COLOR"},
                                                                            {"isFrontFace", "GRAPH_FACE"},
                                                                            {"vertexID", "GRAPH_VERTEX_ID"},
                                                                            {"instanceID", "GRAPH_INSTANCE_ID"}};

constexpr int firstCustomInterpolator = 12;

void addOnce(std::vector<std::string>& lines, std::string line) {
    if (!line.empty() && std::ranges::find(lines, line) == lines.end())
        lines.push_back(std::move(line));
}

bool isEnginesName(const std::string& name) {
    static const QRegularExpression starts("^(unity_|_Camera|_MainLight|_Blit|_ScreenSpace)|_(ST|TexelSize)$");
    return starts.match(QString::fromStdString(name)).hasMatch();
}

bool clipsByThreshold(const Graph& graph) {
    const auto exit = std::ranges::find(graph.exits, "SurfaceDescription.AlphaClipThreshold", &Exit::block);
    if (exit == graph.exits.end())
        return false;
    const Slot& slot = graph.slotOf(*exit);
    return slot.source || numberSetting(*slot.json, "m_Value") > 0;
}

class ProgramWriter {
public:
    ProgramWriter(const GraphSet& graphs, const GraphFiles& files, const TargetRecord& record)
        : m_graph(*graphs.main), m_files(files), m_record(record), m_context(startingContext(m_graph)),
          m_outputs(describeTarget(record, m_context).outputs), m_program(buildProgram(graphs, files, m_outputs)),
          m_signatures(m_program) {}

    ProgramText write() {
        StickyNotes notes(m_program);
        const FunctionTexts functions = writeFunctions(m_program, m_signatures, m_outputs, notes);
        m_context.hasVertexFunction = !functions.vertex.empty();
        survey();
        m_text.target = describeTarget(m_record, m_context);
        m_text.looseNotes = notes.takeRest(m_graph);
        m_text.includes = m_program.includes;
        for (const Diagnostics& found : {m_program.needed(m_program.diagnostics), m_program.guesses})
            std::ranges::copy(found, std::back_inserter(m_text.diagnostics));

        for (const NodeTexture& texture : m_program.textures) {
            if (m_mentioned.contains(texture.name) || m_mentioned.contains(texture.name + "_TexelSize"))
                m_text.textures.push_back(texture);
        }

        TextBlock& block = m_text.block;
        block.addLine("HLSLINCLUDE");
        block += prologue();
        for (const TextBlock& paragraph :
             {uniforms(), m_includes, functions.helpers, functions.vertex, functions.surface})
            block.addParagraph(paragraph);
        block.addLine("ENDHLSL");
        return std::move(m_text);
    }

private:
    static TargetContext startingContext(const Graph& graph) {
        TargetContext context{.clipsByThreshold = clipsByThreshold(graph)};
        for (const Item& item : graph.items)
            context.claimed.push_back(item.reference);
        return context;
    }

    /// Finds what the code that is written refers to.
    void survey() {
        for (ExprId id = 0; id < m_program.exprs.size(); ++id) {
            const Expr& expr = m_program.exprs[id];
            if (!m_program.isLive[id])
                continue;
            if (expr.kind == Expr::Kind::Name)
                mention(expr);
            else if (expr.kind == Expr::Kind::Member && m_program.exprs[expr.operands.front()].text == "i")
                addOnce(m_context.inputs, expr.text);
            else if (expr.kind == Expr::Kind::Invoke)
                surveyCustomFunction(m_program.callees[expr.index]);
            for (const auto& [field, part] : expr.members)
                m_mentioned.insert(m_program.exprs[part].text);
        }
    }

    void mention(const Expr& name) {
        m_mentioned.insert(name.text);
        const auto item = std::ranges::find(m_graph.items, name.text, &Item::reference);
        if (item != m_graph.items.end() && !isMaterialProperty(*item, m_graph) && !isEnginesName(name.text))
            m_text.diagnostics.push_back(Diagnostic::note(
                code::unexposedProperty, name.node ? name.node->place : item->json->location(),
                phrase("the property '{}' is not exposed, so it is unset, as in Unity until a script sets it; "
                       "give {} a value among the scene's globals",
                       item->title, item->reference)));
    }

    void surveyCustomFunction(const Callee& callee) {
        if (callee.function || (!callee.file.empty() && !m_included.insert(callee.file).second))
            return;
        std::string code = callee.body;
        if (!callee.file.empty()) {
            code = m_files.read(callee.file)
                       .map([](const SourceFilePtr& file) { return std::string(file->text()); })
                       .value_or("");
            const bool hasPragmas = wholeSetting(*callee.node->json, "m_FunctionSourceUsePragmas") != 0;
            m_includes.addLine(TextBlock((hasPragmas ? "#include_with_pragmas " : "#include ") +
                                         quotedText(includeNameOf(callee.file, folderOf(m_graph.path))))
                                   .from(callee.node));
        }
        static const QRegularExpression textureValue(R"(\b\w+_(ST|TexelSize)\b)");
        for (const QRegularExpressionMatch& match : textureValue.globalMatch(QString::fromStdString(code)))
            m_mentioned.insert(match.captured().toStdString());
    }

    TextBlock prologue() const {
        std::vector<std::string> lines;
        // A sub-graph's keywords count even if none of its nodes reads them: that is how graphs ask for shadows.
        std::set<std::string> declared;
        for (std::size_t index = 0; index < m_program.functions.size(); ++index) {
            if (index != Program::surface && m_signatures.functions[index].outputs.empty())
                continue;
            for (const Item& item : m_program.functions[index].graph->items) {
                if (item.role == Item::Role::Keyword && declared.insert(item.reference).second)
                    addOnce(lines, keywordPragma(item));
            }
        }
        for (const std::string& macro : m_program.needed(m_program.defines))
            addOnce(lines, "#define " + macro);
        for (const std::string& input : m_context.inputs) {
            if (const std::optional<std::string_view> macro = lookUp(optionalInputs, input))
                addOnce(lines, "#define " + std::string(*macro));
        }
        TextBlock text;
        text.addLines(lines);
        if (!m_program.interpolators.empty()) {
            text.addLines({"#define GRAPH_CUSTOM", "struct GraphCustom {"});
            int semantic = firstCustomInterpolator;
            for (const Variable& field : m_program.interpolators)
                text.addLine(fmt::format("    {} {} : TEXCOORD{};", nameOf(field.type), field.name, semantic++));
            text.addLine("};");
        }
        text.addLines(m_text.target.prologue);
        return text;
    }

    TextBlock uniforms() const {
        const Uniforms declared = declareUniforms(m_graph, m_text.textures, m_mentioned);
        TextBlock members;
        members.addLines(declared.perMaterial);
        members.addLines(m_text.target.uniforms);
        TextBlock text =
            members.empty() ? members : "CBUFFER_START(UnityPerMaterial)\n" + members.indented() + "CBUFFER_END\n";
        text.addLines(declared.others);
        std::vector<std::string> samplers;
        for (const std::string& sampler : m_program.needed(m_program.samplers))
            addOnce(samplers, "SAMPLER(" + sampler + ");");
        text.addLines(samplers);
        return text;
    }

    const Graph& m_graph;
    const GraphFiles& m_files;
    const TargetRecord& m_record;
    TargetContext m_context;
    std::vector<TargetOutput> m_outputs;
    Program m_program;
    Signatures m_signatures;
    std::set<std::string> m_mentioned;
    std::set<std::string> m_included;
    TextBlock m_includes;
    ProgramText m_text;
};

} // namespace

ProgramText writeProgram(const GraphSet& graphs, const GraphFiles& files, const TargetRecord& target) {
    return ProgramWriter(graphs, files, target).write();
}

} // namespace sheen::assets::graph
