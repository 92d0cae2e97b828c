#include "render/assets/graph/statements.h"

namespace sheen::assets::graph {

Signatures::Signatures(Program& program) : functions(program.functions.size()) {
    // Nodes may give one name to different bodies.
    std::map<std::pair<std::string, std::string>, std::string> nameByBody;
    for (ExprId id = 0; id < program.exprs.size(); ++id) {
        const Expr& expr = program.exprs[id];
        if (!program.isLive[id])
            continue;
        Signature& signature = functions[expr.function];
        signature.body.push_back(id);
        if (expr.kind == Expr::Kind::Output)
            signature.outputs.push_back(expr.index);
        // A function's expressions come before any call of it.
        const Signature* called = calledBy(program, expr);
        signature.takesInput |= (expr.kind == Expr::Kind::Name && expr.text == "i") || (called && called->takesInput);
        if (expr.kind != Expr::Kind::Invoke || called)
            continue;
        const Callee& callee = program.callees[expr.index];
        std::string definition = callee.body;
        for (const std::vector<Slot>* side : {&callee.node->inputs, &callee.node->outputs}) {
            for (const Slot& slot : *side)
                definition += '\n' + slot.kind + ' ' + slot.name;
        }
        std::string& name = nameByBody[{callee.name, definition}];
        if (name.empty())
            name = callee.file.empty() ? program.globals.claim(callee.name) : callee.name;
        customNames[expr.index] = name;
    }
    functions[Program::vertex].name = "vertex";
    functions[Program::surface].name = "surface";
    // The ending keeps a sub-graph called Remap apart from the library's function.
    for (const std::size_t index : program.subGraphOrder) {
        const std::string words = pascalCase(program.functions[index].words);
        if (!functions[index].outputs.empty())
            functions[index].name = program.globals.claim(words.empty()              ? "SubGraph"
                                                          : words.ends_with("Graph") ? words
                                                                                     : words + "Graph");
    }
}

const Signatures::Signature* Signatures::calledBy(const Program& program, const Expr& expr) const {
    const std::optional<std::size_t> called = program.functionCalledBy(expr);
    return called ? &functions[*called] : nullptr;
}

std::vector<ExprId> writtenOperands(const Program& program, const Expr& expr) {
    const std::optional<std::size_t> called = program.functionCalledBy(expr);
    std::vector<ExprId> operands;
    for (std::size_t index = 0; index < expr.operands.size(); ++index) {
        if (!called || program.isLive[program.functions[*called].parameters[index]])
            operands.push_back(expr.operands[index]);
    }
    return operands;
}

} // namespace sheen::assets::graph
