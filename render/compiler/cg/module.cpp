#include "render/compiler/cg/module.h"

#include "render/compiler/cg/analysis.h"
#include "render/compiler/cg/call_graph.h"
#include "render/compiler/cg/parser.h"
#include "render/compiler/cg/preprocessor.h"
#include "render/compiler/cg/strays.h"

#include <algorithm>
#include <unordered_set>

namespace sheen::cg {
namespace {

template <class Node>
const Node* lastNamed(const std::vector<const Node*>& nodes, std::string_view name) {
    const auto found = std::find_if(nodes.rbegin(), nodes.rend(), [&](const Node* node) { return node->name == name; });
    return found == nodes.rend() ? nullptr : *found;
}

/// The functions that the input or a #pragma names, and those that their attributes name.
std::vector<const Function*> entryPointsOf(const Input& input, const Module& module) {
    std::unordered_set<std::string_view> names(input.entryPoints.begin(), input.entryPoints.end());
    for (const Pragma& pragma : module.preprocessor.pragmas) {
        for (const Span& word : pragma.words)
            names.insert(word.text().substr(word.text().find(':') + 1));
    }
    for (const Function* function : module.functions) {
        const Attribute* patch = function->attribute("patchconstantfunc");
        if (patch && !patch->arguments.empty() && std::holds_alternative<std::string_view>(patch->arguments.front()))
            names.insert(std::get<std::string_view>(patch->arguments.front()));
    }
    std::vector<const Function*> functions;
    std::ranges::copy_if(module.functions, std::back_inserter(functions),
                         [&](const Function* function) { return names.contains(function->name); });
    return functions;
}

} // namespace

bool PreprocessorRecord::tested(std::string_view macro) const {
    return std::ranges::binary_search(testedMacros, macro);
}

const Struct* Module::findStruct(std::string_view name) const {
    return lastNamed(structs, name);
}

const Variable* Module::findGlobal(std::string_view name) const {
    return lastNamed(globals, name);
}

const Function* Module::findFunction(std::string_view name) const {
    return lastNamed(functions, name);
}

std::vector<const Function*> Module::overloads(std::string_view name) const {
    std::vector<const Function*> found;
    std::ranges::copy_if(functions, std::back_inserter(found),
                         [&](const Function* function) { return function->name == name; });
    return found;
}

Analysis::Analysis(Input input)
    : m_input(std::move(input)), m_tokens(runPreprocessor(m_input, m_context, m_module->preprocessor)) {}

ModulePtr Analysis::finish() && {
    Module& module = *m_module;
    const auto arena = std::make_shared<Arena>();
    module.memory = arena;
    module.precision = m_input.precision;
    const Diagnostics ofPreprocessor = m_context.distinctDiagnostics();
    try {
        replaceStrays(m_context, m_tokens);
        Parser parser(m_context, m_tokens, m_input.constants, *arena, module);
        parser.parseProgram();
        const std::vector<const Function*> entryPoints = entryPointsOf(m_input, module);
        parser.parseReachedBodies(entryPoints);
        checkRecursion(m_context, module);
        checkReturns(m_context, entryPoints);
    } catch (const Abandoned&) {
        module.functions.clear(); // Their calls may still form cycles.
    }
    module.diagnostics = m_context.lacksInclude ? ofPreprocessor : m_context.distinctDiagnostics();
    module.leniencies = std::move(m_context.leniencies);
    return std::move(m_module);
}

ModulePtr analyse(const Input& input) {
    return Analysis(input).finish();
}

Preprocessed preprocess(const Input& input) {
    Preprocessed result;
    Context context;
    for (const Token& token : runPreprocessor(input, context, result.record)) {
        if (token.kind != TokenKind::End)
            result.text.append(result.text.empty() ? "" : " ").append(context.spelling(token));
    }
    result.diagnostics = context.distinctDiagnostics();
    return result;
}

} // namespace sheen::cg
