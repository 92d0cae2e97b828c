#include "render/assets/graph/program.h"

namespace sheen::assets::graph {

void markLive(Program& program) {
    program.isLive.assign(program.exprs.size(), false);
    std::vector<std::vector<ExprId>> liveCalls(program.functions.size());
    std::vector<ExprId> waiting = program.functions[Program::vertex].outputs;
    const std::vector<ExprId>& surfaceOutputs = program.functions[Program::surface].outputs;
    waiting.insert(waiting.end(), surfaceOutputs.begin(), surfaceOutputs.end());
    while (!waiting.empty()) {
        const ExprId id = waiting.back();
        waiting.pop_back();
        if (program.isLive[id])
            continue;
        program.isLive[id] = true;
        const Expr& expr = program.exprs[id];
        if (const std::optional<std::size_t> called = program.functionCalledBy(expr)) {
            liveCalls[*called].push_back(id);
            for (std::size_t index = 0; index < expr.operands.size(); ++index) {
                if (program.isLive[program.functions[*called].parameters[index]])
                    waiting.push_back(expr.operands[index]);
            }
            continue;
        }
        waiting.insert(waiting.end(), expr.operands.begin(), expr.operands.end());
        if (expr.kind == Expr::Kind::Parameter) {
            for (const ExprId call : liveCalls[expr.function])
                waiting.push_back(program.exprs[call].operands[expr.index]);
        } else if (expr.kind == Expr::Kind::Result) {
            if (const std::optional<std::size_t> called =
                    program.functionCalledBy(program.exprs[expr.operands.front()]))
                waiting.push_back(program.functions[*called].outputs[expr.index]);
        }
    }
}

} // namespace sheen::assets::graph
