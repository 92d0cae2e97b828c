#include "render/assets/graph/function_text.h"

#include "render/assets/graph/expression_printer.h"
#include "render/compiler/source/files.h"

#include <QString>
#include <QStringList>

namespace sheen::assets::graph {
namespace {

class FunctionWriter {
public:
    FunctionWriter(const Program& program, const Signatures& signatures, std::size_t function, StickyNotes& notes)
        : m_program(program), m_signatures(signatures), m_function(program.functions[function]),
          m_signature(signatures.functions[function]), m_plan(planStatements(program, signatures, function)),
          m_notes(notes), m_printer(program, signatures), m_names(&program.globals) {
        for (const ExprId id : m_signature.body) {
            if (const Expr& expr = program.exprs[id]; expr.kind == Expr::Kind::Result)
                m_results[{expr.operands.front(), expr.index}] = id;
        }
    }

    TextBlock stage(const std::string& parameters, const std::vector<TargetOutput>& outputs, bool mayBeLeftOut) {
        for (const TargetOutput& output : outputs)
            m_initials["o." + std::string(output.field)] = output.initial;
        const TextBlock lines = body();
        return lines.empty() && mayBeLeftOut ? lines : braced("void " + m_signature.name + parameters, lines);
    }

    TextBlock subGraph() {
        std::vector<TextBlock> parameters;
        if (m_signature.takesInput)
            parameters.emplace_back("GraphInput i");
        for (const ExprId id : m_function.parameters) {
            if (isTexture(m_program.exprs[id].type))
                m_textureWords.insert(m_program.exprs[id].words);
            if (m_program.isLive[id])
                parameters.emplace_back(typeOf(id) + ' ' + declare(id, m_program.exprs[id].words));
        }
        m_returns = m_signature.outputs.size() == 1;
        for (const std::size_t index : m_returns ? std::vector<std::size_t>() : m_signature.outputs) {
            const ExprId id = m_function.outputs[index];
            m_outputNames[id] = m_names.claim(camelCase(m_program.exprs[id].text));
            parameters.emplace_back("out " + typeOf(id) + ' ' + m_outputNames[id]);
            const ExprId value = m_program.exprs[id].operands.front();
            if (m_program.exprs[value].kind == Expr::Kind::Result && m_plan.variables.contains(value) &&
                typeOf(value) == typeOf(id))
                m_passedOn.emplace(value, m_outputNames[id]);
        }
        // Nothing may follow a return.
        if (m_returns)
            std::ranges::stable_sort(m_plan.order, {},
                                     [&](ExprId id) { return m_program.exprs[id].kind == Expr::Kind::Output; });
        const std::string result = m_returns ? typeOf(m_function.outputs[m_signature.outputs.front()]) : "void";
        const TextBlock lines = body();
        TextBlock text;
        text.addLines(commentLines("From " + fileNameOf(m_function.graph->path) + '.', bodyColumns));
        text += m_notes.takeRest(*m_function.graph);
        return text + braced((TextBlock(result + ' ' + m_signature.name + '(') + commaList(parameters) + ")").wrapped(),
                             lines);
    }

private:
    std::string typeOf(ExprId id) const { return nameOf(m_program.exprs[id].type, m_program.exprs[id].isHalf); }

    std::string declare(ExprId id, const std::string& words) {
        const std::string name = m_names.claim(camelCase(words));
        m_printer.bind(id, name);
        return name;
    }

    TextBlock aliases() {
        TextBlock lines;
        for (const ExprId id : m_signature.body) {
            if (const Expr& uniform = m_program.exprs[id]; uniform.hasAlias)
                lines += line(typeOf(id) + ' ' + declare(id, uniform.words) + " = " + uniform.text).from(uniform.node);
        }
        return lines;
    }

    TextBlock body() {
        TextBlock lines = aliases();
        bool followsAliases = !lines.empty();
        std::optional<std::size_t> group;
        std::set<std::size_t> headed;
        for (const ExprId id : m_plan.order) {
            TextBlock text = statement(id);
            const std::vector<const Node*> nodes = m_printer.takeNodes();
            if (text.empty())
                continue;
            text.from(m_program.exprs[id].node);
            const bool startsParagraph = std::exchange(group, m_plan.groups.at(id)) != m_plan.groups.at(id);
            TextBlock comments;
            if (group && headed.insert(*group).second) {
                const std::string& title = m_function.graph->groups[*group];
                comments.addLines(commentLines(title == "New Group" ? "" : title, bodyColumns));
                comments += m_notes.takeFor(*m_function.graph, *group);
            }
            comments += m_notes.takeFor(nodes);
            comments += m_notes.takeFor({m_program.exprs[id].node});
            if (std::exchange(followsAliases, false) || startsParagraph)
                lines.addParagraph(comments + text);
            else
                lines += comments + text;
        }
        return lines;
    }

    static TextBlock line(const TextBlock& statement) { return (statement + ";").wrapped() + "\n"; }

    TextBlock statement(ExprId id) {
        const Expr& expr = m_program.exprs[id];
        if (expr.kind == Expr::Kind::Output)
            return assignment(id);
        if (expr.kind == Expr::Kind::Invoke)
            return callWithOutputs(id);
        if (expr.kind == Expr::Kind::Switch)
            return keywordSwitch(id);
        if (expr.kind == Expr::Kind::Gradient)
            return gradient(id);
        if (expr.kind == Expr::Kind::Failure)
            return fmt::format("{0} {1} = ({0})0; // This node has an error.\n", typeOf(id),
                               declare(id, m_plan.variables.at(id)));
        const TextBlock value = m_printer.print(id);
        // A read of a texture that is a parameter cannot have the texture's name.
        const std::string& words = m_plan.variables.at(id);
        const bool readsParameter = m_textureWords.contains(words);
        return line(TextBlock(typeOf(id) + ' ' + declare(id, readsParameter ? words + " sample" : words) + " = ") +
                    value);
    }

    TextBlock assignment(ExprId id) {
        const Expr& output = m_program.exprs[id];
        const Expr& value = m_program.exprs[output.operands.front()];
        const TextBlock text = m_printer.print(output.operands.front());
        if (m_returns)
            return line("return " + text);
        if (const auto parameter = m_outputNames.find(id); parameter != m_outputNames.end())
            return text.text() == parameter->second ? TextBlock() : line(TextBlock(parameter->second + " = ") + text);
        const std::string_view initial = m_initials[output.text];
        const bool isScalar = value.kind == Expr::Kind::Constant && value.type == Type::Float;
        const bool isUnchanged = text.text() == initial ||
                                 (isScalar && constantText(output.type, std::vector(widthOf(output.type),
                                                                                    value.numbers.front())) == initial);
        return isUnchanged ? TextBlock() : line(TextBlock(output.text + " = ") + text);
    }

    TextBlock callWithOutputs(ExprId id) {
        const Expr& call = m_program.exprs[id];
        const Callee& callee = m_program.callees[call.index];
        std::vector<std::string> names;
        std::vector<std::pair<std::string, std::vector<TextBlock>>> declarations;
        const auto add = [&](std::size_t index, const std::string& type, const std::string& title) {
            const auto result = m_results.find({id, index});
            if (result != m_results.end() && m_passedOn.contains(result->second)) {
                m_printer.bind(result->second, names.emplace_back(m_passedOn.at(result->second)));
                return;
            }
            names.push_back(result == m_results.end() ? m_names.claim(camelCase("unused " + title))
                                                      : declare(result->second, m_plan.variables.at(result->second)));
            auto sameType = std::ranges::find(declarations, type, [](const auto& entry) { return entry.first; });
            if (sameType == declarations.end())
                sameType = declarations.insert(sameType, {type, {}});
            sameType->second.emplace_back(names.back());
        };
        if (callee.function) {
            for (const std::size_t index : m_signatures.functions[*callee.function].outputs) {
                const ExprId output = m_program.functions[*callee.function].outputs[index];
                add(index, typeOf(output), m_program.exprs[output].text);
            }
        } else {
            for (const Slot& slot : callee.node->outputs)
                add(names.size(), nameOf(slot.type, callee.isHalf), slot.title);
        }
        TextBlock text;
        for (const auto& [type, declared] : declarations)
            text += line(TextBlock(type + ' ') + commaList(declared));
        return text + line(m_printer.printCall(call, names));
    }

    TextBlock keywordSwitch(ExprId id) {
        const Expr& choice = m_program.exprs[id];
        const QStringList keywords = QString::fromStdString(choice.text).split(' ');
        const TextBlock declaration = typeOf(id) + ' ' + declare(id, m_plan.variables.at(id)) + " = ";
        TextBlock text;
        for (std::size_t index = 0; index < choice.operands.size(); ++index) {
            const std::string test = "if defined(" + keywords.value(static_cast<qsizetype>(index)).toStdString() + ')';
            text.addLine(index + 1 == choice.operands.size() ? "#else" : (index == 0 ? "#" : "#el") + test);
            text += line(declaration + m_printer.print(choice.operands[index])).indented();
        }
        return text + "#endif\n";
    }

    TextBlock gradient(ExprId id) {
        const GradientKeys& keys = m_program.gradients[m_program.exprs[id].index];
        const std::string name = declare(id, m_plan.variables.at(id));
        const auto scalar = [&](float number) { return constantText(Type::Float, std::array{roundedChannel(number)}); };
        TextBlock text = line(fmt::format("Gradient {} = GraphGradient({})", name, keys.mode));
        for (std::size_t index = 0; index < keys.colors.size(); ++index) {
            const glm::vec4 key = keys.colors[index];
            text += line(fmt::format("GraphColorKey({}, {}, {}, {})", name, index, scalar(key.w),
                                     constantText(Type::Float3, std::array{roundedChannel(key.x), roundedChannel(key.y),
                                                                           roundedChannel(key.z)})));
        }
        const bool isOpaque = std::ranges::all_of(keys.alphas, [](glm::vec2 key) { return key.x == 1; });
        for (std::size_t index = 0; index < keys.alphas.size() && !isOpaque; ++index)
            text += line(fmt::format("GraphAlphaKey({}, {}, {}, {})", name, index, scalar(keys.alphas[index].y),
                                     scalar(keys.alphas[index].x)));
        return text;
    }

    const Program& m_program;
    const Signatures& m_signatures;
    const Function& m_function;
    const Signatures::Signature& m_signature;
    StatementPlan m_plan;
    StickyNotes& m_notes;
    ExpressionPrinter m_printer;
    NameScope m_names;
    bool m_returns = false;
    std::set<std::string> m_textureWords;
    std::map<std::pair<ExprId, std::size_t>, ExprId> m_results; ///< By call and output.
    std::map<ExprId, std::string> m_outputNames;
    std::map<ExprId, std::string> m_passedOn; ///< Results of calls that go straight to an out parameter.
    std::map<std::string, std::string_view> m_initials;
};

std::string parameterOf(const Callee& callee, const Slot& slot) {
    std::string type = nameOf(slot.type, callee.isHalf);
    if (takesBareResource(callee, slot))
        type.erase(0, std::string_view("Unity").size());
    return type + ' ' + identifierOf(slot.name);
}

TextBlock customFunction(const Callee& callee, const std::string& name) {
    std::vector<TextBlock> parameters;
    for (const Slot& slot : callee.node->inputs)
        parameters.emplace_back(parameterOf(callee, slot));
    for (const Slot& slot : callee.node->outputs)
        parameters.emplace_back("out " + parameterOf(callee, slot));
    // Unity writes the node's precision for this word.
    const QString body = QString::fromStdString(std::string(SourceFile("", callee.body).text()))
                             .replace("$precision", callee.isHalf ? "half" : "float")
                             .replace('\t', "    ");
    const TextBlock head = (TextBlock("void " + name + '(') + commaList(parameters) + ")").wrapped();
    return braced(head, body.trimmed().toStdString() + '\n').from(callee.node);
}

} // namespace

FunctionTexts writeFunctions(const Program& program, const Signatures& signatures,
                             const std::vector<TargetOutput>& outputs, StickyNotes& notes) {
    FunctionTexts texts;
    std::set<std::string> defined;
    for (const auto& [index, name] : signatures.customNames) {
        if (program.callees[index].file.empty() && defined.insert(name).second)
            texts.helpers.addParagraph(customFunction(program.callees[index], name));
    }
    for (const std::size_t function : program.subGraphOrder) {
        if (!signatures.functions[function].outputs.empty())
            texts.helpers.addParagraph(FunctionWriter(program, signatures, function, notes).subGraph());
    }
    texts.vertex = FunctionWriter(program, signatures, Program::vertex, notes)
                       .stage("(GraphInput i, inout GraphVertex o)", outputs, true);
    texts.surface = FunctionWriter(program, signatures, Program::surface, notes)
                        .stage("(GraphInput i, inout GraphSurface o)", outputs, false);
    return texts;
}

} // namespace sheen::assets::graph
