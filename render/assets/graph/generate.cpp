#include "render/assets/graph/generate.h"

#include "render/assets/base/file_tree.h"
#include "render/assets/graph/blackboard_text.h"
#include "render/assets/graph/program_text.h"
#include "render/compiler/source/files.h"

#include <QRegularExpression>

namespace sheen::assets::graph {
namespace {

/// A sub-graph has no target of its own.
TargetRecord previewTarget() {
    static const Json nothing = *parseJson("", "{}");
    const std::string space = "UnityEditor.Rendering.Universal.ShaderGraph.";
    return {space + "UniversalTarget", &nothing, space + "UniversalUnlitSubTarget", &nothing};
}

std::string nameInFolder(const std::string& folder, const std::string& path) {

    const std::string name = quotedText((folder.empty() ? "" : folder + '/') + stemOf(path));
    return name.substr(1, name.size() - 2);
}

constexpr const char* usualFolder = "Shader Graphs";

TextBlock linesOf(const std::vector<std::string>& lines) {
    TextBlock text;
    text.addLines(lines);
    return text;
}

TextBlock subShaderOf(const ProgramText& program, bool holdsCode) {
    TextBlock body = linesOf(program.target.commands);
    if (holdsCode)
        body.addParagraph(program.block);
    body.addParagraph(linesOf(program.target.passes));
    return braced("SubShader", body);
}

/// A node is met again in each stage and target, and a damaged graph may have thousands of faults.
Diagnostics worthTelling(Diagnostics findings) {
    constexpr std::size_t mostFindings = 100;
    std::ranges::stable_sort(findings, {}, &Diagnostic::severity);
    Diagnostics told;
    for (auto found = findings.begin(); found != findings.end() && told.size() < mostFindings; ++found)
        appendUnique(told, {*found});
    return told;
}

void writeShader(const Graph& graph, const std::vector<ProgramText>& programs, const std::string& name,
                 passes::ImportedShader& imported) {
    std::vector<NodeTexture> textures;
    std::vector<std::string> targetProperties;
    std::vector<std::string> epilogue;
    const auto addNew = [](auto& list, const auto& more, auto key) {
        for (const auto& item : more) {
            if (std::ranges::find(list, std::invoke(key, item), key) == list.end())
                list.push_back(item);
        }
    };
    for (const ProgramText& program : programs) {
        addNew(textures, program.textures, &NodeTexture::name);
        addNew(targetProperties, program.target.properties, std::identity());
        addNew(imported.parts, program.includes, std::identity());
        std::ranges::copy(program.diagnostics, std::back_inserter(imported.diagnostics));
        if (epilogue.empty())
            epilogue = program.target.epilogue;
    }
    const TextBlock properties = linesOf(propertyLines(graph, textures, imported)) + linesOf(targetProperties);

    TextBlock body = properties.empty() ? properties : braced("Properties", properties);
    if (programs.size() == 1)
        body.addParagraph(programs.front().block);
    for (const ProgramText& program : programs)
        body.addParagraph(subShaderOf(program, programs.size() > 1));
    body.addLines(epilogue);

    const TextBlock whole = linesOf(commentLines("Made from " + fileNameOf(graph.path) + '.', bodyColumns)) +
                            programs.front().looseNotes + braced("Shader " + quotedText(name), body);
    imported.text = whole.text();
    imported.origins = whole.origins();
}

} // namespace

Result<passes::ImportedShader> generateShader(const std::string& path, const GraphFiles& files,
                                              const GenerateOptions& options) {
    const Result<GraphSet> graphs = loadGraphSet(path, files);
    if (!graphs)
        return tl::unexpected(graphs.error());
    const Graph& graph = *graphs->main;
    passes::ImportedShader imported{.parts = graphs->paths, .diagnostics = graphs->warnings};
    return interpretJson([&] {
        const Result<std::vector<TargetRecord>> targets =
            graph.isSubGraph ? std::vector{previewTarget()}
                             : chooseTargets(graph.targets, {path, 1, 1}, imported.diagnostics);
        if (!targets)
            throw JsonError{targets.error()};
        std::vector<ProgramText> programs;
        for (const TargetRecord& target : *targets)
            programs.push_back(writeProgram(*graphs, files, target));
        const Json* folder = graph.objects.front().find("m_Path");
        const std::string ownName = nameInFolder(folder ? folder->text() : usualFolder, path);
        writeShader(graph, programs, options.shaderName.empty() ? ownName : options.shaderName, imported);
        imported.diagnostics = worthTelling(std::move(imported.diagnostics));
        return std::move(imported);
    });
}

std::string shaderNameOf(const std::string& path, std::string_view text) {
    // In a nested string the quotes would be escaped.
    const std::size_t key = text.find("\"m_Path\"");
    static const QRegularExpression value(R"(^"m_Path"\s*:\s*("(?:[^"\\]|\\.)*"))");
    const QString rest = key == std::string_view::npos ? QString() : QString::fromUtf8(text.substr(key, 4096));
    const Result<Json> folder = parseJson(path, value.match(rest).captured(1).toStdString());
    return nameInFolder(folder ? folder->text() : usualFolder, path);
}

} // namespace sheen::assets::graph
